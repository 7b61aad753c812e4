package run

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// A numbering numbers a space's states as they are reached, and lists them in a table for a program outside.
type numbering[S comparable] struct {
	space   *Space[S]
	problem Problem
	h       search.Heuristic[S] // nil if the program has no use for one
	table   *transcript.Table
	numbers map[S]int
	states  []S
}

// numbering returns one that has reached only the start, which is state 0.
func (sp *Space[S]) numbering(p Problem, h search.Heuristic[S]) *numbering[S] {
	n := &numbering[S]{space: sp, problem: p, h: h, numbers: map[S]int{}}
	n.table = &transcript.Table{List: n.edgesFrom}
	if p.Maze != nil {
		n.table.Board = boardRows(p.Maze)
	}
	n.number(sp.Problem.Start())
	return n
}

// number returns a state's number, and gives it the next one if it has none.
func (n *numbering[S]) number(s S) int {
	if number, known := n.numbers[s]; known {
		return number
	}
	n.numbers[s] = len(n.states)
	n.states = append(n.states, s)
	n.table.States = append(n.table.States, n.describe(s))
	return n.numbers[s]
}

func (n *numbering[S]) describe(s S) transcript.State {
	sp, m := n.space, n.problem.Maze
	state := transcript.State{Name: n.problem.title(sp.Label(s)), Goal: sp.Problem.IsGoal(s)}
	if n.h != nil {
		state.H = n.h(s) / sp.unit()
	}
	if m == nil {
		state.At = positionNamed(state.Name)
		return state
	}

	state.At = new(position(m, n.cell(s)))
	if sp.Pellets != nil {
		state.Food = [][2]int{}
		for _, c := range sp.Pellets(s) {
			state.Food = append(state.Food, position(m, c))
		}
	}
	return state
}

func (n *numbering[S]) cell(s S) grid.Cell { return grid.Cell(n.space.Place(s)) }

// edgesFrom lists a state's edges, each with an action that no other of them has.
func (n *numbering[S]) edgesFrom(from int) (edges []transcript.Edge) {
	used := map[string]bool{}
	for i, e := range n.space.Problem.AppendEdges(nil, n.states[from]) {
		to := n.number(e.To)
		byEnds := n.table.States[from].Name + "->" + n.table.States[to].Name
		action := cmp.Or(n.action(n.states[from], i, e.To), byEnds)
		if used[action] {
			action += fmt.Sprint(" #", i+1)
		}
		used[action] = true
		edges = append(edges, transcript.Edge{To: to, Cost: e.Cost / n.space.unit(), Action: action})
	}
	return edges
}

// action returns the name of an edge, or "" if it has none.
func (n *numbering[S]) action(from S, edge int, to S) string {
	if m := n.problem.Maze; m != nil {
		return words.Sentence(m.Heading(n.cell(from), n.cell(to)).Word())
	}
	if n.space.Action != nil {
		return n.space.Action(from, edge, to)
	}
	return ""
}

// position returns a cell's x and y as homework has them, with y upwards.
func position(m *grid.Maze, c grid.Cell) [2]int {
	x, y := m.XY(c)
	return [2]int{x, m.H - 1 - y}
}

// positionNamed returns nil unless a graph's state is named as a cell, such as (3, 4).
func positionNamed(name string) *[2]int {
	var at [2]int
	if _, err := fmt.Sscanf(name+"$", "(%d, %d)$", &at[0], &at[1]); err != nil {
		return nil
	}
	return &at
}

// boardRows draws a maze as homework has it, with % for a wall and a dot for what is to be reached.
func boardRows(m *grid.Maze) (rows []string) {
	target, marks := grid.Pellet, bytes.Repeat([]byte{' '}, len(m.Items))
	if slices.Contains(m.Items, grid.Goal) {
		target = grid.Goal
	}
	for c, item := range m.Items {
		if !m.Open(grid.Cell(c)) {
			marks[c] = '%'
		} else if item == target {
			marks[c] = '.'
		}
	}
	for row := range slices.Chunk(marks, m.W) {
		rows = append(rows, string(row))
	}
	return rows
}

// EstimateBy replaces the heuristic with one that runs outside. That is asked once about each state.
func (sp *Space[S]) EstimateBy(p Problem, info words.Info, estimate transcript.Estimator) {
	n := sp.numbering(p, nil)
	known := map[S]float64{}
	var fault error

	sp.Heuristic = info
	sp.Estimate = nil
	sp.Sound = Soundness{EqualCosts: sp.Sound.EqualCosts}
	sp.Err = func() error { return fault }
	sp.H = func(s S) float64 {
		if _, asked := known[s]; !asked && fault == nil {
			known[s], fault = estimate(n.table, n.number(s))
		}
		return known[s] * sp.unit()
	}
}
