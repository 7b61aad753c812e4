// Package dstar is D* Lite (Koenig and Likhachev, 2002) on a four-way grid.
// It keeps each cell's cost to the nearest goal,
// and after a change repairs only the costs that the agent needs.
package dstar

import (
	"math"
	"slices"

	"searchlab/game/grid"
)

// A Planner holds its own copy of the world.
// Tell it what has changed, call Step until that reports false, and read Path.
type Planner struct {
	maze  *grid.Maze // for its size alone
	moves []grid.Dir
	cells []cell
	queue queue // the cells whose g and rhs differ
	start grid.Cell
	moved float64 // how far the start has moved in all. New keys add it, so that old keys are never too high
}

// A cell is what the planner knows of one. The names g and rhs are those of the paper.
type cell struct {
	cost   float64 // of a step into it; infinite for a wall
	goal   bool
	g, rhs float64 // its cost to a goal as last settled, and as its neighbours now have it
}

// New returns a planner for a world of walls with no goal.
// Of equal paths it takes the one with the earlier moves.
func New(size *grid.Maze, moves []grid.Dir, start grid.Cell) *Planner {
	unknown := cell{cost: math.Inf(1), g: math.Inf(1), rhs: math.Inf(1)}
	return &Planner{
		maze:  size,
		moves: moves,
		start: start,
		cells: slices.Repeat([]cell{unknown}, len(size.Terrain)),
		queue: queue{place: make([]int, len(size.Terrain))},
	}
}

// MoveTo puts the start somewhere else.
func (p *Planner) MoveTo(start grid.Cell) {
	p.moved += p.h(start)
	p.start = start
}

// Set says what a step into a cell costs now, at least 1, and whether it is a goal.
func (p *Planner) Set(c grid.Cell, cost float64, goal bool) {
	if was := &p.cells[c]; was.cost != cost || was.goal != goal {
		was.cost, was.goal = cost, goal
		p.updateAround(c)
	}
}

// Step expands one cell and returns it. It reports false once the start's cost is known.
func (p *Planner) Step() (expanded grid.Cell, more bool) {
	for p.queue.Len() > 0 {
		first, start := p.queue.entries[0], p.cells[p.start]
		if start.g == start.rhs && !first.key.less(p.key(p.start)) {
			break
		}
		if now := p.key(first.cell); first.key.less(now) { // it was queued before the start moved
			p.queue.put(first.cell, now)
			continue
		}

		if c := &p.cells[first.cell]; c.g > c.rhs {
			c.g = c.rhs
		} else {
			c.g = math.Inf(1) // Its old cost is now too low, so it must be worked out again.
		}
		p.updateAround(first.cell)
		return first.cell, true
	}
	return grid.Nowhere, false
}

// Path returns the cheapest moves from the start to a goal, or nil if there are none.
func (p *Planner) Path() (moves []grid.Dir) {
	if math.IsInf(p.cells[p.start].g, 1) {
		return nil
	}
	for at := p.start; !p.cells[at].goal; {
		move, _ := p.best(at)
		moves = append(moves, move)
		at = p.next(at, move)
	}
	return moves
}

// next returns the cell that a move leads to, even if that is a wall, or Nowhere at the edge.
func (p *Planner) next(c grid.Cell, d grid.Dir) grid.Cell {
	x, y := p.maze.XY(c)
	dx, dy := d.Delta()
	return p.maze.At(x+dx, y+dy)
}

// best returns the move from a cell whose cost, plus the g that it leads to, is the lowest.
func (p *Planner) best(c grid.Cell) (move grid.Dir, cost float64) {
	cost = math.Inf(1)
	for _, d := range p.moves {
		to := p.next(c, d)
		if to == grid.Nowhere {
			continue
		}
		if through := p.cells[to].cost + p.cells[to].g; through < cost {
			move, cost = d, through
		}
	}
	return move, cost
}

// updateAround updates a cell and its neighbours.
func (p *Planner) updateAround(c grid.Cell) {
	p.update(c)
	for _, d := range p.moves {
		if next := p.next(c, d); next != grid.Nowhere {
			p.update(next)
		}
	}
}

// update works out a cell's rhs again, and keeps the cell in the queue just if that differs from its g.
func (p *Planner) update(at grid.Cell) {
	c := &p.cells[at]
	switch {
	case math.IsInf(c.cost, 1):
		c.rhs = math.Inf(1)
	case c.goal:
		c.rhs = 0
	default:
		_, c.rhs = p.best(at)
	}
	if c.g == c.rhs {
		p.queue.remove(at)
	} else {
		p.queue.put(at, p.key(at))
	}
}

// h estimates the cost from the start to a cell. The search runs backwards, so that is what is left.
func (p *Planner) h(c grid.Cell) float64 { return grid.Manhattan(p.maze.Offset(p.start, c)) }

// key returns a cell's place in the queue.
func (p *Planner) key(c grid.Cell) key {
	g := min(p.cells[c].g, p.cells[c].rhs)
	return key{g + p.h(c) + p.moved, g}
}
