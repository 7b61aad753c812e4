package boardtab

import (
	"fmt"

	"searchlab/game/connect4"
	"searchlab/game/match"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
)

const (
	secondsToFall     = 0.42
	mostExpectedShown = 8   // moves of the line that the search expects
	narrowestStrip    = 380 // Under a small board, the scores spread out to stay readable.
)

// rackLayout divides the stage into the board and a strip for the columns' scores.
func rackLayout(r canvas.Rect) (boards.Rack, canvas.Rect) {
	strip := r.CutBottom(min(r.H/5, 52))
	rack := boards.PlaceRack(r.Inset(8, 4))
	width := min(max(rack.W, narrowestStrip), r.W)
	return rack, canvas.Rc(rack.Centre().X-width/2, rack.Bottom()+10, width, strip.H-8)
}

func (s *scoresTab) Stage(r canvas.Rect) {
	u, at := s.shell.UI(), s.transport.At
	rack, strip := rackLayout(r)

	fallen := min((u.Now-s.movedAt).Seconds()/secondsToFall, max(s.transport.Glide, 0))
	s.drawGame(u.Canvas, r, at, fallen)
	if s.reviewed() {
		s.drawReview(rack, strip)
	} else if n := s.subject(); n >= 0 {
		s.drawVerdict(rack, strip, n)
	}

	// The row above the board holds either the disc that is about to be dropped, or the headline.
	if hovering := s.targets(rack.Rect, at); !hovering && s.transport.AtEnd() {
		top := rack.Cell(0, connect4.Rows)
		s.drawHeadline(canvas.Rc(rack.X, top.Y, rack.W, top.H-8), s.Headline())
	}
}

func (s *scoresTab) drawGame(c *canvas.Canvas, r canvas.Rect, at int, fallen float64) {
	rack, _ := rackLayout(r)
	s.At(at).Draw(c, rack.Rect, s.Newest(at), fallen, 1)
}

// drawVerdict shows what each column was worth after n moves, and the moves that the search expected.
func (s *scoresTab) drawVerdict(rack boards.Rack, strip canvas.Rect, n int) {
	v, known := s.verdict(n)
	if !known {
		return
	}
	at := s.transport.At
	marked := v.Column
	if n < at {
		marked = s.Moves[n]
	}

	board := s.board(n)
	for _, score := range v.Scores {
		box := scoreBox(strip, score.Column)
		drawWorth(s.shell.UI().Canvas, box, match.WorthOf(board, score), score.Column == marked)
	}

	mayGiveAway := s.Spec.Hints || s.PlaysItself() || !s.transport.AtEnd()
	if marked == v.Column && mayGiveAway {
		rest := v.Line[min(at-n, len(v.Line)):]
		boards.Expected(s.shell.UI().Canvas, rack, s.board(at), rest[:min(len(rest), mostExpectedShown)])
	}
}

// drawReview shows the move at fault, a better one, and what is proven of each column.
func (s *scoresTab) drawReview(rack boards.Rack, strip canvas.Rect) {
	c := s.shell.UI().Canvas
	s.review.Draw(c, rack.Rect)
	for column := range connect4.Columns {
		if outlook, playable := s.review.Outlooks[column]; playable {
			drawWorth(c, scoreBox(strip, column), match.Worth{Outlook: outlook}, column == s.review.Played)
		}
	}
}

func scoreBox(strip canvas.Rect, column int) canvas.Rect {
	width := strip.W / connect4.Columns
	return canvas.Rc(strip.X+width*float64(column), strip.Y, width, strip.H).Inset(2, 0)
}

func drawWorth(c *canvas.Canvas, box canvas.Rect, worth match.Worth, marked bool) {
	c.Fill(box, canvas.ButtonCorner, c.Panel)
	if marked {
		c.Outline(box, canvas.ButtonCorner, 2, c.Accent)
	}

	ink := c.Text
	switch worth.Outlook {
	case match.Unsettled:
		ink = c.Dim
	case match.Wins, match.Holds:
		ink = c.Goal
	case match.Loses:
		ink = c.Pruned
	}

	box = box.Inset(3, 3)
	top := box.CutTop(box.H * 0.56)
	c.Squeeze(top, canvas.Centre, canvas.Font(canvas.LeadText, ink).In(canvas.Bold), worth.Word())
	c.Squeeze(box, canvas.Centre, canvas.Font(canvas.SmallText, c.Dim), worth.Detail())
}

func (s *scoresTab) Film(canvas.Theme) canvas.Film {
	return canvas.Film{
		Steps:  len(s.Moves),
		Aspect: 1.6,
		Stage:  func(c *canvas.Canvas, r canvas.Rect, at int) { s.drawGame(c, r, at, 1) },
		Caption: func(at int) string {
			if at == 0 {
				return "Four in a row wins."
			}
			return fmt.Sprintf("Move %d: %s plays column %d.", at, s.Game.Players[(at-1)%2], s.Moves[at-1]+1)
		},
	}
}
