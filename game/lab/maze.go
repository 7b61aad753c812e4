package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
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
	if len(goals) == 0 && (len(pellets) > 1 || strings.EqualFold(spec.Heuristic, spanningName)) {
		if _, err := arcade.Board(m); err != nil {
			return nil, fmt.Errorf("to eat every pellet: %w", err)
		}
		if method.Algorithm.Name == Jump {
			return nil, errors.New("jump points lead to one goal, and this board has several pellets")
		}
		route := grid.NewRoute(m, grid.Order(method.Course.Has(WestFirst), m.Diagonal))
		return l.eatAllSpace(m, arcade.NewEatAll(m, route.Between(m.Start), pellets), spec.Heuristic)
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

// trips poses searches between any cells of one maze.
type trips struct {
	maze      *grid.Maze
	route     *grid.Route
	jumps     *grid.Jumps // if the algorithm needs them
	heuristic Heuristic
	sound     soundness
}

func (l *Lab) newTrips(m *grid.Maze, spec Spec, method Method) (trips, error) {
	h, err := l.heuristic(cmp.Or(spec.Heuristic, defaultMetric(m)))
	t := trips{
		maze:      m,
		route:     grid.NewRoute(m, grid.Order(method.Course.Has(WestFirst), m.Diagonal)),
		heuristic: h,
		sound:     h.soundOn(m),
	}
	switch {
	case method.Algorithm.Name != Jump:
	case !m.Diagonal:
		return t, errors.New("jump points need eight-way moves: add --diagonal")
	case m.Wet() || slices.Contains(m.Terrain, grid.Sea):
		return t, errors.New("jump points need a maze with no water")
	default:
		t.jumps = grid.NewJumps(m)
	}
	return t, err
}

func (t trips) bySteps(from grid.Cell, goals ...grid.Cell) *space[grid.Cell] {
	m, route := t.maze, t.route.Between(from, goals...)
	h := func(c grid.Cell) float64 {
		s := Situation{Maze: m, At: c, Targets: goals}
		if m.Items[goals[0]] == grid.Pellet && c != goals[0] {
			s.Pellets = 1
		}
		return t.heuristic.Estimate(s)
	}
	if t.heuristic.metric != nil {
		h = route.Heuristic(t.heuristic.metric)
	}
	return &space[grid.Cell]{problem: route, h: h, estimate: h, heuristic: t.heuristic.Info, sound: t.sound,
		budget: max(10_000_000, 8*len(m.Terrain)), label: m.Name, place: func(c grid.Cell) int { return int(c) }}
}

func (t trips) byJumps(from grid.Cell, goals ...grid.Cell) *space[grid.Jump] {
	steps := t.bySteps(from, goals...)
	return &space[grid.Jump]{
		problem:   t.jumps.Between(from, goals...),
		estimate:  steps.h,
		heuristic: steps.heuristic,
		sound:     t.sound,
		budget:    steps.budget,
		h:         func(j grid.Jump) float64 { return steps.h(j.At) },
		label:     func(j grid.Jump) string { return t.maze.Name(j.At) },
		place:     func(j grid.Jump) int { return int(j.At) },
	}
}

func placeInMaze(m *grid.Maze, spec Spec) (err error) {
	m.Diagonal = m.Diagonal || spec.Diagonal
	if spec.From != "" {
		if m.Start, err = m.Parse(spec.From); err != nil {
			return fmt.Errorf("--from: %w", err)
		}
		if m.Items[m.Start] == grid.Pellet { // eaten at once; if it was the only one, that is the goal
			m.Items[m.Start] = grid.Empty
			if !slices.Contains(m.Items, grid.Pellet) && !slices.Contains(m.Items, grid.Goal) {
				m.Items[m.Start] = grid.Goal
			}
		}
	}
	if spec.To != "" {
		goal, err := m.Parse(spec.To)
		if err != nil {
			return fmt.Errorf("--to: %w", err)
		}
		for _, old := range m.Find(grid.Goal) {
			m.Items[old] = grid.Empty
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

// SpanningTree describes the default heuristic for eating every pellet.
func SpanningTree() Info {
	return Info{spanningName, "Spanning tree",
		"The maze distance to the nearest pellet, plus a spanning tree of all that are left."}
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
