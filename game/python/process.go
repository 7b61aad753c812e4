//go:build !js

package python

import (
	"bufio"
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

// A platform is where a Runtime's Pythons come from. On a desktop, each is a process.
type platform struct{ python installation }

// find looks for Python, and confines it if the system can.
func (r *Runtime) find(ctx context.Context, options Options) (err error) {
	r.python, err = findInstallation(ctx, options.Python)
	if err != nil || options.Unconfined {
		return err
	}
	if r.noConfinement = confine.Available(); r.noConfinement != nil {
		return nil
	}

	r.confined = true
	err = r.probe(ctx)
	if failure, ok := errors.AsType[probeFailure](err); ok {
		r.confined = false
		r.noConfinement = failure
		return nil
	}
	return err // trouble of our own is no reason to run code unconfined
}

// start runs the bridge, with the copy of the program as its working folder.
func (r *Runtime) start(program Program) (child, error) {
	folder, err := newScratch(r.python.Bridge, program.Files)
	if err != nil {
		return nil, err
	}
	p, err := r.run(folder, "searchlab_bridge", nil)
	if err != nil {
		return nil, err
	}

	lines := bufio.NewScanner(p.output)
	lines.Buffer(nil, longestReply)
	return processChild{p, lines}, nil
}

// A pythonProcess is a Python that runs one of our modules.
type pythonProcess struct {
	input  io.Writer
	output io.Reader
	// stop ends the process, removes its files and says how it ended.
	// Any goroutine may call it, again and again.
	stop func() *os.ProcessState
}

// run starts one of our modules. The scratch folder is removed when it stops, or if it cannot start.
func (r *Runtime) run(folder scratch, module string, stderr io.Writer) (_ *pythonProcess, err error) {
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
	return &pythonProcess{input, output, stop}, nil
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
