package endlesstab

import (
	"searchlab/game/endless"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// A layout is where each part of the screen goes.
type layout struct {
	back, pause        canvas.Rect
	wave, score, lives canvas.Rect
	board              canvas.Rect
	help, walls        canvas.Rect
}

// lastWorld lends its colours, since that is where all five characters meet.
const lastWorld = "astar"

const (
	backWidth  = 84.0
	pauseWidth = 76.0
	livesWidth = 72.0
	wallsWidth = 176.0
)

func (s *screen) Stage(r canvas.Rect) {
	u := s.u
	page := gamekit.Page(u, r, lastWorld)
	parts := layOut(u, page)
	s.shapeMaze(parts.board.H > parts.board.W)

	b := mazeview.Place(s.game.Maze, parts.board, canvas.Camera{})
	s.drawBoard(b)
	s.drawStanding(parts)

	switch {
	case s.game.Phase == endless.Over:
		s.overCard(page)
	case s.paused:
		s.pauseCard(page)
	default:
		u.SwipeByMouse(u.Screen)
		s.drawControls(parts)
		s.drawBanner(b)
		s.answerPointer(b)
	}
}

// shapeMaze turns the maze when the screen has been turned, and then gives the player time to see it.
func (s *screen) shapeMaze(tall bool) {
	if tall == s.game.Tall() {
		return
	}
	s.game.SetTall(tall)
	s.effects.pops = nil
	if s.game.Phase == endless.Running {
		s.pause()
	}
}

func layOut(u *ui.UI, page canvas.Rect) layout {
	if gamekit.Sideways(u) {
		return besideBoard(page)
	}
	return aroundBoard(page, u.Narrow())
}

// aroundBoard puts a bar over the board, and another under it.
func aroundBoard(page canvas.Rect, narrow bool) (parts layout) {
	top := page.CutTop(gamekit.ButtonHeight)
	parts.back = top.CutLeft(backWidth)
	parts.pause = top.CutRight(pauseWidth)
	top = top.Inset(canvas.WideGap, 0)

	bottom := page.CutBottom(gamekit.ButtonHeight)
	parts.walls = bottom.CutRight(wallsWidth)
	bottom.CutRight(canvas.WideGap)

	if narrow {
		parts.wave = top.CutLeft(top.W / 2)
		parts.score = top
		parts.lives = bottom.CutLeft(livesWidth)
		parts.help = page.CutBottom(gamekit.ButtonHeight)
	} else {
		parts.wave = top.CutLeft(top.W / 3)
		parts.score = top.CutLeft(top.W / 2)
		parts.lives = top.CutRight(livesWidth)
		parts.help = bottom
	}
	parts.board = page.Inset(0, canvas.TightGap)
	return parts
}

// besideBoard puts everything in a column, for a screen that has no height to spare.
func besideBoard(page canvas.Rect) (parts layout) {
	column := page.CutRight(wallsWidth)
	page.CutRight(canvas.Gap)
	parts.board = page

	top := column.CutTop(gamekit.ButtonHeight)
	parts.back = top.CutLeft(backWidth)
	parts.pause = top.CutRight(pauseWidth)
	column.CutTop(canvas.Gap)

	standing := column.CutTop(gamekit.ButtonHeight)
	parts.lives = standing.CutRight(livesWidth)
	parts.wave = standing
	parts.score = column.CutTop(gamekit.ButtonHeight)
	parts.walls = column.CutBottom(gamekit.ButtonHeight)
	parts.help = column
	return parts
}
