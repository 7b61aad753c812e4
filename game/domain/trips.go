package domain

import (
	"cmp"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/run"
)

// trips poses searches between any cells of one maze. A trip is the way from one cell to a goal.
type trips struct {
	maze      *grid.Maze
	route     *grid.Route
	jumps     *grid.Jumps // if the algorithm needs them
	heuristic Heuristic
	sound     run.Soundness
	toStart   bool // the search runs backwards, so h is the distance to the start
}

// newTrips prepares a maze for a way of searching, with the heuristic that a Spec names.
func (e Engine) newTrips(m *grid.Maze, spec config.Spec, method algo.Method) (trips, error) {
	h, err := e.Heuristic(cmp.Or(spec.Heuristic, defaultMetric(m)))
	if err != nil {
		return trips{}, err
	}

	t := trips{
		maze:      m,
		route:     grid.NewRoute(m, method.Course.Moves(m.Diagonal)),
		heuristic: h,
		sound:     h.soundOn(m),
		toStart:   method.Strategy.From == search.FromGoals,
	}
	if method.Algorithm.Needs == algo.JumpPoints {
		t.jumps = grid.NewJumps(m)
	}
	return t, nil
}

// bySteps poses a trip whose moves are from a cell to its neighbours. This is the usual maze search:
// a state is a cell, a grid.Route gives the successors and the goal test, and h estimates the cost left.
func (t trips) bySteps(from grid.Cell, goals ...grid.Cell) *run.Space[grid.Cell] {
	m := t.maze
	h := t.distanceTo(goals...)
	if t.toStart {
		h = t.distanceTo(from)
	}

	return &run.Space[grid.Cell]{
		Problem:   t.route.Between(from, goals...),
		H:         h,
		Estimate:  h,
		Heuristic: t.heuristic.Info,
		Sound:     t.sound,
		Budget:    max(usualBudget, 8*len(m.Terrain)),
		Label:     m.Name,
		Place:     func(c grid.Cell) int { return int(c) },
		Action:    func(from grid.Cell, _ int, to grid.Cell) string { return m.Heading(from, to).String() },
	}
}

// distanceTo returns h: the heuristic's estimate of the cost from a cell to the nearest of some targets.
func (t trips) distanceTo(targets ...grid.Cell) search.Heuristic[grid.Cell] {
	if metric := t.heuristic.metric; metric != nil { // This gives the same numbers, but faster.
		return t.route.Between(grid.Nowhere, targets...).Heuristic(metric)
	}

	toPellet := t.maze.Items[targets[0]] == grid.Pellet // which is then the only one
	return func(c grid.Cell) float64 {
		s := Situation{Maze: t.maze, At: c, Targets: targets}
		if toPellet && c != targets[0] {
			s.Pellets = 1
		}
		return t.heuristic.Estimate(s)
	}
}

// byJumps poses a trip whose moves are from one jump point to the next.
func (t trips) byJumps(from grid.Cell, goals ...grid.Cell) *run.Space[grid.Jump] {
	steps := t.bySteps(from, goals...)
	return &run.Space[grid.Jump]{
		Problem:   t.jumps.Between(from, goals...),
		Estimate:  steps.H,
		Heuristic: steps.Heuristic,
		Sound:     t.sound,
		Budget:    steps.Budget,
		H:         func(j grid.Jump) float64 { return steps.H(j.At) },
		Label:     func(j grid.Jump) string { return t.maze.Name(j.At) },
		Place:     func(j grid.Jump) int { return int(j.At) },
	}
}
