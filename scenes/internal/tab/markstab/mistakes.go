package markstab

import (
	"slices"

	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

const mistakesColumn = "marks mistakes"

// The measures of what the class got wrong.
const (
	mistakesMargin  = canvas.Margin + canvas.TightGap
	mistakesHeader  = gamekit.ButtonHeight + canvas.Gap
	deckButtonWidth = 104
	countWidth      = 40
	barHeight       = 6
)

func mistakeStyle(u *ui.UI) canvas.Style { return canvas.Font(canvas.LeadText, u.Text) }

// wrapMistake returns a headline's lines, and the height of its row, in a column of some width.
func wrapMistake(u *ui.UI, m mistake, width float64) (lines []string, height float64) {
	style := mistakeStyle(u)
	lines = u.Wrap(m.headline, style, width-deckButtonWidth-canvas.WideGap-countWidth)
	height = float64(len(lines))*style.Leading() + canvas.TightGap + barHeight
	return lines, max(height, gamekit.ButtonHeight)
}

// heightOfMistakes returns the height at which their panel would not scroll.
func (s *screen) heightOfMistakes(width float64) float64 {
	const forNone = 40
	height := 0.0
	for _, m := range s.marking.sheet.mistakes {
		_, row := wrapMistake(s.shell.UI(), m, width-2*mistakesMargin)
		height += row + canvas.Gap
	}
	return mistakesHeader + max(height, forNone) + canvas.WideGap
}

func (s *screen) drawMistakes(r canvas.Rect) {
	u, mistakes := s.shell.UI(), s.marking.sheet.mistakes
	u.Fill(r, canvas.PanelCorner, u.Panel)
	r = r.Inset(0, canvas.TightGap)

	header := r.CutTop(mistakesHeader).Inset(mistakesMargin, canvas.TightGap)
	if len(s.deck.titles) > 0 {
		present := ui.Item{Label: "Present", Tip: "Show the deck as slides.", On: true, Do: func() { s.presentDeck(0) }}
		u.Button(header.CutRight(deckButtonWidth), present)
	}
	titleStyle := canvas.Font(canvas.SmallText, u.Dim).In(canvas.Bold)
	u.Squeeze(header, canvas.Left, titleStyle, "WHAT THE CLASS GOT WRONG")

	u.Scroll(mistakesColumn, r, mistakesMargin, func(c *ui.Column) {
		if len(mistakes) == 0 {
			c.Remark("Searchlab has found no mistakes to list.")
		}
		for _, m := range mistakes {
			s.drawMistake(c, m)
		}
	})
}

// drawMistake draws a bar whose whole length stands for the whole class.
func (s *screen) drawMistake(c *ui.Column, m mistake) {
	lines, height := wrapMistake(c.UI, m, c.Rest.W)
	r := c.Take(height)
	c.Take(canvas.Gap)
	button := r.CutRight(deckButtonWidth)
	r.CutRight(canvas.WideGap)
	c.Button(button.Centre().Around(button.W, gamekit.ButtonHeight), s.deckButton(m))

	style := mistakeStyle(c.UI)
	r = r.Centre().Around(r.W, float64(len(lines))*style.Leading()+canvas.TightGap+barHeight)
	bar := r.CutBottom(barHeight)
	share := min(float64(m.count)/float64(len(s.marking.sheet.rows)), 1)
	c.Fill(bar, barHeight/2, c.Line)
	c.Fill(bar.CutLeft(max(bar.W*share, barHeight)), barHeight/2, c.Pruned)

	count := r.CutRight(countWidth)
	c.Squeeze(count.CutTop(style.Leading()), canvas.Right, style, words.Count(m.count))
	for _, line := range lines {
		c.Write(r.CutTop(style.Leading()), canvas.Left, style, line)
	}
}

// deckButton adds a mistake to the deck. Once it is there, the button presents its page.
func (s *screen) deckButton(m mistake) ui.Item {
	if page := slices.Index(s.deck.titles, m.headline); page >= 0 {
		return ui.Item{Label: "Show its page", Name: m.headline, Do: func() { s.presentDeck(page) }}
	}
	return ui.Item{
		Label:    "Add to deck",
		Name:     m.headline,
		Tip:      "Make a page for your next lecture. It shows no student's name or code.",
		Disabled: s.marking.running(), // the list is still changing under the pointer
		Do:       func() { s.addToDeck(m) },
	}
}
