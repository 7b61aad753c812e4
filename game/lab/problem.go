package lab

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"searchlab/assets"
	"searchlab/game/grid"
	"searchlab/game/mazefile"
	"searchlab/game/textfile"
)

// A Problem is something to search. One of its pointers is set.
type Problem struct {
	Info
	Maze *grid.Maze
}

// A Builtin is a problem that needs no file.
type Builtin struct {
	Info
	file textfile.File
}

// Builtins lists the built-in "boards", "mazes" or "graphs".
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

// Load fills spec.Text from the file that spec.Problem names, unless there is
// no such file and the name is built in. Nothing else in a Spec reads a file.
func Load(spec Spec) (Spec, error) {
	if info, err := os.Stat(spec.Problem); err != nil || info.IsDir() {
		if _, err := Find(allBuiltins(), "", spec.Problem); err == nil {
			return spec, nil
		}
	}
	f, err := textfile.Read(spec.Problem)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(spec.Problem, `./\`) {
		err = fmt.Errorf("%s: no such file or built-in problem: choose from %s", spec.Problem, strings.Join(Names(allBuiltins()), ", "))
	}
	spec.Text = f.Text
	return spec, err
}

// Open builds the problem of a Spec, with its From, To and Diagonal applied.
func Open(spec Spec) (Problem, error) {
	p := Problem{Info: Info{Name: spec.Problem, Title: spec.Problem[strings.LastIndexAny(spec.Problem, `/\`)+1:]}}
	f := textfile.File{Name: spec.Problem, Text: spec.Text}
	if spec.Text == "" {
		b, err := Find(allBuiltins(), "built-in problem", spec.Problem)
		if err != nil {
			return p, err
		}
		p.Info, f = b.Info, b.file
	}
	var err error
	if p.Maze, err = mazefile.Parse(f); err != nil {
		return p, err
	}
	if err := placeEnds(p.Maze, spec); err != nil {
		return p, fmt.Errorf("%s: %w", p.Name, err)
	}
	return p, nil
}

func placeEnds(m *grid.Maze, spec Spec) (err error) {
	m.Diagonal = m.Diagonal || spec.Diagonal
	if spec.From != "" {
		if m.Start, err = m.Parse(spec.From); err != nil {
			return fmt.Errorf("--from: %w", err)
		}
		if m.Items[m.Start] == grid.Pellet { // eaten at once; if it was the only one, that is the goal
			if m.Items[m.Start] = grid.Empty; !slices.Contains(m.Items, grid.Pellet) {
				m.Items[m.Start] = grid.Goal
			}
		}
	}
	if spec.To != "" {
		goal, err := m.Parse(spec.To)
		if err != nil {
			return fmt.Errorf("--to: %w", err)
		}
		for _, old := range m.Find(grid.Goal) {
			m.Items[old] = grid.Empty
		}
		m.Items[goal] = grid.Goal
	}
	return nil
}

func (l *Lab) space(p Problem, spec Spec, m Method) (anySpace, error) {
	sp, err := l.mazeSpace(p.Maze, spec, m)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Name, err)
	}
	return sp, nil
}

// Problems lists all that a name alone can open.
func Problems() []Info {
	var list []Info
	for _, b := range allBuiltins() {
		list = append(list, b.Info)
	}
	return list
}
