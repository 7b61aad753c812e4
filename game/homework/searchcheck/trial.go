package searchcheck

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/homework/internal/course"
	"searchlab/game/transcript"
)

// A trial is a small graph to search. Its start is state 0, and its heuristic is consistent.
type trial struct {
	*graph.Graph
	// cells holds the place of each state, if the trial is a maze. Code may rely on all that is true of
	// the course's mazes: an action is the way that it goes, every move can be undone, and a move costs
	// what the cell entered does.
	cells []course.Cell
	// testsRepeats marks the trial that shows a repeated expansion just when CS188's own tests would.
	testsRepeats bool
	// posed is the problem of a trial in a fixed list, which never changes. It is made, and sent to Python, only once.
	posed *transcript.Table
}

// maze joins each cell to those beside it. costs holds the cost of entering each.
func maze(cells []course.Cell, costs []float64) trial {
	g := &graph.Graph{States: make([]graph.State, len(cells))}
	for from, at := range cells {
		for _, way := range course.Compass() {
			if to := slices.Index(cells, way.From(at)); to >= 0 {
				g.Arcs = append(g.Arcs, graph.Arc{From: from, To: to, Cost: costs[to]})
			}
		}
	}
	return trial{Graph: g, cells: cells}
}

// addArc adds an arc, unless it is a loop or its two ends have one already.
func addArc(g *graph.Graph, a graph.Arc) {
	isTwin := func(b graph.Arc) bool { return b.From == a.From && b.To == a.To }
	if a.From != a.To && !slices.ContainsFunc(g.Arcs, isTwin) {
		g.Arcs = append(g.Arcs, a)
	}
}

func (t trial) startsAtGoal() bool { return t.States[0].Goal }

func (t trial) hasPath() bool {
	reached := []int{0}
	for i := 0; i < len(reached); i++ {
		for _, a := range t.Arcs {
			if a.From == reached[i] && !slices.Contains(reached, a.To) {
				reached = append(reached, a.To)
			}
		}
	}
	return slices.ContainsFunc(reached, func(state int) bool { return t.States[state].Goal })
}

// isPlainerThan orders trials by their states, then by their goals, and then by their arcs.
func (t trial) isPlainerThan(other trial) bool {
	size := func(t trial) []int { return []int{len(t.States), len(t.Goals()), len(t.Arcs)} }
	return slices.Compare(size(t), size(other)) < 0
}

// makeConsistent lowers h until it is 0 at each goal, and drops by no more than any arc costs.
func (t trial) makeConsistent() {
	for _, goal := range t.Goals() {
		t.States[goal].H = 0
	}
	for range t.States {
		for _, a := range t.Arcs {
			t.States[a.From].H = min(t.States[a.From].H, a.Cost+t.States[a.To].H)
		}
	}
}

// name calls the start S, the goals G, H and so on, and the other states A to F.
// A maze's states are its cells.
func (t trial) name(state int) string {
	if t.cells != nil {
		return fmt.Sprintf("(%d, %d)", t.cells[state][0], t.cells[state][1])
	}
	if state == 0 {
		return "S"
	}

	alike := 0 // earlier states that are goals if this one is, and are not if it is not
	for _, earlier := range t.States[1:state] {
		if earlier.Goal == t.States[state].Goal {
			alike++
		}
	}
	switch {
	case t.States[state].Goal:
		return string(rune('G' + alike))
	case 'A'+alike < 'G':
		return string(rune('A' + alike))
	}
	return fmt.Sprint("N", state)
}

func (t trial) action(a graph.Arc) string {
	for _, way := range course.Compass() {
		if t.cells != nil && way.From(t.cells[a.From]) == t.cells[a.To] {
			return way.Name
		}
	}
	return t.name(a.From) + "->" + t.name(a.To)
}

func (t trial) problem() course.Problem {
	if t.posed != nil {
		return course.Problem{Table: t.posed}
	}

	out := &transcript.Table{List: func(state int) (edges []transcript.Edge) {
		for _, a := range t.Arcs {
			if a.From == state {
				edges = append(edges, transcript.Edge{To: a.To, Action: t.action(a), Cost: a.Cost})
			}
		}
		return edges
	}}

	for i, s := range t.States {
		state := transcript.State{Name: t.name(i), Goal: s.Goal, H: s.H}
		if t.cells != nil {
			state.At = &t.cells[i]
		}
		out.States = append(out.States, state)
	}
	return course.Problem{Table: out}
}

// unexpectedOrders has a sentence for each state of a graph whose successors are not in alphabetical order.
// A fault may depend on that order, and a picture does not show it.
func (t trial) unexpectedOrders() (sentences []string) {
	if t.cells != nil { // a maze has the course's own order
		return nil
	}
	for state := range t.States {
		var successors []string
		for _, e := range t.problem().Edges(state) {
			successors = append(successors, t.name(e.To))
		}
		if !slices.IsSorted(successors) {
			order := strings.Join(successors, ", ")
			sentences = append(sentences, fmt.Sprintf("%s lists its successors in the order %s.", t.name(state), order))
		}
	}
	return sentences
}

// dot writes the trial as a graph file. Only a search that reads h gets one.
func (t trial) dot(informed bool) string {
	g := &graph.Graph{States: slices.Clone(t.States)}
	for i := range g.States {
		state := &g.States[i]
		state.Name = t.name(i)
		state.X, state.Y = t.position(i)
		if !informed {
			state.H = 0
		}

		for _, a := range t.Arcs {
			if a.From != i {
				continue
			}
			g.Arcs = append(g.Arcs, a)
			if t.cells != nil {
				g.Actions = append(g.Actions, t.action(a))
			}
		}
	}
	return g.DOT()
}

// position puts a maze's states at their cells. It puts a graph's in a ring, from the start on the left
// to a goal on the right, with the others above and below in turn.
func (t trial) position(state int) (x, y float64) {
	const cellSide, halfWidth, halfHeight = 110, 170, 70
	if t.cells != nil {
		return float64(cellSide * t.cells[state][0]), float64(-cellSide * t.cells[state][1])
	}

	goal := slices.Max(t.Goals())
	switch state {
	case 0:
		return -halfWidth, 0
	case goal:
		return halfWidth, 0
	}

	nth := state - 1 // among the states between those two
	if state > goal {
		nth--
	}
	places := (len(t.States)-1)/2 + 1
	angle := math.Pi * (1 - float64(nth/2+1)/float64(places))
	if nth%2 == 0 {
		angle = -angle
	}
	return math.Round(halfWidth * math.Cos(angle)), math.Round(halfHeight * math.Sin(angle))
}
