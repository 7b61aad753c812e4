package cast

import (
	"slices"

	"searchlab/game/grid"
)

// A Plan is a route that a character has just found, with all that it may speak of.
type Plan struct {
	Board   *grid.Maze
	From    grid.Cell   // where it stands
	Route   []grid.Cell // the cells after From, up to its goal; empty if it has found no way
	Barred  []grid.Cell // where its first step may not go, since a ghost cannot turn round
	Hunting bool        // its goal is the player, and not a pellet
	Cut     bool        // a new wall has just cut its last plan
}

// The methods below need a Route that is not empty.

func (p Plan) goal() grid.Cell { return p.Route[len(p.Route)-1] }

func (p Plan) cost() (total int) {
	for _, cell := range p.Route {
		total += p.Board.Terrain[cell].Cost()
	}
	return total
}

func (p Plan) isWet(cell grid.Cell) bool { return p.Board.Terrain[cell].Cost() > 1 }

func (p Plan) wetSteps() (count int) {
	for _, cell := range p.Route {
		if p.isWet(cell) {
			count++
		}
	}
	return count
}

// looksNearer reports whether a cell is nearer to the goal than From is, walls ignored.
func (p Plan) looksNearer(cell grid.Cell) bool {
	x, y := p.Board.Offset(cell, p.goal())
	fromX, fromY := p.Board.Offset(p.From, p.goal())
	return x+y < fromX+fromY
}

// isInACup reports whether walls stop every step that looks nearer to the goal.
func (p Plan) isInACup() bool {
	return !slices.ContainsFunc(grid.Order(false), func(d grid.Dir) bool {
		next := p.Board.Step(p.From, d)
		return next != grid.Nowhere && p.looksNearer(next)
	})
}

// goesRoundWater reports whether the route is dry, and there are shorter ones, but all of those are wet.
func (p Plan) goesRoundWater() bool {
	steps := len(p.Route)
	return p.wetSteps() == 0 && p.fewestSteps() < steps && p.fewestStepsAvoiding(p.isWet) == steps
}

func (p Plan) fewestSteps() int { return p.fewestStepsAvoiding(func(grid.Cell) bool { return false }) }

// fewestStepsAvoiding spreads from From until it meets the goal. It looks no further than the route's length.
func (p Plan) fewestStepsAvoiding(avoid func(grid.Cell) bool) int {
	reached := map[grid.Cell]bool{p.From: true}
	frontier := []grid.Cell{p.From}
	steps := 0
	for ; steps < len(p.Route) && !reached[p.goal()]; steps++ {
		var further []grid.Cell
		for _, cell := range frontier {
			for _, d := range grid.Order(false) {
				next := p.Board.Step(cell, d)
				isBarred := cell == p.From && slices.Contains(p.Barred, next)
				if next != grid.Nowhere && !reached[next] && !isBarred && !avoid(next) {
					reached[next] = true
					further = append(further, next)
				}
			}
		}
		frontier = further
	}
	return steps
}
