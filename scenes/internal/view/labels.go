package view

import "math"

// A labelRoom finds places for labels that cover as little as they can.
type labelRoom struct {
	area  Rect
	taken []obstacle
}

type obstacle struct {
	Rect
	weight float64
}

func (l *labelRoom) take(r Rect, weight float64) {
	const most = 600 // a graph with more is too dense to label well
	if len(l.taken) < most && l.area.Has(r.Centre()) {
		l.taken = append(l.taken, obstacle{r, weight})
	}
}

// beside places a box at some distance from a point: below it, if nothing is in the way.
func (l *labelRoom) beside(at Point, distance, w, h float64) (best Rect) {
	least := math.Inf(1)
	for rank, side := range []Point{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		reach := distance / side.Len()
		r := at.Add(Pt(side.X*(reach+w/2), side.Y*(reach+h/2))).Around(w, h)
		seen := r.Intersect(l.area)
		harm := float64(rank)/10 + 2*(w*h-seen.W*seen.H)
		for _, o := range l.taken {
			overlap := r.Intersect(o.Rect)
			harm += overlap.W * overlap.H * o.weight
		}
		if harm < least {
			best, least = r, harm
		}
	}
	l.take(best.Inset(-2, -1), 1)
	return best
}
