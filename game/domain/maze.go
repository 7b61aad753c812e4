package domain

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/algo"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/run"
)

type mazeKind struct{ *grid.Maze }

func (mazeKind) defaults() defaults { return defaults{} }

func (k mazeKind) lacks(need algo.Need) error {
	switch {
	case need == 0:
	case !slices.Contains(k.Items, grid.Goal) && len(k.Find(grid.Pellet)) > 1:
		return errors.New(map[algo.Need]string{
			algo.JumpPoints:   "jump point search needs a single goal, but this board has several pellets",
			algo.Predecessors: "a search for every pellet cannot run backwards, because a state does not say which pellet was eaten last",
			algo.Grid:         "D* Lite finds the way to one cell, and this board has several pellets: give it to the replanning agent",
		}[need])
	case need != algo.JumpPoints:
	case !k.Diagonal:
		return ErrNeedsDiagonals
	case k.Wet() || slices.Contains(k.Terrain, grid.Sea):
		return errors.New("jump point search needs a maze with no water")
	}
	return nil
}

// pose asks to reach a goal if the maze has any, or else to eat every pellet.
func (k mazeKind) pose(l Engine, spec config.Spec, method algo.Method) (run.AnySpace, error) {
	m := k.Maze
	goals, pellets := m.Find(grid.Goal), m.Find(grid.Pellet)
	switch {
	case m.Start == grid.Nowhere && len(goals)+len(pellets) == 0:
		return nil, ErrNoMazeEnds
	case m.Start == grid.Nowhere:
		return nil, ErrNoMazeStart
	case len(goals)+len(pellets) == 0:
		return nil, ErrNoMazeGoal
	}

	wantsSpanningTree := strings.EqualFold(spec.Heuristic, SpanningName)
	suitsAnyProblem := method.Algorithm.Needs == algo.Nothing
	eatsAll := len(pellets) > 1
	if wantsSpanningTree && suitsAnyProblem {
		eatsAll = true // even if there is only one
	}
	if len(goals) == 0 && eatsAll {
		if _, err := arcade.Board(m); err != nil {
			return nil, fmt.Errorf("to eat every pellet: %w", err)
		}

		route := grid.NewRoute(m, method.Course.Moves(m.Diagonal))
		return l.EatAllSpace(m, arcade.NewEatAll(m, route.Between(m.Start), pellets), spec.Heuristic)
	}

	t, err := l.newTrips(m, spec, method)
	if len(goals) == 0 { // with one pellet the states are just the cells, and its cell is the goal
		goals = pellets
	}
	switch {
	case err != nil:
		return nil, err
	case t.jumps != nil:
		return t.byJumps(m.Start, goals...), nil
	}
	return t.bySteps(m.Start, goals...), nil
}

func (k mazeKind) place(spec config.Spec) (err error) {
	m := k.Maze
	m.Diagonal = m.Diagonal || spec.Diagonal
	if spec.From != "" {
		if m.Start, err = m.Parse(spec.From); err != nil {
			return &EndError{Start, err}
		}
		if m.Items[m.Start] == grid.Pellet { // eaten at once; if it was the only one, that is the goal
			m.Items[m.Start] = grid.Empty
			if !slices.Contains(m.Items, grid.Pellet) && !slices.Contains(m.Items, grid.Goal) {
				m.Items[m.Start] = grid.Goal
			}
		}
	}

	if spec.To != "" {
		for _, old := range m.Find(grid.Goal) {
			m.Items[old] = grid.Empty
		}
	}
	for _, name := range spec.Goals() {
		goal, err := m.Parse(name)
		if err != nil {
			return &EndError{Goal, err}
		}
		m.Items[goal] = grid.Goal
	}
	return nil
}

func defaultMetric(m *grid.Maze) string {
	if m.Diagonal {
		return "octile"
	}
	return "manhattan"
}
