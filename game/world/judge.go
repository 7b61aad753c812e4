package world

import (
	"context"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/level"
)

// isGoodPuzzle reports whether a level has a proven par and three marks, rewards thought, and uses its board.
// The obvious try must finish, so that anyone can.
func isGoodPuzzle(ctx context.Context, l *lab.Lab, v level.Level) bool {
	obvious, cleared := v.Obvious(ctx, l)
	if !cleared {
		return false
	}

	par := v.Par(ctx, l)
	hasEveryMark := len(v.Marks(par)) == StarsInALevel
	if !par.Proven || !hasEveryMark || !differByATenth(par.Score, obvious.Score()) {
		return false
	}
	return !leavesMuchIdle(v.Board, obvious, v.Try(ctx, l, par.Attempt))
}

func differByATenth(a, b int) bool {
	gap := max(a, b) - min(a, b)
	return 10*gap >= max(a, b)
}

// leavesMuchIdle reports whether more than a fifth of the floor lies in one piece that no try enters.
func leavesMuchIdle(board *grid.Maze, tries ...level.Try) bool {
	unvisited := board.Clone()
	for _, try := range tries {
		for _, turn := range try.Turns {
			unvisited.Terrain[turn.Agent] = grid.Wall
		}
	}

	floor := count(board.Reach(board.Start))
	for c := range grid.Cell(len(board.Terrain)) {
		if unvisited.Open(c) && 5*count(unvisited.Reach(c)) > floor {
			return true
		}
	}
	return false
}

func count(cells []bool) (marked int) {
	for _, isMarked := range cells {
		if isMarked {
			marked++
		}
	}
	return marked
}
