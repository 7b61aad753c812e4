package graph

import (
	"strconv"

	"searchlab/ai/search"
)

// NumberLine is the search from 0 to a number, by steps of +1 and -1. It has no end either way.
type NumberLine int

func (n NumberLine) Start() int        { return 0 }
func (n NumberLine) IsGoal(s int) bool { return s == int(n) }

func (n NumberLine) AppendEdges(dst []search.Edge[int], s int) []search.Edge[int] {
	return append(dst, search.Edge[int]{To: s + 1, Cost: 1}, search.Edge[int]{To: s - 1, Cost: 1})
}

func (n NumberLine) Goals() []int { return []int{int(n)} }
func (n NumberLine) AppendEdgesInto(dst []search.Edge[int], s int) []search.Edge[int] {
	return n.AppendEdges(dst, s)
}

// A UniformTree has the same number of children at every node, and its last leaf is the goal.
// Its states are numbered level by level, from 0 at the root.
type UniformTree struct{ branching, inner, size int }

// NewUniformTree reports false if the tree has more than 10¹⁵ nodes.
func NewUniformTree(branching, depth int) (UniformTree, bool) {
	t := UniformTree{branching: branching, size: 1}
	for range depth {
		t.inner, t.size = t.size, t.size*branching+1
		if float64(t.size) > 1e15 {
			return t, false
		}
	}
	return t, true
}

// Size returns the number of states.
func (t UniformTree) Size() int { return t.size }

func (t UniformTree) Start() int        { return 0 }
func (t UniformTree) IsGoal(s int) bool { return s == t.size-1 }

func (t UniformTree) AppendEdges(dst []search.Edge[int], s int) []search.Edge[int] {
	for i := 1; i <= t.branching && s < t.inner; i++ {
		dst = append(dst, search.Edge[int]{To: s*t.branching + i, Cost: 1})
	}
	return dst
}

func (t UniformTree) Goals() []int { return []int{t.size - 1} }
func (t UniformTree) AppendEdgesInto(dst []search.Edge[int], s int) []search.Edge[int] {
	if s == 0 {
		return dst
	}
	return append(dst, search.Edge[int]{To: (s - 1) / t.branching, Cost: 1})
}

// Sketch draws the states from first to last of a problem whose states are numbers.
func Sketch(p search.Problem[int], first, last int) *Graph {
	g := &Graph{Start: p.Start() - first}
	_, bothWays := p.(NumberLine)
	for s := first; s <= last; s++ {
		g.States = append(g.States, State{Name: strconv.Itoa(s), Goal: p.IsGoal(s)})
		for _, e := range p.AppendEdges(nil, s) {
			if e.To > s && e.To <= last {
				g.Arcs = append(g.Arcs, Arc{s - first, e.To - first, e.Cost, bothWays})
			}
		}
	}
	g.Lay()
	return g
}
