package shell

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/lab"
	"searchlab/game/level"
	"searchlab/game/link"
	"searchlab/game/python"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
)

// A Router names the tab that should show a problem.
type Router func(p run.Problem, spec config.Spec, current string) string

// A reading is a file that has been read, ready to open.
type reading struct {
	spec    config.Spec
	problem *run.Problem // if it holds one
	plain   bool         // it has no settings of its own
	present bool         // its link asks for Present
}

// readFile reads the problem, lesson or demo that a Spec names, and picks its tab.
func (a *App) readFile(spec config.Spec, current string) (read reading, err error) {
	defer func(source string) { read.present = link.Presents(source) }(cmp.Or(spec.Problem, spec.Text))
	if (spec.Scene == "lessons" || spec.Scene == "levels") && !strings.ContainsAny(spec.Problem, `./\`) { // it names one that is built in
		return reading{spec: spec}, nil
	}
	if name := strings.TrimSpace(spec.Text); spec.Problem == "" && !strings.Contains(name, "\n") {
		if _, err := a.lab.Open(config.Spec{Source: config.Source{Problem: name}}); err == nil { // the text is a built-in name
			spec.Problem, spec.Text = name, ""
		}
	}
	path := cmp.Or(spec.Problem, "pasted")
	spec, err = a.lab.Load(spec)
	if lesson.Is(textfile.File{Name: spec.Problem, Text: spec.Text}) {
		spec.Scene = "lessons"
	}
	if level.Is(textfile.File{Name: spec.Problem, Text: spec.Text}) {
		spec.Scene = "levels"
	}
	if err != nil || spec.Scene == "lessons" || spec.Scene == "levels" {
		return reading{spec: spec}, err
	}
	read, err = a.parse(spec)
	if f := (textfile.File{Name: spec.Problem, Text: spec.Text}); spec.Scene == "" && isTree(f, read.problem, current) {
		_, err := gametree.ParseFile(f)
		spec.Scene = "gametree"
		return reading{spec: spec, plain: true}, err
	} else if _, asks := errors.AsType[*textfile.Question](err); spec.Scene != "" && !asks { // which will say what is wrong, or has no use for a problem
		return read, nil
	} else if err == nil {
		read.spec.Scene, read.plain = a.route(*read.problem, spec, current), spec.Problem == path
	}
	return read, err
}

// isTree takes nested lists for a game tree, unless they make a maze or a puzzle.
func isTree(f textfile.File, p *run.Problem, current string) bool {
	if gametree.Is(f) || !strings.HasPrefix(strings.TrimSpace(f.Text), "[") {
		return gametree.Is(f)
	}
	_, err := gametree.Parse(f.Text)
	return err == nil && (current == "gametree" || p == nil || p.Puzzle == nil && (p.Maze == nil || p.Maze.H < 2))
}

// parse does the slow part of opening a problem, and may run on another goroutine.
func (a *App) parse(spec config.Spec) (reading, error) {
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
func (a *App) load(spec config.Spec, open func()) {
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
	switch {
	case link.Is(path):
		a.open(config.Spec{Source: config.Source{Text: path}})
	case python.Is(path) && a.page != nil:
		a.complain("That was not opened", errors.New("a web page cannot run Python; the desktop app can"))
	case python.Is(path):
		a.askToRun(path)
	default:
		a.open(config.Spec{Source: config.Source{Problem: path}})
	}
}

// open opens the file that a Spec names, or else its text.
func (a *App) open(source config.Spec) {
	current, path := a.Current.Name, source.Problem
	a.toast = "" // it may be about the last file
	a.Wait("Opening "+filepath.Base(cmp.Or(path, "the scene")), func(func(float64) bool) func() {
		read, err := a.readFile(source, current)
		return func() {
			spec := read.spec
			if s := a.tabs[spec.Scene]; s != nil && read.plain { // keep the tab's settings
				spec = tab.WithProblem(tab.Keep(s), spec.Problem, spec.Text)
				spec.Scene = read.spec.Scene
				spec.Ways, spec.Answers = source.Ways, source.Answers
			}
			if err != nil {
				err = a.offerToTab(textfile.File{Name: spec.Problem, Text: spec.Text}, err)
			} else {
				err = a.openReading(read, spec)
			}
			switch {
			case a.Asks(err, source, a.open):
			case err != nil:
				a.complain("That was not opened", err)
			case path != "":
				a.settings.Folder = filepath.Dir(path)
			}
			a.Changed()
		}
	})
	a.task.alone = true
}

// offerToTab lets the tab use a file that is no problem, such as a table of h. It returns what is still wrong.
func (a *App) offerToTab(f textfile.File, refusal error) error {
	taker, ok := a.Tab().(tab.Taker)
	if !ok {
		return refusal
	}

	taken, fault := taker.Take(f)
	if taken || fault != nil && errors.Is(refusal, lab.ErrEstimates) {
		return fault
	}
	return refusal
}

func (a *App) openReading(read reading, spec config.Spec) error {
	a.justRead = &read
	defer func() { a.justRead = nil }()
	err := a.showSpec(spec, !read.plain)
	if err == nil && read.present {
		a.presentToReader()
	}
	return err
}

func (a *App) Problem(spec config.Spec) (p run.Problem, err error) {
	if r := a.justRead; r != nil && r.problem != nil && r.spec.Problem == spec.Problem && r.spec.Text == spec.Text {
		p = *r.problem // parsing a large one again would stall the window
	} else {
		p, err = a.lab.Open(spec)
	}

	var notes []string
	if p.ReadAs != "" {
		notes = append(notes, "read as "+p.ReadAs)
	}
	if p.Graph != nil {
		notes = append(notes, p.Graph.Notes...)
	}
	if err = cmp.Or(err, a.lab.CheckSettings(spec)); err == nil && notes != nil {
		a.Say(words.Sentence(strings.Join(notes, "; ")) + ".")
	}
	return p, err
}
