package searchview

import (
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

	origin, scale canvas.Point
	inside        bool // names fit inside the states
	directed      bool // some arc goes only one way, so all need arrowheads
	twins         map[[2]int][]int
}

// Extent returns the rectangle that a graph's states lie in.
func Extent(g *graph.Graph) canvas.Rect {
	if len(g.States) == 0 {
		return canvas.Rc(0, 0, 400, 400)
	}
	low, high := canvas.Pt(math.Inf(1), math.Inf(1)), canvas.Pt(math.Inf(-1), math.Inf(-1))
	for _, s := range g.States {
		low, high = canvas.Pt(min(low.X, s.X), min(low.Y, s.Y)), canvas.Pt(max(high.X, s.X), max(high.Y, s.Y))
	}
	least := max(high.X-low.X, high.Y-low.Y) / 4
	if least == 0 {
		least = 400
	}
	return low.Lerp(high, 0.5).Around(max(high.X-low.X, least), max(high.Y-low.Y, least))
}

// PlaceGraph fits an extent of a graph into an area, and then moves it by a camera.
func PlaceGraph(g *graph.Graph, extent, area canvas.Rect, camera canvas.Camera) Diagram {
	const stretch = 1.6
	room := area.Inset(min(48, area.W/9), min(48, max(area.H/9, 30), area.H/4))
	k := canvas.Pt(max(room.W, 1)/extent.W, max(room.H, 1)/extent.H)
	fit := camera.Apply(area.Centre().Around(extent.W*min(k.X, k.Y*stretch), extent.H*min(k.Y, k.X*stretch)))
	d := Diagram{Graph: g, Area: area, scale: canvas.Pt(fit.W/extent.W, fit.H/extent.H), twins: map[[2]int][]int{}}
	d.origin = canvas.Pt(fit.X-extent.X*d.scale.X, fit.Y-extent.Y*d.scale.Y)
	d.inside = true
	for i := 0; i < len(g.States) && d.inside; i++ {
		d.inside = utf8.RuneCountInString(g.Title(i)) <= 3
	}
	d.directed = slices.ContainsFunc(g.Arcs, func(a graph.Arc) bool { return !a.Both })
	d.Radius = min(max(math.Sqrt(fit.W*fit.H/float64(len(g.States)+2))/5, 2), 26)
	if !d.inside {
		d.Radius = min(d.Radius*0.6, 11)
	}
	for i, a := range g.Arcs[:min(len(g.Arcs), 2000)] {
		d.twins[ends(a)] = append(d.twins[ends(a)], i)
	}
	return d
}

// elbowRoom returns the largest radius, up to a limit, at which square states stay apart.
func (d Diagram) elbowRoom(radius float64) float64 {
	for i := range d.States {
		for j := range i {
			apart := d.At(i).Sub(d.At(j))
			radius = min(radius, 0.44*max(math.Abs(apart.X), math.Abs(apart.Y)))
		}
	}
	return radius
}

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
	for i := range slices.Backward(d.States) {
		if d.At(i).Sub(p).Len() <= max(d.Radius+3, 10) {
			return i
		}
	}
	return -1
}

// ArcAt returns the arc whose cost is written under a point, or -1.
func (d Diagram) ArcAt(p canvas.Point) int {
	for i := range d.Arcs[:min(len(d.Arcs), 2000)] {
		if d.Middle(i).Sub(p).Len() <= 14 {
			return i
		}
	}
	return -1
}

// Middle returns where an arc's cost goes. Arcs that share their ends bow apart.
func (d Diagram) Middle(arc int) canvas.Point {
	a := d.Arcs[arc]
	e := ends(a)
	twins := d.twins[e]
	rank := float64(max(slices.Index(twins, arc), 0))
	from, to := d.At(e[0]), d.At(e[1])
	if a.From == a.To {
		return from.Sub(canvas.Pt(0, d.Radius+20+16*rank))
	}
	return from.Lerp(to, 0.5).Add(canvas.Polar(30*(rank-float64(max(len(twins), 1)-1)/2), to.Sub(from).Angle()+math.Pi/2))
}
