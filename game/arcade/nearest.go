package arcade

import (
	"iter"
	"maps"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
)

// Danger costs most in a ghost's own cell, and a quarter as much with each step away.
const (
	ghostDanger = 400
	dangerReach = 3 // steps
	endingScare = 2 // A scare with so few moves left is no protection.
)

// Nearest is the replanner's problem: reach any pellet. A state is a cell.
// Cells near a ghost that is not scared cost extra.
type Nearest struct {
	*grid.Route
	state  State
	danger map[grid.Cell]float64
	field  []int32 // Manhattan distance to the nearest pellet; made when first needed
}

// NewNearest poses the problem. route must be of the state's board.
func NewNearest(s State, route *grid.Route) *Nearest {
	p := &Nearest{Route: route.Between(s.Agent), state: s, danger: map[grid.Cell]float64{}}
	for _, g := range s.Ghosts {
		if g.Scared <= endingScare {
			p.spread(g.At, ghostDanger, dangerReach)
		}
	}
	return p
}

// spread marks a cell as costly, and its neighbours as less so.
func (p *Nearest) spread(c grid.Cell, cost float64, reach int) {
	if c == grid.Nowhere || reach < 0 || p.danger[c] >= cost {
		return
	}
	p.danger[c] = cost
	for d := grid.North; d <= grid.West; d++ {
		p.spread(p.state.Board.Step(c, d), cost/4, reach-1)
	}
}

// IsGoal reports whether a cell holds a pellet.
func (p *Nearest) IsGoal(c grid.Cell) bool { return p.state.Pellets.Has(c) }

// AppendEdges appends the steps from a cell, with the danger added to their costs.
func (p *Nearest) AppendEdges(dst []search.Edge[grid.Cell], c grid.Cell) []search.Edge[grid.Cell] {
	n := len(dst)
	dst = p.Route.AppendEdges(dst, c)
	for i := n; i < len(dst); i++ {
		dst[i].Cost += p.danger[dst[i].To]
	}
	return dst
}

// Danger yields the cells that cost extra, and how much.
func (p *Nearest) Danger() iter.Seq2[grid.Cell, float64] { return maps.All(p.danger) }

// Manhattan is the distance to the nearest pellet, walls ignored.
func (p *Nearest) Manhattan(c grid.Cell) float64 {
	m := p.state.Board
	if p.field == nil {
		// Most plans are a step or two long, so look around first.
		x, y := m.XY(c)
		const nearby = 8
		for r := range nearby {
			for dx := -r; dx <= r; dx++ {
				dy := r - max(dx, -dx)
				if p.IsGoal(m.At(x+dx, y+dy)) || p.IsGoal(m.At(x+dx, y-dy)) {
					return float64(r)
				}
			}
		}
		p.field = manhattanField(m, p.state.Pellets)
	}
	return float64(p.field[c])
}

// manhattanField returns each cell's Manhattan distance to the nearest pellet.
// It takes two passes over the board: one forwards, and one backwards.
func manhattanField(m *grid.Maze, pellets Set) []int32 {
	d := slices.Repeat([]int32{int32(m.W + m.H)}, len(m.Terrain))
	for c := range pellets.All() {
		d[c] = 0
	}
	relax := func(c grid.Cell, step int) {
		x, y := m.XY(c)
		for _, from := range [...]grid.Cell{m.At(x-step, y), m.At(x, y-step)} {
			if from != grid.Nowhere {
				d[c] = min(d[c], d[from]+1)
			}
		}
	}
	for c := range d {
		relax(grid.Cell(c), 1)
	}
	for c := range slices.Backward(d) {
		relax(grid.Cell(c), -1)
	}
	return d
}
