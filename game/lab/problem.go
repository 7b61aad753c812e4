package lab

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"searchlab/assets"
	"searchlab/game/graph"
	"searchlab/game/grid"
	"searchlab/game/mazefile"
	"searchlab/game/puzzle"
	"searchlab/game/textfile"
)

// A Problem is something to search. One of Maze, Graph and Puzzle is set.
type Problem struct {
	Info
	Maze   *grid.Maze
	Graph  *graph.Graph
	Puzzle *puzzle.Puzzle

	rule *rule
}

// Sketched reports whether Graph only pictures the problem, whose states follow a rule.
func (p Problem) Sketched() bool { return p.rule != nil }

// title returns what the picture calls a state.
func (p Problem) title(label string) string {
	if p.Graph != nil {
		return cmp.Or(p.Graph.Labels[label], label)
	}
	return label
}

// A Builtin is a file that is compiled in.
type Builtin struct {
	Info
	File textfile.File
}

// Builtins lists the built-in "boards", "mazes", "graphs" or "lessons".
func Builtins(kind string) []Builtin {
	var list []Builtin
	for _, a := range assets.List(kind) {
		list = append(list, Builtin{Info{a.Name, a.Title, a.Point}, textfile.File{Name: a.File, Text: a.Text}})
	}
	return list
}

func allBuiltins() []Builtin {
	return slices.Concat(Builtins("boards"), Builtins("mazes"), Builtins("graphs"))
}

// Problems lists all that a name alone can open.
func Problems() []Info {
	var list []Info
	for _, b := range allBuiltins() {
		list = append(list, b.Info)
	}
	for _, f := range families() {
		list = append(list, Info{f.Name + ":" + f.parameters, f.Title, f.About})
	}
	return list
}

// Load fills spec.Text from the file that spec.Problem names, unless there is
// no such file and the name is built in. A demo supplies every field that
// spec leaves empty. Nothing else in a Spec reads a file.
func Load(spec Spec) (Spec, error) {
	if info, err := os.Stat(spec.Problem); err != nil || info.IsDir() {
		_, _, inFamily := familyOf(spec.Problem)
		if _, err := Find(allBuiltins(), "", spec.Problem); err == nil || inFamily {
			return spec, nil
		}
	}
	f, err := textfile.Read(spec.Problem)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(spec.Problem, `./\`) {
		err = fmt.Errorf("%s: no such file or built-in problem: choose from %s",
			spec.Problem, strings.Join(Names(Problems()), ", "))
	}
	if err == nil && isDemo(f) {
		demo, err := parseDemo(f)
		spec.Problem = ""
		return spec.Over(demo), err
	}
	spec.Text = f.Text
	return spec, err
}

// Open builds the problem of a Spec, with its From, To and Diagonal applied.
func Open(spec Spec) (Problem, error) {
	p, err := read(spec)
	if err != nil {
		return p, err
	}
	switch {
	case p.Maze != nil:
		err = placeInMaze(p.Maze, spec)
	case spec.Diagonal:
		err = errors.New("--diagonal is for mazes")
	case p.Puzzle != nil:
		err = placeInPuzzle(p.Puzzle, spec)
	case p.Sketched() && spec.From+spec.To != "":
		err = errors.New("its name sets its start and goal: leave out --from and --to")
	default:
		err = placeInGraph(p.Graph, spec)
	}
	if err != nil {
		return p, fmt.Errorf("%s: %w", p.Name, err)
	}
	return p, nil
}

func read(spec Spec) (p Problem, err error) {
	info := Info{Name: spec.Problem, Title: spec.Problem[strings.LastIndexAny(spec.Problem, `/\`)+1:]}
	f := textfile.File{Name: spec.Problem, Text: spec.Text}
	if family, parameters, ok := familyOf(spec.Problem); ok && spec.Text == "" {
		if p, err = family.open(parameters, spec.Seed); err != nil {
			err = fmt.Errorf("%s: %w", spec.Problem, err)
		}
		p.Info = Info{spec.Problem, family.Title, family.About}
		return p, err
	} else if spec.Text == "" {
		b, err := Find(allBuiltins(), "built-in problem", spec.Problem)
		if err != nil {
			return p, err
		}
		info, f = b.Info, b.File
	}
	p.Info = info
	if graph.IsDOT(f) {
		p.Graph, err = graph.ParseDOT(f)
	} else {
		p.Maze, err = mazefile.Parse(f)
	}
	return p, err
}

func (l *Lab) space(p Problem, spec Spec, m Method) (sp anySpace, err error) {
	switch {
	case p.Maze != nil:
		sp, err = l.mazeSpace(p.Maze, spec, m)
	case m.Algorithm.Name == Jump:
		err = errors.New("jump points are for mazes")
	case p.Puzzle != nil:
		sp, err = l.puzzleSpace(*p.Puzzle, spec, m.Strategy.Informed)
	default:
		sp, err = l.graphSpace(p, spec)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Name, err)
	}
	return sp, nil
}
