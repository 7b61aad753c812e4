package leveltab

import (
	"context"
	"slices"
	"time"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/level"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

func (s *levelTab) keys(u *ui.UI) {
	switch {
	case u.Key("Backspace"):
		s.history.Undo()
	case u.Key("r", "R"):
		s.change(level.Attempt{})
	case s.earned() > 0 && s.place() >= 0 && !u.Focused() && u.Key("Enter"):
		u.Later(s.next)
	case !s.Builds():
		for i, key := range []string{"Up", "Down", "Right", "Left", "w"} {
			if u.Key(key) {
				s.walk([]grid.Dir{grid.North, grid.South, grid.East, grid.West, grid.Stay}[i])
			}
		}
	}
}

// standing returns the turn that the next move follows: the one on show if the player has rewound, or else the last.
func (v *visit) standing() int {
	if v.transport.Playing || v.best != nil {
		return v.match.Moves()
	}
	return min(v.transport.At, v.match.Moves())
}

func (s *levelTab) walk(moves ...grid.Dir) {
	at := s.standing()
	if t := s.match.Turns[at]; len(moves) > 0 && !t.Over() && (t.CanMove(moves[0]) || moves[0] == grid.Stay && s.Kind.Input == level.WalksAndWaits) {
		s.change(level.Attempt{Moves: slices.Concat(s.attempt.Moves[:at], moves)})
	}
}

// routeTo returns the moves of a shortest way to a cell. Ghosts answer each move, so a chase takes only the first.
func (v *visit) routeTo(to grid.Cell) (moves []grid.Dir) {
	from := v.match.Turns[v.standing()].Agent
	if to == from {
		return []grid.Dir{grid.Stay}
	}
	s := search.New(grid.NewRoute(v.Board, grid.Order(false)).Between(from, to), search.BFS(search.Conventions{}), search.Options[grid.Cell]{})
	s.Run()
	path, _ := s.Solution()
	for i := 1; i < len(path) && (i == 1 || v.Kind.Input != level.WalksAndWaits); i++ {
		moves = append(moves, v.Board.Heading(path[i-1], path[i]))
	}
	return moves
}

// point shows what a click on the board would do, and does it.
func (s *levelTab) point(u *ui.UI, stage canvas.Rect, b mazeview.Board) {
	if !s.Builds() && u.Steer(stage) {
		return
	}
	cell := b.At(b.Locate(u.In.Pointer))
	if !u.Hover(stage) || !s.Board.Open(cell) || s.Builds() && !s.TakesWall(cell) {
		return
	}
	walls, click := s.attempt.Walls, u.Click(stage)
	switch placed := slices.Index(walls, cell); {
	case !s.Builds():
		u.Ring(b.Centre(cell), b.Size*0.3, 2, u.Dim)
		if click {
			u.Later(func() { s.walk(s.routeTo(cell)...) })
		}
	case !click:
		dashedBox(u.Canvas, b.Square(cell, 0.74), u.Frontier)
	case placed >= 0:
		u.Later(func() { s.change(level.Attempt{Walls: slices.Delete(slices.Clone(walls), placed, placed+1)}) })
	case s.Walls > 0:
		kept := slices.Clone(walls)
		if len(kept) == s.Walls { // the oldest moves here, or after a hint one that is wrong
			i := max(slices.IndexFunc(kept, func(c grid.Cell) bool { return cell == s.hint && !slices.Contains(s.par.Walls, c) }), 0)
			kept = slices.Delete(kept, i, i+1)
			if s.Walls > 1 {
				s.shell.Say("No wall was left, so one has moved here.")
			}
		}
		s.shell.Sound(host.DropSound)
		u.Later(func() { s.change(level.Attempt{Walls: append(kept, cell)}) })
	}
}

// askHint marks one wall of the best, or the best next step from here.
func (s *levelTab) askHint() {
	v, l := s.visit, s.shell.Lab()
	if !v.Builds() {
		v.dropHint()
		v.hinted = v.standing()
		moves := v.attempt.Moves[:v.hinted]
		v.remark, v.hinting = "Looking for the best way on…", host.BeginWithin(5*time.Second, func(ctx context.Context) level.Par {
			return v.BestAfter(ctx, l, moves)
		})
	} else if i := slices.IndexFunc(v.par.Walls, func(c grid.Cell) bool { return !slices.Contains(v.attempt.Walls, c) }); i >= 0 {
		v.hint, v.remark = v.par.Walls[i], "Click the green cell."
		if len(v.attempt.Walls) == v.Walls {
			v.remark += " A wall that is in the wrong place will move there."
		}
	} else {
		v.remark = "You have every wall that you need. Click any other to take it away."
	}
}

func (v *visit) dropHint() {
	v.hinting.Abandon()
	v.hinting, v.hint, v.remark = nil, grid.Nowhere, ""
}

func (v *visit) hintAt(rest level.Par) {
	at := v.hinted
	if len(rest.Moves) == 0 {
		v.remark = "No way on was found in time."
		if rest.Proven {
			v.remark = "There is no way on from here. Undo a move or two."
		}
		return
	}
	v.hint, v.remark = v.match.Turns[at].State.Move(rest.Moves[0]).Agent, "Go to the green cell."
	if rest.Moves[0] == grid.Stay {
		v.remark = "Wait a turn: press W, or click yourself."
	}
	v.remark += " That leads to " + v.Units(at+rest.Score) + " in all."
	if rest.Proven && at+rest.Score > v.par.Score {
		v.remark += " Par is out of reach from here, unless you undo."
	}
}

func (s *levelTab) showBest() {
	v, l := s.visit, s.shell.Lab()
	v.dropHint()
	if v.best != nil {
		v.best = nil
		v.transport.PauseAt(v.match.Moves())
		return
	}
	v.best = &mazeview.Match{Play: v.Try(context.Background(), l, v.par.Attempt).Play, Raced: true, Hunter: v.ghostSearch}
	v.transport.PauseAt(0)
	v.transport.Playing = true
}
