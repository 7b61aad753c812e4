// Package level is the Arcade's puzzles: their rules, their files, and the searches that prove their par.
package level

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
	"searchlab/game/words"
)

// The kinds of level.
const (
	Tour     = "tour"
	Guide    = "guide"
	Saboteur = "saboteur"
	Chase    = "chase"
)

// Kinds describes them.
func Kinds() []words.Info {
	return []words.Info{
		{Name: Tour, Title: "Tour", About: "Eat every pellet in the fewest moves."},
		{Name: Guide, Title: "Guide", About: "The reflex agent gets stuck. Lead it to every pellet with the fewest walls."},
		{Name: Saboteur, Title: "Saboteur", About: "Place a few walls to make a search's trip as long as you can."},
		{Name: Chase, Title: "Chase", About: "Each ghost hunts with its own search. Read its plan, and get past."},
	}
}

// MostWalls is the limit on a level's walls.
const MostWalls = 9

// A Level is a board and a task.
type Level struct {
	Kind  string
	Board *grid.Maze
	Walls int         // how many may be placed
	Spec  config.Spec // the saboteur's victim, and the ghosts' searches
}

// New checks a level, and takes off its board what its kind has no use for.
func New(l *lab.Lab, kind string, m *grid.Maze, walls int, spec config.Spec) (Level, error) {
	info, err := words.Find(Kinds(), "kind of level", kind)
	board, boardErr := arcade.Board(m)
	if err := cmp.Or(err, boardErr); err != nil {
		return Level{}, err
	}
	v := Level{info.Name, board, walls, config.Spec{
		Search:  config.Search{Course: spec.Course},
		Players: config.Players{Agent: play.Reflex},
	}}
	switch v.Kind {
	case Saboteur:
		v.Spec.Agent, v.Spec.Algo, v.Spec.Heuristic = cmp.Or(spec.Agent, play.Replan), spec.Algo, spec.Heuristic
	case Chase:
		v.Walls, v.Spec.GhostAlgo = 0, spec.GhostAlgo
	case Tour:
		v.Walls = 0
		drain(board)
	}
	if v.Kind != Chase {
		v.Spec.Ghosts = new(0)
	}
	switch _, err := l.Play(board, v.Spec); {
	case err != nil:
		return v, err
	case !slices.Contains([]string{play.Reflex, play.Replan, play.PlanOnce}, v.Spec.Agent):
		return v, errors.New("a saboteur's agent is reflex, replan or plan-once")
	case !slices.Contains(board.Items, grid.Pellet):
		return v, errors.New("a level needs a pellet to eat")
	case v.Builds() && (walls < 0 || walls > MostWalls):
		return v, fmt.Errorf("a level has from 0 to %d walls, not %d", MostWalls, walls)
	}
	return v, nil
}

// drain turns water into floor, so that every move costs the same.
func drain(board *grid.Maze) {
	for c, terrain := range board.Terrain {
		if terrain != grid.Wall {
			board.Terrain[c] = grid.Floor
		}
	}
}

// withWalls returns a copy of the board.
func (v Level) withWalls(walls []grid.Cell) *grid.Maze {
	board := v.Board.Clone()
	for _, c := range walls {
		board.Terrain[c] = grid.Wall
	}
	return board
}

// Builds reports whether the player places walls, rather than walks.
func (v Level) Builds() bool { return v.Kind == Guide || v.Kind == Saboteur }

// TakesWall reports whether a cell is empty floor.
func (v Level) TakesWall(c grid.Cell) bool {
	return c != grid.Nowhere && v.Board.Terrain[c] == grid.Floor && v.Board.Items[c] == grid.Empty && c != v.Board.Start
}

// An Attempt is what a player has done.
type Attempt struct {
	Moves []grid.Dir
	Walls []grid.Cell
}

// MovesText writes N, S, E, W, or . for a wait.
func (a Attempt) MovesText() string {
	var text strings.Builder
	for _, d := range a.Moves {
		if d == grid.Stay {
			text.WriteString(".")
		} else {
			text.WriteString(d.String())
		}
	}
	return text.String()
}

// Try plays an attempt by the Arcade's rules. In a chase, each turn's Hunts are the routes that the ghosts have in mind.
func (v Level) Try(ctx context.Context, l *lab.Lab, a Attempt) *play.Play {
	p, _ := l.Play(v.withWalls(a.Walls), v.Spec) // New has checked these
	if v.Builds() {
		for p.Step(1024) && ctx.Err() == nil {
		}
		return p
	}
	hunt, _ := l.Hunters(v.Spec.GhostAlgo)
	for i := 0; ; i++ {
		now := p.Last()
		_, now.Hunts = hunt(now.State)
		if i == len(a.Moves) || now.Over() {
			return p
		}
		next, _ := hunt(now.State.Move(a.Moves[i]))
		p.Turns = append(p.Turns, play.Turn{State: next, Move: a.Moves[i]})
	}
}

// Score returns what par is measured in, and whether the board was cleared.
func (v Level) Score(a Attempt, p *play.Play) (score int, cleared bool) {
	end := p.Last()
	switch v.Kind {
	case Guide:
		return len(a.Walls), end.Won()
	case Saboteur:
		return end.Cost, end.Won()
	}
	return end.Moves, end.Won()
}

// compare is positive if score a is better than b. Only a saboteur wants a high one.
func (v Level) compare(a, b int) int {
	if v.Kind == Saboteur {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(b, a)
}
