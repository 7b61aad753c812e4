package level

import (
	"context"

	"searchlab/game/lab"
	"searchlab/game/play"
)

// Obvious plays what a player would try first, with no planning. It reports false if the kind has
// no such try, if the try does not clear the board, or if ctx ends first.
func (v Level) Obvious(ctx context.Context, l *lab.Lab) (try Try, cleared bool) {
	if v.Kind.Obvious == nil {
		return Try{}, false
	}
	try = v.Try(ctx, l, v.Kind.Obvious(ctx, l, v))
	return try, try.Cleared() && ctx.Err() == nil
}

// nearestFirst always walks to the pellet that is the fewest steps away, and takes no notice of ghosts.
func nearestFirst(ctx context.Context, l *lab.Lab, v Level) (a Attempt) {
	walker := Level{Kind: Saboteur(), Board: v.Board}
	walker.Spec.Agent = play.Replan
	walker.Spec.Algo = "bfs"
	walker.Spec.Ghosts = new(0)

	for _, turn := range walker.Try(ctx, l, Attempt{}).Turns[1:] {
		a.Moves = append(a.Moves, turn.Move)
	}
	return a
}

// oneWallAtATime adds the best single wall again and again, until the walls run out or no single one helps.
func oneWallAtATime(ctx context.Context, l *lab.Lab, v Level) (a Attempt) {
	for range v.Walls {
		next := v
		next.Board = v.withWalls(a.Walls)
		next.Walls = 1

		best := next.Par(ctx, l)
		if len(best.Walls) == 0 {
			break
		}
		a.Walls = append(a.Walls, best.Walls...)
	}
	return a
}
