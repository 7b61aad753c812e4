package survivor

import (
	"maps"
	"slices"

	"searchlab/game/arcade"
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

// describe goes through the futures of the chosen move again, to keep what can be drawn.
func (a *Agent) describe(s arcade.State, futures []future) Decision {
	e := &a.escape
	d := Decision{Expanded: e.expanded}
	e.pose(s)
	if s.Over() || len(e.root.Ghosts) == 0 {
		return d
	}
	d.Futures = len(futures)
	sightings := map[grid.Cell]int{}
	for i := range futures {
		if e.longestRun(&futures[i]) == horizon {
			d.Escapes++
			d.addWayOut(e.run[:min(e.end, shownMoves)+1])
		}
		for _, c := range e.ghostCells() {
			sightings[c]++
		}
	}
	for _, c := range slices.Sorted(maps.Keys(sightings)) {
		d.Likely = append(d.Likely, Sighting{c, float32(sightings[c]) / float32(len(futures))})
	}
	return d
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
