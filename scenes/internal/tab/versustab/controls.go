package versustab

import (
	"searchlab/scenes/internal/boardkit"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

func (s *screen) drawControls(r canvas.Rect) {
	var games []ui.Item
	for _, game := range boards.All() {
		choose := func() { s.switchTo(game) }
		games = append(games, ui.Item{Label: game.Title, On: game.Name == s.Game.Name, Do: choose})
	}
	questions := []ui.Item{s.thoughtButton()}
	if s.HumanLost() {
		questions = append(questions, s.whyButton())
	}

	rows := [controlRows][]ui.Item{
		games,
		{boardkit.LevelMenu(&s.Match, s.rethink), s.firstButton()},
		{s.undoButton(), {Label: "New game", Disabled: len(s.Moves) == 0, Do: s.newGame}},
		questions,
	}
	for i, row := range gamekit.Rows(r, controlRows, canvas.Gap) {
		gamekit.Buttons(s.shell.UI(), row, rows[i]...)
	}
}

func (s *screen) firstButton() ui.Item {
	label := "First: computer"
	if s.Human(0) {
		label = "First: you"
	}
	return ui.Item{Label: label, Name: "first", Tip: "Start a game that the other side begins.", Do: s.swapSides}
}

func (s *screen) undoButton() ui.Item {
	return ui.Item{Label: "Undo", Disabled: !s.CanTakeBack() && len(s.history.Past) == 0, Do: s.undo}
}

func (s *screen) whyButton() ui.Item {
	return ui.Item{Label: "Why did I lose?", Do: func() {
		s.cardClosed = true
		s.review.Begin(s.Match)
	}}
}

// drawAnswer draws a panel over some buttons, and returns the room on the panel.
func drawAnswer(u *ui.UI, r canvas.Rect, buttons ...ui.Item) canvas.Rect {
	gamekit.Buttons(u, r.CutBottom(gamekit.ButtonHeight), buttons...)
	r.CutBottom(canvas.Gap)
	u.Fill(r, gamekit.CardCorner, u.Panel)
	return r.Inset(canvas.WideGap, canvas.WideGap)
}

// drawReview takes the place of the controls, so that all of the board stays in view.
func (s *screen) drawReview(r canvas.Rect) {
	const barHeight = 8.0
	u := s.shell.UI()
	if s.review.Running() {
		r = drawAnswer(u, r, ui.Item{Label: "Stop", Do: s.review.Close})
		bar := r.CutBottom(barHeight)
		u.Fill(bar, barHeight/2, u.Line)
		u.Fill(bar.CutLeft(max(bar.W*s.review.Progress(), barHeight)), barHeight/2, u.Accent)
	} else {
		r = drawAnswer(u, r,
			ui.Item{Label: "Close", Do: s.review.Close},
			ui.Item{Label: "Try another move", On: true, Do: s.retry})
	}
	u.Paragraph(r, canvas.Left, canvas.Font(canvas.CaptionText, u.Text), s.review.Sentence())
}
