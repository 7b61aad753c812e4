// Package search is one search loop that can be stepped and rewound.
// Depth-first, breadth-first, uniform-cost, greedy, A* and the two deepening
// searches are all that loop with a different [Strategy]. A search that does
// not fit the loop is a plain function: see [Written].
//
// To use it, describe a [Problem], give it to [New] with a strategy such as [AStar], and call [Search.Run].
// To read it, start at loop.go, which is the lecture's slide, and go on to strategy.go and frontier.go.
package search

// A Problem is a start state, a goal test and a successor function.
// Its answers must not change while it is searched.
type Problem[S comparable] interface {
	Start() S
	IsGoal(S) bool
	// AppendEdges appends the successors of s to dst, in a fixed order.
	AppendEdges(dst []Edge[S], s S) []Edge[S]
}

// An Edge is an action: where it leads and what it costs. Cost is not negative.
type Edge[S comparable] struct {
	To   S
	Cost float64
}

// A Heuristic estimates the cost from a state to the nearest goal.
type Heuristic[S comparable] func(S) float64

// Indexed is for a Problem that can number its states from 0 to NumStates-1.
// The search then remembers them in a slice, which is faster than a map.
type Indexed[S comparable] interface {
	NumStates() int
	Index(S) int
}

// Reversible is for a Problem that can be searched backwards, from its goals.
type Reversible[S comparable] interface {
	Goals() []S
	// AppendEdgesInto appends the edges that lead to s, each with To set to where it comes from.
	AppendEdgesInto(dst []Edge[S], s S) []Edge[S]
}
