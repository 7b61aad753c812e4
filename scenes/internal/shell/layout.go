package shell

import (
	"cmp"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
)

// layOut draws a tab in the frame: the top bar, and under it a workbench beside a panel or a page.
func (a *App) layOut(s tab.Tab) {
	r, margin := a.ui.Screen, a.margin()
	a.topBar(r.CutTop(ui.ChipHeight + 1.25*margin))
	r = r.Inset(margin, margin)

	book, isBook := s.(tab.Book)
	switch {
	case s.Status().StageOnly:
		a.stage(r, s)
	case a.ui.Narrow() && isBook:
		a.layOutNarrowBook(r, s, book)
	case a.ui.Narrow():
		a.layOutNarrow(r, s)
	case isBook:
		a.Stage = book.Page(r)
		if a.Stage.W > 0 {
			a.workbench(a.Stage, s, true)
		}
	default:
		side := r.CutRight(a.panelWidth(s))
		r.CutRight(margin)
		a.workbench(r, s, false)
		a.sidePanel(side, s)
	}
}

// layOutNarrow is for a phone. One column scrolls: the stage, and under it the panel.
func (a *App) layOutNarrow(r canvas.Rect, s tab.Tab) {
	const toolsAndTransport = 190 // the height that a workbench needs besides its stage
	a.ui.Scroll("narrow "+a.Current.Name, r.Inset(-a.margin(), 0), a.margin(), func(c *ui.Column) {
		a.workbench(c.Take(min(r.H*0.86, r.W+toolsAndTransport)), s, false)
		c.Take(canvas.Gap)
		a.sidePanel(c.Take(r.H*0.8), s)
	})
}

// layOutNarrowBook lends a page its scene, at a height that leaves room for a question under it.
func (a *App) layOutNarrowBook(r canvas.Rect, s tab.Tab, book tab.Book) {
	const sceneShare, panelShare = 0.64, 0.7
	scene := func(c *ui.Column) {
		a.workbench(c.Take(r.H*sceneShare), s, false)
	}
	panel := func(c *ui.Column) {
		if len(s.Choices()) > 0 {
			a.sidePanel(c.Take(r.H*panelShare), s)
		}
	}

	a.Stage = canvas.Rect{}
	book.NarrowPage(r, scene, panel)
}

// margin is smaller when large text or a small window leaves less room.
func (a *App) margin() float64 {
	const roomyHeight = 620
	switch {
	case a.ui.Narrow():
		return 6
	case a.ui.Screen.H < roomyHeight:
		return canvas.Gap
	}
	return canvas.Margin
}

// panelWidth is the tab's own in a roomy window, and shrinks with a smaller one.
func (a *App) panelWidth(s tab.Tab) float64 {
	const (
		roomyWindow  = 1000
		largestShare = 0.38
		narrowest    = 250
	)
	widest := cmp.Or(a.Current.PanelWidth, tab.UsualPanel)
	if s.Status().LongCode {
		widest = tab.WidePanel
	}

	share := min(widest/roomyWindow, largestShare)
	return min(max(a.ui.Screen.W*share, narrowest), widest)
}

// workbench draws a stage with its tools, its legend and its transport.
// Beside a page there is no room for a side panel, so the tab's workings go under the stage.
func (a *App) workbench(r canvas.Rect, s tab.Tab, besidePage bool) {
	const roomForWorkings, roomForLegend = 330, 200
	const shortestWorkings, tallestWorkings = 96, 240
	const legendHeight = 36 // two rows fit, so the stage stays put when a key is added
	const stageShare = 0.51 // of the workbench, which the workings leave to the stage if they can
	u, margin := a.ui, a.margin()
	if besidePage {
		margin = min(margin, canvas.Gap)
	}
	stageHeight := r.H * stageShare

	left, right := s.Tools()
	u.Toolbar(r.CutTop(ui.ChipHeight+margin/4), left, right)
	r.CutTop(margin * 0.6)

	transportHeight := 72 + 2*margin
	if u.Narrow() { // the sentence needs more lines
		transportHeight += 12
	}
	below := r.CutBottom(transportHeight)

	listing := s.Code()
	if besidePage && r.H > roomForWorkings && (listing.Lines != nil || len(s.Choices()) > 0) {
		r.CutBottom(margin / 2)
		height := canvas.Clamp(r.H-legendHeight-stageHeight, shortestWorkings, tallestWorkings)
		defer a.workings(r.CutBottom(height), s, listing)
	}
	var legend canvas.Rect
	if !u.Narrow() || r.H > roomForLegend {
		legend = r.CutBottom(legendHeight)
	}

	a.stage(r, s)
	caption := s.Caption()
	if legend.H > 0 {
		a.legend(legend.Inset(margin, 0), caption)
	}
	a.transportPanel(below, caption, s.Controls())
}

