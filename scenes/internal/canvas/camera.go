package canvas

import "math"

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
	rest := 1 - Clamp(t, 0, 1)
	return 1 - rest*rest*rest
}
