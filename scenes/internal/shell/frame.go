package shell

import (
	"cmp"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
)

// layOut draws the frame that every tab shares.
func (a *App) layOut() {
	u, s := a.ui, a.Tab()
	if a.task != nil {
		a.watchTask()
		return
	}
	a.clipboardKeys()
	a.shortcuts()
	defer a.drawToast()
	if !a.framed() {
		a.Stage = u.Screen
		a.Scene().Update()
		a.Scene().Stage(u.Screen)
		return
	}
	if a.presenting {
		a.slide(s)
		return
	}
	s.Update()
	r, margin := u.Screen, a.margin()
	a.topBar(r.CutTop(32 + 1.25*margin))
	r = r.Inset(margin, margin)
	if s.Status().StageOnly {
		a.Stage = r
		s.Stage(r)
		return
	}
	if u.Narrow() {
		a.narrowFrame(r, s)
		return
	}
	book, reading := s.(tab.Book)
	var side canvas.Rect
	if reading {
		r = book.Page(r)
	} else {
		widest := cmp.Or(a.Current.PanelWidth, tab.UsualPanel)
		if s.Status().LongCode {
			widest = tab.WidePanel
		}
		side = r.CutRight(min(max(u.Screen.W*min(widest/1000, 0.38), 250), widest))
		r.CutRight(margin)
	}
	a.Stage = r
	if r.W > 0 {
		a.workbench(r, s, reading)
	}
	if !reading {
		a.sidePanel(side, s)
	}
}

// margin is smaller when large text or a small window leaves less room.
func (a *App) margin() float64 {
	if a.ui.Narrow() {
		return 6
	} else if a.ui.Screen.H < 620 {
		return 8
	}
	return 16
}

// workbench is a stage with its tools, its legend and its transport. Beside a page, its workings go under it.
func (a *App) workbench(r canvas.Rect, s tab.Tab, reading bool) {
	u, margin := a.ui, a.margin()
	left, right := s.Tools()
	u.Toolbar(r.CutTop(ui.ChipHeight+margin/4), left, right)
	r.CutTop(margin * 0.6)
	below := r.CutBottom(72 + 2*margin)
	if u.Narrow() { // where the sentence needs more lines
		below.H, below.Y = below.H+12, r.CutBottom(12).Y
	}
	if listing := s.Code(); reading && r.H > 330 && (listing.Lines != nil || len(s.Choices()) > 0) {
		r.CutBottom(margin / 2)
		defer a.workings(r.CutBottom(min(r.H*0.34, 186)), s, listing)
	}
	var legend canvas.Rect
	if !u.Narrow() || r.H > 250 {
		legend = r.CutBottom(20 + margin)
	}
	a.Stage = r
	s.Stage(r)
	c := s.Caption()
	if legend.H > 0 {
		legend = u.Legend(legend.Inset(margin, 0), c.Legend)
		if hint := canvas.Font(canvas.LabelText, u.Dim); u.Width(c.Hint, hint) <= legend.W {
			u.Write(legend, canvas.Right, hint, c.Hint)
		}
	}
	a.transportPanel(below, c, s.Controls())
}

// workings shows the code and the panel side by side.
func (a *App) workings(r canvas.Rect, s tab.Tab, listing pseudocode.Listing) {
	u := a.ui
	u.Fill(r, 12, u.Panel)
	r = r.Inset(0, 6)
	if listing.Lines != nil && r.W > 560 {
		u.Scroll("code", r.CutLeft(min(r.W/2, 360)), 14, func(c *ui.Column) { a.code(c, listing, r.H-27) })
	}
	u.Scroll("workings", r, 14, s.Panel)
}

func (a *App) code(c *ui.Column, listing pseudocode.Listing, height float64) {
	if listing.Lines == nil {
		return
	}
	if line := c.Section("The algorithm"); listing.Link.Label != "" && !a.presenting {
		c.Link(line, listing.Link.Label, listing.Link.Do)
	}
	a.listing.Draw(c, listing, height)
}

func (a *App) transportPanel(r canvas.Rect, c tab.Caption, t *transport.Transport) {
	u := a.ui
	u.Fill(r, 12, u.Panel)
	r = r.Inset(min(r.W/40, 16), 6)
	height := min(r.H/2, 44)
	if u.Narrow() {
		height = 34
	}
	t.Draw(u, r.CutBottom(height))
	if c.Offer.Label != "" {
		c.Offer.On = true
		u.Row(r.CutRight(u.RowWidth([]ui.Item{c.Offer})+10), canvas.Right, c.Offer)
	}
	style := canvas.Font(canvas.CaptionText, u.Text)
	u.Paragraph(r, canvas.Left, style, c.Sentence)
	if len(u.Wrap(c.Sentence, style, r.W)) > 3 {
		u.Tip(r, c.Sentence)
	}
}

func (a *App) sidePanel(r canvas.Rect, s tab.Tab) {
	u, margin := a.ui, max(a.margin(), 10)
	u.Fill(r, 12, u.Panel)
	if actions := s.Actions(); len(actions) > 0 {
		foot := r.CutBottom(ui.ChipHeight+1.5*margin).Inset(margin, 0)
		u.Row(foot, canvas.Left, u.Overflow(actions, foot.W)...)
	}
	r.CutTop(margin)
	u.Scroll(a.Current.Name, r, margin, func(c *ui.Column) {
		c.OneRow(s.Choices()...)
		a.code(c, s.Code(), min(c.Room()*0.4, c.Room()-200))
		s.Panel(c)
	})
}

func (a *App) drawToast() {
	u, stage := a.ui, a.Stage
	if u.Now >= a.toastUntil {
		return
	}
	u.Wake()
	if a.presenting { // beside the title
		stage = canvas.Rc(u.Screen.W*0.45, 16, u.Screen.W*0.43, 36)
		if u.Now < a.buttonsUntil || u.Narrow() {
			stage = a.Stage
		}
	}
	if stage.W == 0 {
		stage = u.Screen.Inset(8, 48)
	}
	style := canvas.Font(canvas.BodyText, u.Background)
	r := stage.CutTop(36).Centre().Around(min(u.Width(a.toast, style)+32, stage.W), 32)
	u.Fill(r, 16, u.Text)
	u.Squeeze(r.Inset(12, 0), canvas.Centre, style, a.toast)
}
