package shell

import (
	"strings"

	"searchlab/game/config"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
)

// Scene returns the scene on show.
func (a *App) Scene() tab.Scene { return a.scenes[a.Current.Name] }

// Tab returns the scene on show, or nil if that takes the whole window.
func (a *App) Tab() tab.Tab {
	if !a.onTab() {
		return nil
	}
	return a.Scene().(tab.Tab)
}

// onTab reports whether the scene on show is a tab, and so has the frame round it.
func (a *App) onTab() bool { return a.Current.New != nil }

// onBook reports whether the scene on show has pages.
func (a *App) onBook() bool {
	_, isBook := a.Scene().(tab.Book)
	return isBook
}

// kind finds a kind of scene by its name or its group's.
func (a *App) kind(name string) (tab.Kind, error) {
	for _, kind := range a.kinds {
		if name != "" && strings.EqualFold(kind.Group, name) {
			return kind, nil
		}
	}
	return words.Find(a.kinds, "scene", name)
}

// nameOfKind names the first kind of scene that has some role, or returns "".
func (a *App) nameOfKind(hasRole func(tab.Kind) bool) string {
	for _, kind := range a.kinds {
		if hasRole(kind) {
			return kind.Name
		}
	}
	return ""
}

// sceneOf returns the one scene of a kind. The first call makes it, with its saved work.
func (a *App) sceneOf(kind tab.Kind) tab.Scene {
	if s := a.scenes[kind.Name]; s != nil {
		return s
	}

	if kind.New != nil {
		a.scenes[kind.Name] = kind.New(a)
	} else {
		a.scenes[kind.Name] = kind.NewScreen(a)
	}
	a.restore(kind)
	return a.scenes[kind.Name]
}

// WorkIn returns what a scene holds now, without showing it.
func (a *App) WorkIn(name string) config.Spec {
	kind, err := a.kind(name)
	if err != nil {
		return config.Spec{}
	}

	spec := a.sceneOf(kind).Save()
	if work, isLarge := a.unopened[kind.Name]; isLarge {
		spec = work.Spec
	}
	spec.Scene = kind.Name
	return spec
}

// Turn shows a scene as it was left.
func (a *App) Turn(name string) {
	kind, err := a.kind(name)
	if err != nil {
		a.Report(err)
		return
	}

	a.Current = kind
	if !kind.Transient {
		a.settings.Tab = kind.Name
	}
	if a.presenting && !a.onTab() {
		a.endPresent()
	}

	a.listing.Forget()
	a.sceneOf(kind)
	a.noteTab(kind)
	a.openLargeWork(kind)
}

// noteTab remembers where the top bar and Home should come back to. That is never a whole-window screen.
func (a *App) noteTab(kind tab.Kind) {
	if kind.Transient || !a.onTab() {
		return
	}
	a.lastIn[kind.Group] = kind.Name
	if !a.onBook() {
		a.lastTab = kind.Name
	}
}

// Show opens a Spec in the scene that it names. Its settings are only lent: they leave when its problem does.
func (a *App) Show(spec config.Spec) error { return a.showSpec(spec, true) }

func (a *App) showSpec(spec config.Spec, lent bool) error {
	kind, err := a.kind(spec.Scene)
	if err != nil {
		return err
	}

	s := a.sceneOf(kind)
	own := tab.Keep(s)
	if err := s.Open(spec); err != nil {
		return err
	}
	if h := s.History(); lent && h.Settings != nil {
		h.Loan = &config.Loan{Lent: h.Settings.WithoutProblem(), Own: own}
	}

	delete(a.unopened, kind.Name) // Undo can still reach it
	a.Turn(kind.Name)
	return nil
}

// openInPlace opens another version of a scene's own work, which is no step for Undo.
func openInPlace(s tab.Scene, spec config.Spec) error {
	h := s.History()
	return h.Reopen(h.Made, func() error { return s.Open(spec) })
}

// asItStands returns all that it takes to show the current scene as it is now.
func (a *App) asItStands() config.Spec {
	spec := tab.AsItStands(a.Scene())
	spec.Scene = a.Current.Name
	return spec
}

// withheld says what a link or a demo opens, if that is less than the scene as it stands.
func (a *App) withheld() string {
	if withholder, ok := a.Scene().(tab.Withholder); ok {
		return withholder.Withheld()
	}
	return ""
}

// AskToType lets the user type a problem into a tab, without showing that tab.
func (a *App) AskToType(name string, done func()) {
	kind, err := a.kind(name)
	if err != nil {
		a.Report(err)
		return
	}

	if typist, ok := a.sceneOf(kind).(tab.Typist); ok {
		typist.AskToType(func() {
			delete(a.unopened, kind.Name) // Undo can still reach it
			done()
		})
	}
}

// pause holds a tab at its present step, so that this is the step that is saved or shared.
func (a *App) pause() {
	if a.onTab() {
		t := a.Tab().Controls()
		t.PauseAt(t.At)
	}
}
