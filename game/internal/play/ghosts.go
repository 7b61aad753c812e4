package play

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/internal/algo"
	"searchlab/game/internal/config"
	"searchlab/game/internal/prose"
)

// GhostKinds lists the values of Spec.GhostKind.
func GhostKinds() []prose.Info {
	return []prose.Info{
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
	kind, err := prose.Find(GhostKinds(), "kind of ghost", cmp.Or(spec.GhostKind, "random"))
	k := &ghostMover{kind: kind.Name, steered: spec.You == "ghost" && spec.Agent != You, wish: grid.Stay}
	for name := range strings.SplitSeq(cmp.Or(spec.GhostAlgo, "astar"), ",") {
		algorithm, algorithmErr := prose.Find(algo.General(list), "search for ghosts", strings.TrimSpace(name))
		if err := cmp.Or(err, algorithmErr); err != nil {
			return nil, err
		}
		k.hunters = append(k.hunters, hunter{strategy: algorithm.Strategy(search.Conventions{})})
	}
	return k, nil
}

// Hunters returns the turn of hunting ghosts that use no chance, on one board. It also gives each one's route on
// from its new cell. A ghost with no route steps towards the agent, walls ignored, and a scared one away.
func Hunters(list []algo.Algorithm, algorithms string) (func(arcade.State) (arcade.State, [][]grid.Cell), error) {
	type situation struct {
		i     int
		ghost arcade.Ghost
		agent grid.Cell
	}
	k, err := newGhostMover(list, config.Spec{GhostAlgo: algorithms})
	known := map[situation][]grid.Cell{}
	return func(s arcade.State) (_ arcade.State, routes [][]grid.Cell) {
		for i := 0; i < len(s.Ghosts) && !s.Over(); i++ {
			g, now := s.Ghosts[i], situation{i, s.Ghosts[i], s.Agent}
			if _, done := known[now]; !done && g.Scared == 0 {
				known[now] = k.hunt(&Turn{State: s}, i)
			}
			if route := known[now]; len(route) > 1 {
				s, routes = s.MoveGhost(i, s.Board.Heading(route[0], route[1])), append(routes, route[1:])
				continue
			}
			gap := func(d grid.Dir) int {
				dx, dy := s.Board.Offset(s.Board.Step(g.At, d), s.Agent)
				return (dx + dy) * (1 - 2*min(g.Scared, 1))
			}
			s, routes = s.MoveGhost(i, slices.MinFunc(s.GhostMoves(i), func(a, b grid.Dir) int { return gap(a) - gap(b) })), append(routes, nil)
		}
		return s, routes
	}, err
}

func (k *ghostMover) move(t *Turn) {
	rng := rand.New(&t.rng)
	t.Hunts = nil
	for i := 0; i < len(t.Ghosts) && !t.Over(); i++ {
		var hunt []grid.Cell
		if k.steered && i == 0 {
			t.State, t.Hunts = t.MoveGhost(0, k.obey(t)), append(t.Hunts, nil)
			continue
		}
		if k.kind == "hunting" && t.Ghosts[i].Scared == 0 {
			hunt = k.hunt(t, i)
		}
		switch {
		case len(hunt) > 1:
			t.State, hunt = t.MoveGhost(i, t.Board.Heading(hunt[0], hunt[1])), hunt[1:]
		case k.kind == "random":
			t.State = t.MoveGhost(i, t.Wander(i, rng))
		default:
			t.State = t.MoveGhost(i, t.Chase(i, rng))
		}
		t.Hunts = append(t.Hunts, hunt)
	}
}

// obey holds a person's turn until the ghost may make it, and goes straight on meanwhile.
func (k *ghostMover) obey(t *Turn) grid.Dir {
	moves := t.GhostMoves(0)
	for _, d := range []grid.Dir{k.wish, t.Ghosts[0].Facing} {
		if slices.Contains(moves, d) {
			return d
		}
	}
	return moves[0]
}

// hunt returns a ghost's route to the agent, or nil if its search gives up.
func (k *ghostMover) hunt(t *Turn, i int) []grid.Cell {
	if k.board != t.Board {
		k.board, k.route = t.Board, grid.NewRoute(t.Board, grid.Order(false, false))
	}
	p := pursuit{k.route.Between(t.Ghosts[i].At, t.Agent), t.Board, t.GhostMoves(i)}
	h := &k.hunters[min(i, len(k.hunters)-1)]
	if h.search == nil {
		h.search = search.New(p, h.strategy, search.Options[grid.Cell]{MaxNodes: 20_000})
	}
	h.search.Reset(p, p.Heuristic(grid.Manhattan))
	h.search.Run()
	path, _ := h.search.Solution()
	return path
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
