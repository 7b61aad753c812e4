package puzzletab

import (
	"slices"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// secondsToSlide is how long a tile takes to move when a person slides it.
const secondsToSlide = 0.14

func (s *puzzleTab) Stage(r canvas.Rect) {
	u := s.Shell.UI()
	if s.Spec.Watch && len(s.Traces) > 0 {
		searchview.PuzzleTraces(u.Canvas, r, s.Traces, s.Transport.At)
		return
	}

	path, at := s.solution.path, s.replay.At
	board, beside := searchview.PuzzleLayout(r)
	before, glide := s.before, (u.Now-s.movedAt).Seconds()/secondsToSlide
	if at > 0 {
		before, glide = path[at-1], s.replay.Glide
	}
	searchview.Tiles(u.Canvas, board, s.puzzle, before, path[at], glide)
	s.offerSlides(board)

	if len(path) == 1 {
		s.drawGoal(beside, board.W)
		return
	}
	first, boxes := searchview.Storyboard(u.Canvas, beside, s.puzzle, path, at)
	if i := slices.IndexFunc(boxes, u.Click); i >= 0 {
		u.Later(func() { s.replay.PauseAt(first + i) })
	}
}

// offerSlides lets a person press any tile that can move, and outlines the one that a hint names.
func (s *puzzleTab) offerSlides(board canvas.Rect) {
	u, tiles := s.Shell.UI(), s.position()
	if u.Drag(board, ui.Primary) {
		u.TakeSwipe()
	}

	for cell := range s.puzzle.Side * s.puzzle.Side {
		if _, canMove := s.puzzle.Slide(tiles, cell); !canMove {
			continue
		}
		box := searchview.TileCell(board, s.puzzle.Side, cell)
		corner := box.W * 0.15
		if tiles.At(cell) == s.hint.tile && s.replay.At == 0 {
			u.Outline(box, corner, 4, u.Accent)
		} else if u.Hover(box) {
			u.Outline(box, corner, 1.5, u.Text)
		}
		if u.Press(box, ui.Primary) {
			u.Later(func() { s.slide(cell) })
		}
	}
}

func (s *puzzleTab) drawGoal(r canvas.Rect, boardWidth float64) {
	u := s.Shell.UI()
	side := min(r.W, r.H, boardWidth) * 0.45
	goal := r.Centre().Around(side, side)
	above := canvas.Pt(goal.Centre().X, goal.Y-16)
	u.Label(above, canvas.Font(canvas.SmallText, u.Dim).In(canvas.Bold), "GOAL")
	searchview.Tiles(u.Canvas, goal, s.puzzle, s.puzzle.To, s.puzzle.To, 1)
}

func (s *puzzleTab) Film(t canvas.Theme) canvas.Film {
	if s.Spec.Watch && len(s.Traces) > 0 {
		return searchview.TraceFilm(t, s.Traces)
	}
	return searchview.SolutionFilm(s.puzzle, s.solution.path, s.solution.ending)
}
