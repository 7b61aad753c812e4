package searchview

import (
	"math"

	"searchlab/scenes/internal/canvas"
)

// mostTidiedArcs keeps a frame quick, since each cost is held against every other arc.
const mostTidiedArcs = 150

// CostAt returns where an arc's cost is written. That is its middle, unless another arc or a state is there.
// Then it is the nearest clear place along the arc, or failing that the clearest.
func (d Diagram) CostAt(arc int) canvas.Point {
	const enoughRoom = 13
	middle := d.Middle(arc)
	pair := ends(d.Arcs[arc])
	if pair[0] == pair[1] || len(d.Arcs) > mostTidiedArcs {
		return middle
	}

	best, mostRoom := middle, d.roomAt(middle, arc)
	for _, towardsEnd := range []float64{0.12, 0.24, 0.36, 0.48, 0.6} {
		for _, state := range pair {
			if mostRoom >= enoughRoom {
				return best
			}
			place := middle.Lerp(d.At(state), towardsEnd)
			if room := d.roomAt(place, arc); room > mostRoom {
				best, mostRoom = place, room
			}
		}
	}
	return best
}

// roomAt returns how far a point on an arc is from the nearest other arc, or from the rim of a state.
func (d Diagram) roomAt(p canvas.Point, arc int) float64 {
	room := math.Inf(1)
	for i, other := range d.Arcs {
		from, to := d.At(other.From), d.At(other.To)
		room = min(room, p.Sub(from).Len()-d.Radius, p.Sub(to).Len()-d.Radius)
		if i != arc {
			bend := d.Middle(i)
			room = min(room, distanceToSegment(p, from, bend), distanceToSegment(p, bend, to))
		}
	}
	return room
}

func distanceToSegment(p, from, to canvas.Point) float64 {
	along, offset := to.Sub(from), p.Sub(from)
	squaredLength := along.X*along.X + along.Y*along.Y
	if squaredLength == 0 {
		return offset.Len()
	}
	share := (offset.X*along.X + offset.Y*along.Y) / squaredLength
	return p.Sub(from.Lerp(to, canvas.Clamp(share, 0, 1))).Len()
}
