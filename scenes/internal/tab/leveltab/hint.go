package leveltab

import (
	"context"
	"slices"
	"time"

	"searchlab/game/grid"
	"searchlab/game/level"
	"searchlab/scenes/internal/host"
)

// longestHint is how long the search for a walk's best way on may take.
const longestHint = 5 * time.Second

// A hint is a marked cell, and a sentence about it.
type hint struct {
	cell     grid.Cell
	sentence string
	job      *host.Job[level.Par]
}

func (v *visit) dropHint() {
	v.hint.job.Abandon()
	v.hint = hint{cell: grid.Nowhere}
}

// canHint reports whether there is anything to hint at, as far as is known yet.
func (v *visit) canHint() bool {
	walkIsWon := !v.Builds() && v.try.Turns[v.turnInPlay()].Won()
	return !walkIsWon && (v.par == nil || v.hasPar())
}

// askHint marks one wall of the best attempt, or the best next step of a walk.
func (s *levels) askHint() {
	v := s.visit
	if v.par == nil {
		v.wanted = hinted
		return
	}
	if !v.canHint() {
		return
	}

	v.setView(hinted)
	if !s.hasAllStars() {
		s.noteEffort(func(e *host.Effort) { e.Hinted = true })
	}
	if v.Builds() {
		v.hintAWall()
		return
	}

	puzzle, l := v.Level, v.lab
	moves := v.attempt.Moves[:v.turnInPlay()]
	v.hint.sentence = "Searchlab is looking for the best way on…"
	v.hint.job = host.BeginWithin(longestHint, func(ctx context.Context) level.Par {
		return puzzle.BestAfter(ctx, l, moves)
	})
}

func (v *visit) hintAWall() {
	isMissing := func(wall grid.Cell) bool { return !slices.Contains(v.attempt.Walls, wall) }
	missing := slices.IndexFunc(v.par.Walls, isMissing)
	if missing < 0 {
		v.hint.sentence = "You have every wall that you need."
		if len(v.attempt.Walls) > len(v.par.Walls) {
			v.hint.sentence += " Take the others away."
		}
		return
	}

	v.hint.cell = v.par.Walls[missing]
	v.hint.sentence = "Put a wall on the marked cell."
	if v.showsWallToMove() {
		v.hint.sentence += " It replaces the circled wall."
	}
}

// hintTheWayOn turns the best rest of a walk into a hint.
func (v *visit) hintTheWayOn(rest level.Par) {
	switch {
	case len(rest.Moves) == 0 && rest.Proven:
		v.hint.sentence = "You cannot win from here. Undo a move or two."
		return
	case len(rest.Moves) == 0:
		v.hint.sentence = "Searchlab ran out of time before it found a way to win."
		return
	}

	at := v.turnInPlay()
	total := at + rest.Score
	v.hint.cell = v.try.Turns[at].State.Move(rest.Moves[0]).Agent
	v.hint.sentence = "Step to the marked cell."
	if rest.Moves[0] == grid.Stay {
		v.hint.sentence = "Wait a turn."
	}
	v.hint.sentence += " You can finish in " + v.Units(total) + " in all."
	if rest.Proven && total > v.par.Score {
		v.hint.sentence += " For three stars, undo first."
	}
}

// markedCell returns the cell to point at: a hint's, or in a tutorial the one to begin with.
func (v *visit) markedCell() grid.Cell {
	switch {
	case !v.Tutorial || !v.untouched() || !v.hasPar():
		return v.hint.cell
	case v.Builds():
		return v.par.Walls[0]
	}
	return v.try.Turns[0].State.Move(v.par.Moves[0]).Agent
}
