package play

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// GhostKinds lists the values of Spec.GhostKind.
func GhostKinds() []words.Info {
	return []words.Info{
		{Name: "random", Title: "Random", About: "A ghost picks evenly among its moves."},
		{Name: "chasing", Title: "Chasing", About: "Four times in five a ghost steps towards the agent, walls ignored."},
		{Name: "hunting", Title: "Hunting", About: "A ghost searches for a route to the agent before every move."},
	}
}

// A ghostMover moves the ghosts of one game.
type ghostMover struct {
	kind    string
	steered bool     // a person is the first ghost
	wish    grid.Dir // the turn that they asked for last
	hunters []hunter // each ghost's, or the last for the rest
	board   *grid.Maze
	route   *grid.Route
}

type hunter struct {
	strategy search.Strategy
	search   *search.Search[grid.Cell]
}

func newGhostMover(list []algo.Algorithm, spec config.Spec) (*ghostMover, error) {
	kind, err := words.Find(GhostKinds(), "kind of ghost", cmp.Or(spec.GhostKind, "random"))
	if err != nil {
		return nil, err
	}
	m := &ghostMover{kind: kind.Name, steered: spec.You == config.Ghost && spec.Agent != You, wish: grid.Stay}
	for name := range strings.SplitSeq(cmp.Or(spec.GhostAlgo, "astar"), ",") {
		algorithm, err := words.Find(algo.General(list), "search for ghosts", strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		m.hunters = append(m.hunters, hunter{strategy: algorithm.Strategy(search.Conventions{})})
	}
	return m, nil
}

// Hunters returns the turn of hunting ghosts that use no chance, on one board. It also gives each one's route on
// from its new cell. A ghost with no route steps towards the agent, walls ignored, and a scared one away.
func Hunters(list []algo.Algorithm, algorithms string) (func(arcade.State) (arcade.State, [][]grid.Cell), error) {
	type situation struct {
		i     int
		ghost arcade.Ghost
		agent grid.Cell
	}
	m, err := newGhostMover(list, config.Spec{Players: config.Players{GhostAlgo: algorithms}})
	known := map[situation][]grid.Cell{}
	return func(s arcade.State) (arcade.State, [][]grid.Cell) {
		var routes [][]grid.Cell
		for i := 0; i < len(s.Ghosts) && !s.Over(); i++ {
			now := situation{i, s.Ghosts[i], s.Agent}
			route, done := known[now]
			if !done {
				route = m.hunt(s, i)
				known[now] = route
			}
			if route != nil {
				s = s.MoveGhost(i, s.Board.Heading(now.ghost.At, route[0]))
			} else {
				s = s.MoveGhost(i, s.Keenest(i, s.GhostMoves(i)))
			}
			routes = append(routes, route)
		}
		return s, routes
	}, err
}

// move gives each ghost its turn.
func (m *ghostMover) move(t *Turn) {
	rng := rand.New(&t.rng)
	t.Hunts = nil
	for i := 0; i < len(t.Ghosts) && !t.Over(); i++ {
		d, route := m.choose(t.State, i, rng)
		t.State, t.Hunts = t.MoveGhost(i, d), append(t.Hunts, route)
	}
}

// choose returns a ghost's move, and its route if it is hunting.
func (m *ghostMover) choose(s arcade.State, i int, rng *rand.Rand) (grid.Dir, []grid.Cell) {
	switch {
	case m.steered && i == 0:
		return m.obey(s), nil
	case m.kind == "random":
		return s.Wander(i, rng), nil
	case m.kind == "hunting":
		if route := m.hunt(s, i); route != nil {
			return s.Board.Heading(s.Ghosts[i].At, route[0]), route
		}
	}
	return s.Chase(i, rng), nil
}

// obey holds a person's turn until the ghost may make it, and goes straight on meanwhile.
func (m *ghostMover) obey(s arcade.State) grid.Dir {
	moves := s.GhostMoves(0)
	for _, d := range []grid.Dir{m.wish, s.Ghosts[0].Facing} {
		if slices.Contains(moves, d) {
			return d
		}
	}
	return moves[0]
}

// hunt returns the cells that a ghost must enter to reach the agent, or nil if it is scared or its search gives up.
func (m *ghostMover) hunt(s arcade.State, i int) []grid.Cell {
	if s.Ghosts[i].Scared > 0 {
		return nil
	}
	if m.board != s.Board {
		m.board, m.route = s.Board, grid.NewRoute(s.Board, grid.Order(false))
	}
	p := pursuit{m.route.Between(s.Ghosts[i].At, s.Agent), s.Board, s.GhostMoves(i)}
	h := &m.hunters[min(i, len(m.hunters)-1)]
	if h.search == nil {
		h.search = search.New(p, h.strategy, search.Options[grid.Cell]{MaxNodes: 20_000})
	}
	h.search.Reset(p, p.Heuristic(grid.Manhattan))
	h.search.Run()
	if path, _ := h.search.Solution(); len(path) > 1 {
		return path[1:]
	}
	return nil
}

// A pursuit is a route whose first move is one that the ghost may make.
type pursuit struct {
	*grid.Route
	board *grid.Maze
	first []grid.Dir
}

func (p pursuit) AppendEdges(dst []search.Edge[grid.Cell], c grid.Cell) []search.Edge[grid.Cell] {
	n := len(dst)
	dst = p.Route.AppendEdges(dst, c)
	if c != p.Start() {
		return dst
	}
	kept := slices.DeleteFunc(dst[n:], func(e search.Edge[grid.Cell]) bool {
		return !slices.Contains(p.first, p.board.Heading(c, e.To))
	})
	return dst[:n+len(kept)]
}