// legend draws the key to the stage's colours, and the hint if there is room for it.
func (a *App) legend(r canvas.Rect, caption tab.Caption) {
	u := a.ui
	rest := u.Legend(r, caption.Legend)
	style := canvas.Font(canvas.LabelText, u.Dim)
	if u.Width(caption.Hint, style) <= rest.W {
		u.Write(rest, canvas.Right, style, caption.Hint)
	}
}

// transportPanel draws the caption's sentence above the transport.
func (a *App) transportPanel(r canvas.Rect, caption tab.Caption, t *transport.Transport) {
	const mostLines = 3
	u := a.ui
	u.Fill(r, canvas.PanelCorner, u.Panel)
	r = r.Inset(min(r.W/40, canvas.Margin), 6)

	height := min(r.H/2, 44)
	if u.Narrow() {
		height = 34
	}
	t.Draw(u, r.CutBottom(height))

	if offer := caption.Offer; offer.Label != "" {
		offer.On = true
		u.Row(r.CutRight(u.RowWidth([]ui.Item{offer})+10), canvas.Right, offer)
	}
	style := canvas.Font(canvas.CaptionText, u.Text)
	u.Paragraph(r, canvas.Left, style, caption.Sentence)
	if len(u.Wrap(caption.Sentence, style, r.W)) > mostLines {
		u.Tip(r, caption.Sentence)
	}
}

// sidePanel draws the choices, the code and the panel in one column, with the actions at its foot.
func (a *App) sidePanel(r canvas.Rect, s tab.Tab) {
	const leastPanelHeight = 200
	u, margin := a.ui, max(a.margin(), 10)
	u.Fill(r, canvas.PanelCorner, u.Panel)
	if actions := s.Actions(); len(actions) > 0 {
		foot := r.CutBottom(ui.ChipHeight+1.5*margin).Inset(margin, 0)
		u.Row(foot, canvas.Left, u.Overflow(actions, foot.W)...)
	}

	r.CutTop(margin)
	u.Scroll(a.Current.Name, r, margin, func(c *ui.Column) {
		c.OneRow(s.Choices()...)
		a.code(c, s.Code(), min(c.Room()*0.4, c.Room()-leastPanelHeight))
		s.Panel(c)
	})
}

// workings draws the code and the panel side by side.
func (a *App) workings(r canvas.Rect, s tab.Tab, listing pseudocode.Listing) {
	const roomForBoth, widestCode, padding = 560, 360, 14
	u := a.ui
	u.Fill(r, canvas.PanelCorner, u.Panel)
	r = r.Inset(0, 6)

	if listing.Lines != nil && r.W > roomForBoth {
		left := r.CutLeft(min(r.W/2, widestCode))
		u.Scroll("code", left, padding, func(c *ui.Column) { a.code(c, listing, r.H-27) })
	}
	u.Scroll("workings", r, padding, s.Panel)
}

func (a *App) code(c *ui.Column, listing pseudocode.Listing, height float64) {
	if listing.Lines == nil {
		return
	}

	heading := c.Section("The algorithm")
	if listing.Link.Label != "" && !a.presenting {
		c.Link(heading, listing.Link.Label, listing.Link.Do)
	}
	a.listing.Draw(c, listing, height)
}
