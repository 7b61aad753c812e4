package shell

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/link"
	"searchlab/game/python"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
)

// parse does the slow part of opening a problem, and may run on another goroutine.
func (a *App) parse(spec config.Spec) (reading, error) {
	p, err := a.lab.Open(spec)
	if err != nil {
		return reading{spec: spec}, err
	}
	if p.Drawn() != nil {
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
	a.Wait("Opening "+filepath.Base(spec.Problem), func(context.Context, func(float64)) func() {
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
	a.Wait("Opening "+filepath.Base(cmp.Or(path, "the scene")), func(context.Context, func(float64)) func() {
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
	taker, ok := a.Scene().(tab.Taker)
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
	if p.Drawn() != nil {
		notes = append(notes, p.Drawn().Notes...)
	}
	if err = cmp.Or(err, a.lab.CheckSettings(spec)); err == nil && notes != nil {
		a.Say(words.Sentence(strings.Join(notes, "; ")) + ".")
	}
	return p, err
}
