package canvas

import (
	"cmp"
	"math"
)

// Clamp returns the value from low to high that is nearest to v. If high is less than low, it wins.
func Clamp[T cmp.Ordered](v, low, high T) T { return min(max(v, low), high) }

// A Point is in logical pixels, with y downwards.
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

func (p Point) Add(q Point) Point             { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) Sub(q Point) Point             { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) Mul(k float64) Point           { return Point{p.X * k, p.Y * k} }
func (p Point) Len() float64                  { return math.Sqrt(p.X*p.X + p.Y*p.Y) }
func (p Point) Angle() float64                { return math.Atan2(p.Y, p.X) }
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Polar returns the point at a distance and angle from the origin.
func Polar(r, angle float64) Point { return Point{r * math.Cos(angle), r * math.Sin(angle)} }

// Around returns the rectangle of a given size with p at its centre.
func (p Point) Around(w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// A Rect is a corner and a size.
type Rect struct{ X, Y, W, H float64 }

// Rc is short for Rect{x, y, w, h}.
func Rc(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

func (r Rect) Right() float64  { return r.X + r.W }
func (r Rect) Bottom() float64 { return r.Y + r.H }
func (r Rect) Centre() Point   { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Has reports whether a point is inside.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset moves the sides in by dx and the top and bottom by dy.
func (r Rect) Inset(dx, dy float64) Rect {
	return r.Centre().Around(max(r.W-2*dx, 0), max(r.H-2*dy, 0))
}

// Intersect returns the part in both, which may have no area.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.Right(), s.Right())-x, 0), max(min(r.Bottom(), s.Bottom())-y, 0)}
}

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Overlaps reports whether two rectangles share some area.
func (r Rect) Overlaps(s Rect) bool {
	shared := r.Intersect(s)
	return shared.W > 0 && shared.H > 0
}

// Moved returns the rectangle shifted by an offset.
func (r Rect) Moved(by Point) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Fit returns the largest centred rectangle inside r that has the shape of w by h.
func (r Rect) Fit(w, h float64) Rect {
	k := min(r.W/w, r.H/h)
	return r.Centre().Around(w*k, h*k)
}

// CutTop takes a strip off the top and returns it. The strip is no larger than r was.
func (r *Rect) CutTop(h float64) Rect {
	h = min(h, r.H)
	r.Y += h
	r.H -= h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom is CutTop for the bottom.
func (r *Rect) CutBottom(h float64) Rect {
	h = min(h, r.H)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft is CutTop for the left side.
func (r *Rect) CutLeft(w float64) Rect {
	w = min(w, r.W)
	r.X += w
	r.W -= w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight is CutTop for the right side.
func (r *Rect) CutRight(w float64) Rect {
	w = min(w, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// CutAlong takes a share of the width from the left.
// On a stage as narrow as a phone's, it takes a share of the height from the top instead.
func (r *Rect) CutAlong(ofWidth, ofHeight float64) Rect {
	const narrow, nearlySquare = 340, 0.9
	if r.W < narrow && r.H > nearlySquare*r.W {
		return r.CutTop(r.H * ofHeight)
	}
	return r.CutLeft(r.W * ofWidth)
}

// Panes splits r into n equal parts, in the rows and columns that best suit
// contents of a given width over height. A last row that is not full is centred.
func (r Rect) Panes(n int, aspect float64) []Rect {
	const titleHeight = 30
	rowsFor := func(columns int) int { return (n + columns - 1) / columns }
	columns, widest := 1, 0.0
	for tried := 1; tried <= n; tried++ {
		height := r.H/float64(rowsFor(tried)) - titleHeight
		if width := min(r.W/float64(tried), height*aspect); width > widest {
			columns, widest = tried, width
		}
	}

	w, h := r.W/float64(columns), r.H/float64(rowsFor(columns))
	panes := make([]Rect, n)
	for i := range panes {
		row, column := i/columns, i%columns
		inRow := min(columns, n-row*columns)
		indent := float64(columns-inRow) / 2
		panes[i] = Rect{r.X + w*(float64(column)+indent), r.Y + h*float64(row), w, h}
	}
	return panes
}
