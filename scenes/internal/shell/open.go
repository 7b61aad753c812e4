package shell

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/class"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/link"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// AskOpen asks for a file, and opens it in the scene that suits it.
func (a *App) AskOpen() {
	if a.page != nil {
		a.page.Pick()
		return
	}
	p := a.newPicker("", func(path string) { a.openPicked(path) })
	receiver, isReceiver := a.Scene().(tab.Receiver)
	takesFolders := isReceiver && receiver.Receiving()
	p.open("Open", "Open", func(c *ui.Column) {
		p.draw(c, 280)
		if takesFolders {
			c.Take(canvas.Gap)
			c.Chips(ui.Item{Label: "Open this whole folder", Do: func() { p.accept(p.folder) }})
		}
	})
}

// openPicked opens what the user has chosen or dropped. Of several files, it takes all if they hold code.
func (a *App) openPicked(paths ...string) {
	a.ui.CloseAll()
	if a.sceneReceives(paths...) {
		return
	}
	if len(paths) > 1 && slices.ContainsFunc(paths, holdsCode) {
		a.openCode(slices.DeleteFunc(paths, link.Is)...)
		return
	}
	if _, collects := a.Scene().(tab.Collector); collects {
		a.toCollect = append(a.toCollect, paths[1:]...)
	}
	a.openPath(paths[0])
}

// collectNext opens the next of several files for a Collector, unless the user has left it.
func (a *App) collectNext() {
	if _, collects := a.Scene().(tab.Collector); !collects {
		a.toCollect = nil
		return
	}
	path := a.toCollect[0]
	a.toCollect = a.toCollect[1:]
	a.openPath(path)
}

// HandTo shows a scene, and gives it some paths as if they had been dropped on it.
func (a *App) HandTo(name string, paths []string) {
	a.Turn(name)
	a.openPicked(paths...)
}

// sceneReceives offers some paths or a link to the scene on show, and reports whether it has taken them.
func (a *App) sceneReceives(paths ...string) bool {
	receiver, ok := a.Scene().(tab.Receiver)
	isProgress := len(paths) == 1 && host.IsProgress(textfile.File{Name: paths[0]})
	if !ok || !receiver.Receiving() || isProgress {
		return false
	}
	a.toast = toast{} // it may be about the last file
	return receiver.Receive(paths)
}

func holdsCode(path string) bool { return !link.Is(path) && class.CanHoldCode(path) }

// openPath opens a file or a link. It asks before it runs Python.
func (a *App) openPath(path string) {
	switch {
	case link.Is(path):
		a.open(config.Spec{Source: config.Source{Text: path}})
	case holdsCode(path):
		a.openCode(path)
	default:
		a.open(config.Spec{Source: config.Source{Problem: path}})
	}
}

// open opens the file that a Spec names, or else its text.
func (a *App) open(source config.Spec) {
	current, path := a.Current.Name, source.Problem
	a.toast = toast{} // it may be about the last file

	a.waitAlone("Opening "+filepath.Base(cmp.Or(path, "the scene")), func() func() {
		read, err := a.readFile(source, current)
		return func() {
			collector, collects := a.Scene().(tab.Collector)
			isLink := link.Is(source.Text) // whoever follows one expects to see its scene
			switch {
			case err != nil:
				err = a.offerToScene(tab.FileOf(read.spec), err)
			case collects && !isLink && read.progress == nil && !a.readsItsOwn(read.spec.Scene):
				err = collector.Collect(read.spec)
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
			if err != nil && !a.Asks(err, source, a.open) {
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
	taker, ok := a.Scene().(tab.Taker)
	if !ok {
		return refusal
	}

	taken, fault := taker.Take(f)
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
