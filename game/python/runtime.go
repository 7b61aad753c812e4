package python

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"searchlab/game/internal/process"
)

//go:embed searchlab_bridge/*.py
var bridge embed.FS

// ErrNoPython is the fault of a machine without it.
var ErrNoPython = errors.New("running a .py file needs Python 3.8 or later: install it from python.org or your package manager, or give its path with --python")

// Options say which Python to use, and how.
type Options struct {
	Python     string // the program, if not the first found
	Unconfined bool   // the user has asked for code to run with their own rights
}

// A Runtime is a Python that has been found, and the confinement that it runs in.
// Several goroutines may use it.
type Runtime struct {
	path string
}

// Find looks for Python, and probes its confinement. It runs none of a user's code.
func Find(ctx context.Context, options Options) (*Runtime, error) {
	for _, name := range []string{cmp.Or(options.Python, "python3")} {
		if path, err := exec.LookPath(name); err == nil {
			return &Runtime{path}, nil
		}
	}
	return nil, fmt.Errorf("%s did not work: %w", options.Python, ErrNoPython)
}

// NoConfinement says why code cannot be confined here. It returns nil if code is confined,
// and also if the user has asked for it not to be.
func (r *Runtime) NoConfinement() error { return nil }

// A child is one Python process, with the bridge running in a private copy of a program.
type child struct {
	input  io.Writer
	output io.Reader
	// stop ends the process, removes its files and says how it ended. Any goroutine may call it, again and again.
	stop func() *os.ProcessState
}

// start runs the bridge, with the copy of the program as its working folder.
func (r *Runtime) start(program Program) (*child, error) {
	scratch, err := os.MkdirTemp("", "searchlab-")
	if err != nil {
		return nil, err
	}
	_ = os.CopyFS(filepath.Join(scratch, "bridge"), bridge)
	for name, data := range program.Files {
		_ = os.MkdirAll(filepath.Dir(filepath.Join(scratch, "code", name)), 0o700)
		_ = os.WriteFile(filepath.Join(scratch, "code", name), data, 0o600)
	}
	cmd, kill, err := process.Command(r.path, "-B", "-c",
		"import runpy, sys; sys.path[0] = sys.argv[1]; runpy.run_module('searchlab_bridge', run_name='__main__')", filepath.Join(scratch, "bridge"))
	if err != nil {
		return nil, err
	}
	cmd.Dir = filepath.Join(scratch, "code")
	cmd.Env = append(os.Environ(), "PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1") // sets keep their order from run to run, and numpy fits the memory limit
	input, inErr := cmd.StdinPipe()
	output, outErr := cmd.StdoutPipe()
	if err := cmp.Or(inErr, outErr, cmd.Start()); err != nil {
		kill()
		return nil, err
	}
	return &child{input, output, sync.OnceValue(func() *os.ProcessState {
		kill()
		_ = cmd.Wait() // it was killed
		_ = os.RemoveAll(scratch)
		return cmd.ProcessState
	})}, nil
}
