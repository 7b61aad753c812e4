package shell

import (
	"path/filepath"
	"reflect"

	"searchlab/game/config"
	"searchlab/game/python"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
)

// Start shows the first scene. flags holds what the command line asks for, which may be nothing.
func (a *App) Start(flags config.Spec) error {
	if flags.Problem == "" {
		return a.resume(flags)
	}
	if python.Is(flags.Problem) {
		defer a.OpenCode(flags.Problem)
		return a.resumeUnderDialog()
	}

	read, err := a.readFile(flags, "")
	if isQuestion(err) {
		defer a.Asks(err, flags, a.openNamed)
		return a.resumeUnderDialog()
	}
	if err != nil {
		return err
	}
	return a.openReading(read, read.spec)
}

// resumeUnderDialog shows what goes behind a question about a file. A file skips Home.
func (a *App) resumeUnderDialog() error {
	if last, err := a.kind(a.settings.Tab); err == nil && !last.StartsHere {
		return a.resume(config.Spec{})
	}
	return a.resume(config.Spec{Scene: a.firstTab().Name})
}

// resume shows a scene's saved work, with its settings changed by any flags.
func (a *App) resume(flags config.Spec) error {
	kind, err := a.startingKind(flags)
	if err != nil {
		return err
	}
	s := a.sceneOf(kind)
	flags.Scene = ""
	if isEmpty(flags) {
		a.Turn(kind.Name)
		return nil
	}

	if work, isLarge := a.unopened[kind.Name]; isLarge {
		work.Spec = flags.Over(work.Spec.WithoutProgress())
		a.unopened[kind.Name] = work
	}
	a.Turn(kind.Name)

	work := s.Save().WithoutProgress()
	if _, hasWork := a.settings.Work[kind.Name]; !hasWork && kind.FirstWithFlags != "" {
		work = tab.WithProblem(work, kind.FirstWithFlags, "")
	}
	return openInPlace(s, flags.Over(work))
}

// startingKind returns the scene that the flags name, or the first tab if they only set something.
// With no flags at all it is the one last on show, or else Home.
func (a *App) startingKind(flags config.Spec) (tab.Kind, error) {
	if flags.Scene != "" {
		return a.kind(flags.Scene)
	}
	if !isEmpty(flags) {
		return a.firstTab(), nil
	}
	if last, err := a.kind(a.settings.Tab); err == nil {
		return last, nil
	}
	return a.homeKind(), nil
}

func isEmpty(spec config.Spec) bool { return reflect.ValueOf(spec).IsZero() }

// openNamed opens the file that the command line names, with the command line's settings.
func (a *App) openNamed(flags config.Spec) {
	a.waitAlone("Opening "+filepath.Base(flags.Problem), func() func() {
		read, err := a.readFile(flags, "")
		return func() {
			if err == nil {
				err = a.openReading(read, read.spec)
			}
			if err != nil && !a.Asks(err, flags, a.openNamed) {
				a.complain("That was not opened", err)
			}
			a.Changed()
		}
	})
}

// OnPage makes the app a web page's, and opens the link that led there.
func (a *App) OnPage(page host.Page) {
	a.page = page
	page.OnLeave(a.saveNow)
	page.AskBeforeLeaving(a.hasUnsaved)

	if link := page.Link(); link != "" {
		a.OpenInto(tab.Delivery{Text: link}, nil)
	} else if page.WasPresenting() {
		a.presentToReader()
	}
}
