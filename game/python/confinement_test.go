//go:build !js

package python

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"searchlab/game/internal/confine"
	"searchlab/game/python/pythontest"
)

// skipUnlessCI is for a test that needs something which CI must have.
func skipUnlessCI(t testing.TB, reason error) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

func foundRuntime(t testing.TB, options Options) *Runtime {
	t.Helper()
	r, err := Find(t.Context(), options)
	if errors.Is(err, ErrNoPython) {
		skipUnlessCI(t, err)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	return r
}

// confinedRuntime takes "" for the first Python found.
func confinedRuntime(t testing.TB, python string) *Runtime {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("this test is of the confinement on Linux")
	}
	if err := confine.Available(); err != nil {
		skipUnlessCI(t, err)
	}
	r := foundRuntime(t, Options{Python: python})
	if !r.Confined() {
		t.Fatal(r.NoConfinement())
	}
	return r
}

// startScript runs some Python in place of the bridge.
func startScript(t testing.TB, r *Runtime, script string) (*pythonProcess, scratch) {
	t.Helper()
	folder, err := newScratch(nil, map[string][]byte{"own.txt": []byte("mine")})
	if err != nil {
		t.Fatal(err)
	}
	pythontest.Write(t, filepath.Join(folder.ours(), "script.py"), script)
	c, err := r.run(folder, "script", t.Output())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.stop() })
	return c, folder
}

// printedBy returns what a script prints.
func printedBy(t testing.TB, r *Runtime, script string) string {
	t.Helper()
	c, _ := startScript(t, r, script)
	printed, _ := io.ReadAll(c.output)
	c.stop()
	return strings.TrimSpace(string(printed))
}

// attempt is a script that runs one line, and prints whether it worked.
func attempt(setUp, line string) string {
	return fmt.Sprintf(`import ctypes, fcntl, mmap, os, resource, signal, socket, subprocess, sys, threading
def checked(result):
    if result < 0:
        raise OSError()
libc = ctypes.CDLL(None)
%s
try:
    %s
    print("worked")
except (OSError, ValueError, MemoryError):
    print("refused")
`, setUp, line)
}

// neighbours makes a file, a port and a process for a script to aim at, and names them in Python.
func neighbours(t *testing.T) (setUp string) {
	file := filepath.Join(t.TempDir(), "search.py")
	pythontest.Write(t, file, "a classmate's work")

	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })

	other := exec.Command("sleep", "600")
	other.Env = []string{"DUMMY=1"}
	if err := other.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = other.Process.Kill()
		_ = other.Wait()
	})
	return fmt.Sprintf("file, port, other = %q, %d, %d\nfolder = os.path.dirname(file)",
		file, listener.Addr().(*net.TCPAddr).Port, other.Process.Pid)
}

func TestWhatWorksUnconfinedIsRefusedWhenConfined(t *testing.T) {
	t.Parallel()
	confined := confinedRuntime(t, "")
	unconfined := foundRuntime(t, Options{Unconfined: true})
	for name, line := range map[string]string{
		"read":         `open(file).read()`,
		"list":         `os.listdir(folder)`,
		"write":        `open(file, "a")`,
		"create":       `open(file + ".new", "w")`,
		"remove":       `os.remove(file)`,
		"rename":       `os.rename(file, file + ".old")`,
		"truncate":     `os.truncate(file, 0)`,
		"empty":        `os.open(file, os.O_ACCMODE | os.O_TRUNC)`,
		"chmod":        `os.chmod(file, 0o600)`,
		"chown":        `os.chown(file, os.getuid(), -1)`,
		"utime":        `os.utime(file, (0, 0))`,
		"xattr":        `os.listxattr(file)`,
		"hard link":    `os.link(file, "link")`,
		"soft link":    `os.symlink(file, "link")`,
		"our modules":  `open(os.path.join(sys.path[0], "launch.py"), "a")`,
		"TCP":          `socket.socket().connect(("127.0.0.1", port))`,
		"UDP":          `socket.socket(type=socket.SOCK_DGRAM)`,
		"Unix socket":  `socket.socket(socket.AF_UNIX)`,
		"socket pair":  `socket.socketpair()`,
		"environment":  `open(f"/proc/{other}/environ").read()`,
		"signal":       `os.kill(other, signal.SIGTERM)`,
		"signal by IO": `fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, other)`,
		"limit":        `resource.prlimit(other, resource.RLIMIT_CORE, (0, 0))`,
		"priority":     `os.setpriority(os.PRIO_PROCESS, other, 19)`,
		"fork":         `os.fork() or os._exit(0)`,
		"detach":       `subprocess.run([sys.executable, "-c", ""], start_new_session=True)`,
		"shared pages": `mmap.mmap(-1, 4096)`,
		"memory file":  `checked(libc.memfd_create(b"dummy", 0))`,
	} {
		t.Run(name, func(t *testing.T) {
			script := attempt(neighbours(t), line)
			if got := printedBy(t, confined, script); got != "refused" {
				t.Errorf("confined, it printed %q", got)
			}
			if got := printedBy(t, unconfined, script); got != "worked" {
				t.Errorf("unconfined, it printed %q", got)
			}
		})
	}
}

