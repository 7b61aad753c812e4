package survivor

import (
	"maps"
	"slices"

	"searchlab/game/grid"
)

// How much of its thinking a Decision keeps. More would be a tangle to look at.
const (
	shownRounds = 6
	shownMoves  = 12
	shownWays   = 4
)

// A Decision is a move and the thinking behind it.
type Decision struct {
	Move     grid.Dir
	Detour   bool // a move that led more directly to food was too risky
	Expanded int

	Futures, Escapes int           // how many it sampled, none if no ghost is near, and how many had a way out
	WaysOut          [][]grid.Cell // how some of those escapes begin, from the cell that it moves to
	Likely           []Sighting
}

// A Sighting is a cell, and the share of futures in which a dangerous ghost soon enters it.
type Sighting struct {
	Cell  grid.Cell
	Share float32
}

// beginDescribing notes the chosen move, and reports whether it has futures to show.
func (d *Deliberation) beginDescribing() (more bool) {
	e := &d.agent.escape
	d.Decision = Decision{Move: d.best.move, Detour: d.best.detour > 0, Expanded: e.expanded}
	next := d.state.Move(d.best.move)
	e.pose(next)

	d.describing = true
	d.sightings = map[grid.Cell]int{}
	return !next.Over() && len(e.root.Ghosts) > 0
}

// describeFuture tries one future of the chosen move again, to keep what can be drawn.
func (d *Deliberation) describeFuture() (more bool) {
	e, decision := &d.agent.escape, &d.Decision
	if e.longestRun(&d.futures[decision.Futures]) == horizon {
		decision.Escapes++
		decision.addWayOut(e.run[:min(e.end, shownMoves)+1])
	}
	for _, c := range e.ghostCells() {
		d.sightings[c]++
	}
	decision.Futures++
	if decision.Futures < samples {
		return true
	}

	for _, c := range slices.Sorted(maps.Keys(d.sightings)) {
		decision.Likely = append(decision.Likely, Sighting{c, float32(d.sightings[c]) / samples})
	}
	return false
}

func (d *Decision) addWayOut(run []moment) {
	if len(d.WaysOut) == shownWays {
		return
	}
	way := make([]grid.Cell, len(run))
	for i := range run {
		way[i] = run[i].agent
	}
	if !slices.ContainsFunc(d.WaysOut, func(other []grid.Cell) bool { return slices.Equal(way, other) }) {
		d.WaysOut = append(d.WaysOut, way)
	}
}

// ghostCells returns the cells that dangerous ghosts enter early in the run last tried, each once.
func (e *escapeSearch) ghostCells() (cells []grid.Cell) {
	for _, now := range e.run[:min(e.end, shownRounds)+1] {
		for _, g := range now.ghosts[:len(e.root.Ghosts)] {
			if g.Scared == 0 && !slices.Contains(cells, g.At) {
				cells = append(cells, g.At)
			}
		}
	}
	return cells
}
