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

// table numbers a space's states for a program outside. h is nil if it has no use for one.
func (sp *Space[S]) table(p Problem, h search.Heuristic[S]) (t *transcript.Table, number func(S) int) {
	t, unit, m := &transcript.Table{}, cmp.Or(sp.Unit, 1), p.Maze
	numbers, states := map[S]int{}, []S{}
	xy := func(c grid.Cell) [2]int { x, y := m.XY(c); return [2]int{x, m.H - 1 - y} }
	number = func(s S) int {
		if n, known := numbers[s]; known {
			return n
		}
		state, at := transcript.State{Name: p.title(sp.Label(s)), Goal: sp.Problem.IsGoal(s)}, [2]int{}
		if h != nil {
			state.H = h(s) / unit
		}
		if m != nil {
			state.At = new(xy(grid.Cell(sp.Place(s))))
		} else if _, err := fmt.Sscanf(state.Name+"$", "(%d, %d)$", &at[0], &at[1]); err == nil { // a graph's state that is named as a cell
			state.At = &at
		}
		if m != nil && sp.Pellets != nil {
			state.Food = [][2]int{}
			for _, c := range sp.Pellets(s) {
				state.Food = append(state.Food, xy(c))
			}
		}
		numbers[s], states, t.States = len(states), append(states, s), append(t.States, state)
		return numbers[s]
	}
	t.List = func(from int) (edges []transcript.Edge) {
		used := map[string]bool{}
		for i, e := range sp.Problem.AppendEdges(nil, states[from]) {
			edge := transcript.Edge{To: number(e.To), Cost: e.Cost / unit}
			if m != nil {
				edge.Action = words.Sentence(m.Heading(grid.Cell(sp.Place(states[from])), grid.Cell(sp.Place(e.To))).Word())
			} else if sp.Action != nil {
				edge.Action = sp.Action(states[from], i, e.To)
			}
			edge.Action = cmp.Or(edge.Action, t.States[from].Name+"->"+t.States[edge.To].Name)
			if used[edge.Action] {
				edge.Action += fmt.Sprint(" #", i+1)
			}
			used[edge.Action], edges = true, append(edges, edge)
		}
		return edges
	}
	number(sp.Problem.Start())
	if m != nil {
		t.Board = boardRows(m)
	}
	return t, number
}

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

// EstimateBy replaces the heuristic with one that runs outside.
func (sp *Space[S]) EstimateBy(p Problem, info words.Info, estimate transcript.Estimator) {
	table, number := sp.table(p, nil)
	known, unit := map[S]float64{}, cmp.Or(sp.Unit, 1)
	var fault error
	sp.Heuristic, sp.Estimate, sp.Sound = info, nil, Soundness{EqualCosts: sp.Sound.EqualCosts}
	sp.Err = func() error { return fault }
	sp.H = func(s S) float64 {
		if _, asked := known[s]; !asked && fault == nil {
			known[s], fault = estimate(table, number(s))
		}
		return known[s] * unit
	}
}
