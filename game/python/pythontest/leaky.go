package pythontest

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Venv makes a virtual environment in a folder. It returns its Python, and the folder for its packages.
func Venv(t testing.TB, folder string) (python, packages string) {
	t.Helper()
	Need(t)
	said, err := exec.Command("python3", "-m", "venv", "--without-pip", folder).CombinedOutput()
	if err != nil {
		t.Fatalf("making a virtual environment: %v: %s", err, said)
	}

	if runtime.GOOS == "windows" {
		return filepath.Join(folder, "Scripts", "python.exe"), filepath.Join(folder, "Lib", "site-packages")
	}
	found, err := filepath.Glob(filepath.Join(folder, "lib", "*", "site-packages"))
	if len(found) == 0 {
		t.Fatalf("%s has no site-packages: %v", folder, err)
	}
	return filepath.Join(folder, "bin", "python"), found[0]
}

// Leaky returns a Python, for --python, in which every connection seems to be made.
// The probe therefore gets through, and NoConfinement is not nil. It runs code as any other does.
func Leaky(t testing.TB) (python string) {
	t.Helper()
	python, packages := Venv(t, t.TempDir())
	Write(t, filepath.Join(packages, "leaky.pth"), "import leaky\n")
	Write(t, filepath.Join(packages, "leaky.py"), `import _socket

class Pretence:
    def connect(self, address):
        pass

_socket.socket = Pretence
`)
	return python
}
