package pythontab

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"searchlab/game/homework"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// drawHeader names the file and counts its right functions, with the buttons at the right.
// The ways to bring code stand next to Close, so that they stay in place when the offers change.
func (s *pythonTab) drawHeader(r canvas.Rect) {
	const leastForCount = 300
	u := s.shell.UI()
	r.CutLeft(canvas.Gap)
	s.drawName(&r)

	style := canvas.Font(canvas.LeadText, s.countColor())
	count, hint := s.count(), s.howToCheckAgain()
	fixed := append(s.waysToBringCode(), s.closeButton())
	room := r.W - u.RowWidth(fixed)
	buttons := s.foldedButtons()
	if room >= max(leastForCount, u.Width(count, style)) {
		roomForOffers := room - u.Width(count, style) - 2*canvas.WideGap
		buttons = append(u.Overflow(s.offers(), roomForOffers), fixed...)
	}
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

	buttons := s.foldedButtons()
	c.Row(r.CutRight(c.RowWidth(buttons)), canvas.Right, buttons...)
	s.drawName(&r)
	c.Prose(canvas.Font(canvas.BodyText, s.countColor()), s.count())
}

// drawName cuts its room from the left of a row. Among several files, the name is a menu of them.
func (s *pythonTab) drawName(row *canvas.Rect) {
	const widest, arrowRoom, arrowLength, arrowBase = 280, 22, 6, 10
	u := s.shell.UI()
	name := cmp.Or(s.yours.Name, "Check my code")
	style := canvas.Font(canvas.TitleText, u.Text).In(canvas.Bold)
	isMenu := len(s.yours.Names) > 1

	width := u.Width(name, style) + 1
	if isMenu {
		width += arrowRoom + canvas.Gap
	}
	r := row.CutLeft(min(width, widest, row.W-canvas.Gap))
	row.CutLeft(canvas.Margin)

	if isMenu {
		button := r
		u.Fill(button, canvas.ButtonCorner, u.Surface(button, u.Chip))
		u.Tip(button, "Choose which of your files to check.")
		if u.Activated("your files", button, canvas.ButtonCorner) {
			u.Later(func() { u.OpenMenu(button, s.fileMenu) })
		}
		u.Wedge(r.CutRight(arrowRoom).Centre(), arrowLength, arrowBase, math.Pi/2, 0, u.Text)
		r.CutLeft(canvas.Gap)
	}
	u.Squeeze(r, canvas.Left, style, name)
}

func (s *pythonTab) fileMenu() (items []ui.Item) {
	for _, name := range s.yours.Names {
		choose := func() { s.shell.SwitchYours(name) }
		items = append(items, ui.Item{Label: name, On: name == s.yours.Name, Do: choose})
	}
	return items
}

// count says how many of the functions are right, and which of those CS188's autograder would refuse.
func (s *pythonTab) count() string {
	switch {
	case len(s.tasks) == 0:
		return ""
	case len(s.checks) < len(s.tasks):
		return "Searchlab is still testing your code."
	}

	var refused []string
	for i, check := range s.checks {
		if check.RefusedByCS188() {
			refused = append(refused, s.titleOf(s.tasks[i]))
		}
	}
	if refused == nil {
		return s.tally() + "."
	}
	return s.tally() + ", but CS188's autograder would refuse " + words.List(refused) + "."
}

func (s *pythonTab) countColor() canvas.Color {
	if slices.ContainsFunc(s.checks, homework.Check.RefusedByCS188) {
		return s.shell.UI().Frontier
	}
	return s.shell.UI().Dim
}

// tally counts the verdicts. A function that is not written does not count against the student.
func (s *pythonTab) tally() string {
	have := map[homework.Verdict]int{}
	for _, check := range s.checks {
		have[check.Verdict]++
	}
	right, missing := have[homework.Right], have[homework.Missing]
	if missing == 0 {
		return fmt.Sprintf("%d of %d %s right", right, len(s.tasks), isOrAre(right))
	}

	var clauses []string
	say := func(number int, what string) {
		if number > 0 {
			clauses = append(clauses, fmt.Sprintf("%d %s %s", number, isOrAre(number), what))
		}
	}
	say(right, "right")
	say(have[homework.Wrong], "wrong")
	say(have[homework.Wasteful], "wasteful")
	say(have[homework.Untested], "untested")
	say(missing, "not written yet")
	return words.List(clauses)
}

func isOrAre(number int) string {
	if number == 1 {
		return "is"
	}
	return "are"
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

// foldedButtons are Close, and a menu of all the others.
func (s *pythonTab) foldedButtons() []ui.Item {
	others := append(s.waysToBringCode(), s.offers()...)
	return append(s.shell.UI().Overflow(others, 0), s.closeButton())
}

// offers are the buttons that depend on the kind of homework, and on the chosen check.
func (s *pythonTab) offers() (items []ui.Item) {
	if check := s.check(); s.kind.Offers != nil && check.Verdict != "" {
		for _, offer := range s.kind.Offers(check) {
			items = append(items, ui.Item{Label: offer.Label, Tip: offer.Tip, Do: func() { s.show(offer.Spec) }})
		}
	}
	if s.kind.Opponent != nil {
		items = append(items, s.duelButton(0, "X"), s.duelButton(1, "O"))
	}
	return items
}

func (s *pythonTab) waysToBringCode() []ui.Item {
	return []ui.Item{
		{Label: "Choose a file", Tip: "Check a file or a zip.", Do: s.shell.AskOpen},
		{Label: "Paste code", Tip: "Check the code that you have copied (Ctrl+V).", Do: s.shell.PasteCode},
	}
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
