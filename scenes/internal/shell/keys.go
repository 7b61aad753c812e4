package shell

import (
	"fmt"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// shortcuts answers the keys that work in every scene, and opens a file that has been dropped.
func (a *App) shortcuts() {
	u := a.ui
	for i, group := range a.groups() {
		if u.Key(fmt.Sprint("Ctrl+", i+1)) {
			u.Later(func() { a.showGroup(group) })
		}
	}

	switch {
	case a.presenting && u.Key("F5"):
		u.Later(a.endPresent)
	case u.Key("F5"):
		u.Later(a.Present)
	case u.Key("Ctrl+0"):
		u.Later(a.goHome)
	case u.Key("F11"):
		a.FullScreen = !a.FullScreen
	case u.Key("Ctrl+D"):
		u.Later(a.addToDeck)
	case u.Key("?"):
		u.Later(a.help)
	case u.Key("m", "M"):
		a.toggleSound()
	case u.Key("Ctrl+S"):
		u.Later(a.saveProblem)
	case u.Key("Ctrl+O"):
		u.Later(a.AskOpen)
	case u.Key("Ctrl+=", "Ctrl++", "Ctrl+Shift+="):
		a.resizeText(+textSizeStep)
	case u.Key("Ctrl+-"):
		a.resizeText(-textSizeStep)
	case len(a.dropped) > 0:
		paths := a.dropped
		a.dropped = nil
		u.Later(func() { a.openPicked(paths...) })
	case len(a.backlog.paths) > 0 && !u.Covered(): // a message about the last file is read first
		u.Later(a.collectNext)
	}
}

func (a *App) toggleSound() {
	a.settings.Muted = !a.settings.Muted
	if a.settings.Muted {
		a.Say("Sound off")
	} else {
		a.Say("Sound on")
	}
}

func (a *App) help() {
	body := func(c *ui.Column) {
		introduce(c, a.Current.Help)
		listKeys(c, "Keys for this screen", a.Current.Keys)
		if a.onTab() {
			listKeys(c, "Keys for every tab", tabKeys())
		}
		listKeys(c, "Keys for every screen", sharedKeys())
	}
	a.ui.OpenDialog("Help", 500, body, buttons(a.ui.Dismiss("Close")))
}

// introduce says what a scene is for, and what to try in it.
func introduce(c *ui.Column, help tab.Help) {
	style := canvas.Font(canvas.BodyText, c.Text)
	c.Prose(style, help.Purpose)

	c.Section("What to try")
	for _, idea := range help.Try {
		c.Prose(style, idea)
	}
}

func listKeys(c *ui.Column, heading string, keys []tab.KeyHelp) {
	c.Section(heading)
	for _, key := range keys {
		c.Pair(c.Spell(key.Keys), key.Does)
	}
}

func tabKeys() []tab.KeyHelp {
	return []tab.KeyHelp{
		{Keys: "Space", Does: "play or pause"},
		{Keys: ". or Page Down", Does: "step"},
		{Keys: ", or Page Up", Does: "step back"},
		{Keys: "Home, End", Does: "go to the start, run to the end"},
		{Keys: "[ ]", Does: "slower, faster"},
		{Keys: "Ctrl+Z, Ctrl+Y", Does: "undo, redo"},
		{Keys: "Ctrl+↑, Ctrl+↓", Does: "scroll the panel"},
		{Keys: "F5, Esc", Does: "start presenting, stop presenting"},
		{Keys: "B", Does: "in Present, blank the screen"},
		{Keys: "T", Does: "in Present, swap a graph and its search tree"},
		{Keys: "Q", Does: "in Present, show the link as a QR code"},
		{Keys: "Ctrl+D", Does: "add the scene to your deck"},
	}
}

func sharedKeys() []tab.KeyHelp {
	return []tab.KeyHelp{
		{Keys: "Tab, Shift+Tab, Enter", Does: "choose any control"},
		{Keys: "Ctrl+O, Ctrl+S", Does: "open, save"},
		{Keys: "Ctrl+C, Ctrl+V", Does: "copy the problem, open what is on the clipboard"},
		{Keys: "Ctrl+0", Does: "go to Home"},
		{Keys: "Ctrl+1, Ctrl+2 …", Does: "go to a tab"},
		{Keys: "Ctrl+−, Ctrl+=", Does: "make the text smaller, larger"},
		{Keys: "F11, M", Does: "full screen, mute"},
		{Keys: "?", Does: "show this help"},
	}
}
