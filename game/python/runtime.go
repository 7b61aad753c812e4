package python

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

//go:embed searchlab_bridge/*.py
var bridge embed.FS

func bridgeFiles() map[string][]byte {
	files := map[string][]byte{}
	names, _ := fs.Glob(bridge, "*/*.py") // they are compiled in, so nothing here can fail
	for _, name := range names {
		files[name], _ = bridge.ReadFile(name)
	}
	return files
}

// These limit what one Python may use.
const (
	mostMemory       = 1 << 30   // bytes
	mostWrittenFile  = 16 << 20  // bytes in one file, past which a write fails
	mostWrittenBytes = 256 << 20 // in all files
)

// These are the ways in which [Find] finds no Python.
var (
	// ErrNoPython is the fault of a desktop without it.
	ErrNoPython = errors.New("running a .py file needs Python 3.8 or later: install it from python.org or your package manager")
	// ErrNotOnSite is the fault of a web site that was built without it.
	ErrNotOnSite = errors.New("this site was built without Python, so it cannot run your code")
	// ErrNotDownloaded means that a site's Python did not arrive. Another Find may work.
	ErrNotDownloaded = errors.New("the download of Python did not finish")
)

// Options say which Python to use, and how. A browser has one Python, and always tries to confine it.
type Options struct {
	Python     string // the program, if not the first found
	Unconfined bool   // the user has asked for code to run with their own rights

	// Progress is told how much of Python a browser has downloaded, from 0 to 1. After 1, Python takes
	// some seconds to start. It is called on Find's goroutine, and only while the page has no Python yet.
	// It may be nil.
	Progress func(done float64)
}

// A Runtime is a Python that has been found, and the confinement that it runs in.
// Several goroutines may use it.
type Runtime struct {
	platform
	confined      bool
	noConfinement error

	open     context.Context // ends with Close
	close    func()
	closing  sync.Mutex // keeps a child from being counted once Close is waiting
	children sync.WaitGroup
}

// Find looks for Python, and probes its confinement. It runs none of a user's code.
// In a browser, the first Find downloads Python from the site, and later ones are quick.
// ctx bounds only the finding.
func Find(ctx context.Context, options Options) (*Runtime, error) {
	r := &Runtime{}
	r.open, r.close = context.WithCancel(context.Background())
	if err := r.find(ctx, options); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// NoConfinement says why code cannot be confined here. It returns nil if code is confined,
// and also if the user has asked for it not to be.
func (r *Runtime) NoConfinement() error { return r.noConfinement }

// Confined reports whether code runs confined. If not, it has all the user's rights.
func (r *Runtime) Confined() bool { return r.confined }

// Close ends every Python, and returns when their files are gone. No more can be started.
func (r *Runtime) Close() {
	r.closing.Lock()
	defer r.closing.Unlock()
	r.close()
	r.children.Wait()
}

// A probeFailure says why the confinement cannot be relied on.
type probeFailure string

func (f probeFailure) Error() string { return string(f) }

// gotThrough is the failure of a probe that was not refused some things, such as "read a file".
func gotThrough(notRefused []string) probeFailure {
	return probeFailure("a test of the confinement was able to " + strings.Join(notRefused, " and "))
}

// outsideTheFolder is the fault of a program with a file that cannot be put in its private copy.
func outsideTheFolder(name string) error {
	return fmt.Errorf("the name %q is not that of a file within the folder", name)
}
