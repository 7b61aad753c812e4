package pythontab

import (
	"slices"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/faultview"
)

// The names of the columns that scroll.
const (
	caseColumn      = "python's case"
	codeColumn      = "python's code"
	variablesColumn = "python's variables"
)

// Stage is all the room under the top bar, or in Present the room for the picture.
func (s *pythonTab) Stage(r canvas.Rect) {
	const roomyWidth, roomyHeight = 740, 460
	sh := s.sheet()
	switch {
	case s.shell.Presenting():
		s.layOutSlide(r, sh)
	case r.W < roomyWidth || r.H < roomyHeight:
		s.layOutInOneColumn(r, sh)
	default:
		s.layOutBesideCode(r, sh)
	}
}

func (s *pythonTab) layOutBesideCode(r canvas.Rect, sh sheet) {
	const codeShare, widestCode, roomyHeight, leastPicture = 0.41, 720, 620, 130
	u := s.shell.UI()
	gap, padding := canvas.Gap, canvas.WideGap
	if r.H > roomyHeight {
		gap, padding = canvas.WideGap, canvas.Margin+canvas.TightGap
	}

	s.drawHeader(r.CutTop(ui.ChipHeight + canvas.TightGap))
	r.CutTop(gap)
	var side canvas.Rect
	if len(sh.source) > 0 {
		side = r.CutRight(min(r.W*codeShare, widestCode))
		r.CutRight(gap)
	}

	if len(s.chips()) > 0 {
		s.drawChips(&r)
		r.CutTop(gap - canvas.Gap)
	}
	if sh.isRun {
		s.drawTransport(r.CutBottom(transportHeight+gap), sh)
		r.CutBottom(gap)
	}
	u.Fill(r, canvas.PanelCorner, u.Panel)
	u.Scroll(caseColumn, r.Inset(0, gap), padding, func(c *ui.Column) { s.drawCase(c, sh, leastPicture) })

	if side.W > 0 {
		s.code.drawPanel(u, side, sh)
	}
}

// layOutInOneColumn is for a phone or large text. The transport stays in view while the rest scrolls.
func (s *pythonTab) layOutInOneColumn(r canvas.Rect, sh sheet) {
	const leastPicture, barWidth = 150, 10
	u := s.shell.UI()
	if sh.isRun {
		s.drawTransport(r.CutBottom(transportHeight), sh)
		r.CutBottom(canvas.TightGap)
	}

	u.Scroll(caseColumn, r.Inset(-barWidth/2, 0), barWidth, func(c *ui.Column) {
		s.drawStackedHeader(c)
		s.drawChips(&c.Rest)
		onPanel(c, func() { s.drawCase(c, sh, leastPicture) })
		if len(sh.source) > 0 {
			onPanel(c, func() {
				c.Remark(sh.aboutLit)
				drawFunction(c, sh, func(float64) {})
				drawVariables(c, sh.step)
			})
		}
	})
}

// onPanel draws a part of a column on a panel, whose height is known only afterwards.
func onPanel(c *ui.Column, body func()) {
	const padding = 10
	firstOp, outer := len(c.Ops), c.Rest
	c.Rest = outer.Inset(padding, padding)
	body()
	height := c.Rest.Y + padding - outer.Y
	contents := slices.Clone(c.Ops[firstOp:])

	c.Ops = c.Ops[:firstOp]
	c.Rest = outer
	c.Fill(c.Take(height), canvas.PanelCorner, c.Panel)
	c.Take(canvas.Gap)
	c.Ops = append(c.Ops, contents...)
}

func (s *pythonTab) layOutSlide(r canvas.Rect, sh sheet) {
	const headlineHeight = 44
	u := s.shell.UI()
	if sh.step.Says != "" { // otherwise the slide's own sentence is the headline
		style := canvas.Font(canvas.CaptionText, u.Text).In(canvas.Bold)
		u.Paragraph(r.CutTop(headlineHeight), canvas.Left, style, sh.headline)
	}
	sh.picture.DrawWhole(u.Canvas, r, s.Controls().At)
	if s.duel != nil {
		s.duel.listen(u, faultview.BoardIn(r))
	}
}

