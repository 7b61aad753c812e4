package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"searchlab/game/config"
	"searchlab/game/play"
	"searchlab/game/python"
	"searchlab/game/run"
	"searchlab/game/words"
)

// yourCode is the --code flag, and the file that it has loaded.
type yourCode struct {
	flag      string
	options   python.Options
	file      *python.File
	class     string // that is the problem
	heuristic string // of that class
}

func (s *session) codeFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.code.flag, "code", "", "run your Python: FILE for its searches or minimax, FILE:NAME for a heuristic or a problem class")
	s.pythonFlag(cmd)
}

func (s *session) pythonFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.code.options.Python, "python", "", "the Python to use (default python3, python or py)")
	cmd.Flags().BoolVar(&s.code.options.Unconfined, "unconfined", false, "run Python code with all your rights: only for code that you trust")
}

// foundPython is a session's Python, once a command has needed it.
type foundPython struct {
	sync.Mutex // after Ctrl-C, the session may end while its command is still at work
	runtime    *python.Runtime
}

// findPython finds the Python that the flags ask for, once.
func (s *session) findPython() (_ *python.Runtime, err error) {
	s.python.Lock()
	defer s.python.Unlock()
	if s.python.runtime == nil {
		s.python.runtime, err = python.Find(s.ctx, s.code.options)
	}
	return s.python.runtime, err
}

// closePython returns when no process or scratch folder is left.
func (s *session) closePython() {
	s.python.Lock()
	defer s.python.Unlock()
	if s.python.runtime != nil {
		s.python.runtime.Close()
	}
}

// takesProblem is takes(1), unless --code may name the problem.
func (s *session) takesProblem(cmd *cobra.Command, args []string) error {
	if _, name := s.code.split(); name != "" && len(args) == 0 {
		return nil
	}
	return takes(1)(cmd, args)
}

// split takes FILE:NAME apart. It leaves the colon of a Windows drive alone.
func (c yourCode) split() (path, name string) {
	if i := strings.LastIndex(c.flag, ":"); i > 1 && !strings.ContainsAny(c.flag[i:], `/\.`) {
		return c.flag[:i], c.flag[i+1:]
	}
	return c.flag, ""
}

// loadCode puts what --code names in the Lab, and chooses it.
func (s *session) loadCode(command string) error {
	path, name := s.code.split()
	program, err := python.ReadProgram(path)
	if err != nil {
		return err
	}
	if err := spareInputs(s.picture, programFiles(path, program)...); err != nil {
		return err
	}

	runtime, err := s.findPython()
	if err != nil {
		return err
	}
	if s.code.file, err = python.Load(s.ctx, runtime, program, s.spec.Seconds); err != nil {
		return err
	}
	s.lab = s.code.file.Extend(s.lab)

	switch {
	case command == "move": // moveByCode finds its minimax
		return nil
	case name == "":
		return s.chooseSearch(command)
	}
	return s.chooseThing(command, name)
}

// chooseThing uses one of the file's functions or classes as the search, the problem or the heuristic.
func (s *session) chooseThing(command, name string) error {
	file := s.code.file
	thing, found := file.Find(name)
	standsInForAlgo := thing.Kind == python.PlainFunction && command != "audit" && s.spec.Algo != ""

	switch {
	case !found:
		return fmt.Errorf("%s has no function or class %q", file.Name(), name)
	case thing.Kind == python.SearchFunction || standsInForAlgo:
		ours, err := words.Find(s.lab.Algorithms, "algorithm", cmp.Or(s.spec.Algo, thing.Algorithm))
		if err != nil {
			return err
		}
		theirs := file.Algorithm(thing.Name, ours)
		s.lab.Algorithms = slices.Insert(s.lab.Algorithms, 0, theirs)
		s.spec.Algo = theirs.Name
	case command == "play":
		return fmt.Errorf("%s is not a search, and the play command needs a search: try solve or audit", name)
	case thing.Kind == python.ProblemClass || thing.Kind == python.BoardProblemClass:
		s.code.class = name
		if slices.ContainsFunc(file.Contents, func(t python.Thing) bool { return t.Name == s.spec.Heuristic }) {
			s.code.heuristic = s.spec.Heuristic
		}
	case thing.Kind == python.OtherThing:
		return fmt.Errorf("%s is not a problem class: it needs getStartState, isGoalState and getSuccessors, or else initial, actions, result and goal_test", name)
	default: // a heuristic
		s.code.class, _ = file.CourseClass(name)
		s.code.heuristic = name
		s.spec.Heuristic = name
		if s.code.class == "" {
			s.lab.Heuristics = slices.Insert(s.lab.Heuristics, 0, file.Heuristic(name))
		}
	}
	return nil
}

// chooseSearch puts the file's search in the place of ours. For compare, it sets each beside ours.
func (s *session) chooseSearch(command string) error {
	var written, pairs []string
	for _, name := range python.Searches() {
		if _, found := s.code.file.Find(name); found {
			written = append(written, name)
			if s.spec.Algo == "" || slices.Contains(strings.Split(s.spec.Algo, ","), name) {
				pairs = append(pairs, config.OutsideName(name), name)
			}
		}
	}

	usual := "astar"
	if command == "play" {
		agent, _ := play.Find(s.lab.Agents, s.spec.Agent) // a wrong name is reported when the game begins
		usual = cmp.Or(agent.DefaultSearch, "ucs")
	}
	algorithm := strings.ToLower(cmp.Or(s.spec.Algo, usual))
	switch {
	case command == "audit" || written == nil:
		return fmt.Errorf("name a heuristic or a problem class, as in --code %s:NAME", s.code.flag)
	case command == "compare" && pairs != nil:
		s.spec.Algo = strings.Join(pairs, ",")
	case slices.Contains(written, algorithm):
		s.spec.Algo = config.OutsideName(algorithm)
	default:
		return fmt.Errorf("%s has no %s: give --algo with one of %s", s.code.file.Name(), algorithm, strings.Join(written, ", "))
	}
	return nil
}

// problemOrClass opens the problem in a command's arguments, or the class that --code names.
func (s *session) problemOrClass(args []string) (p run.Problem, err error) {
	if len(args) == 1 {
		if p, err = s.problem(args[0]); err != nil || s.code.class == "" {
			return p, err
		}
	}

	class, found := s.code.file.Find(s.code.class)
	lacksBoard := class.Kind == python.BoardProblemClass && p.Maze == nil
	switch {
	case !found || s.code.class == "" || lacksBoard:
		return p, fmt.Errorf("--code %s needs a maze or a board to work on", s.code.flag)
	case class.Kind == python.ProblemClass && len(args) == 1:
		return p, fmt.Errorf("%s is the problem, so leave out %s", class.Name, args[0])
	}

	theirs, err := s.code.file.Problem(s.code.class, p.Maze)
	if err != nil {
		return p, err
	}
	p, err = theirs.Open(strings.Fields(s.code.heuristic)...)
	p.Name = s.code.class
	return p, err
}
