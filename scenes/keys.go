package scenes

import (
	"fmt"

	"searchlab/scenes/internal/ui"
)

func (a *app) shortcuts() {
	u := a.ui
	for i, tab := range a.tabs() {
		if u.Key(fmt.Sprint("Ctrl+", i+1)) {
			u.Later(func() { a.showTab(tab) })
		}
	}

	switch {
	case u.Key("?"):
		u.Later(a.help)
	case u.Key("m", "M"):
		a.settings.Muted = !a.settings.Muted
		if a.settings.Muted {
			a.say("Sound off")
		} else {
			a.say("Sound on")
		}
	case u.Key("Ctrl+S"):
		if saver, ok := a.scene().(Saver); ok {
			u.Later(saver.AskSave)
		} else {
			u.Later(a.askSaveDemo)
		}
	case u.Key("Ctrl+O"):
		u.Later(a.askOpen)
	case u.Key("Ctrl+=", "Ctrl++", "Ctrl+Shift+="):
		a.resizeText(+25)
	case u.Key("Ctrl+-"):
		a.resizeText(-25)
	case len(u.In.Dropped) > 0:
		path := u.In.Dropped[0]
		u.Later(func() { u.CloseAll(); a.openPath(path) })
	}
}

func (a *app) help() {
	shared := []keyHelp{
		{"Space", "play or pause"}, {". or Page Down", "step"}, {", or Page Up", "step back"},
		{"Home, End", "go to the start, run to the end"}, {"[ ]", "slower, faster"},
		{"Ctrl+Z, Ctrl+Y", "undo, redo"}, {"Ctrl+O, Ctrl+S", "open, save"},
		{"Tab, Shift+Tab, Enter", "choose any control"}, {"Ctrl+1, Ctrl+2 …", "change tab"},
		{"Ctrl+−, Ctrl+=", "text size"}, {"F11", "full screen"}, {"?", "this list"},
	}
	a.ui.OpenDialog("Keys", 500, func(c *ui.Column) {
		for i, list := range [][]keyHelp{a.current.keys, shared} {
			c.Section([]string{"In this scene", "Everywhere"}[i])
			for _, k := range list {
				c.Pair(k.keys, k.does)
			}
		}
	}, func() []ui.Item {
		return []ui.Item{{Label: "Full screen", Do: func() { a.toggleFullScreen = true }}, a.ui.Dismiss("Close")}
	})
}
