package versustab

import (
	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

const (
	cardWidth  = 460.0
	cardHeight = 350.0
)

// cardOnShow reports whether the card is up. It comes a moment after a game ends before the player's eyes.
func (s *screen) cardOnShow() bool {
	return s.Over() && s.arriving && !s.cardClosed && s.sinceMove() >= pauseBeforeCard
}

// closeCard leaves the finished board in view, with no review or thought on it.
func (s *screen) closeCard() {
	s.cardClosed = true
	s.review.Close()
	s.closeThought()
}

func (s *screen) drawCard(page canvas.Rect) {
	u := s.shell.UI()
	r := gamekit.Card(u, page, cardWidth, cardHeight)
	back, top := gamekit.BackToMap(s.shell), page.CutTop(gamekit.ButtonHeight)
	gamekit.CutButton(u, &top, back)

	links := gamekit.Columns(r.CutBottom(gamekit.ButtonHeight), 2, canvas.Gap)
	gamekit.Buttons(u, r.CutBottom(gamekit.ButtonHeight), s.waysOn()...)
	gamekit.Link(u, links[0], canvas.Centre, ui.Item{Label: "See the board", Do: s.closeCard})
	gamekit.Link(u, links[1], canvas.Centre, s.thoughtButton())
	r.CutBottom(canvas.Margin)
	s.drawTally(r.CutBottom(tallyHeight), u.Background)
	r.CutBottom(canvas.Gap)

	ink := u.Text
	if s.youWon() {
		ink = u.Accent
	}
	const headlineSize = 34.0
	u.Squeeze(r.CutTop(r.H*0.55), canvas.Centre, canvas.Font(headlineSize, ink).In(canvas.Bold), s.headline())
	level := s.Level()
	u.Paragraph(r, canvas.Centre, canvas.Font(canvas.LeadText, u.Dim), "The level is "+level.Name+". "+level.About)
}

// waysOn offers another game, and beside it the reason for a loss or, after a win, the next level.
func (s *screen) waysOn() []ui.Item {
	again := ui.Item{Label: "Play again", On: true, Do: s.newGame}
	if s.HumanLost() {
		return []ui.Item{s.whyButton(), again}
	}
	if next, exists := s.nextLevel(); exists && s.youWon() {
		harder := ui.Item{Label: "Try " + next.Name, Do: func() {
			s.SetLevel(next)
			s.newGame()
		}}
		return []ui.Item{harder, again}
	}
	return []ui.Item{again}
}

func (s *screen) nextLevel() (next match.Level, exists bool) {
	levels := s.Game.Levels()
	for i, level := range levels[:len(levels)-1] {
		if level.Name == s.Level().Name {
			return levels[i+1], true
		}
	}
	return match.Level{}, false
}
