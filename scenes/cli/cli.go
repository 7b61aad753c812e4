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
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/scenes"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/terminal"
)

// Main runs a command line, without the program's name, and returns the exit
// status: 0 for an answer, 1 for a negative one, 2 for bad usage or input.
// Whatever has been added to the Lab is offered by the commands and the window.
func Main(l *lab.Lab, args []string) int {
	cobra.MousetrapHelpText = "" // on Windows, let a double click open the window
	if debug.SetMemoryLimit(-1) == math.MaxInt64 {
		debug.SetMemoryLimit(700 << 20) // or the collector lets a search of under 1 GB grow to 2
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
		message := strings.Join(strings.Fields(err.Error()+howToAnswer(err)), " ")
		if misfit, ok := errors.AsType[*textfile.Misfit](err); ok { // its example needs its lines
			message = strings.Join(strings.Fields(strings.TrimSuffix(err.Error(), misfit.Example)), " ") + "\n" + misfit.Example
		}
		fmt.Fprintln(s.err, message)
		if cmd == root { // a command may be part of a script, with nobody to close a box
			host.Alert(message)
		}
		return 2
	}
}

func (s *session) root() *cobra.Command {
	root := &cobra.Command{
		Use:     "searchlab [FILE]",
		Short:   "A game and teaching app for AI search",
		Long:    "Searchlab is a game and teaching app for AI search.\nWith no command it opens its window, on FILE if one is given.",
		Version: version(), SilenceUsage: true, SilenceErrors: true,
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return fmt.Errorf("there is no command %q: choose from %s", args[0], strings.Join(commandNames(cmd), ", "))
			}
			if len(args) == 1 {
				s.spec.Problem = args[0]
			}
			host.CloseConsole()
			path, _ := s.code.split()
			return scenes.Run(s.ctx, s.lab, s.spec, path, s.code.options)
		},
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return s.settle(cmd) },
	}
	root.Flags().StringVar(&s.spec.Scene, "scene", "", "the scene to open: "+strings.Join(scenes.Names(), ", "))
	complete(root, "scene", scenes.Names())
	s.searchFlags(root)
	s.agentFlags(root)
	s.codeFlags(root)
	root.PersistentFlags().BoolVar(&s.json, "json", false, "print JSON instead of text")
	root.AddCommand(s.play(), s.solve(), s.compare(), s.move(), s.bench(), s.audit(), s.check(), s.grade(), s.par(), s.worksheet(), s.list())
	for _, cmd := range root.Commands() {
		work := cmd.RunE
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			return s.stoppable(func() error {
				if s.code.flag != "" {
					if err := s.loadCode(cmd.Name()); err != nil {
						return err
					}
				}
				return work(cmd, args)
			})
		}
	}
	return root
}

// stoppable gives work a moment to end after Ctrl-C, and then leaves it behind: a parser cannot be interrupted.
// It waits for work that holds s.finishing.
func (s *session) stoppable(work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-s.ctx.Done():
	}
	select {
	case <-done:
	case <-time.After(200 * time.Millisecond):
	}
	s.finishing.Lock()
	defer s.finishing.Unlock()
	return s.ctx.Err()
}

func commandNames(root *cobra.Command) (names []string) {
	for _, c := range root.Commands() {
		names = append(names, c.Name())
	}
	return names
}

// release is set by the linker in release archives.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return strings.Trim(info.Main.Version, "()")
	}
	return release
}

// takes accepts exactly the arguments that a command's usage line names.
func takes(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != n {
			return fmt.Errorf("usage: searchlab %s; see searchlab %s --help", cmd.Use, cmd.Name())
		}
		return nil
	}
}

// problem opens a file, a demo or a built-in name.
func (s *session) problem(name string) (run.Problem, error) {
	s.spec.Problem = name
	var err error
	if s.spec, err = s.lab.Load(s.spec); err != nil {
		return run.Problem{}, err
	}
	if err := spareInputs(s.picture, s.spec.Problem, s.spec.Heuristic); err != nil { // a demo names its own
		return run.Problem{}, err
	}
	p, err := s.lab.Open(s.spec)
	if err != nil {
		return p, err
	}
	if p.ReadAs != "" {
		s.note(name + ": read as " + p.ReadAs)
	}
	if s.spec.Ways != "" && !p.WaysMatter {
		s.note("--" + s.spec.Ways + "-way has no effect on this problem")
	}
	if p.Drawn() != nil {
		for _, note := range p.Drawn().Notes {
			s.note(name + ": " + note)
		}
	}
	return p, nil
}

// timeLimit is --seconds, or else a minute.
func (s *session) timeLimit() time.Duration {
	return time.Duration(min(cmp.Or(s.spec.Seconds, 60), 1e6) * float64(time.Second))
}

// withinSeconds returns a context that ends at Ctrl-C, or once any --seconds have passed.
func (s *session) withinSeconds() (context.Context, context.CancelFunc) {
	if s.spec.Seconds <= 0 {
		return context.WithCancel(s.ctx)
	}
	return context.WithTimeout(s.ctx, s.timeLimit())
}
