package versustab

import (
	"context"
	"fmt"

	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

const thoughtTitle = "What did it think?"

// A thoughtView shows the board before one of the computer's moves, with what it saw in each move.
type thoughtView struct {
	thought
	before int                // how many moves came before that one
	job    *host.Job[thought] // nil once the thought is known
}

// canShowThought waits for the computer's move, which would put the view away.
func (s *screen) canShowThought() bool { return s.LastComputerMove() >= 0 && !s.computersTurn() }

func (s *screen) thoughtButton() ui.Item {
	return s.buttonToThought(thoughtTitle, s.LastComputerMove())
}

// buttonToThought returns a button that shows the computer's move after n others, if there is one.
func (s *screen) buttonToThought(label string, n int) ui.Item {
	exists := s.canShowThought() && n >= 0 && n < len(s.Moves)
	return ui.Item{Label: label, Disabled: !exists, Do: func() {
		s.closeCard()
		game := s.Match
		job := host.Begin(func(ctx context.Context) thought { return thoughtAt(ctx, game, n) })
		s.thought = &thoughtView{before: n, job: job}
	}}
}

func (s *screen) closeThought() {
	if s.thought != nil {
		s.thought.job.Abandon()
		s.thought = nil
	}
}

func (v *thoughtView) update(u *ui.UI) {
	if found, ready := v.job.Take(u); ready {
		v.thought = found
		v.job = nil
	}
}

// thoughtStatus says which of the computer's moves is on show.
func (s *screen) thoughtStatus() string {
	v := s.thought
	line := fmt.Sprintf("This is its turn %d of %d.", v.before/2+1, s.LastComputerMove()/2+1)
	if v.job != nil {
		return line
	}
	return line + " " + v.reach()
}

// drawThoughtBoard writes on the place of each move what the computer saw there, and frames its choice.
func (s *screen) drawThoughtBoard(board canvas.Rect) {
	u, v := s.shell.UI(), s.thought
	position := s.At(v.before)
	position.Draw(u.Canvas, board, -1, 1, 1)

	for _, o := range v.options {
		cell := position.Landing(board, o.move)
		color := u.Text
		switch o.outlook {
		case match.Wins:
			color = u.Pruned
		case match.Loses:
			color = u.Dim
		}

		size := canvas.Clamp(cell.W*0.22, canvas.TinyText, canvas.TitleText)
		style := canvas.Font(size, color).In(canvas.Bold)
		halfLine := canvas.Pt(0, size*0.6)
		upper, lower := o.label()
		u.Label(cell.Centre().Sub(halfLine), style, upper)
		u.Label(cell.Centre().Add(halfLine), style, lower)
		if o.move == v.played.move {
			u.Outline(cell, cell.W/5, 3, u.Accent)
		}
	}
}

// drawThought takes the place of the controls. The sides take turns, so the computer's moves are two apart.
func (s *screen) drawThought(r canvas.Rect) {
	v := s.thought
	sentence := "The computer is working out what it saw…"
	if v.job == nil {
		sentence = v.explain(s.Game.MoveName)
	}

	u := s.shell.UI()
	room := drawAnswer(u, r,
		s.buttonToThought("← Earlier", v.before-2),
		s.buttonToThought("Later →", v.before+2),
		ui.Item{Label: "Close", On: true, Do: s.closeThought})
	u.Paragraph(room, canvas.Left, canvas.Font(canvas.CaptionText, u.Text), sentence)
}

// searchButton opens this game in its tab, at the search for the computer's last move.
func (s *screen) searchButton() ui.Item {
	return ui.Item{Label: "Show its search, for students", Disabled: !s.canShowThought(), Do: func() {
		spec := s.Saved()
		spec.Scene = s.Game.Name
		spec.Game = ""
		spec.Thought = true
		if s.Game.IsConnectFour {
			spec.Step = s.LastComputerMove() + 1 // Its timeline is the game's moves.
		}
		s.shell.Report(s.shell.Show(spec))
	}}
}
