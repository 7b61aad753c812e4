//go:build linux || darwin

package python

import (
	"fmt"
	"net"
	"path/filepath"
	"testing"

	"searchlab/game/internal/confine"
	"searchlab/game/python/pythontest"
)

// The other tests of confinement use Linux's own calls. This one holds macOS to the same promise.
func TestEverySystemThatConfinesKeepsCodeFromOtherFilesAndTheNetwork(t *testing.T) {
	t.Parallel()
	if err := confine.Available(); err != nil {
		skipUnlessCI(t, err)
	}
	confined := foundRuntime(t, Options{})
	if !confined.Confined() {
		t.Fatal(confined.NoConfinement())
	}
	unconfined := foundRuntime(t, Options{Unconfined: true})

	classmates := filepath.Join(t.TempDir(), "search.py")
	pythontest.Write(t, classmates, "a classmate's work")
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()

	for _, line := range []string{
		fmt.Sprintf("open(%q).read()", classmates),
		fmt.Sprintf("open(%q, 'a').close()", classmates),
		fmt.Sprintf("socket.create_connection(('127.0.0.1', %d), 5)", listener.Addr().(*net.TCPAddr).Port),
	} {
		if got := printedBy(t, unconfined, attempt("", line)); got != "worked" {
			t.Errorf("with no confinement, %s printed %q", line, got)
		}
		if got := printedBy(t, confined, attempt("", line)); got != "refused" {
			t.Errorf("when confined, %s printed %q", line, got)
		}
	}
}
