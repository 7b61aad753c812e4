package shell

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/link"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
)

// open opens the file that a Spec names, or else its text. A problem goes to collect, unless that is nil.
func (a *App) open(source config.Spec, collect collector) {
	current, path := a.Current.Name, source.Problem
	retry := func(answered config.Spec) { a.open(answered, collect) }

	a.waitAlone("Opening "+filepath.Base(cmp.Or(path, "the scene")), func() func() {
		read, err := a.readFile(source, current)
		return func() {
			isLink := link.Is(source.Text) // whoever follows one expects to see its scene
			isProblem := read.progress == nil && !a.readsItsOwn(read.spec.Scene)
			switch {
			case err != nil:
				err = a.offerToScene(tab.FileOf(read.spec), err)
			case collect != nil && isProblem && !isLink:
				err = collect(read.spec)
			default:
				err = a.openReading(read, a.withKeptSettings(read, source))
			}

			if handover, is := errors.AsType[*tab.Handover](err); is && path != "" {
				a.HandTo(handover.Scene, []string{path})
				return
			}
			if err == nil && path != "" {
				a.settings.Folder = filepath.Dir(path)
			}
			if err != nil && !a.Asks(err, source, retry) {
				a.complain("That was not opened", err)
			}
			a.Changed()
		}
	})
}

// withKeptSettings gives a file that has no settings of its own those of the scene that it opens in.
func (a *App) withKeptSettings(read reading, source config.Spec) config.Spec {
	s := a.scenes[read.spec.Scene]
	if s == nil || !read.plain {
		return read.spec
	}

	spec := tab.WithProblem(tab.Keep(s), read.spec.Problem, read.spec.Text)
	spec.Scene = read.spec.Scene
	spec.Ways = source.Ways
	spec.Answers = source.Answers
	return spec
}

// offerToScene lets the scene use a file that is no problem, such as a table of h.
// It returns what is still wrong.
func (a *App) offerToScene(f textfile.File, refusal error) error {
	taker, ok := a.Scene().(tab.EstimatesTaker)
	if !ok {
		return refusal
	}

	taken, fault := taker.TakeEstimates(f)
	sceneKnowsBetter := fault != nil && errors.Is(refusal, lab.ErrEstimates)
	if taken || sceneKnowsBetter {
		return fault
	}
	return refusal
}

// openReading shows a Spec whose file has been read.
func (a *App) openReading(read reading, spec config.Spec) error {
	if read.progress != nil {
		return a.restoreProgress(read.progress)
	}

	a.justRead = &read
	defer func() { a.justRead = nil }()

	err := a.showSpec(spec, !read.plain)
	if err == nil && read.present {
		a.presentToReader()
	}
	return err
}

// isLarge reports whether parsing a Spec's problem would stall the window.
func isLarge(spec config.Spec) bool { return len(spec.Text) > 50_000 }

// load calls open, which opens a Spec. If the Spec is large, its problem is parsed in the background first.
func (a *App) load(spec config.Spec, open func()) {
	if !isLarge(spec) {
		open()
		return
	}

	a.waitAlone("Opening "+filepath.Base(spec.Problem), func() func() {
		read, _ := a.parse(spec) // open meets the error again
		return func() {
			a.justRead = &read
			open()
			a.justRead = nil
		}
	})
}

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

// Problem opens a Spec's problem, checks its settings, and tells the user how its file was read.
func (a *App) Problem(spec config.Spec) (run.Problem, error) {
	p, err := a.parsedProblem(spec)
	if err = cmp.Or(err, a.lab.CheckSettings(spec)); err != nil {
		return p, err
	}

	var notes []string
	if p.ReadAs != "" {
		notes = append(notes, "read as "+p.ReadAs)
	}
	if p.Drawn() != nil {
		notes = append(notes, p.Drawn().Notes...)
	}
	if notes != nil {
		a.Say(words.Sentence(strings.Join(notes, "; ")) + ".")
	}
	return p, nil
}

// parsedProblem does not parse again the problem that a task has just read, which would stall the window.
func (a *App) parsedProblem(spec config.Spec) (run.Problem, error) {
	if read := a.justRead; read != nil && read.problem != nil && tab.FileOf(read.spec) == tab.FileOf(spec) {
		return *read.problem, nil
	}
	return a.lab.Open(spec)
}
