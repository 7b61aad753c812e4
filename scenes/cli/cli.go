// Package cli is Searchlab's command line. With no command it opens the window.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/terminal"
)

// Main runs a command line, without the program's name, and returns the exit
// status: 0 for an answer, 1 for a negative one, 2 for bad usage or input, 130 after Ctrl-C.
// Whatever has been added to the Lab is offered by the commands and the window.
func Main(l *lab.Lab, args []string) int {
	cobra.MousetrapHelpText = "" // on Windows, let a double click open the window

	const softMemoryLimit = 700 << 20 // without one, the collector lets a search of under 1 GB grow to 2
	if hasNoLimit := debug.SetMemoryLimit(-1) == math.MaxInt64; hasNoLimit {
		debug.SetMemoryLimit(softMemoryLimit)
	}

	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if hangUp := syscall.Signal(1); !signal.Ignored(hangUp) { // the terminal closes, and this is not nohup
		signals = append(signals, hangUp)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	return runCommand(ctx, l, args, os.Stdout, os.Stderr)
}

// errNo ends a command that has printed a negative answer, such as no path.
var errNo = errors.New("no")

// A session is one run of the command line: its flags, and where it prints.
type session struct {
	ctx context.Context
	lab *lab.Lab
	out *terminal.Output
	err *terminal.Output

	spec         config.Spec
	json         bool
	tree         bool
	oneWay       bool
	twoWay       bool
	trace        bool
	ghosts       int
	picture      string
	theme        string
	figure       string
	agentCommand string
	code         yourCode
	python       foundPython

	finishing sync.Mutex // held by work that has results to keep after Ctrl-C
}

func runCommand(ctx context.Context, l *lab.Lab, args []string, out, errOut io.Writer) int {
	ctx, stop := context.WithCancel(ctx) // which ends any Python
	defer stop()
	s := &session{ctx: ctx, lab: l, out: terminal.NewOutput(out), err: terminal.NewOutput(errOut)}
	defer s.closePython()

	root := s.root()
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetOut(s.out)
	root.SetErr(s.err)
	cmd, err := root.ExecuteC()
	if !errors.Is(err, context.Canceled) {
		err = cmp.Or(s.out.Err(), err)
	}

	switch {
	case err == nil:
		return 0
	case errors.Is(err, errNo):
		return 1
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(s.err, "stopped")
		return 130
	default:
		message := errorMessage(err)
		fmt.Fprintln(s.err, message)
		if cmd == root { // a command may be part of a script, with nobody to close a box
			host.Alert(message)
		}
		return 2
	}
}
