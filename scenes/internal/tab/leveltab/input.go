package leveltab

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/level"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// whyNoWall explains a cell that takes none.
func (v *visit) whyNoWall(cell grid.Cell) string {
	if cell == v.Board.Start {
		return "A wall cannot go where the trip starts."
	}
	return "A wall needs dry, empty floor."
}

// inPlay reports whether the board is the player's to act on.
func (v *visit) inPlay() bool { return v.view == playing || v.view == hinted }

func (s *levels) keys(u *ui.UI) {
	v := s.visit
	switch {
	case u.Key("Backspace"):
		u.Later(s.history.Undo)
	case u.Key("r", "R"):
		u.Later(s.restart)
	case u.Key("Escape"):
		u.Later(s.goBack)
	case !u.Focused() && u.Key("Enter"):
		u.Later(s.goOn)
	case !v.inPlay():
	case u.Key("h", "H"):
		u.Later(s.askHint)
	case v.Builds():
		s.buildByKeys(u)
	case u.Key(" "):
		s.walk(grid.Stay)
	default:
		for _, direction := range gamekit.Steering(u) {
			s.walk(direction)
		}
	}
}

// goBack leaves whatever is being watched, or else the level.
func (s *levels) goBack() {
	if s.visit.isWatching() {
		s.stopWatching()
	} else {
		s.backButton().Do()
	}
}

// goOn does what the yellow button does.
func (s *levels) goOn() {
	switch v := s.visit; {
	case v.view == cardShown:
		s.wayOn().Do()
	case v.view == endingShown:
		s.resume("")
	case !v.inPlay():
		s.stopWatching()
	case v.Builds() && v.earned() > 0:
		v.setView(cardShown)
	}
}

func (s *levels) restart() {
	if s.visit.untouched() {
		s.visit.setView(playing)
		return
	}
	s.countTry()
	s.change(level.Attempt{})
}

// walk makes some moves, if the first of them can be made.
func (s *levels) walk(moves ...grid.Dir) {
	v := s.visit
	at := v.turnInPlay()
	now := &v.try.Turns[at]
	if len(moves) == 0 || now.Over() {
		return
	}

	mayWait := moves[0] == grid.Stay && v.Kind.Input == level.WalksAndWaits
	if mayWait || now.CanMove(moves[0]) {
		s.change(level.Attempt{Moves: slices.Concat(v.attempt.Moves[:at], moves)})
	}
}

// routeTo returns the moves of a shortest way to a cell. In a chase it returns only the first.
func (v *visit) routeTo(to grid.Cell) (moves []grid.Dir) {
	from := v.try.Turns[v.turnInPlay()].Agent
	if to == from {
		return []grid.Dir{grid.Stay}
	}

	problem := grid.NewRoute(v.Board, grid.Order(false)).Between(from, to)
	shortest := search.New(problem, search.BFS(search.Conventions{}), search.Options[grid.Cell]{})
	shortest.Run()
	path, _ := shortest.Solution()
	for i := 1; i < len(path); i++ {
		moves = append(moves, v.Board.Heading(path[i-1], path[i]))
	}

	if v.Kind.Input == level.WalksAndWaits {
		return moves[:min(len(moves), 1)]
	}
	return moves
}

// buildByKeys moves a cursor with the arrows, and builds there on Space.
func (s *levels) buildByKeys(u *ui.UI) {
	v := s.visit
	for _, direction := range gamekit.Steering(u) {
		if !v.cursor.Shown {
			v.cursor.X, v.cursor.Y = v.Board.XY(v.Board.Start)
			v.cursor.Shown = true
		}
		v.cursor.Move(v.Board, direction)
	}

	switch cell := v.cursor.Cell(v.Board); {
	case !u.Key(" ") || cell == grid.Nowhere:
	case v.TakesWall(cell):
		s.toggleWall(cell)
	default:
		s.shell.Say(v.whyNoWall(cell))
	}
}

// toggleWall puts a wall on a cell, or takes away the one that is there.
func (s *levels) toggleWall(cell grid.Cell) {
	v := s.visit
	walls := slices.Clone(v.attempt.Walls)
	if i := slices.Index(walls, cell); i >= 0 {
		s.change(level.Attempt{Walls: slices.Delete(walls, i, i+1)})
		return
	}
	if v.Walls == 0 {
		return
	}

	if len(walls) == v.Walls {
		spare := v.wallToMove()
		walls = slices.Delete(walls, spare, spare+1)
	}
	s.shell.Sound(host.DropSound)
	v.placed[cell] = s.shell.UI().Now
	s.change(level.Attempt{Walls: append(walls, cell)})
}

// wallToMove picks the wall that moves when none is left: the oldest, or after a hint a wrong one.
func (v *visit) wallToMove() int {
	if v.hint.cell == grid.Nowhere {
		return 0
	}
	isWrong := func(wall grid.Cell) bool { return !slices.Contains(v.par.Walls, wall) }
	return max(slices.IndexFunc(v.attempt.Walls, isWrong), 0)
}

// showsWallToMove reports whether the player needs to be told which wall the next click would move.
func (v *visit) showsWallToMove() bool {
	return v.Walls > 1 && len(v.attempt.Walls) == v.Walls && !v.isOver()
}

// point shows what a click on the board would do, and does it.
func (s *levels) point(u *ui.UI, stage canvas.Rect, board mazeview.Board) {
	v := s.visit
	if !v.Builds() && u.Steer(stage) {
		return
	}
	cell := board.At(board.Locate(u.In.Pointer))
	if !u.Hover(stage) || !v.Board.Open(cell) {
		return
	}

	clicked := u.Click(stage)
	switch {
	case v.Builds() && !v.TakesWall(cell):
		if clicked {
			s.shell.Say(v.whyNoWall(cell))
		}
	case clicked && v.Builds():
		v.cursor.Shown = false
		u.Later(func() { s.toggleWall(cell) })
	case clicked:
		u.Later(func() { s.walk(v.routeTo(cell)...) })
	case u.Touched(): // a finger that has left the screen points at nothing
	case v.Builds():
		dashedBox(u.Canvas, board.Square(cell, 0.8), u.Text)
	default:
		mazeview.Shade(u.Canvas, board, cell, canvas.Fade(u.Text, 0.08))
	}
}
