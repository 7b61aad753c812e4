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

// Fit returns the largest centred rectangle inside r that has the shape of w by h.
func (r Rect) Fit(w, h float64) Rect {
	k := min(r.W/w, r.H/h)
	return r.Centre().Around(w*k, h*k)
}

// CutTop takes a strip off the top and returns it. So do its three siblings, each for its side.
func (r *Rect) CutTop(h float64) Rect {
	h = min(h, r.H)
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

func (r *Rect) CutBottom(h float64) Rect {
	h = min(h, r.H)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

func (r *Rect) CutLeft(w float64) Rect {
	w = min(w, r.W)
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

func (r *Rect) CutRight(w float64) Rect {
	w = min(w, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Panes splits r into n equal parts, in the rows and columns that best suit
// contents of a given width over height.
func (r Rect) Panes(n int, aspect float64) []Rect {
	cols, best := 1, 0.0
	for c := 1; c <= n; c++ {
		if size := min(r.W/float64(c), (r.H/float64((n+c-1)/c)-30)*aspect); size > best {
			cols, best = c, size
		}
	}
	rows := (n + cols - 1) / cols
	w, h := r.W/float64(cols), r.H/float64(rows)
	panes := make([]Rect, n)
	for i := range panes {
		inRow := min(cols, n-i/cols*cols)
		panes[i] = Rect{r.X + w*(float64(i%cols)+float64(cols-inRow)/2), r.Y + h*float64(i/cols), w, h}
	}
	return panes
}

// A Camera zooms and pans a drawing that would otherwise just fit. Its zero value does neither.
type Camera struct {
	Doublings float64 // of the zoom
	Pan       Point
}

// Zoom returns the magnification.
func (c Camera) Zoom() float64 { return math.Exp2(c.Doublings) }

// Apply returns where a fitted rectangle ends up.
func (c Camera) Apply(fit Rect) Rect {
	return fit.Centre().Add(c.Pan).Around(fit.W*c.Zoom(), fit.H*c.Zoom())
}

// Ease slows a progress from 0 to 1 towards its end.
func Ease(t float64) float64 {
	t = 1 - min(max(t, 0), 1)
	return 1 - t*t*t
}

// CutAlong takes a share of the width from the left or, on a stage as narrow as a phone's, of the height from the top.
func (r *Rect) CutAlong(ofWidth, ofHeight float64) Rect {
	if r.W < 340 && r.H > 0.9*r.W {
		return r.CutTop(r.H * ofHeight)
	}
	return r.CutLeft(r.W * ofWidth)
}