func TestOrdinaryCodeWorksWhenConfined(t *testing.T) {
	t.Parallel()
	r := confinedRuntime(t, "")
	for _, line := range []string{
		`assert open("own.txt").read() == "mine"`,
		`os.makedirs("a/b"); open("a/b/é.log", "w").write("é"); os.rename("a/b/é.log", "a/b/c"); os.remove("a/b/c")`,
		`import tempfile; tempfile.TemporaryFile().write(b"x"); open(os.path.expanduser("~/notes"), "w")`,
		`open(os.devnull, "w").write("x")`,
		`t = threading.Thread(target=int); t.start(); t.join()`,
		`signal.signal(signal.SIGUSR1, lambda *_: 0); os.kill(os.getpid(), signal.SIGUSR1); signal.raise_signal(signal.SIGUSR1)`,
		`resource.setrlimit(resource.RLIMIT_CPU, (100, resource.getrlimit(resource.RLIMIT_CPU)[1]))`,
		`import datetime, decimal, hashlib, logging, multiprocessing, random, uuid; uuid.uuid4(); datetime.datetime.now()`,
		`bytes(800 << 20)`,
	} {
		if got := printedBy(t, r, attempt("", line)); got != "worked" {
			t.Errorf("%s printed %q", line, got)
		}
	}
}

func TestConfinedCodeCannotPassOrRaiseItsLimits(t *testing.T) {
	t.Parallel()
	r := confinedRuntime(t, "")
	for _, line := range []string{
		`bytes(1100 << 20)`,
		`resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))`,
		`resource.setrlimit(resource.RLIMIT_STACK, (2 << 30, 2 << 30))`,
		`resource.setrlimit(resource.RLIMIT_CORE, (1 << 20, 1 << 20))`,
		`open("large", "wb").write(bytes(17 << 20))`,
	} {
		if got := printedBy(t, r, attempt("", line)); got != "refused" {
			t.Errorf("%s printed %q", line, got)
		}
	}
}

func TestCodeThatFillsItsScratchFolderIsStopped(t *testing.T) {
	t.Parallel()
	c, _ := startScript(t, confinedRuntime(t, ""), `import time
for n in range(20):
    open(str(n), "wb").truncate(15 << 20)
time.sleep(60)
print("it was left to run")`)
	if printed, _ := io.ReadAll(c.output); len(printed) > 0 {
		t.Errorf("%s", printed)
	}
}

func TestConfinedCodeSeesNoneOfTheEnvironment(t *testing.T) {
	t.Setenv("DUMMY_TOKEN", "dummy")
	t.Setenv("PYTHONPATH", t.TempDir())
	got := printedBy(t, confinedRuntime(t, ""), "import os; print(os.environ)")
	leaked := strings.Contains(got, "DUMMY") || strings.Contains(got, "'PYTHONPATH")
	if leaked || !strings.Contains(got, "TMPDIR") {
		t.Error(got)
	}
}

