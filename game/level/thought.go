package level

import (
	"context"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
)

// A Thought is one search on a level's board, kept so that it can be watched.
type Thought struct {
	From   grid.Cell
	Looked []grid.Cell // in the order that it looked
	Route  []grid.Cell // the cells after From; empty if it found no way
}

// FirstThought returns the search with which a try begins. That is the first ghost's hunt for the player,
// or the first plan of an agent that plans. With neither, it is the named search, run from the start.
func (t Try) FirstThought(ctx context.Context, l *lab.Lab, search string) (Thought, error) {
	game := t.Play
	if !t.Level.Builds() || !game.Agent.Plans() {
		var err error
		if game, err = t.standIn(ctx, l, search); err != nil {
			return Thought{}, err
		}
	}

	thought := Thought{From: game.Turns[0].Agent}
	first := game.ThoughtAt(min(1, game.Moves()))
	if first == nil {
		return thought, nil
	}
	thought.Looked = first.Cells
	for _, turn := range game.Turns[1 : 1+min(first.Moves, game.Moves())] {
		thought.Route = append(thought.Route, turn.Agent)
	}
	return thought, nil
}

// standIn plays a replanner in the place of the first ghost, or of the player if there is no ghost.
func (t Try) standIn(ctx context.Context, l *lab.Lab, search string) (*play.Play, error) {
	board := t.Level.withWalls(t.Walls)
	if ghosts := t.Turns[0].Ghosts; len(ghosts) > 0 {
		clear(board.Items)
		board.Items[board.Start] = grid.Pellet
		board.Start = ghosts[0].At
	}

	spec := config.Spec{Search: config.Search{Algo: search}}
	spec.Agent = play.Replan
	spec.Ghosts = new(int)
	game, err := l.Play(board, spec)
	if err != nil {
		return nil, err
	}
	for game.Step(thoughtsAtOnce) && game.Last().Plans <= 1 && ctx.Err() == nil {
	}
	return game, ctx.Err()
}
