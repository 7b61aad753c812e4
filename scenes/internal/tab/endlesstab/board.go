package endlesstab

import (
	"searchlab/game/endless"
	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/view/castview"
	"searchlab/scenes/internal/view/mazeview"
)

const (
	landingTicks = endless.Second / 5
	warningTicks = 3 * endless.Second / 2 // before a scare ends
	blinkTicks   = endless.Second / 4
)

// drawBoard draws the maze and all that is in it, from the floor up.
func (s *screen) drawBoard(b mazeview.Board) {
	u, game := s.u, s.game
	mazeview.Ground(u.Canvas, b)
	for lane, ghost := range game.Ghosts {
		s.drawThoughts(b, ghost, lane)
	}

	mazeview.Food(u.Canvas, b)
	for _, wall := range game.Walls {
		if wall.Standing() {
			s.drawWall(b, wall)
		}
	}

	s.drawPops(b)
	s.drawSpeech(b)
	s.drawPlayer(b)
	for _, ghost := range game.Ghosts {
		s.drawGhost(b, ghost)
	}
}

// place returns where someone is. With less motion, that is always the middle of a cell.
func (s *screen) place(b mazeview.Board, w endless.Walker) canvas.Point {
	if s.u.Still {
		return b.Centre(w.Cell())
	}

	partOfTick := 0.0
	if s.game.Phase == endless.Running {
		partOfTick = max(float64(s.owed)/float64(tick), 0)
	}
	return b.Centre(w.From).Lerp(b.Centre(w.To), w.Glide(partOfTick))
}

func (s *screen) pose(w endless.Walker) castview.Pose {
	pose := castview.Pose{Facing: mazeview.Facing(w.Facing)}
	if !s.u.Still {
		pose.Stride = w.Stride()
	}
	return pose
}

// drawThoughts draws a ghost's plan or, while it thinks, its search spreading in the order that it explored.
func (s *screen) drawThoughts(b mazeview.Board, ghost endless.Ghost, lane int) {
	u := s.u
	color := castview.Color(&u.Theme, ghost.Character.Search)
	const spreading = 0.7 // the share of a beat before the new plan shows
	thought := (1 - float64(ghost.Thinking)/endless.BeatTicks) / spreading

	if ghost.Thinking > 0 {
		shown := len(ghost.Explored)
		if !u.Still {
			shown = min(shown, int(thought*float64(shown))+1)
		}
		side := 0.88 - 0.11*float64(lane) // each ghost's squares fit inside the last one's, so colours do not mix
		for _, cell := range ghost.Explored[:shown] {
			u.Outline(b.Square(cell, side), b.Size*0.14, b.Size*0.05, canvas.Fade(color, 0.45))
		}
	}
	if thought >= 1 && len(ghost.Route) > 0 {
		route := append([]grid.Cell{ghost.To}, ghost.Route...)
		mazeview.Plan(u.Canvas, b, s.place(b, ghost.Walker), route, lane, color)
	}
}

// drawWall draws one of the player's, with a bar that shrinks as its time runs out.
func (s *screen) drawWall(b mazeview.Board, wall endless.Wall) {
	u := s.u
	landed := 1.0
	if !u.Still {
		landed = min(float64(wall.Age())/landingTicks, 1)
	}
	mazeview.OwnWall(u.Canvas, b, wall.At, landed)

	left := 1 - float64(wall.Age())/endless.StandTicks
	bar := b.Centre(wall.At).Add(canvas.Pt(0, b.Size*0.36)).Around(b.Size*0.66*left, b.Size*0.09)
	u.Glide(bar, bar.H/2, canvas.Fade(u.Ink, 0.7))
}

func (s *screen) drawPlayer(b mazeview.Board) {
	u, game := s.u, s.game
	at := s.place(b, game.Player.Walker)
	radius := mazeview.ActorRadius(b)

	switch {
	case game.Phase == endless.Over:
		return
	case game.Phase == endless.Caught && !u.Still:
		radius *= 1 - float64(game.Since)/endless.RestTicks
	case game.Phase == endless.Ready || s.owed < 0:
		u.Ring(at, b.Size*0.66, b.Size*0.06, u.Accent)
	}
	castview.Draw(u.Canvas, at, radius, "", s.pose(game.Player.Walker))
}

func (s *screen) drawGhost(b mazeview.Board, ghost endless.Ghost) {
	u := s.u
	at := s.place(b, ghost.Walker)
	blinks := ghost.Scared < warningTicks && ghost.Scared/blinkTicks%2 == 1
	pose := s.pose(ghost.Walker)
	pose.Thinking = ghost.Thinking > 0 || ghost.NoWay
	pose.Scared = ghost.Scared > 0 && !blinks
	castview.Draw(u.Canvas, at, mazeview.ActorRadius(b), ghost.Character.Search, pose)
}

// drawSpeech shows the line that was last spoken. It goes under the characters, so that it hides none.
func (s *screen) drawSpeech(b mazeview.Board) {
	if !s.effects.speaking() || s.game.Phase != endless.Running {
		return
	}
	speaker := s.place(b, s.game.Ghosts[s.effects.speaker].Walker)
	gamekit.Bubble(s.u.Canvas, speaker, mazeview.ActorRadius(b), b.Area, s.effects.line)
}

// answerPointer steers by a swipe anywhere, and drops a wall by a click or a tap on the board.
func (s *screen) answerPointer(b mazeview.Board) {
	u := s.u
	if u.Steer(u.Screen) {
		return
	}
	cell := s.aimedAt(b)
	if cell == grid.Nowhere || !u.Hover(b.Area) {
		return
	}

	if !u.Touched() {
		u.Outline(b.Square(cell, 0.84), b.Size*0.14, 2, canvas.Fade(u.Text, 0.45))
	}
	if u.Click(b.Area) { // and not a press, which may be the start of a swipe
		s.game.Drop(cell)
		s.answerEvents()
	}
}

// aimedAt returns the nearest cell to the pointer that can take a wall, or Nowhere if none is close.
func (s *screen) aimedAt(b mazeview.Board) grid.Cell {
	pointer := s.u.In.Pointer
	x, y := b.Locate(pointer)
	aimed, nearest := grid.Nowhere, b.Size
	for _, side := range append(grid.Order(true), grid.Stay) {
		dx, dy := side.Delta()
		cell := b.At(x+dx, y+dy)
		if !s.game.CanDrop(cell) {
			continue
		}
		if distance := b.Centre(cell).Sub(pointer).Len(); distance < nearest {
			aimed, nearest = cell, distance
		}
	}
	return aimed
}
