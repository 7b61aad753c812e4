package shell

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

func (a *App) groups() []string {
	var tabs []string
	for _, kind := range a.kinds {
		if kind.Group != "" {
			tabs = append(tabs, kind.Group)
		}
	}
	return slices.Compact(tabs)
}

func (a *App) showGroup(tab string) { a.show(cmp.Or(a.lastIn[tab], tab)) }

// Siblings makes a chip for each tab of the current group.
func (a *App) Siblings() []ui.Item {
	kinds := slices.DeleteFunc(slices.Clone(a.kinds), func(k tab.Kind) bool { return k.Group != a.Current.Group })
	return tab.Choices(kinds, a.Current.Name, a.show)
}

func (a *App) topBar(r canvas.Rect) {
	u := a.ui
	u.Fill(r, 0, u.Panel)
	if u.Narrow() {
		var tabs []ui.Item
		for _, name := range a.groups() {
			tabs = append(tabs, ui.Item{Label: name, On: name == a.Current.Group, Do: func() { a.showGroup(name) }})
		}
		u.Toolbar(r.Inset(a.margin(), 0), []ui.Item{ui.Dropdown("", tabs)}, []ui.Item{{Label: "View", Menu: a.viewMenu}, {Label: "File", Menu: a.fileMenu}})
		return
	}
	r = r.Inset(16, 0)
	u.Chomper(r.CutLeft(32).Centre(), 11, 0, 0.8, u.Agent)
	pad := 9.0
	if u.Screen.W >= 900 {
		pad = 17
		u.Write(r.CutLeft(112).Inset(4, 0), canvas.Left, canvas.Font(canvas.HeadingText, u.Text).In(canvas.Bold), "Searchlab")
	}
	for _, name := range a.groups() {
		style := canvas.Font(canvas.LeadText, u.Dim)
		tab := r.CutLeft(u.Width(name, style) + 2*pad)
		if u.Hover(tab) {
			style.Color = u.Text
		}
		if name == a.Current.Group {
			style.Color, style.Face = u.Text, canvas.Bold
			u.Fill(canvas.Rc(tab.X+pad-5, tab.Bottom()-4, tab.W-2*pad+10, 4), 2, u.Agent)
		}
		u.Write(tab, canvas.Centre, style, name)
		if u.Activated(name, tab.Inset(2, 5), 6) {
			u.Later(func() { a.showGroup(name) })
		}
	}

	var yours []ui.Item
	if path := a.yours.Path; path != "" {
		yours = []ui.Item{{Label: filepath.Base(path), Name: "yours", Tip: "Your Python, and its checks.", On: a.Current.ShowsPython, Do: a.showPython}}
	}
	u.Row(r, canvas.Right, u.Overflow(append(yours, []ui.Item{
		{Label: "Present", Tip: "The stage alone, in large type (F5).", Do: a.present},
		{Label: "View", Menu: a.viewMenu},
		{Label: "File", Menu: a.fileMenu},
		{Label: "Help", Do: a.help},
	}...), r.W)...)
}

func (a *App) viewMenu() []ui.Item {
	return []ui.Item{
		{Label: "Larger text", Tip: "Ctrl+=", Disabled: a.settings.TextSize >= 200 || a.ui.Narrow(), Do: func() { a.resizeText(+25) }},
		{Label: "Smaller text", Tip: "Ctrl+−", Disabled: a.settings.TextSize <= 75 || a.ui.Narrow(), Do: func() { a.resizeText(-25) }},
		tab.Toggle("Light theme", "For a bright room.", &a.settings.Light, tab.Nothing),
		tab.Toggle("Full screen", "F11", &a.FullScreen, tab.Nothing),
		tab.Toggle("Reduce motion", "Steps jump, and nothing pops or flies.", &a.settings.Still, tab.Nothing),
		tab.Toggle("Mute", "M", &a.settings.Muted, tab.Nothing),
	}
}

func (a *App) resizeText(by int) {
	density := a.ui.Scale * 100 / float64(a.settings.TextSize)
	size := min(max(a.settings.TextSize+by, 75), 200)
	if scale := density * float64(size) / 100; by > 0 && (a.size.X < scale*minWidth-1 || a.size.Y < scale*minHeight-1) {
		a.Say("Larger text needs a larger window. F11 is full screen.")
		return
	}
	a.settings.TextSize = size
	a.Say(fmt.Sprintf("Text size %d%%", size))
}
