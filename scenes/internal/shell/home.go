package shell

import (
	"cmp"
	"slices"

	"searchlab/game/config"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// homeKind returns the scene that a first launch opens, and that the logo leads to.
func (a *App) homeKind() tab.Kind {
	i := slices.IndexFunc(a.kinds, func(kind tab.Kind) bool { return kind.StartsHere })
	return a.kinds[max(i, 0)]
}

// firstTab returns the scene that opens when Home is skipped, and no other is named.
func (a *App) firstTab() tab.Kind {
	i := slices.IndexFunc(a.kinds, func(kind tab.Kind) bool { return kind.New != nil })
	return a.kinds[max(i, 0)]
}

func (a *App) goHome() {
	a.toast = toast{} // it is about the scene that is being left
	a.Report(a.Show(config.Spec{Scene: a.homeKind().Name}))
}

// TurnToTabs shows the tab that was last explored, or else the first.
func (a *App) TurnToTabs() { a.Turn(cmp.Or(a.lastTab, a.firstTab().Name)) }

// Resume shows a scene at whatever its user has to do next.
func (a *App) Resume(name string) {
	a.Turn(name)
	if resumer, ok := a.Scene().(tab.Resumer); ok {
		resumer.Resume()
	}
}

// Menus returns what a screen with no top bar may offer in its place.
func (a *App) Menus() []ui.Item {
	files := func() []ui.Item {
		return append([]ui.Item{{Label: "Open…", Do: a.AskOpen}}, a.progressItems()...)
	}
	return []ui.Item{
		{Label: "View", Menu: a.viewMenu},
		{Label: "File", Menu: files},
		{Label: "Help", Do: a.help},
	}
}

// InBrowser reports whether the window is a web page.
func (a *App) InBrowser() bool { return a.page != nil }
