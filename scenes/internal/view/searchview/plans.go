package searchview

import (
	"slices"

	"searchlab/game/graph"
	"searchlab/scenes/internal/canvas"
)

// A Comparison is some plans on one graph, and how far a search of it has come. A state is given by its name.
type Comparison struct {
	Plans             []Plan // each is drawn over those before it
	Current           string
	Explored, Waiting []string
	ShowH             bool
}

// A Plan is a path through a graph, with a few words that say whose it is.
type Plan struct {
	States []string
	Label  string
	Color  canvas.Color
}

// ComparePlans draws a small graph with some plans on it.
func ComparePlans(c *canvas.Canvas, r canvas.Rect, g *graph.Graph, comparison Comparison) {
	d := graphDrawing{
		Diagram: PlaceGraph(g, Extent(g), r, canvas.Camera{}),
		looks:   make([]look, len(g.States)),
		showH:   comparison.ShowH,
	}
	for i, state := range g.States {
		d.looks[i] = look{
			current:  state.Name == comparison.Current,
			explored: slices.Contains(comparison.Explored, state.Name),
			waiting:  slices.Contains(comparison.Waiting, state.Name),
		}
	}

	defer c.Clip(r)()
	taken := make([][]int, len(comparison.Plans))
	for i, plan := range comparison.Plans {
		taken[i] = arcsAlong(g, plan.States)
	}
	for arc := range g.Arcs {
		d.drawSharedArc(c, arc, comparison.Plans, taken)
	}

	d.labels = canvas.LabelRoom{Area: r}
	d.drawCosts(c)
	d.reserveStates()
	for state := range g.States {
		d.drawState(c, state)
	}
	for i, plan := range comparison.Plans {
		others := slices.Concat(slices.Concat(taken[:i]...), slices.Concat(taken[i+1:]...))
		d.labelPlan(c, plan, taken[i], others)
	}
}

// arcsAlong returns the cheapest arc from each of some states to the next.
func arcsAlong(g *graph.Graph, states []string) (arcs []int) {
	joins := func(a graph.Arc, from, to string) bool {
		tail, head := g.States[a.From].Name, g.States[a.To].Name
		forwards := tail == from && head == to
		backwards := tail == to && head == from
		return forwards || (a.Both && backwards)
	}

	for i := 1; i < len(states); i++ {
		cheapest := -1
		for arc, a := range g.Arcs {
			if joins(a, states[i-1], states[i]) && (cheapest < 0 || a.Cost < g.Arcs[cheapest].Cost) {
				cheapest = arc
			}
		}
		if cheapest >= 0 {
			arcs = append(arcs, cheapest)
		}
	}
	return arcs
}

// drawSharedArc draws an arc once for each plan that takes it. The lower lines are wider, so that all show.
func (d *graphDrawing) drawSharedArc(c *canvas.Canvas, arc int, plans []Plan, taken [][]int) {
	var colors []canvas.Color
	for i, plan := range plans {
		if slices.Contains(taken[i], arc) {
			colors = append(colors, plan.Color)
		}
	}

	if colors == nil {
		d.drawArc(c, arc, arcWidth, canvas.Mix(c.Line, c.Dim, 0.45))
	}
	for i, color := range colors {
		d.drawArc(c, arc, pathArcWidth*float64(len(colors)-i), color)
	}
}

// labelPlan writes a plan's label beside one of its arcs: if it can, one that no other plan takes.
func (d *graphDrawing) labelPlan(c *canvas.Canvas, plan Plan, arcs, others []int) {
	const clearance, height = 13, 16
	if len(arcs) == 0 {
		return
	}
	isOwn := func(arc int) bool { return !slices.Contains(others, arc) }
	arc := arcs[max(slices.IndexFunc(arcs, isOwn), 0)]
	d.reserveLines()

	style := canvas.Font(max(d.labelSize()-2, canvas.TinyText), plan.Color)
	box := d.labels.Beside(d.Middle(arc), clearance, c.Width(plan.Label, style), height)
	c.Label(box.Centre(), style, plan.Label)
}

// reserveLines keeps labels off the whole length of each arc.
func (d *graphDrawing) reserveLines() {
	const spots, spot, weight = 8, 8, 0.3
	for arc, a := range d.Arcs {
		for _, state := range []int{a.From, a.To} {
			for i := range spots {
				d.labels.Take(d.Middle(arc).Lerp(d.At(state), float64(i)/spots).Around(spot, spot), weight)
			}
		}
	}
}
