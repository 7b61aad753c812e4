package lab

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"searchlab/game/arcade"
	"searchlab/game/grid"
)

// mazeSpace poses a maze: reach a goal if it has any, or else eat every pellet.
func (l *Lab) mazeSpace(m *grid.Maze, spec Spec, method Method) (anySpace, error) {
	goals, pellets := m.Find(grid.Goal), m.Find(grid.Pellet)
	switch {
	case m.Start == grid.Nowhere && len(goals)+len(pellets) == 0:
		return nil, errors.New("the maze has no start and no goal: mark them A and B, or give --from x,y and --to x,y")
	case m.Start == grid.Nowhere:
		return nil, errors.New("the maze has no start: mark it A, or give --from x,y")
	case len(goals)+len(pellets) == 0:
		return nil, errors.New("the maze has no goal: mark it B, or give --to x,y")
	}
	route := grid.NewRoute(m, grid.Order(method.Course.Has(WestFirst), m.Diagonal))
	if len(goals) == 0 && (len(pellets) > 1 || strings.EqualFold(spec.Heuristic, spanningName)) {
		if _, err := arcade.Board(m); err != nil {
			return nil, fmt.Errorf("to eat every pellet: %w", err)
		}
		if method.Algorithm.Name == jumpName {
			return nil, errors.New("jump points lead to one goal, and this board has several pellets")
		}
		return l.eatAllSpace(m, arcade.NewEatAll(m, route.Between(m.Start), pellets), spec.Heuristic)
	}

	h, err := l.heuristic(cmp.Or(spec.Heuristic, defaultMetric(m)))
	if err != nil {
		return nil, err
	}
	// With one pellet the states are just the cells, and its cell is the goal.
	lonePellet := len(goals) == 0
	if lonePellet {
		goals = pellets
	}
	route = route.Between(m.Start, goals...)
	sp := &space[grid.Cell]{problem: route, heuristic: h.Info, sound: h.soundOn(m),
		budget: max(10_000_000, 8*len(m.Terrain)), label: m.Name,
		place: func(c grid.Cell) int { return int(c) }, state: func(c int) grid.Cell { return grid.Cell(c) }}
	sp.h = func(c grid.Cell) float64 {
		s := Situation{Maze: m, At: c, Targets: goals}
		if lonePellet && c != goals[0] {
			s.Pellets = 1
		}
		return h.Estimate(s)
	}
	if h.metric != nil {
		sp.h = route.Heuristic(h.metric)
	}
	return sp, nil
}

func defaultMetric(m *grid.Maze) string {
	if m.Diagonal {
		return "octile"
	}
	return "manhattan"
}

// SpanningTree describes the default heuristic for eating every pellet.
func SpanningTree() Info {
	return Info{spanningName, "Spanning tree", "The maze distance to the nearest pellet, plus a spanning tree of all that are left."}
}

func (l *Lab) eatAllSpace(m *grid.Maze, p *arcade.EatAll, heuristic string) (anySpace, error) {
	sp := &space[arcade.EatState]{problem: p, budget: p.Budget(),
		label:   func(s arcade.EatState) string { return m.Name(s.At) },
		place:   func(s arcade.EatState) int { return int(s.At) },
		pellets: func(s arcade.EatState) []grid.Cell { return p.AppendPellets(nil, s) }}
	if heuristic == "" && m.Diagonal {
		heuristic = defaultMetric(m)
	}
	if heuristic == "" || strings.EqualFold(heuristic, spanningName) {
		if m.Diagonal {
			return nil, errors.New("the spanning tree heuristic needs four-way moves")
		}
		sp.h, sp.heuristic, sp.sound = p.SpanningTree, SpanningTree(), soundness{!m.Wet(), true, true}
		return sp, nil
	}
	h, err := l.heuristic(heuristic)
	var left []grid.Cell
	sp.h = func(s arcade.EatState) float64 {
		left = p.AppendPellets(left[:0], s)
		return h.Estimate(Situation{Maze: m, At: s.At, Targets: left, Pellets: len(left)})
	}
	sp.heuristic, sp.sound = h.Info, h.soundOn(m)
	return sp, err
}