// drawCase draws the headline, the picture and where to look. The picture takes the room that is left.
func (s *pythonTab) drawCase(c *ui.Column, sh sheet, leastPicture float64) {
	drawHeadline(c, sh.headline)
	if sh.progress != nil {
		drawProgress(c, *sh.progress)
	}

	if sh.picture.Draw == nil {
		drawAdvice(c, sh)
		return
	}

	room := c.Room() - heightOf(c, func() { drawAdvice(c, sh) }) - sh.picture.BelowHeight - canvas.Gap
	mustScroll := room < leastPicture
	if mustScroll { // the student must not have to hunt for this
		drawWhereToLook(c, sh.whereToLook)
		sh.whereToLook = nil
	}

	r := c.Take(max(room, leastPicture) + sh.picture.BelowHeight)
	c.Take(canvas.Gap)
	sh.picture.DrawWhole(c.Canvas, r, s.Controls().At)
	if s.duel != nil {
		s.duel.listen(c.UI, faultview.BoardIn(r))
	}
	drawAdvice(c, sh)
}

// heightOf measures a part of a column by drawing it and taking it back.
func heightOf(c *ui.Column, draw func()) float64 {
	drawnBefore, rest := len(c.Ops), c.Rest
	draw()
	height := c.Rest.Y - rest.Y

	c.Ops = c.Ops[:drawnBefore]
	c.Rest = rest
	return height
}

// drawHeadline uses smaller type for a long one.
func drawHeadline(c *ui.Column, headline string) {
	const mostLines = 2
	var style canvas.Style
	for _, size := range []float64{canvas.TitleText, canvas.HeadingText, canvas.CaptionText, canvas.LeadText} {
		style = canvas.Font(size, c.Text).In(canvas.Bold)
		lines := len(c.Wrap(headline, style, c.Rest.W))
		if lines == 1 || (lines <= mostLines && size <= canvas.CaptionText) {
			break
		}
	}
	c.Prose(style, headline)
}

func drawProgress(c *ui.Column, done float64) {
	const height = 8
	track := c.Take(height+2*canvas.Gap).Inset(0, canvas.Gap)
	c.Fill(track, height/2, c.Line)
	c.Fill(track.CutLeft(max(track.W*done, height)), height/2, c.Agent)
}

func drawAdvice(c *ui.Column, sh sheet) {
	drawWhereToLook(c, sh.whereToLook)
	for _, remark := range sh.remarks {
		c.Prose(canvas.Font(min(sentenceSize(c.Rest), canvas.LeadText), c.Dim), remark)
	}
}

func drawWhereToLook(c *ui.Column, sentences []string) {
	const titleHeight = 22
	if len(sentences) == 0 {
		return
	}

	style := canvas.Font(sentenceSize(c.Rest), c.Text)
	c.Card(c.Accent, func() {
		title := canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold)
		c.Write(c.Take(titleHeight), canvas.Left, title, "WHERE TO LOOK")
		for _, sentence := range sentences {
			c.Prose(style, sentence)
		}
	})
}

func sentenceSize(room canvas.Rect) float64 {
	const roomyWidth = 500
	if room.W > roomyWidth {
		return canvas.CaptionText
	}
	return canvas.BodyText
}

const transportHeight = 84

// drawTransport draws the step's sentence above the transport.
func (s *pythonTab) drawTransport(r canvas.Rect, sh sheet) {
	u := s.shell.UI()
	u.Fill(r, canvas.PanelCorner, u.Panel)
	r = r.Inset(min(r.W/40, canvas.Margin), canvas.TightGap)
	s.Controls().Draw(u, r.CutBottom(r.H/2))

	walkthrough := s.check().Walkthrough
	hasLeftFault := s.Controls() == &s.walk && s.walk.At != walkthrough.FirstWrong
	if hasLeftFault {
		back := ui.Item{
			Label: "Go to the fault",
			Tip:   "This is the first step at which your run can no longer be right.",
			Do:    func() { s.walk.PauseAt(walkthrough.FirstWrong) },
		}
		if u.Narrow() {
			back.Label = "Fault"
		}
		u.Row(r.CutRight(u.RowWidth([]ui.Item{back})+canvas.Gap), canvas.Right, back)
	}
	u.Paragraph(r, canvas.Left, canvas.Font(sentenceSize(r), u.Text), sh.step.Says)
}
