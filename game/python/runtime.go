package python

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"sync"

	"searchlab/game/internal/confine"
	"searchlab/game/internal/process"
)

// mostMemory is the bytes that one Python may use.
const mostMemory = 1 << 30

// Options say which Python to use, and how.
type Options struct {
	Python     string // the program, if not the first found
	Unconfined bool   // the user has asked for code to run with their own rights
}

// A Runtime is a Python that has been found, and the confinement that it runs in.
// Several goroutines may use it.
type Runtime struct {
	python        installation
	confined      bool
	noConfinement error

	open     context.Context // ends with Close
	close    func()
	closing  sync.Mutex // keeps a child from being counted once Close is waiting
	children sync.WaitGroup
}

// Find looks for Python, and probes its confinement. It runs none of a user's code.
// ctx bounds only the finding.
func Find(ctx context.Context, options Options) (*Runtime, error) {
	python, err := findInstallation(ctx, options.Python)
	if err != nil {
		return nil, err
	}
	r := &Runtime{python: python}
	r.open, r.close = context.WithCancel(context.Background())
	if options.Unconfined {
		return r, nil
	}
	if r.noConfinement = confine.Available(); r.noConfinement != nil {
		return r, nil
	}

	r.confined = true
	err = r.probe(ctx)
	if failure, ok := errors.AsType[probeFailure](err); ok {
		r.confined = false
		r.noConfinement = failure
	} else if err != nil { // trouble of our own is no reason to run code unconfined
		return nil, err
	}
	return r, nil
}

// NoConfinement says why code cannot be confined here. It returns nil if code is confined,
// and also if the user has asked for it not to be.
func (r *Runtime) NoConfinement() error { return r.noConfinement }

// Confined reports whether code runs confined. If not, it has all the user's rights.
func (r *Runtime) Confined() bool { return r.confined }

// Close ends every process, and returns when their scratch folders are gone. No more can be started.
func (r *Runtime) Close() {
	r.closing.Lock()
	defer r.closing.Unlock()
	r.close()
	r.children.Wait()
}

// A child is one Python process, with the bridge running in a private copy of a program.
type child struct {
	input  io.Writer
	output io.Reader
	// stop ends the process, removes its files and says how it ended.
	// Any goroutine may call it, again and again.
	stop func() *os.ProcessState
}

// start runs the bridge, with the copy of the program as its working folder.
func (r *Runtime) start(program Program) (*child, error) {
	folder, err := newScratch(program)
	if err != nil {
		return nil, err
	}
	return r.run(folder, "searchlab_bridge", nil)
}

// run starts one of our modules. The scratch folder is removed when it stops, or if it cannot start.
func (r *Runtime) run(folder scratch, module string, stderr io.Writer) (_ *child, err error) {
	defer func() {
		if err != nil {
			folder.remove()
			err = fmt.Errorf("starting Python: %w", err)
		}
	}()
	r.closing.Lock()
	defer r.closing.Unlock()
	if err := r.open.Err(); err != nil {
		return nil, err
	}

	cmd, err := r.command(folder, module)
	if err != nil {
		return nil, err
	}
	cmd.Stderr = stderr
	input, inputErr := cmd.StdinPipe()
	output, outputErr := cmd.StdoutPipe()
	if err := errors.Join(inputErr, outputErr); err != nil {
		return nil, err
	}
	kill, err := process.Start(cmd, process.Options{Memory: mostMemory, Scratch: folder.path})
	if err != nil {
		return nil, err
	}

	running, stopped := context.WithCancel(r.open)
	stop := sync.OnceValue(func() *os.ProcessState {
		kill()
		_ = cmd.Wait() // its state says how it ended
		folder.remove()
		stopped()
		return cmd.ProcessState
	})
	r.children.Go(func() {
		folder.waitUntilFull(running)
		stop()
	})
	return &child{input, output, stop}, nil
}

// command prepares Python to run a module, confined if this Runtime is.
func (r *Runtime) command(folder scratch, module string) (cmd *exec.Cmd, err error) {
	args := []string{"-B", folder.launcher(), module, strconv.Itoa(mostMemory), strconv.Itoa(mostWrittenFile)}
	if r.confined {
		policy := confine.Policy{
			Read:  append([]string{folder.ours()}, r.python.Own...),
			Write: []string{folder.code(), folder.home()},
		}
		if cmd, err = confine.Command(policy, r.python.Executable, args...); err != nil {
			return nil, err
		}
		cmd.Env = r.python.environment(folder.home())
	} else {
		cmd = exec.Command(r.python.Executable, args...)
		cmd.Env = os.Environ()
	}

	cmd.Dir = folder.code()
	cmd.Env = append(cmd.Env,
		"PYTHONHASHSEED=0",       // sets keep their order from run to run
		"OPENBLAS_NUM_THREADS=1", // numpy fits in the memory
		"OMP_NUM_THREADS=1",
		"MALLOC_ARENA_MAX=2", // and so do many threads
		"PYTHONSAFEPATH=",    // the launcher finds the modules beside it
	)
	return cmd, nil
}
