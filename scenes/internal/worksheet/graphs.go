package worksheet

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/words"
)

// A graphSize picks the plan that a graph is drawn on.
type graphSize int

const (
	small graphSize = iota
	medium
	large
)

// plan returns where the states go, and the arcs that may join them. No two of these cross.
func (m maker) plan() (places [][2]float64, arcs [][2]int) {
	places = [][2]float64{{0, 0}, {110, -80}, {110, 80}, {220, 0}}
	arcs = [][2]int{{0, 1}, {0, 2}, {0, 3}, {1, 3}, {2, 3}, {1, 4}}
	if m.size == small {
		return append(places, [2]float64{330, 0}), append(arcs, [2]int{3, 4})
	}

	places = append(places, [][2]float64{{330, -80}, {330, 80}, {440, 0}}...)
	arcs = append(arcs, [][2]int{{2, 5}, {3, 4}, {3, 5}, {4, 5}, {4, 6}, {5, 6}}...)
	if m.size == large {
		places = append(places, [][2]float64{{550, -80}, {550, 80}, {660, 0}}...)
		arcs = append(arcs, [][2]int{{4, 7}, {5, 8}, {6, 7}, {6, 8}, {7, 9}, {8, 9}}...)
	}
	return places, arcs
}

// randomGraph also returns each state's true cost to the goal.
// The graph is ok if every state lies on some path from the start to the goal.
func (m maker) randomGraph() (g *graph.Graph, trueCost []float64, ok bool) {
	places, arcs := m.plan()
	g = &graph.Graph{States: m.randomStates(places)}

	entered := map[int]bool{0: true}
	for _, ends := range arcs {
		if leftOut := m.rng.IntN(7) == 0; !leftOut {
			g.Arcs = append(g.Arcs, graph.Arc{From: ends[0], To: ends[1], Cost: float64(1 + m.rng.IntN(9))})
			entered[ends[1]] = true
		}
	}

	trueCost = assignment.Judge(g).TrueCosts
	for i := range g.States {
		share := 0.5 + 0.55*m.rng.Float64()
		g.States[i].H = math.Floor(trueCost[i] * share)
	}

	byName := func(a, b graph.Arc) int { return cmp.Compare(g.States[a.To].Name, g.States[b.To].Name) }
	slices.SortFunc(g.Arcs, byName)
	return g, trueCost, !math.IsInf(slices.Max(trueCost), 1) && len(entered) == len(places)
}

// randomStates puts S first and G last, and shuffles the names between them.
func (m maker) randomStates(places [][2]float64) (states []graph.State) {
	letters := m.rng.Perm(len(places) - 2)
	for i, at := range places {
		s := graph.State{Name: "S", X: at[0], Y: at[1], Goal: i == len(places)-1}
		if s.Goal {
			s.Name = "G"
		} else if i > 0 {
			s.Name = string("ABCDEFHJ"[letters[i-1]])
		}
		states = append(states, s)
	}
	return states
}

// consistentGraph is a randomGraph that is ok only if its h is consistent too.
func (m maker) consistentGraph() (g *graph.Graph, ok bool) {
	g, _, ok = m.randomGraph()
	return g, ok && assignment.Judge(g).Consistent()
}

// searching makes a graph to search. Unless ties are allowed, it is good only if no two searches agree.
func (m maker) searching(int) (Searching, bool) {
	g, ok := m.consistentGraph()
	if !ok {
		return Searching{}, false
	}

	e := Searching{graph: g}
	for _, name := range []string{"astar", "greedy", "ucs", "bfs", "dfs"} {
		t, tied := m.trace(g, name)
		sameOrder := func(other Trace) bool { return slices.Equal(other.Order, t.Order) }
		if !m.Ties && (tied || slices.ContainsFunc(e.Traces, sameOrder)) {
			return e, false
		}
		e.Traces = slices.Insert(e.Traces, 0, t)
	}
	isUnasked := func(t Trace) bool { return !m.Asks(assignment.Skill(t.Algo)) }
	e.Traces = slices.DeleteFunc(e.Traces, isUnasked)
	if !m.UsesH() { // the class may not have met h yet
		for i := range g.States {
			g.States[i].H = 0
		}
	}
	e.DOT = g.DOT()
	return e, true
}

// trace runs a search, and reports whether it had to break a tie.
func (m maker) trace(g *graph.Graph, name string) (t Trace, tied bool) {
	r, _ := m.search(run.Problem{Graph: g}, config.Search{Algo: name}) // our graphs are small and complete
	return traceOf(r)
}

// traceOf names the states as a figure does.
func traceOf(r *run.Run) (t Trace, tied bool) {
	t = Trace{Algo: r.Algorithm.Name, Title: r.Algorithm.Title, Path: []string{}}
	if r.Status() == search.Solved {
		t.Cost = r.Cost()
		for id := r.Goal(); id != search.None; id = r.Node(id).Parent {
			t.Path = slices.Insert(t.Path, 0, r.Title(id))
		}
	}

	for step := 1; step <= r.Steps(); step++ {
		frame := r.At(step)
		if frame.Current == search.None { // the frontier was empty
			break
		}
		waiting := frame.Next(r.Len())
		var entries []string
		for _, id := range waiting {
			entries = append(entries, entry(r, id))
		}
		t.Order = append(t.Order, r.Title(frame.Current))
		t.Frontiers = append(t.Frontiers, strings.Join(entries, ", "))

		if step < r.Steps() && len(waiting) > 1 {
			first, second := priority(r, waiting[0]), priority(r, waiting[1])
			tied = tied || (first != "" && first == second)
		}
	}
	return t, tied || hasEqualPaths(r)
}

// hasEqualPaths reports whether a search that minds costs has found two paths of one cost to a state.
func hasEqualPaths(r *run.Run) bool {
	if r.Algorithm.Promise < algo.AlwaysOptimal {
		return false
	}

	seen := map[string]bool{}
	for id := range search.NodeID(r.Len()) {
		seen[entry(r, id)] = true
	}
	return len(seen) < r.Len()
}

// entry writes a node as the key lists it in the frontier.
func entry(r *run.Run, id search.NodeID) string {
	return strings.TrimSpace(r.Title(id) + " " + priority(r, id))
}

// priority writes the number that orders a node in the frontier, or "" for a stack or a queue.
func priority(r *run.Run, id search.NodeID) string {
	if p, ok := r.Algorithm.Order.Priority(r.Node(id)); ok {
		return words.Number(p)
	}
	return ""
}

// The verdicts on a heuristic.
const (
	consistent = iota
	onlyAdmissible
	inadmissible
	verdicts
)

// judging makes a heuristic to judge. It goes round the verdicts, from one that the seed picks.
func (m maker) judging(i int) (Judging, bool) {
	g, trueCost, ok := m.randomGraph()
	if !ok {
		return Judging{}, false
	}

	scrambledSeed := m.Seed * 2654435761 >> 7
	wanted := (scrambledSeed + uint64(i)) % verdicts
	state := m.rng.IntN(len(g.States) - 1)
	if wanted == inadmissible {
		g.States[state].H = trueCost[state] + float64(1+m.rng.IntN(2))
	}

	e := judgingOf(g)
	return e, e.Admissible == (wanted != inadmissible) && e.Consistent == (wanted == consistent)
}
