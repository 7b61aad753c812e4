package canvas

import "math"

// A LabelRoom finds places for labels that cover as little as they can.
type LabelRoom struct {
	Area  Rect
	taken []obstacle
}

// rankWeight is the harm in each step from the best side for a label towards the worst.
const rankWeight = 0.1

// TextWeight is the harm in covering other text, which leaves both unreadable.
const TextWeight = 8

type obstacle struct {
	Rect
	weight float64
}

// Take marks a place that labels should keep off. The weight is the harm in covering a unit of its area.
func (l *LabelRoom) Take(r Rect, weight float64) {
	const most = 600 // a graph with more is too dense to label well
	if len(l.taken) < most && l.Area.Has(r.Centre()) {
		l.taken = append(l.taken, obstacle{r, weight})
	}
}

// Beside places a box at some distance from a point: below it, if nothing is in the way.
// The place is then taken.
func (l *LabelRoom) Beside(at Point, distance, w, h float64) (best Rect) {
	sides := []Point{ // the best first
		{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1},
		{0.5, 1}, {-0.5, 1}, {0.5, -1}, {-0.5, -1}, {1, 0.5}, {-1, 0.5}, {1, -0.5}, {-1, -0.5},
	}
	const rings, betweenRings, ringWeight = 3, 4, 30 // a label that stands further off is harder to match
	least := math.Inf(1)
	for rank := range rings * len(sides) {
		side, ring := sides[rank%len(sides)], float64(rank/len(sides))
		reach := (distance + ring*betweenRings) / side.Len()
		r := at.Add(Pt(side.X*(reach+w/2), side.Y*(reach+h/2))).Around(w, h)
		if harm := l.harm(r, rank) + ring*ringWeight; harm < least {
			best, least = r, harm
		}
		if least <= float64(rank)*rankWeight+ring*ringWeight { // no later side can do better
			break
		}
	}

	l.Take(best.Inset(-2, -1), TextWeight)
	return best
}

// harm weighs what a label would cover, and how much of it would be cut off. The side's rank breaks ties.
func (l *LabelRoom) harm(label Rect, rank int) float64 {
	const cutOffWeight = 2 * TextWeight
	seen := label.Intersect(l.Area)
	harm := float64(rank)*rankWeight + cutOffWeight*(label.W*label.H-seen.W*seen.H)
	for _, o := range l.taken {
		overlap := label.Intersect(o.Rect)
		harm += overlap.W * overlap.H * o.weight
	}
	return harm
}
