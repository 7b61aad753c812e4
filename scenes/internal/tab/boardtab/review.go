package boardtab

import (
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// offerNext adds the way on to a caption: from a review, from a game's end, or back to Beat the computer.
func (t *gameTab) offerNext(c *tab.Caption, atEnd, reviewOnShow bool) {
	finishedHere := t.history.Made && t.Over()
	switch {
	case t.review.Running():
		c.Sentence = t.review.Sentence()
		c.Offer = ui.Item{Label: "Stop", Do: t.review.Close}
	case reviewOnShow:
		c.Sentence = t.review.Sentence()
		c.Offer = ui.Item{Label: "Try another move", Do: t.retry}
	case t.Spec.Thought && !finishedHere:
		c.Offer = t.backButton()
	case atEnd && t.HumanLost():
		c.Offer = ui.Item{Label: "Why did I lose?", Do: func() { t.review.Begin(t.Match) }}
	case atEnd && t.Over():
		c.Offer = ui.Item{Label: "Play again", Do: t.newGame}
	}
}

// retry takes the game back to just before the move that the review has named.
func (t *gameTab) retry() {
	t.history.Record()
	t.Moves = t.Moves[:t.review.Move-1]
	t.fresh = true
	t.changed()
}

// backButton returns to Beat the computer, whose game nothing here has changed.
func (t *gameTab) backButton() ui.Item {
	return ui.Item{Label: "Back to your game", Do: func() {
		t.Spec.Thought = false
		t.shell.Turn(gamekit.VersusScene)
	}}
}
