// Package level is the game's puzzles: their rules, their files, and the searches that prove their par.
// Each kind of level is one [Kind], in a file of its own.
package level

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"searchlab/game/cast"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
	"searchlab/game/words"
)

// MostWalls is the limit on a level's walls.
const MostWalls = 9

// LongestProof is how long the window searches for par. After that, the best that it has found stands.
const LongestProof = 20 * time.Second

// A Level is a board and a task.
type Level struct {
	Kind  *Kind
	Board *grid.Maze
	Walls int         // how many may be placed
	Spec  config.Spec // the agent that plays among the walls, and the ghosts' searches

	// Doubts are the lines that were passed over in a file of version 1. Later versions refuse such lines.
	Doubts []error
}

// New checks a level, and takes off its board what its kind has no use for. The maze is not changed.
func New(l *lab.Lab, kindName string, m *grid.Maze, walls int, given config.Spec) (Level, error) {
	draft, err := NewDraft(kindName, m, walls, given)
	if err != nil {
		return Level{}, err
	}
	kind, board := draft.Kind, draft.Board

	v := Level{Kind: kind, Board: board}
	v.Spec.Course = given.Course
	v.Spec.Agent = play.Reflex
	v.Spec.Ghosts = new(0)
	if v.Builds() {
		v.Walls = walls
	}
	if err := kind.Prepare(&v, given); err != nil {
		return v, err
	}

	switch _, err := l.Play(board, v.Spec); {
	case err != nil:
		return v, err
	case !slices.Contains(board.Items, grid.Pellet):
		return v, errors.New("a level needs a pellet to eat")
	case v.Walls < 0 || v.Walls > MostWalls:
		return v, fmt.Errorf("a level has from 0 to %d walls, not %d", MostWalls, walls)
	}
	return v, nil
}

// Builds reports whether the player places walls, rather than walks.
func (v Level) Builds() bool { return v.Kind.Input == Builds }

// TakesWall reports whether a cell is empty floor.
func (v Level) TakesWall(c grid.Cell) bool {
	if c == grid.Nowhere || c == v.Board.Start {
		return false
	}
	return v.Board.Terrain[c] == grid.Floor && v.Board.Items[c] == grid.Empty
}

// Cast lists the characters that appear in a level, each once.
func (v Level) Cast() (characters []cast.Character) {
	if v.Kind.Searches == nil {
		return nil
	}
	for _, search := range v.Kind.Searches(v) {
		who, found := cast.Of(search)
		isListed := slices.ContainsFunc(characters, func(c cast.Character) bool { return c.Search == search })
		if found && !isListed {
			characters = append(characters, who)
		}
	}
	return characters
}

// Rule returns a sentence that helps a player to foresee the level's agent or ghost.
// It is "" if the level has none, or has several that think differently.
func (v Level) Rule() string {
	if characters := v.Cast(); len(characters) == 1 {
		return characters[0].Rule
	}
	return v.Kind.Rule
}

// Units writes a score with what it counts: 23 moves.
func (v Level) Units(score int) string { return words.Plural(score, v.Kind.Unit(v)) }

// A Par is the best attempt that was found.
type Par struct {
	Attempt
	Score  int
	Found  bool
	Proven bool // none is better or, if none was Found, there is none

	Unhindered int   // the score with no walls, or 0 if the agent then fails
	Scores     []int // of the sets of walls that were tried and cleared the board, each once, the lowest first
}

// Par searches until it has a proof, or ctx ends.
func (v Level) Par(ctx context.Context, l *lab.Lab) Par { return v.Kind.Par(ctx, l, v) }

// compare is positive if score a is better than score b.
func (v Level) compare(a, b int) int {
	if v.Kind.HighWins {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(b, a)
}
