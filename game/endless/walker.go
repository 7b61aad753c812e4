package endless

import "searchlab/game/grid"

// cellLength is the distance between two neighbouring cells. Speeds are in these units for each tick, and
// all are whole numbers, so a run is the same on every machine.
const cellLength = 1200

// touchingDistance is a little less than two bodies side by side, so that a near miss is a miss.
const touchingDistance = cellLength * 55 / 100

// A Walker is someone on the way from one cell to the next. When it stands in a cell, From and To are equal.
type Walker struct {
	From, To grid.Cell
	Facing   grid.Dir

	along  int // how far it is from From
	pace   int // how far it went in the last tick
	walked int
}

func standingAt(cell grid.Cell) Walker { return Walker{From: cell, To: cell, Facing: grid.Stay} }

// Cell returns the cell that holds most of the walker.
func (w Walker) Cell() grid.Cell {
	if w.along < cellLength/2 {
		return w.From
	}
	return w.To
}

// Glide returns how much of its present step it will have made, from 0 to 1, after a part of a tick.
// Frames do not fall on ticks, so a screen needs that part to move it evenly.
func (w Walker) Glide(partOfTick float64) float64 {
	return min((float64(w.along)+float64(w.pace)*partOfTick)/cellLength, 1)
}

// Stride returns how far it has walked in all, in cells.
func (w Walker) Stride() float64 { return float64(w.walked) / cellLength }

func (w Walker) standing() bool { return w.From == w.To }

// walk goes some distance. In the middle of each cell it asks for the next move, and stops if that is Stay.
func (w *Walker) walk(board *grid.Maze, distance int, next func() grid.Dir) {
	w.pace = distance
	for distance > 0 {
		if w.standing() {
			move := next()
			if move == grid.Stay {
				return
			}
			w.Facing = move
			w.To = board.Step(w.From, move)
		}

		covered := min(distance, cellLength-w.along)
		distance -= covered
		w.along += covered
		w.walked += covered
		if w.along == cellLength {
			w.From = w.To
			w.along = 0
		}
	}
}

// turnBack heads for the cell that the walker was leaving.
func (w *Walker) turnBack() {
	w.From, w.To = w.To, w.From
	w.along = cellLength - w.along
	w.Facing = w.Facing.Opposite()
}

func (w Walker) touches(other Walker, m *grid.Maze) bool {
	x, y := w.position(m)
	otherX, otherY := other.position(m)
	return max(x-otherX, otherX-x)+max(y-otherY, otherY-y) < touchingDistance
}

func (w Walker) position(m *grid.Maze) (x, y int) {
	fromX, fromY := m.XY(w.From)
	toX, toY := m.XY(w.To)
	return fromX*cellLength + (toX-fromX)*w.along, fromY*cellLength + (toY-fromY)*w.along
}
