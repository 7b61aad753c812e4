package searchview

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"

	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/scenes/internal/canvas"
)

// A Diagram is a graph placed on a canvas.
type Diagram struct {
	*graph.Graph
	Area   canvas.Rect
	Radius float64 // of a state

	pictures  [][]run.Block // of the states, if they have any
	heuristic string
	forPaper  bool // it is a figure, which has room for every label at one size

	origin, scale canvas.Point     // from the graph's own coordinates to the canvas
	inside        bool             // names fit inside the states
	directed      bool             // some arc goes only one way, so all need arrowheads
	twins         map[[2]int][]int // the arcs between each pair of states
}

const (
	longestInsideName = 3    // in letters; longer names go beside the states
	mostPlacedArcs    = 2000 // any more are not bowed apart, and cannot be clicked
)

// Extent returns the rectangle that a graph's states lie in.
// It is never so thin that they could not be told apart.
func Extent(g *graph.Graph) canvas.Rect {
	const defaultSide = 400
	if len(g.States) == 0 {
		return canvas.Rc(0, 0, defaultSide, defaultSide)
	}

	low := canvas.Pt(math.Inf(1), math.Inf(1))
	high := canvas.Pt(math.Inf(-1), math.Inf(-1))
	for _, s := range g.States {
		low = canvas.Pt(min(low.X, s.X), min(low.Y, s.Y))
		high = canvas.Pt(max(high.X, s.X), max(high.Y, s.Y))
	}

	size := high.Sub(low)
	leastSide := cmp.Or(max(size.X, size.Y)/4, defaultSide)
	return low.Lerp(high, 0.5).Around(max(size.X, leastSide), max(size.Y, leastSide))
}

// PlaceGraph fits an extent of a graph into an area, and then moves it by a camera.
func PlaceGraph(g *graph.Graph, extent, area canvas.Rect, camera canvas.Camera) Diagram {
	fit := camera.Apply(fitExtent(extent, area))
	scale := canvas.Pt(fit.W/extent.W, fit.H/extent.H)
	d := Diagram{
		Graph:    g,
		Area:     area,
		origin:   canvas.Pt(fit.X-extent.X*scale.X, fit.Y-extent.Y*scale.Y),
		scale:    scale,
		inside:   namesFitInside(g),
		directed: slices.ContainsFunc(g.Arcs, func(a graph.Arc) bool { return !a.Both }),
		twins:    map[[2]int][]int{},
	}
	d.Radius = stateRadius(fit, len(g.States), d.inside)

	for i, a := range g.Arcs[:min(len(g.Arcs), mostPlacedArcs)] {
		d.twins[ends(a)] = append(d.twins[ends(a)], i)
	}
	return d
}

// fitExtent fills an area but for its margins. To do so it may stretch one way somewhat more than the other.
func fitExtent(extent, area canvas.Rect) canvas.Rect {
	const mostStretch, widestMargin, labelRoom = 1.6, 48, 30
	marginX := min(area.W/9, widestMargin)
	marginY := canvas.Clamp(area.H/9, labelRoom, min(area.H/4, widestMargin))
	room := area.Inset(marginX, marginY)

	scaleX := max(room.W, 1) / extent.W
	scaleY := max(room.H, 1) / extent.H
	width := extent.W * min(scaleX, scaleY*mostStretch)
	height := extent.H * min(scaleY, scaleX*mostStretch)
	return area.Centre().Around(width, height)
}

func namesFitInside(g *graph.Graph) bool {
	for i := range g.States {
		if utf8.RuneCountInString(g.Title(i)) > longestInsideName {
			return false
		}
	}
	return true
}

// stateRadius follows the room that each state has. A state that does not hold its name is smaller.
func stateRadius(fit canvas.Rect, states int, holdsName bool) float64 {
	const smallest, largest, largestEmpty = 2, 26, 11
	spacing := math.Sqrt(fit.W * fit.H / float64(states+2))
	radius := canvas.Clamp(spacing/5, smallest, largest)
	if holdsName {
		return radius
	}
	return min(radius*0.6, largestEmpty)
}

// pictureRadius returns the largest radius at which square states stay apart.
func (d Diagram) pictureRadius() float64 {
	const largest, shareOfDistance = 34.0, 0.44
	radius := largest
	for i := range d.States {
		for j := range i {
			apart := d.At(i).Sub(d.At(j))
			radius = min(radius, shareOfDistance*max(math.Abs(apart.X), math.Abs(apart.Y)))
		}
	}
	return radius
}

// ends returns the states of an arc, in an order that does not depend on its direction.
func ends(a graph.Arc) [2]int { return [2]int{min(a.From, a.To), max(a.From, a.To)} }

// At returns where a state is drawn.
func (d Diagram) At(state int) canvas.Point {
	return d.origin.Add(canvas.Pt(d.States[state].X*d.scale.X, d.States[state].Y*d.scale.Y))
}

// Where is At for a place that may be outside the graph.
func (d Diagram) Where(place int) (canvas.Point, bool) {
	if place < 0 || place >= len(d.States) {
		return canvas.Point{}, false
	}
	return d.At(place), true
}

// Position returns the graph's own coordinates for a point.
func (d Diagram) Position(p canvas.Point) (x, y float64) {
	round := func(v float64) float64 { return math.Round(v*100) / 100 }
	return round((p.X - d.origin.X) / d.scale.X), round((p.Y - d.origin.Y) / d.scale.Y)
}

// StateAt returns the state under a point, or -1.
func (d Diagram) StateAt(p canvas.Point) int {
	const slack, leastReach = 3, 10
	for i := range slices.Backward(d.States) {
		if d.At(i).Sub(p).Len() <= max(d.Radius+slack, leastReach) {
			return i
		}
	}
	return -1
}

// ArcAt returns the arc whose cost is written under a point, or -1.
func (d Diagram) ArcAt(p canvas.Point) int {
	const reach = 14
	for i := range d.Arcs[:min(len(d.Arcs), mostPlacedArcs)] {
		if d.CostAt(i).Sub(p).Len() <= reach {
			return i
		}
	}
	return -1
}

// Middle returns the point half way along an arc. Arcs that share their ends bow apart.
func (d Diagram) Middle(arc int) canvas.Point {
	const loopHeight, betweenLoops, betweenBows = 20, 16, 30
	pair := ends(d.Arcs[arc])
	twins := d.twins[pair]
	rank := float64(max(slices.Index(twins, arc), 0))
	from, to := d.At(pair[0]), d.At(pair[1])
	if pair[0] == pair[1] {
		return from.Sub(canvas.Pt(0, d.Radius+loopHeight+betweenLoops*rank))
	}
	if len(twins) <= 1 {
		return from.Lerp(to, 0.5)
	}

	middleRank := float64(len(twins)-1) / 2
	sideways := to.Sub(from).Angle() + math.Pi/2
	return from.Lerp(to, 0.5).Add(canvas.Polar(betweenBows*(rank-middleRank), sideways))
}
