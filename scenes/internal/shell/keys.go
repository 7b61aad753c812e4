package shell

import (
	"fmt"

	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

func (a *App) shortcuts() {
	u := a.ui
	for i, tab := range a.groups() {
		if u.Key(fmt.Sprint("Ctrl+", i+1)) {
			u.Later(func() { a.showGroup(tab) })
		}
	}

	switch {
	case a.presenting && u.Key("F5"):
		u.Later(a.endPresent)
	case u.Key("F5"):
		u.Later(a.present)
	case u.Key("F11"):
		a.FullScreen = !a.FullScreen
	case u.Key("Ctrl+D"):
		u.Later(a.addToDeck)
	case u.Key("?"):
		u.Later(a.help)
	case u.Key("m", "M"):
		a.settings.Muted = !a.settings.Muted
		if a.settings.Muted {
			a.Say("Sound off")
		} else {
			a.Say("Sound on")
		}
	case u.Key("Ctrl+S"):
		u.Later(a.askSave)
	case u.Key("Ctrl+O"):
		u.Later(a.AskOpen)
	case u.Key("Ctrl+=", "Ctrl++", "Ctrl+Shift+="):
		a.resizeText(+25)
	case u.Key("Ctrl+-"):
		a.resizeText(-25)
	case len(a.dropped) > 0:
		path := a.dropped[0]
		a.dropped = nil
		u.Later(func() { u.CloseAll(); a.openPath(path) })
	}
}

func (a *App) help() {
	shared := []tab.KeyHelp{
		{Keys: "Space", Does: "play or pause"}, {Keys: ". or Page Down", Does: "step"}, {Keys: ", or Page Up", Does: "step back"},
		{Keys: "Home, End", Does: "go to the start, run to the end"}, {Keys: "[ ]", Does: "slower, faster"},
		{Keys: "Ctrl+Z, Ctrl+Y", Does: "undo, redo"}, {Keys: "Ctrl+O, Ctrl+S", Does: "open, save"},
		{Keys: "Ctrl+C, Ctrl+V", Does: "copy the problem, open what is on the clipboard"},
		{Keys: "Tab, Shift+Tab, Enter", Does: "choose any control"}, {Keys: "Ctrl+1, Ctrl+2 …", Does: "change tab"},
		{Keys: "Ctrl+−, Ctrl+=", Does: "text size"}, {Keys: "Ctrl+↑, Ctrl+↓", Does: "scroll the panel"},
		{Keys: "F5, Esc", Does: "present, and leave"}, {Keys: "Q", Does: "in Present, show the link as a QR code"}, {Keys: "Ctrl+D", Does: "add the scene to your deck"}, {Keys: "F11, M", Does: "full screen, mute"}, {Keys: "?", Does: "this list"},
	}
	a.ui.OpenDialog("Keys", 500, func(c *ui.Column) {
		for i, list := range [][]tab.KeyHelp{a.Current.Keys, shared} {
			c.Section([]string{"In this scene", "Everywhere"}[i])
			for _, k := range list {
				c.Pair(c.Spell(k.Keys), k.Does)
			}
		}
	}, func() []ui.Item {
		return []ui.Item{a.ui.Dismiss("Close")}
	})
}
