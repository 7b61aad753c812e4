package shell

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
)

// A reading is a file that has been read, ready to open.
type reading struct {
	spec    config.Spec
	problem *run.Problem // if it holds one
	plain   bool         // it has no settings of its own
	present bool         // its link asks for Present

	progress *progressFile // if it is a progress file, which opens in no scene
}

// readFile reads the problem, lesson or demo that a Spec names, and picks its scene.
// current names the scene on show. It may run on another goroutine.
func (a *App) readFile(spec config.Spec, current string) (reading, error) {
	read, err := a.readScene(spec, current)
	read.present = link.Presents(cmp.Or(spec.Problem, spec.Text))
	return read, err
}

func (a *App) readScene(spec config.Spec, current string) (reading, error) {
	isPath := strings.ContainsAny(spec.Problem, `./\`)
	if a.readsItsOwn(spec.Scene) && !isPath {
		return reading{spec: spec}, nil
	}

	spec = a.withPastedName(spec)
	path := cmp.Or(spec.Problem, "pasted")
	spec, err := a.lab.Load(spec)
	if f := tab.FileOf(spec); err == nil && f.Name == path && host.IsProgress(f) { // not one inside a demo
		return reading{progress: readProgress(f)}, nil
	}
	if owner, owned := a.ownerOf(tab.FileOf(spec), spec.Scene); owned {
		spec.Scene = owner.Name
	}
	if err != nil || a.readsItsOwn(spec.Scene) {
		return reading{spec: spec}, err
	}

	read, err := a.parse(spec)
	if spec.Scene != "" {
		if isQuestion(err) {
			return read, err
		}
		return read, nil // the scene will say what is wrong, or it has no use for a problem
	}

	kind, found := a.bestFit(read, current)
	if !found {
		return read, cmp.Or(err, fmt.Errorf("no scene can show %s", path))
	}
	read.spec.Scene = kind.Name
	if check := kind.Files.Check; check != nil {
		return reading{spec: read.spec, plain: true}, check(tab.FileOf(spec))
	}
	read.plain = spec.Problem == path // a demo would have put its own problem there
	return read, err
}

// withPastedName takes a line of text for the name of a built-in problem, if there is one of that name.
func (a *App) withPastedName(spec config.Spec) config.Spec {
	name := strings.TrimSpace(spec.Text)
	if spec.Problem != "" || strings.Contains(name, "\n") {
		return spec
	}

	if _, err := a.lab.Open(config.Spec{Source: config.Source{Problem: name}}); err == nil {
		spec.Problem = name
		spec.Text = ""
	}
	return spec
}

// readsItsOwn reports whether a scene has a format that the Lab does not read.
func (a *App) readsItsOwn(scene string) bool {
	kind, err := a.kind(scene)
	return err == nil && kind.Files.Owns != nil
}

// ownerOf returns the kind of scene whose own format a file is in: the named one if it is, or else the first.
func (a *App) ownerOf(f textfile.File, named string) (owner tab.Kind, found bool) {
	if kind, err := a.kind(named); err == nil && kind.Files.Owns != nil && kind.Files.Owns(f) {
		return kind, true
	}
	for _, kind := range a.kinds {
		if kind.Files.Owns != nil && kind.Files.Owns(f) {
			return kind, true
		}
	}
	return tab.Kind{}, false
}

// bestFit returns the first kind of scene that a file suits best.
func (a *App) bestFit(read reading, current string) (best tab.Kind, found bool) {
	bestFit := tab.Unfit
	for _, kind := range a.kinds {
		if kind.Files.Fits == nil {
			continue
		}
		file := tab.Candidate{Spec: read.spec, Problem: read.problem, OnShow: kind.Name == current}
		if fit := kind.Files.Fits(file); fit > bestFit {
			best, bestFit = kind, fit
		}
	}
	return best, bestFit != tab.Unfit
}

// isQuestion reports whether an error is a reader's question, which the user can answer.
func isQuestion(err error) bool {
	_, is := errors.AsType[*textfile.Question](err)
	return is
}
