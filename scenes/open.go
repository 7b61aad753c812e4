package scenes

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/lesson"
)

// A reading is a file that has been read, ready to open.
type reading struct {
	spec    lab.Spec
	problem *lab.Problem // if the file is only that, with no settings of its own
}

// readFile reads the problem, lesson or demo that a Spec names, and picks its scene.
func readFile(spec lab.Spec, current string) (reading, error) {
	if _, err := lab.Find(lab.Builtins("lessons"), "", spec.Problem); err == nil && spec.Scene == "lessons" {
		return reading{spec: spec}, nil
	}
	path := spec.Problem
	spec, err := lab.Load(spec)
	if lesson.Is(textfile.File{Name: spec.Problem, Text: spec.Text}) {
		spec.Scene = "lessons"
	}
	if err != nil || spec.Scene != "" {
		return reading{spec: spec}, err
	}
	p, err := lab.Open(spec)
	if err != nil {
		return reading{}, err
	}
	spec.Scene = sceneFor(p, spec, current)
	if demo := spec.Problem != path; demo {
		return reading{spec: spec}, nil
	}
	return reading{spec, &p}, nil
}

// sceneFor keeps a maze in the current scene if that can take it.
func sceneFor(p lab.Problem, spec lab.Spec, current string) string {
	switch {
	case p.Graph != nil:
		return "graph"
	case p.Puzzle != nil:
		return "puzzle"
	case current == "maze" || max(p.Maze.W, p.Maze.H) > arcade.MaxSide:
		return "maze"
	case spec.Agent != "":
		return "arcade"
	case slices.Contains(p.Maze.Items, grid.Goal) || strings.EqualFold(filepath.Ext(p.Name), ".map"):
		return "maze"
	case current == "arcade" || slices.Contains(p.Maze.Items, grid.Pellet):
		return "arcade"
	}
	return "maze"
}

func (a *app) openPath(path string) {
	a.wait("Opening "+filepath.Base(path), func(func(float64) bool) func() {
		read, err := readFile(lab.Spec{Problem: path}, a.current.Name)
		return func() {
			spec := read.spec
			if s := a.scenes[spec.Scene]; s != nil && read.problem != nil { // keep the scene's settings
				spec = withProblem(lasting(s), spec.Problem, spec.Text)
				spec.Scene = read.spec.Scene
			}
			if err == nil {
				err = a.openReading(read, spec)
			}
			if err != nil {
				a.complain("That file was not opened", err)
				return
			}
			a.settings.Folder = filepath.Dir(path)
			a.changed()
		}
	})
}

func (a *app) openReading(read reading, spec lab.Spec) error {
	a.justRead = &read
	defer func() { a.justRead = nil }()
	return a.open(spec)
}

// problem opens a Spec for a scene that takes one kind of problem.
func (a *app) problem(spec lab.Spec, kind string, fits func(lab.Problem) bool) (p lab.Problem, err error) {
	if r := a.justRead; r != nil && r.problem != nil && r.spec.Problem == spec.Problem && r.spec.Text == spec.Text {
		p = *r.problem // parsing a large one again would stall the window
	} else {
		p, err = lab.Open(spec)
	}
	if err == nil && !fits(p) {
		err = fmt.Errorf("%s is not a %s", p.Name, kind)
	}
	return p, cmp.Or(err, a.lab.CheckSettings(spec))
}

func withProblem(spec lab.Spec, name, text string) lab.Spec {
	spec.Problem, spec.Text, spec.From, spec.To, spec.Diagonal, spec.Step = name, text, "", "", false, 0
	return spec
}
