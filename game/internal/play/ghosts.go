package play

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"searchlab/ai/search"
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
	kind     string
	strategy search.Strategy
	board    *grid.Maze
	route    *grid.Route
	search   *search.Search[grid.Cell]
}

func newGhostMover(list []algo.Algorithm, spec config.Spec) (*ghostMover, error) {
	kind, err := prose.Find(GhostKinds(), "kind of ghost", cmp.Or(spec.GhostKind, "random"))
	algorithm, algorithmErr := prose.Find(algo.General(list), "search for ghosts", cmp.Or(spec.GhostAlgo, "astar"))
	if err := cmp.Or(err, algorithmErr); err != nil {
		return nil, err
	}
	return &ghostMover{kind: kind.Name, strategy: algorithm.Strategy(search.Conventions{})}, nil
}

func (k *ghostMover) move(t *Turn) {
	rng := rand.New(&t.rng)
	t.Hunts = nil
	for i := 0; i < len(t.Ghosts) && !t.Over(); i++ {
		var hunt []grid.Cell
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

// hunt returns a ghost's route to the agent, or nil if its search gives up.
func (k *ghostMover) hunt(t *Turn, i int) []grid.Cell {
	if k.board != t.Board {
		k.board, k.route = t.Board, grid.NewRoute(t.Board, grid.Order(false, false))
	}
	p := pursuit{k.route.Between(t.Ghosts[i].At, t.Agent), t.Board, t.GhostMoves(i)}
	if k.search == nil {
		k.search = search.New(p, k.strategy, search.Options[grid.Cell]{MaxNodes: 20_000})
	}
	k.search.Reset(p, p.Heuristic(grid.Manhattan))
	k.search.Run()
	path, _ := k.search.Solution()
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