func TestStopSaysHowAChildEndedAndRemovesItsFolder(t *testing.T) {
	t.Parallel()
	r := confinedRuntime(t, "")
	for script, want := range map[string]string{
		"import os; os._exit(7)":                            "exit status 7",
		"import ctypes; ctypes.string_at(0)":                "signal: segmentation fault",
		"import os; os.mkdir('a', 0o300); open('a/b', 'w')": "exit status 0",
		"from resource import *\nsetrlimit(RLIMIT_CPU, (1, getrlimit(RLIMIT_CPU)[1]))\nwhile True: pass": "signal: CPU time limit exceeded",
	} {
		c, folder := startScript(t, r, script)
		_, _ = io.Copy(io.Discard, c.output)
		if got := c.stop().String(); got != want {
			t.Errorf("%s ended with %q", script, got)
		}
		if exists(folder.path) {
			t.Errorf("%s left its folder", script)
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

func TestCloseLeavesNothingAndStartsNothing(t *testing.T) {
	t.Parallel()
	r := foundRuntime(t, Options{})
	_, folder := startScript(t, r, "import time; time.sleep(600)")
	r.Close()
	if exists(folder.path) {
		t.Error("the scratch folder is still there")
	}
	if _, err := r.start(Program{}); err == nil {
		t.Error("a child started after Close")
	}
}

func TestAProbeThatGetsThroughIsReported(t *testing.T) {
	t.Parallel()
	err := foundRuntime(t, Options{Unconfined: true}).probe(t.Context())
	want := probeFailure("a test of the confinement was able to read a file and write to a file and connect to a port")
	if !errors.Is(err, want) {
		t.Errorf("with no confinement, the probe gave %v", err)
	}

	leaky := pythontest.Leaky(t)
	if r := foundRuntime(t, Options{Python: leaky}); r.NoConfinement() == nil || r.Confined() {
		t.Error("a leak was not reported")
	}
	r := foundRuntime(t, Options{Python: leaky, Unconfined: true})
	if r.NoConfinement() != nil || r.Confined() {
		t.Error("the user's choice was not followed")
	}
}

func TestNamesThatLeadOutOfTheCopyAreRefused(t *testing.T) {
	t.Parallel()
	r := foundRuntime(t, Options{})
	for _, name := range []string{"../a.py", "a/../../b.py", filepath.Join(t.TempDir(), "a.py"), "", "."} {
		if _, err := r.start(Program{Main: name, Files: map[string][]byte{name: nil}}); err == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}

func TestAVirtualEnvironmentDoesNotOpenTheFolderThatItIsIn(t *testing.T) {
	t.Parallel()
	class := t.TempDir()
	python, packages := pythontest.Venv(t, class)
	theirs := filepath.Join(class, "student1", "search.py")
	pythontest.Write(t, theirs, "")
	pythontest.Write(t, filepath.Join(packages, "installed.py"), "")
	pythontest.Write(t, filepath.Join(packages, "editable.pth"), class+"\n"+filepath.Dir(theirs)+"\n")

	script := attempt("import installed", fmt.Sprintf("open(%q)", theirs))
	if got := printedBy(t, confinedRuntime(t, python), script); got != "refused" {
		t.Errorf("it printed %q", got)
	}
}

func TestFindingPythonImportsNothingFromAStudentsFolder(t *testing.T) {
	folder := t.TempDir()
	sign := filepath.Join(folder, "imported")
	python, packages := pythontest.Venv(t, t.TempDir())
	pythontest.Write(t, filepath.Join(packages, "editable.pth"), folder+"\n")
	for _, module := range []string{"json", "site", "sitecustomize", "usercustomize", "runpy"} {
		pythontest.Write(t, filepath.Join(folder, module+".py"), fmt.Sprintf("open(%q, 'w')", sign))
	}
	t.Chdir(folder)
	t.Setenv("PYTHONPATH", folder)

	confinedRuntime(t, python)
	if exists(sign) {
		t.Error("a student's module ran unconfined")
	}
}

// SEARCHLAB_PYTHONS lists Pythons that have numpy, as PATH lists folders. CI gives Debian's and conda's.
func TestNumpyWorksWhenConfined(t *testing.T) {
	t.Parallel()
	pythons := filepath.SplitList(os.Getenv("SEARCHLAB_PYTHONS"))
	if len(pythons) == 0 {
		t.Skip("this test needs SEARCHLAB_PYTHONS, which .ci/run sets")
	}
	const script = "import numpy as n; n.random.rand(); print(n.linalg.inv(n.eye(200) / 2).dot(n.ones(200)).sum())"
	for _, python := range pythons {
		if got := printedBy(t, confinedRuntime(t, python), script); got != "400.0" {
			t.Errorf("%s printed %q", python, got)
		}
	}
}

// scriptVariable tells a copy of the test program to run a script, as Searchlab would.
const scriptVariable = "SEARCHLAB_TEST_SCRIPT"

// startMarker starts such a copy, after some shell commands.
// It returns the first line that the script prints.
func startMarker(t *testing.T, commands, script string) (marker *exec.Cmd, line string) {
	t.Helper()
	r := confinedRuntime(t, "")
	if script := os.Getenv(scriptVariable); script != "" {
		c, _ := startScript(t, r, script)
		_, _ = io.Copy(os.Stdout, c.output)
		t.SkipNow()
	}

	marker = exec.Command("sh", "-c", commands+`exec "$0" "$1"`, os.Args[0], "-test.run=^"+t.Name()+"$")
	marker.Env = append(os.Environ(), scriptVariable+"="+script)
	output, _ := marker.StdoutPipe()
	if err := marker.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ = bufio.NewReader(output).ReadString('\n')
	return marker, strings.TrimSpace(line)
}

func TestTheMemoryLimitIsTheLowerOfOursAndTheUsers(t *testing.T) {
	t.Parallel()
	const script = "from resource import *; print(*(n >> 20 for n in getrlimit(RLIMIT_DATA) + getrlimit(RLIMIT_AS)))"
	for commands, want := range map[string]string{
		"ulimit -d 4194304;":    "1024 1024 4096 4096",
		"ulimit -S -d 819200;":  "800 800 4096 4096",
		"ulimit -S -v 3145728;": "1024 1024 3072 3072",
	} {
		marker, got := startMarker(t, commands, script)
		if err := marker.Wait(); err != nil || got != want {
			t.Errorf("after %s the limits are %q MB: %v", commands, got, err)
		}
	}
}

func TestAFileThatTheMarkersShellLeftOpenIsClosed(t *testing.T) {
	t.Parallel()
	commands := fmt.Sprintf("exec 9>%q;", filepath.Join(t.TempDir(), "marks.csv"))
	marker, got := startMarker(t, commands, attempt("", "os.fstat(9)"))
	if err := marker.Wait(); err != nil || got != "refused" {
		t.Error(got, err)
	}
}

func TestCodeThatDetachesItselfDoesNotOutliveUs(t *testing.T) {
	t.Parallel()
	marker, line := startMarker(t, "", `import os, signal, time
signal.signal(signal.SIGHUP, signal.SIG_IGN)
for escape in (lambda: os.fork() and os._exit(0), os.setsid, lambda: os.setpgid(0, 0)):
    try:
        escape()
    except OSError:
        pass
print(os.getpid(), os.getcwd(), flush=True)
time.sleep(120)`)
	pid, folder, _ := strings.Cut(line, " ")
	workingFolder := filepath.Join("/proc", pid, "cwd")
	running := func() bool {
		_, err := os.Readlink(workingFolder) // which a process that has ended lacks
		return err == nil
	}
	if !running() || !exists(folder) {
		t.Fatalf("it did not start: %q", line)
	}

	_ = marker.Process.Kill()
	_ = marker.Wait()
	for deadline := time.Now().Add(time.Minute); running() || exists(filepath.Dir(folder)); {
		if time.Now().After(deadline) {
			t.Fatal("the process or its folder is still there")
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func BenchmarkStartingPython(b *testing.B) {
	for _, unconfined := range []bool{false, true} {
		b.Run(fmt.Sprint("unconfined=", unconfined), func(b *testing.B) {
			r := foundRuntime(b, Options{Unconfined: unconfined})
			for b.Loop() {
				printedBy(b, r, "")
			}
		})
	}
}

func BenchmarkFindingPython(b *testing.B) {
	for b.Loop() {
		foundRuntime(b, Options{})
	}
}
