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

// A mazeKind is a maze or an Arcade board: a way to a goal, or a way to eat every pellet.
type mazeKind struct{ *grid.Maze }

func (mazeKind) defaults() defaults { return defaults{} }

func (k mazeKind) refuses(a algo.Algorithm) error {
	if a.Needs == algo.Nothing {
		return nil
	}
	if !slices.Contains(k.Items, grid.Goal) && len(k.Find(grid.Pellet)) > 1 {
		return cannotEatAll(a)
	}

	if a.Needs == algo.JumpPoints {
		if !k.Diagonal {
			return ErrNeedsDiagonals
		}
		if k.Wet() || slices.Contains(k.Terrain, grid.Sea) {
			return fmt.Errorf("%s needs a maze with no water", a.Long)
		}
	}
	return nil
}

// cannotEatAll says why an algorithm that needs more than successors cannot search for every pellet.
func cannotEatAll(a algo.Algorithm) error {
	switch {
	case a.Needs == algo.Predecessors:
		return errors.New("a search for every pellet cannot run backwards, because a state does not say which pellet was eaten last")
	case a.Repairs:
		return fmt.Errorf("%s finds the way to one cell, and this board has several pellets: give it to the replanning agent", a.Long)
	}
	return fmt.Errorf("%s needs a single goal, but this board has several pellets", a.Long)
}

// pose asks to reach a goal if the maze has any, or else to eat every pellet.
func (k mazeKind) pose(e Engine, spec config.Spec, method algo.Method) (run.AnySpace, error) {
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
		if _, err := arcade.Board(m); err != nil { // It is too large.
			return nil, fmt.Errorf("to eat every pellet: %w", err)
		}

		route := grid.NewRoute(m, method.Course.Moves(m.Diagonal))
		return e.EatAllSpace(m, arcade.NewEatAll(m, route.Between(m.Start), pellets), spec.Heuristic)
	}

	if len(goals) == 0 { // with one pellet the states are just the cells, and its cell is the goal
		goals = pellets
	}
	t, err := e.newTrips(m, spec, method)
	if err != nil {
		return nil, err
	}
	if t.jumps != nil {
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

// defaultMetric names the strongest distance that never overestimates in a maze.
func defaultMetric(m *grid.Maze) string {
	if m.Diagonal {
		return "octile"
	}
	return "manhattan"
}
