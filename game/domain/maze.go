package domain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/words"
)

type mazeKind struct{ *grid.Maze }

func (mazeKind) defaults() defaults { return defaults{} }

func (k mazeKind) lacks(need algo.Need) error {
	switch {
	case need == 0:
	case !slices.Contains(k.Items, grid.Goal) && len(k.Find(grid.Pellet)) > 1:
		return errors.New(map[algo.Need]string{
			algo.JumpPoints:   "jump points lead to one goal, and this board has several pellets",
			algo.Predecessors: "eating every pellet cannot be run backwards: a state does not say which pellet was eaten last",
			algo.Grid:         "D* Lite finds the way to one cell, and this board has several pellets: give it to the replanning agent",
		}[need])
	case need != algo.JumpPoints:
	case !k.Diagonal:
		return errors.New("jump points need eight-way moves: add --diagonal")
	case k.Wet() || slices.Contains(k.Terrain, grid.Sea):
		return errors.New("jump points need a maze with no water")
	}
	return nil
}

// pose asks to reach a goal if the maze has any, or else to eat every pellet.
func (k mazeKind) pose(l Engine, spec config.Spec, method algo.Method) (run.AnySpace, error) {
	m := k.Maze
	goals, pellets := m.Find(grid.Goal), m.Find(grid.Pellet)
	switch {
	case m.Start == grid.Nowhere && len(goals)+len(pellets) == 0:
		return nil, errors.New("the maze has no start and no goal: mark them A and B, or give --from x,y and --to x,y")
	case m.Start == grid.Nowhere:
		return nil, errors.New("the maze has no start: mark it A, or give --from x,y")
	case len(goals)+len(pellets) == 0:
		return nil, errors.New("the maze has no goal: mark it B, or give --to x,y")
	}
	if len(goals) == 0 && (len(pellets) > 1 || strings.EqualFold(spec.Heuristic, SpanningName) && method.Algorithm.Needs == algo.Nothing) {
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

// trips poses searches between any cells of one maze.
type trips struct {
	maze      *grid.Maze
	route     *grid.Route
	jumps     *grid.Jumps // if the algorithm needs them
	heuristic Heuristic
	sound     run.Soundness
	toStart   bool // the search runs backwards, so h is the distance to the start
}

func (l Engine) newTrips(m *grid.Maze, spec config.Spec, method algo.Method) (trips, error) {
	h, err := l.Heuristic(cmp.Or(spec.Heuristic, defaultMetric(m)))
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
	return t, err
}

func (t trips) bySteps(from grid.Cell, goals ...grid.Cell) *run.Space[grid.Cell] {
	m, route := t.maze, t.route.Between(from, goals...)
	if t.toStart {
		goals = []grid.Cell{from}
	}
	h := func(c grid.Cell) float64 {
		s := Situation{Maze: m, At: c, Targets: goals}
		if m.Items[goals[0]] == grid.Pellet && c != goals[0] {
			s.Pellets = 1
		}
		return t.heuristic.Estimate(s)
	}
	if t.heuristic.metric != nil {
		h = route.Between(from, goals...).Heuristic(t.heuristic.metric)
	}
	return &run.Space[grid.Cell]{Problem: route, H: h, Estimate: h, Heuristic: t.heuristic.Info, Sound: t.sound,
		Budget: max(10_000_000, 8*len(m.Terrain)), Label: m.Name, Place: func(c grid.Cell) int { return int(c) },
		Action: func(from grid.Cell, _ int, to grid.Cell) string { return m.Heading(from, to).String() }}
}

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

func (k mazeKind) place(spec config.Spec) (err error) {
	m := k.Maze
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
		for _, old := range m.Find(grid.Goal) {
			m.Items[old] = grid.Empty
		}
	}
	for _, name := range spec.Goals() {
		goal, err := m.Parse(name)
		if err != nil {
			return fmt.Errorf("--to: %w", err)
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
func SpanningTree() words.Info {
	return words.Info{Name: SpanningName, Title: "Spanning tree",
		About: "The maze distance to the nearest pellet, plus a spanning tree of all that are left."}
}

// EatAllSpace poses the eating of every pellet.
func (l Engine) EatAllSpace(m *grid.Maze, p *arcade.EatAll, heuristic string) (run.AnySpace, error) {
	all := p.AppendPellets(nil, p.Start())
	sp := &run.Space[arcade.EatState]{Problem: p, Budget: p.Budget(),
		FullName: func(s arcade.EatState) string { return eatName(m, s.At, all, p.AppendPellets(nil, s)) },
		Picture:  func(s arcade.EatState) []run.Block { return boardPicture(m, s.At, p.AppendPellets(nil, s)) },
		Label:    func(s arcade.EatState) string { return m.Name(s.At) },
		Place:    func(s arcade.EatState) int { return int(s.At) },
		Action: func(from arcade.EatState, _ int, to arcade.EatState) string {
			return m.Heading(from.At, to.At).String()
		},
		Pellets: func(s arcade.EatState) []grid.Cell { return p.AppendPellets(nil, s) }}
	if heuristic == "" && m.Diagonal {
		heuristic = defaultMetric(m)
	}
	if heuristic == "" || strings.EqualFold(heuristic, SpanningName) {
		if m.Diagonal {
			return nil, errors.New("the spanning tree heuristic needs four-way moves")
		}
		sp.H, sp.Heuristic, sp.Sound = p.SpanningTree, SpanningTree(), run.Soundness{EqualCosts: !m.Wet(), Admissible: true, Consistent: true}
		return sp, nil
	}
	h, err := l.Heuristic(heuristic)
	var left []grid.Cell
	sp.H = func(s arcade.EatState) float64 {
		left = p.AppendPellets(left[:0], s)
		return h.Estimate(Situation{Maze: m, At: s.At, Targets: left, Pellets: len(left)})
	}
	sp.Heuristic, sp.Sound = h.Info, h.soundOn(m)
	return sp, err
}
