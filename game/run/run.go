// Package run is a search of any problem with the type of its states hidden,
// and the sentences that explain it.
//
// Start with [Space.Open], which joins a problem and a way of searching in a [Run]. The files named explain*
// and why_not.go word its steps, audit* tests a heuristic, and outside* replays a user's Python.
package run

import (
	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/grid"
	"searchlab/game/puzzle"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// A Run is a search with the type of its states hidden, so that one scene or
// command can show a search of any problem. [Space.Open] makes one, and fills in its functions.
type Run struct {
	*search.Tree
	algo.Method
	Problem   Problem
	Heuristic words.Info

	// Step explores one node and reports whether there is more to do.
	// Space.openOurs sets it to one turn of the loop in ai/search.
	Step func() bool
	// Label names a node's state.
	Label func(search.NodeID) string
	// Title is Label for people: what a graph's picture calls the state.
	Title func(search.NodeID) string
	// Action names the action that led to a node.
	Action func(search.NodeID) string
	// Picture draws a node's state. It is nil if states are known by their names.
	Picture func(search.NodeID) []Block
	// Place is the cell of a maze or the vertex of a graph that a node stands on.
	// It may lie outside a graph that is only a sketch.
	Place func(search.NodeID) int
	// Estimate is h at a cell. It is nil unless a cell is a whole state.
	Estimate func(grid.Cell) float64
	// Pellets lists what a node has left to eat. It is nil for other problems.
	Pellets func(search.NodeID) []grid.Cell
	// Tiles is a node's position. It is nil unless the problem is a puzzle.
	Tiles func(search.NodeID) puzzle.Tiles

	// Err is set if the heuristic failed, which ends the run.
	Err error
	// Reference, if set and solved, lets the run say how far from the cheapest its path is.
	Reference *Run
	// Replay is set for a user's Python, once that has run. Such a search is said to be "outside".
	Replay *transcript.Replay

	givenAction func(search.NodeID) string // the problem's own name for an Action, or ""
	unproven    bool                       // a replay ran out of steps, but there may be a path
	impossible  string                     // why there is no path, if that needs no search
	sound       Soundness
	unit        float64 // how much of an edge's cost the user calls 1
}

// Node returns a node, with its costs in the problem's own units.
func (r *Run) Node(id search.NodeID) search.Node {
	n := r.Tree.Node(id)
	n.G /= r.unit
	n.H /= r.unit
	return n
}

// At rewinds to a step, or to the last if that is beyond it. The bound is in the problem's own units.
func (r *Run) At(step int) search.Frame {
	f := r.Tree.At(min(step, r.Steps()))
	if r.Strategy.Deepen == search.ByCost {
		f.Bound /= r.unit
	}
	f.Status = r.trueStatus(f.Status)
	return f
}

// Status reports how the search stands.
func (r *Run) Status() search.Status { return r.trueStatus(r.Tree.Status()) }

// trueStatus corrects a status of the tree by what only the run knows.
func (r *Run) trueStatus(status search.Status) search.Status {
	switch {
	case r.impossible != "":
		return search.NoPath
	case r.unproven && status == search.NoPath:
		return search.GaveUp
	}
	return status
}

// Counts returns the work done so far.
// For a search outside, Expanded ends as the number of its calls for successors.
func (r *Run) Counts() search.Counts {
	c := r.Tree.Counts()
	if r.Replay != nil && r.Done() {
		c.Expanded = len(r.Replay.Calls)
	}
	return c
}

// Steps returns how many steps have been taken.
func (r *Run) Steps() int { return r.Counts().Explored }

// Done reports whether the run has ended.
func (r *Run) Done() bool { return r.Status() != search.Running || r.Err != nil }

// Advance takes up to n steps, and reports whether there is more to do.
func (r *Run) Advance(n int) bool {
	for ; n > 0 && r.Step(); n-- {
	}
	return !r.Done()
}

// Stride returns how many steps can be taken between two looks at a clock.
func (r *Run) Stride() int {
	if r.Algorithm.Outside != nil && r.Replay == nil { // each step waits for Python
		return 1
	}
	return r.pace()
}

// pace is the Stride of a search that does not wait for anything.
func (r *Run) pace() int {
	if r.Pellets != nil { // its heuristic floods the board
		return 1
	}
	const usualStride = 32
	return usualStride
}

// Cost returns the cost of the solution, once there is one.
func (r *Run) Cost() float64 { return r.Node(r.Goal()).G }

// Optimal reports whether there is a solution that is sure to be the cheapest.
func (r *Run) Optimal() bool {
	// A depth limit can hide a cheaper path, but not one of fewer steps.
	hidden := r.CutOff() && r.Algorithm.Promise != algo.IfCostsAreEqual
	return r.Status() == search.Solved && guarantees(r.Method, r.sound) && !hidden
}

// Excess returns how much more than the cheapest path the solution costs, if that is known.
func (r *Run) Excess() (excess float64, known bool) {
	switch {
	case r.Optimal():
		return 0, true
	case r.Status() == search.Solved && r.Reference != nil && r.Reference.Optimal():
		// The trees' own costs are exact, so equal paths differ by exactly 0.
		cheapest := r.Reference.Tree.Node(r.Reference.Goal()).G
		return (r.Tree.Node(r.Goal()).G - cheapest) / r.unit, true
	}
	return 0, false
}
