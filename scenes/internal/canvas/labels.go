package canvas

import "math"

// A LabelRoom finds places for labels that cover as little as they can.
type LabelRoom struct {
	Area  Rect
	taken []obstacle
}

type obstacle struct {
	Rect
	weight float64
}

func (l *LabelRoom) Take(r Rect, weight float64) {
	const most = 600 // a graph with more is too dense to label well
	if len(l.taken) < most && l.Area.Has(r.Centre()) {
		l.taken = append(l.taken, obstacle{r, weight})
	}
}

// Beside places a box at some distance from a point: below it, if nothing is in the way.
func (l *LabelRoom) Beside(at Point, distance, w, h float64) (best Rect) {
	least := math.Inf(1)
	for rank, side := range []Point{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		reach := distance / side.Len()
		r := at.Add(Pt(side.X*(reach+w/2), side.Y*(reach+h/2))).Around(w, h)
		seen := r.Intersect(l.Area)
		harm := float64(rank)/10 + 2*(w*h-seen.W*seen.H)
		for _, o := range l.taken {
			overlap := r.Intersect(o.Rect)
			harm += overlap.W * overlap.H * o.weight
		}
		if harm < least {
			best, least = r, harm
		}
	}
	l.Take(best.Inset(-2, -1), 1)
	return best
}
