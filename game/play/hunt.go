package play

import (
	"cmp"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// DefaultGhostSearch is what an empty Spec.GhostAlgo means.
const DefaultGhostSearch = "astar"

// GhostSearch names the search that a ghost hunts with. The last that a Spec names serves any further ghosts.
func GhostSearch(spec config.Spec, ghost int) string {
	names := strings.Split(cmp.Or(spec.GhostAlgo, DefaultGhostSearch), ",")
	return strings.TrimSpace(names[min(ghost, len(names)-1)])
}

// nodesForEachHunt is where a ghost's search gives up.
const nodesForEachHunt = 20_000

// A GhostsTurn moves every ghost once. It also returns each one's route, which begins at its new cell.
type GhostsTurn = func(arcade.State) (arcade.State, [][]grid.Cell)

// Hunters returns the turn of hunting ghosts that use no chance, for one board and one goroutine.
// A ghost with no route steps towards the agent, walls ignored, and a scared one steps away.
func Hunters(list []algo.Algorithm, algorithms string) (GhostsTurn, error) {
	pack, err := newPack(list, algorithms)
	if err != nil {
		return nil, err
	}

	type situation struct {
		number int
		ghost  arcade.Ghost
		agent  grid.Cell
	}
	// With no chance, a ghost in the same situation finds the same route, so it need not search again.
	known := map[situation][]grid.Cell{}

	return func(s arcade.State) (arcade.State, [][]grid.Cell) {
		if s.Over() {
			return s, nil
		}

		var routes [][]grid.Cell
		for i := range s.Ghosts {
			now := situation{number: i, ghost: s.Ghosts[i], agent: s.Agent}
			route, metBefore := known[now]
			if !metBefore {
				route = pack.hunt(s, i)
				known[now] = route
			}
			routes = append(routes, route)

			switch {
			case s.Over(): // an earlier ghost has caught the agent, so this one only plans
			case route != nil:
				s = s.MoveGhost(i, s.Board.Heading(now.ghost.At, route[0]))
			default:
				s = s.MoveGhost(i, s.Keenest(i, s.GhostMoves(i)))
			}
		}
		return s, routes
	}, nil
}

// A pack holds the searches of the hunting ghosts.
type pack struct {
	hunters []hunter // one for each ghost; the last also serves any further ghosts
	board   *grid.Maze
	route   *grid.Route
}

// A hunter is one ghost's search. Its memory is reused from hunt to hunt.
type hunter struct {
	strategy search.Strategy
	search   *search.Search[grid.Cell] // nil until its first hunt
}

// newPack takes the names of the ghosts' searches in order, between commas.
func newPack(list []algo.Algorithm, names string) (*pack, error) {
	p := &pack{}
	for name := range strings.SplitSeq(cmp.Or(names, DefaultGhostSearch), ",") {
		algorithm, err := words.Find(algo.General(list), "search for ghosts", strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		p.hunters = append(p.hunters, hunter{strategy: algorithm.Strategy(search.Conventions{})})
	}
	return p, nil
}

// hunt returns the cells that ghost i must enter to reach the agent.
// It returns nil if the ghost is scared or its search gives up.
func (p *pack) hunt(s arcade.State, i int) []grid.Cell {
	if s.Ghosts[i].Scared > 0 {
		return nil
	}
	if p.board != s.Board {
		p.board = s.Board
		p.route = grid.NewRoute(s.Board, grid.Order(false))
	}

	problem := pursuit{Route: p.route.Between(s.Ghosts[i].At, s.Agent), board: s.Board, first: s.GhostMoves(i)}
	h := &p.hunters[min(i, len(p.hunters)-1)]
	if h.search == nil {
		h.search = search.New(problem, h.strategy, search.Options[grid.Cell]{MaxNodes: nodesForEachHunt})
	}
	h.search.Reset(problem, problem.Heuristic(grid.Manhattan))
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

// AppendEdges leaves out the first moves that the ghost may not make, such as turning back.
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
