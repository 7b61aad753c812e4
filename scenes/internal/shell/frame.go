package shell

import (
	"cmp"
	"fmt"
	"slices"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/player"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// page lays out the frame that every tab shares.
func (a *App) page() {
	u, s := a.ui, a.Tab()
	if a.task != nil {
		a.watchTask()
		return
	}
	a.clipboardKeys()
	a.shortcuts()
	s.Update()

	// Large text or a small window leaves less room for margins.
	tight := u.Screen.H < 560
	bar, margin, foot := 52.0, 16.0, 106.0
	if tight {
		bar, margin, foot = 42, 8, 88
	}
	r := u.Screen
	a.topBar(r.CutTop(bar))
	r = r.Inset(margin, margin)
	side := r.CutRight(min(max(u.Screen.W*0.3, 216), 316))
	r.CutRight(margin)

	left, right := s.Tools()
	u.Toolbar(r.CutTop(ui.ChipHeight+margin/4), left, right)
	r.CutTop(margin * 0.6)
	below, legend := r.CutBottom(foot), r.CutBottom(20+margin)
	a.Stage = r
	s.Stage(r)

	c := s.Caption()
	legend = u.Legend(legend.Inset(margin, 0), c.Legend)
	if hint := canvas.Font(13, u.Dim); u.Width(c.Hint, hint) <= legend.W {
		u.Write(legend, canvas.Right, hint, c.Hint)
	}
	a.transportPanel(below, c, s.Controls())
	a.sidePanel(side, margin, s)
	a.drawToast()
}

func (a *App) transportPanel(r canvas.Rect, c tab.Caption, t *player.Transport) {
	u := a.ui
	u.Fill(r, 12, u.Panel)
	r = r.Inset(16, 6)
	t.Draw(u, r.CutBottom(min(r.H/2, 44)))
	if c.Offer.Label != "" {
		c.Offer.On = true
		u.Row(r.CutRight(u.RowWidth([]ui.Item{c.Offer})+10), canvas.Right, c.Offer)
	}
	style := canvas.Font(16, u.Text)
	u.Paragraph(r, canvas.Left, style, c.Sentence)
	if len(u.Wrap(c.Sentence, style, r.W)) > 3 {
		u.Tip(r, c.Sentence)
	}
}

func (a *App) sidePanel(r canvas.Rect, margin float64, s tab.Tab) {
	u := a.ui
	u.Fill(r, 12, u.Panel)
	margin = max(margin, 12)
	if actions := s.Actions(); len(actions) > 0 {
		foot := r.CutBottom(ui.ChipHeight+1.5*margin).Inset(margin, 0)
		u.Row(foot, canvas.Left, u.Overflow(actions, foot.W)...)
	}
	r.CutTop(10)
	u.Scroll(a.Current.Name, r, margin, s.Panel)
}

func (a *App) groups() []string {
	var tabs []string
	for _, kind := range a.kinds {
		tabs = append(tabs, kind.Group)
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
	r = r.Inset(16, 0)
	u.Chomper(r.CutLeft(32).Centre(), 11, 0, 0.8, u.Agent)
	pad := 9.0
	if u.Screen.W >= 900 {
		pad = 17
		u.Write(r.CutLeft(112).Inset(4, 0), canvas.Left, canvas.Font(18, u.Text).In(canvas.Bold), "Searchlab")
	}
	for _, name := range a.groups() {
		style := canvas.Font(15, u.Dim)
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

	otherTheme := "Light"
	if a.settings.Light {
		otherTheme = "Dark"
	}
	u.Row(r, canvas.Right, u.Overflow([]ui.Item{
		{Label: "A−", Tip: "Smaller text", Disabled: a.settings.TextSize <= 75, Do: func() { a.resizeText(-25) }},
		{Label: "A+", Tip: "Larger text", Disabled: a.settings.TextSize >= 200, Do: func() { a.resizeText(+25) }},
		{Label: otherTheme, Name: "theme", Do: func() { a.settings.Light = !a.settings.Light }},
		{Label: "File", Menu: a.fileMenu},
		{Label: "Help", Do: a.help},
	}, r.W)...)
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

func (a *App) drawToast() {
	u, stage := a.ui, a.Stage
	if u.Now >= a.toastUntil {
		return
	}
	u.Wake()
	style := canvas.Font(14, u.Background)
	r := stage.CutTop(36).Centre().Around(min(u.Width(a.toast, style)+32, stage.W), 32)
	u.Fill(r, 16, u.Text)
	u.Squeeze(r.Inset(12, 0), canvas.Centre, style, a.toast)
}
