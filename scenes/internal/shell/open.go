package shell

import (
	"cmp"
	"path/filepath"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
)

// A Router names the tab that should show a problem.
type Router func(p lab.Problem, spec lab.Spec, current string) string

// A reading is a file that has been read, ready to open.
type reading struct {
	spec    lab.Spec
	problem *lab.Problem // if it holds one
	plain   bool         // it has no settings of its own
}

// readFile reads the problem, lesson or demo that a Spec names, and picks its tab.
func (a *App) readFile(spec lab.Spec, current string) (reading, error) {
	if _, err := lab.Find(lab.Builtins("lessons"), "", spec.Problem); err == nil && spec.Scene == "lessons" {
		return reading{spec: spec}, nil
	}
	path := spec.Problem
	spec, err := a.lab.Load(spec)
	if lesson.Is(textfile.File{Name: spec.Problem, Text: spec.Text}) {
		spec.Scene = "lessons"
	}
	if err != nil || spec.Scene == "lessons" {
		return reading{spec: spec}, err
	}
	read, err := a.parse(spec)
	if spec.Scene != "" { // which will say what is wrong, or has no use for a problem
		return read, nil
	} else if err == nil {
		read.spec.Scene, read.plain = a.route(*read.problem, spec, current), spec.Problem == path
	}
	return read, err
}

// parse does the slow part of opening a problem, and may run on another goroutine.
func (a *App) parse(spec lab.Spec) (reading, error) {
	p, err := a.lab.Open(spec)
	if err != nil {
		return reading{spec: spec}, err
	}
	if p.Graph != nil {
		_, _ = a.lab.Search(p, spec, search.NoHistory) // the lab keeps its audit of the graph
	}
	return reading{spec: spec, problem: &p}, nil
}

// load runs open, which opens a Spec, once that will not stall the window.
func (a *App) load(spec lab.Spec, open func()) {
	if len(spec.Text) <= large {
		open()
		return
	}
	a.Wait("Opening "+filepath.Base(spec.Problem), func(func(float64) bool) func() {
		read, _ := a.parse(spec) // open meets the error again
		return func() {
			a.justRead = &read
			open()
			a.justRead = nil
		}
	})
	a.task.alone = true
}

func (a *App) openPath(path string) {
	current := a.Current.Name
	defer func() { a.task.alone = true }()
	a.Wait("Opening "+filepath.Base(path), func(func(float64) bool) func() {
		read, err := a.readFile(lab.Spec{Problem: path}, current)
		return func() {
			spec := read.spec
			if s := a.tabs[spec.Scene]; s != nil && read.plain { // keep the tab's settings
				spec = tab.WithProblem(tab.Keep(s), spec.Problem, spec.Text)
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
			a.Changed()
		}
	})
}

func (a *App) openReading(read reading, spec lab.Spec) error {
	a.justRead = &read
	defer func() { a.justRead = nil }()
	return a.Show(spec)
}

func (a *App) Problem(spec lab.Spec) (p lab.Problem, err error) {
	if r := a.justRead; r != nil && r.problem != nil && r.spec.Problem == spec.Problem && r.spec.Text == spec.Text {
		p = *r.problem // parsing a large one again would stall the window
	} else {
		p, err = a.lab.Open(spec)
	}

	if err = cmp.Or(err, a.lab.CheckSettings(spec)); err == nil && p.Graph != nil && p.Graph.Notes != nil {
		a.Say(lab.Sentence(strings.Join(p.Graph.Notes, "; ")) + ".")
	}
	return p, err
}
