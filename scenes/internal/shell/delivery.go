package shell

import (
	"slices"

	"searchlab/game/class"
	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/usercode"
)

// A collector takes a problem in place of the tab that would show it.
type collector = func(config.Spec) error

// A backlog is the rest of several files that one scene is collecting. They are opened one at a time.
type backlog struct {
	scene   string
	paths   []string
	collect collector
}

// AskOpen asks for a file, and opens it in the scene that suits it.
func (a *App) AskOpen() {
	if a.page != nil {
		a.page.Pick()
		return
	}

	p := a.newPicker("", func(path string) { a.openPicked(path) })
	receiver, isReceiver := a.Scene().(tab.Receiver)
	takesFolders := isReceiver && receiver.TakesFolders()
	p.open("Open", "Open", func(c *ui.Column) {
		p.draw(c, 280)
		if takesFolders {
			c.Take(canvas.Gap)
			c.Chips(ui.Item{Label: "Open this whole folder", Do: func() { p.accept(p.folder) }})
		}
	})
}

// HandTo shows a scene, and gives it some paths as if they had been dropped on it.
func (a *App) HandTo(name string, paths []string) {
	a.Turn(name)
	a.openPicked(paths...)
}

// openPicked opens the files, or the one link, that the user has chosen or dropped.
func (a *App) openPicked(paths ...string) {
	a.ui.CloseAll()
	if link.Is(paths[0]) {
		a.deliver(tab.Delivery{Text: paths[0]})
	} else {
		a.deliver(tab.Delivery{Paths: slices.DeleteFunc(paths, link.Is)})
	}
}

// deliver offers what the user has brought to the scene on show. The window opens what that does not take.
func (a *App) deliver(brought tab.Delivery) {
	a.toast = toast{} // it may be about the last file
	receiver, isReceiver := a.Scene().(tab.Receiver)
	isProgress := len(brought.Paths) == 1 && host.IsProgress(textfile.File{Name: brought.Paths[0]})
	if isReceiver && !isProgress && receiver.Receive(brought) {
		return
	}
	a.OpenInto(brought, nil)
}

// OpenInto opens a delivery, and asks before it runs Python. Each problem in it goes to collect.
// If collect is nil, the first file opens in the scene that suits it.
func (a *App) OpenInto(brought tab.Delivery, collect collector) {
	paths := brought.Paths
	switch {
	case usercode.IsPython(brought.Text):
		a.RunPasted(brought.Text)
	case len(paths) == 0:
		a.open(config.Spec{Source: config.Source{Text: brought.Text}}, collect)
	case slices.ContainsFunc(paths, class.CanHoldCode):
		a.OpenCode(paths...)
	default:
		if collect != nil {
			waiting := slices.Concat(a.backlog.paths, paths[1:])
			a.backlog = backlog{scene: a.Current.Name, paths: waiting, collect: collect}
		}
		a.open(config.Spec{Source: config.Source{Problem: paths[0]}}, collect)
	}
}

// collectNext opens the next file of the backlog, unless the user has left the scene that wanted it.
func (a *App) collectNext() {
	waiting := a.backlog
	a.backlog = backlog{}
	if waiting.scene == a.Current.Name {
		a.OpenInto(tab.Delivery{Paths: waiting.paths}, waiting.collect)
	}
}
