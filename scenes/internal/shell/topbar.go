package shell

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// groups lists the places in the top bar.
func (a *App) groups() []string {
	var groups []string
	for _, kind := range a.kinds {
		if kind.Group != "" {
			groups = append(groups, kind.Group)
		}
	}
	return slices.Compact(groups)
}

// showGroup turns to the scene of a group that was last on show, or else its first.
func (a *App) showGroup(group string) { a.Turn(cmp.Or(a.lastIn[group], group)) }

// Siblings makes a chip for each scene of the current group.
func (a *App) Siblings() []ui.Item {
	elsewhere := func(kind tab.Kind) bool { return kind.Group != a.Current.Group || kind.New == nil }
	siblings := slices.DeleteFunc(slices.Clone(a.kinds), elsewhere)
	return tab.Choices(siblings, a.Current.Name, a.Turn)
}

// roomForName is the least width of a window whose top bar spells out the name beside the logo.
const roomForName = 900

func (a *App) topBar(r canvas.Rect) {
	u := a.ui
	u.Fill(r, 0, u.Panel)
	if u.Narrow() {
		a.narrowTopBar(r)
		return
	}

	r = r.Inset(canvas.Margin, 0)
	a.logo(&r)
	padding := 9.0
	if u.Screen.W >= roomForName {
		padding = 17
	}

	for _, group := range a.groups() {
		a.groupButton(&r, group, padding)
	}
	u.Row(r, canvas.Right, u.Overflow(a.menus(), r.W)...)
}

// logo leads Home. It cuts its room from the left of the bar.
func (a *App) logo(bar *canvas.Rect) {
	const markWidth, nameWidth = 36, 108
	u := a.ui
	width := float64(markWidth)
	if u.Screen.W >= roomForName {
		width += nameWidth
	}
	r := bar.CutLeft(width)

	button := r.Centre().Around(r.W, markWidth)
	u.Fill(button, canvas.ButtonCorner, u.Surface(button, u.Panel))
	u.Tip(button, "Home (Ctrl+0)")
	if u.Activated("Home", button, canvas.ButtonCorner) {
		u.Later(a.goHome)
	}

	u.Chomper(r.CutLeft(markWidth).Centre(), 11, 0, 0.8, u.Agent)
	if r.W > 0 {
		u.Write(r, canvas.Left, canvas.Font(canvas.HeadingText, u.Text).In(canvas.Bold), "Searchlab")
	}
}

// narrowTopBar puts the groups in a menu.
func (a *App) narrowTopBar(r canvas.Rect) {
	r = r.Inset(a.margin(), 0)
	a.logo(&r)
	r.CutLeft(canvas.TightGap)

	groups := []ui.Item{{Label: "Home", Do: a.goHome}}
	for _, group := range a.groups() {
		show := func() { a.showGroup(group) }
		groups = append(groups, ui.Item{Label: group, On: group == a.Current.Group, Do: show})
	}

	if name := a.Yours().Name; name != "" {
		groups = append(groups, ui.Item{Label: path.Base(name), Do: a.showPython})
	}

	menus := []ui.Item{{Label: "View", Menu: a.viewMenu}, {Label: "File", Menu: a.fileMenu}}
	a.ui.Toolbar(r, []ui.Item{ui.Dropdown("", groups)}, menus)
}

// groupButton cuts its room from the left of the bar.
func (a *App) groupButton(bar *canvas.Rect, group string, padding float64) {
	u := a.ui
	style := canvas.Font(canvas.LeadText, u.Dim)
	r := bar.CutLeft(u.Width(group, style) + 2*padding)

	if u.Hover(r) {
		style.Color = u.Text
	}
	if group == a.Current.Group {
		style = canvas.Font(canvas.LeadText, u.Text).In(canvas.Bold)
		underline := canvas.Rc(r.X+padding-5, r.Bottom()-4, r.W-2*padding+10, 4)
		u.Fill(underline, 2, u.Agent)
	}
	u.Write(r, canvas.Centre, style, group)

	if u.Activated(group, r.Inset(2, 5), canvas.RowCorner) {
		u.Later(func() { a.showGroup(group) })
	}
}

// menus returns the chips at the right of the bar.
func (a *App) menus() (items []ui.Item) {
	if name := a.Yours().Name; name != "" {
		items = append(items, ui.Item{
			Label: path.Base(name),
			Name:  "yours",
			Tip:   "Your Python, and its checks.",
			On:    a.Current.ShowsPython,
			Do:    a.showPython,
		})
	}
	return append(items,
		ui.Item{Label: "Present", Tip: "Show only the picture, with large text (F5).", Do: a.Present},
		ui.Item{Label: "View", Menu: a.viewMenu},
		ui.Item{Label: "File", Menu: a.fileMenu},
		ui.Item{Label: "Help", Do: a.help},
	)
}

// textSizeStep is in percent.
const textSizeStep = 25

func (a *App) viewMenu() []ui.Item {
	return []ui.Item{
		{
			Label:    "Larger text",
			Tip:      "Ctrl+=",
			Disabled: a.settings.TextSize >= host.LargestText || a.ui.Narrow(),
			Do:       func() { a.resizeText(+textSizeStep) },
		},
		{
			Label:    "Smaller text",
			Tip:      "Ctrl+−",
			Disabled: a.settings.TextSize <= host.SmallestText || a.ui.Narrow(),
			Do:       func() { a.resizeText(-textSizeStep) },
		},
		tab.Toggle("Light theme", "For a bright room.", &a.settings.Light, tab.Nothing),
		tab.Toggle("Full screen", "F11", &a.FullScreen, tab.Nothing),
		tab.Toggle("Reduce motion", "Steps jump, and nothing pops or flies.", &a.settings.Still, tab.Nothing),
		tab.Toggle("Mute", "M", &a.settings.Muted, tab.Nothing),
	}
}

// resizeText changes the size of text by some percent, unless the frame would no longer fit the window.
func (a *App) resizeText(by int) {
	size := min(max(a.settings.TextSize+by, host.SmallestText), host.LargestText)
	density := a.ui.Scale * 100 / float64(a.settings.TextSize)
	scale := density * float64(size) / 100

	fits := a.size.X >= scale*minWidth-1 && a.size.Y >= scale*minHeight-1
	if by > 0 && !fits {
		a.Say("Larger text needs a larger window. F11 is full screen.")
		return
	}
	a.settings.TextSize = size
	a.Say(fmt.Sprintf("Text size %d%%", size))
}
