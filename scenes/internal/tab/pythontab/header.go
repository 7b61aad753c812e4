package pythontab

import (
	"cmp"
	"fmt"

	"searchlab/game/homework"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// drawHeader names the file and counts its right functions, with the buttons at the right.
func (s *pythonTab) drawHeader(r canvas.Rect) {
	u := s.shell.UI()
	r.CutLeft(canvas.Gap)
	s.drawName(&r)

	style := canvas.Font(canvas.LeadText, u.Dim)
	count, hint := s.count(), s.howToCheckAgain()
	closer := []ui.Item{s.closeButton()}
	room := r.W - u.Width(count, style) - u.RowWidth(closer) - 2*canvas.WideGap
	buttons := append(u.Overflow(s.buttons(), room), closer...)
	u.Row(r.CutRight(u.RowWidth(buttons)), canvas.Right, buttons...)

	if both := count + " " + hint; u.Width(both, style)+canvas.WideGap <= r.W {
		count = both
	}
	u.Squeeze(r, canvas.Left, style, count)
}

// drawStackedHeader is drawHeader for little room. All its buttons but Close are in a menu.
func (s *pythonTab) drawStackedHeader(c *ui.Column) {
	r := c.Take(ui.ChipHeight + canvas.TightGap)
	if !c.Narrow() {
		s.drawHeader(r)
		c.Take(canvas.TightGap)
		return
	}

	buttons := append(c.Overflow(s.buttons(), 0), s.closeButton())
	c.Row(r.CutRight(c.RowWidth(buttons)), canvas.Right, buttons...)
	s.drawName(&r)
	c.Remark(s.count())
}

// drawName cuts its room from the left of a row.
func (s *pythonTab) drawName(row *canvas.Rect) {
	const widest = 260
	u := s.shell.UI()
	name := cmp.Or(s.yours.Name, "Check my code")
	style := canvas.Font(canvas.TitleText, u.Text).In(canvas.Bold)
	u.Squeeze(row.CutLeft(min(u.Width(name, style)+1, widest, row.W-canvas.Gap)), canvas.Left, style, name)
	row.CutLeft(canvas.Margin)
}

// count says how many of the functions are right.
func (s *pythonTab) count() string {
	right := 0
	for _, check := range s.checks {
		if check.Verdict == homework.Right {
			right++
		}
	}
	verb := "are"
	if right == 1 {
		verb = "is"
	}

	switch {
	case len(s.tasks) == 0:
		return ""
	case len(s.checks) < len(s.tasks):
		return fmt.Sprintf("%d of %d %s right so far.", right, len(s.tasks), verb)
	}
	return fmt.Sprintf("%d of %d %s right.", right, len(s.tasks), verb)
}

func (s *pythonTab) howToCheckAgain() string {
	switch {
	case s.yours.Name == "":
		return ""
	case s.yours.Watched:
		return "It runs again when you save."
	}
	return "After a change, choose or paste it again."
}

// buttons are whatever the kind of homework offers, and then the ways to bring code.
func (s *pythonTab) buttons() (items []ui.Item) {
	if check := s.check(); s.kind.Offers != nil && check.Verdict != "" {
		for _, offer := range s.kind.Offers(check) {
			items = append(items, ui.Item{Label: offer.Label, Tip: offer.Tip, Do: func() { s.show(offer.Spec) }})
		}
	}
	if s.kind.Opponent != nil {
		items = append(items, s.duelButton(0, "X"), s.duelButton(1, "O"))
	}
	return append(items, ui.Item{Label: "Choose a file", Do: s.shell.AskOpen})
}

func (s *pythonTab) duelButton(side int, mark string) ui.Item {
	return ui.Item{Label: "Play it as " + mark, On: s.duel != nil && s.duel.you == side, Do: func() {
		s.endDuel()
		s.duel = newDuel(s.kind.Opponent(s.yours.File), side)
	}}
}

func (s *pythonTab) closeButton() ui.Item {
	return ui.Item{Label: "Close", Tip: "Stop running this file.", Do: func() {
		s.shell.CloseYours()
		s.shell.Turn("graph")
	}}
}
