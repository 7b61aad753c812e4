package searchview

import (
	"math"
	"slices"
	"unicode/utf8"

	"searchlab/ai/search"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
)

// A Diagram is a graph placed on a canvas.
type Diagram struct {
	*graph.Graph
	Area   canvas.Rect
	Radius float64 // of a state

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
	room := area.Inset(min(40, area.W/8), min(42, area.H/5))
	k := canvas.Pt(max(room.W, 1)/extent.W, max(room.H, 1)/extent.H)
	fit := camera.Apply(area.Centre().Around(extent.W*min(k.X, k.Y*stretch), extent.H*min(k.Y, k.X*stretch)))
	d := Diagram{Graph: g, Area: area, scale: canvas.Pt(fit.W/extent.W, fit.H/extent.H), twins: map[[2]int][]int{}}
	d.origin = canvas.Pt(fit.X-extent.X*d.scale.X, fit.Y-extent.Y*d.scale.Y)
	d.inside = true
	for i := 0; i < len(g.States) && d.inside; i++ {
		d.inside = utf8.RuneCountInString(g.Title(i)) <= 3
	}
	d.directed = slices.ContainsFunc(g.Arcs, func(a graph.Arc) bool { return !a.Both })
	d.Radius = min(max(math.Sqrt(fit.W*fit.H/float64(len(g.States)+2))/5, 2), 21)
	if !d.inside {
		d.Radius = min(d.Radius*0.6, 10)
	}
	for i, a := range g.Arcs[:min(len(g.Arcs), 2000)] {
		d.twins[ends(a)] = append(d.twins[ends(a)], i)
	}
	return d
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

func drawArc(c *canvas.Canvas, d Diagram, i int, width float64, color canvas.Color) {
	a, middle := d.Arcs[i], d.Middle(i)
	if a.From == a.To {
		top := d.At(a.From).Y - d.Radius*0.6
		c.Ring(canvas.Pt(middle.X, (middle.Y+top)/2), (top-middle.Y)/2, width, color)
		c.Wedge(canvas.Pt(middle.X+(top-middle.Y)/2-1, (middle.Y+top)/2+3), 9, 8, 1.8, 0, color)
		return
	}
	for _, state := range []int{a.From, a.To} {
		out := middle.Sub(d.At(state)).Angle()
		rim, head := d.At(state).Add(canvas.Polar(d.Radius+1, out)), min(d.Radius*0.5+3, 11)
		if state == a.To && !a.Both || a.Both && d.directed {
			c.Wedge(rim.Add(canvas.Polar(head/2, out)), head, head*0.85, out+math.Pi, 0, color)
			rim = rim.Add(canvas.Polar(head*0.8, out))
		}
		c.Segment(rim, middle, width, color)
	}
}

// A look is how a state or a node of a search is drawn.
type look struct {
	explored, waiting, current, lit bool
}

// bead draws a state or a node, and returns the colour for text on it.
func bead(c *canvas.Canvas, r canvas.Rect, l look) canvas.Color {
	radius, fill, ink := r.H/2, c.Chip, c.Text
	if l.current {
		fill, ink = c.Agent, c.Ink
	} else if l.explored {
		fill = c.Tint(c.Explored, 0.4)
	}
	if l.lit {
		c.Outline(r.Inset(-4, -4), radius+4, 2, c.Text)
	}
	c.Fill(r, radius, fill)
	if l.waiting {
		c.Outline(r, radius, min(2.5, radius*0.6), c.Frontier)
	} else if !l.explored {
		c.Outline(r, radius, 1, c.Dim)
	}
	return ink
}

// Graph draws a graph on which no search is running.
func Graph(c *canvas.Canvas, d Diagram) {
	drawGraph(c, d, make([]look, len(d.States)), nil, c.Accent, true)
}

// drawGraph draws states in some looks, and in a colour the arcs that a path takes.
func drawGraph(c *canvas.Canvas, d Diagram, looks []look, path map[int]bool, color canvas.Color, withH bool) {
	defer c.Clip(d.Area)()
	const most = 6000
	roomy, size := d.Radius >= 5.5 && len(d.Arcs) < most, min(max(d.Radius*0.75, 11), 14)
	limit := len(c.Ops) + 3*most
	for i := 0; i < len(d.Arcs) && len(c.Ops) < limit; i++ {
		drawArc(c, d, i, 1.5, canvas.Mix(c.Line, c.Dim, 0.45))
	}
	if len(c.Ops) >= limit {
		defer c.Tag(canvas.Pt(d.Area.Centre().X, d.Area.Bottom()-14), canvas.Font(13, c.Dim), "Too much to draw it all: zoom in")
	}
	for i := range d.Arcs {
		if path[i] {
			drawArc(c, d, i, 3.5, color)
		}
	}
	unit := !slices.ContainsFunc(d.Arcs, func(a graph.Arc) bool { return a.Cost != 1 })
	room := canvas.LabelRoom{Area: d.Area}
	for i := 0; roomy && i < len(d.Arcs); i++ {
		a, middle, style := d.Arcs[i], d.Middle(i), canvas.Font(size-0.5, c.Dim)
		room.Take(middle.Around(8, 8), 0.1)
		if !unit {
			c.Tag(middle, style, lab.Number(a.Cost))
			room.Take(middle.Around(c.Width(lab.Number(a.Cost), style)+4, size), 1)
		}
		for _, end := range []int{a.From, a.To} {
			room.Take(d.At(end).Add(canvas.Polar(d.Radius+10, middle.Sub(d.At(end)).Angle())).Around(8, 8), 0.15)
		}
	}
	for i := 0; roomy && i < len(d.States); i++ {
		room.Take(d.At(i).Around(2*d.Radius+4, 2*d.Radius+4), 1)
	}
	if at, ok := d.Where(d.Start); ok {
		room.Take(at.Sub(canvas.Pt(d.Radius+10, 0)).Around(14, 14), 1)
	}
	withH = withH && slices.ContainsFunc(d.States, func(s graph.State) bool { return s.H != 0 })
	for i := 0; i < len(d.States) && len(c.Ops) < limit+4*most; i++ {
		s, at := d.States[i], d.At(i)
		if s.Goal {
			c.Ring(at, d.Radius+5, 2.5, c.Goal)
		}
		if i == d.Start {
			c.Wedge(at.Sub(canvas.Pt(d.Radius+10, 0)), 12, 13, 0, 0, c.Accent)
		}
		ink := bead(c, at.Around(2*d.Radius, 2*d.Radius), looks[i])
		// With little room, only the states that the search has come to are labelled in full.
		touched := looks[i] != look{} || s.Goal
		if !d.Area.Has(at) || !roomy && (!touched || d.inside || len(d.States) > 40) {
			continue
		}
		name, h := canvas.Font(size, c.Text), canvas.Font(size-1, c.Explored)
		var lines [2]string
		lines[0] = c.Shorten(d.Title(i), name, 130)
		if d.inside {
			c.Squeeze(at.Around(1.75*d.Radius, 0), canvas.Centre, canvas.Font(d.Radius*0.85, ink).In(canvas.Bold), d.Title(i))
			lines[0] = ""
		}
		if withH && roomy && (touched || d.Radius >= 8.5) {
			lines[1] = "h " + lab.Number(s.H)
		}
		box := room.Beside(at, d.Radius+5, max(c.Width(lines[0], name), c.Width(lines[1], h)),
			size*1.1*float64(min(len(lines[0]), 1)+min(len(lines[1]), 1)))
		for k, line := range lines {
			if line != "" {
				c.Tag(box.CutTop(size*1.1).Centre(), []canvas.Style{name, h}[k], line)
			}
		}
	}
}

// GraphAndTree divides a stage between a state graph and its search tree.
func GraphAndTree(c *canvas.Canvas, r canvas.Rect, p lab.Problem) (left, right canvas.Rect) {
	if !treeOnly(p) {
		left = r.CutLeft(r.W * 0.54)
	}
	c.Fill(r, 12, canvas.Mix(c.Background, c.Panel, 0.55))
	title := canvas.Font(12, c.Dim).In(canvas.Bold)
	if !treeOnly(p) {
		c.Write(left.CutTop(26).Inset(12, 0), canvas.Left, title, "STATE GRAPH")
	}
	c.Write(r.CutTop(26).Inset(12, 0), canvas.Left, title, "SEARCH TREE")
	return left, r
}

// treeOnly reports whether a problem has too many states to draw as a graph.
func treeOnly(p lab.Problem) bool { return p.Sketched() && len(p.Graph.States) == 0 }

// GraphTraces draws one search of a graph, or a race. If lit is a node, its path is the one shown.
func GraphTraces(c *canvas.Canvas, r canvas.Rect, traces []*Trace, extent canvas.Rect, camera canvas.Camera, step int, lit search.NodeID) []Diagram {
	var diagrams []Diagram
	for i, pane := range Lanes(c, r, traces, min(max(extent.W/extent.H, 0.9), 1.7), step) {
		d := PlaceGraph(traces[i].Problem.Graph, extent, pane, camera)
		if t := traces[i]; !treeOnly(t.Problem) {
			t.drawGraph(c, d, step, lit)
		} else if len(traces) > 1 {
			t.DrawTree(c, pane, camera, step, Highlight{Node: search.None})
		}
		diagrams = append(diagrams, d)
	}
	return diagrams
}

func (t *Trace) drawGraph(c *canvas.Canvas, d Diagram, step int, lit search.NodeID) {
	const recent = 200_000 // in a larger tree, these have been everywhere that the rest have
	f, looks := t.At(step), make([]look, len(d.States)+1)
	at := func(id search.NodeID) *look {
		if place := t.Place(id); place >= 0 && place < len(d.States) {
			return &looks[place]
		}
		return &looks[len(d.States)]
	}
	for id := f.Root; id < f.End; id++ {
		if id == f.Root+recent/2 {
			id = max(id, f.End-recent/2)
		}
		switch f.Fate(id) {
		case search.Waiting:
			at(id).waiting = true
		case search.Expanded, search.AtLimit, search.Goal:
			at(id).explored = true
		}
	}
	end, color := t.shown(f), c.Accent
	if end != search.None {
		at(end).current = true
	}
	if lit != search.None {
		end, color = lit, c.Text
	} else if f.Status == search.Solved {
		color = c.Goal
	}

	taken := map[[2]int]float64{} // the cost paid between two states
	for id, n := end, 0; id != search.None && n < 2000; id, n = t.Node(id).Parent, n+1 {
		at(id).lit = lit != search.None
		if t.Node(id).Parent != search.None {
			parent := t.Node(id).Parent
			taken[[2]int{t.Place(parent), t.Place(id)}] = t.Node(id).G - t.Node(parent).G
		}
	}
	path := map[int]bool{}
	for i, a := range d.Arcs {
		takes := func(from, to int) bool {
			cost, ok := taken[[2]int{from, to}]
			return ok && math.Abs(cost-a.Cost) < 1e-5
		}
		if takes(a.From, a.To) || a.Both && takes(a.To, a.From) {
			path[i] = true
		}
	}
	drawGraph(c, d, looks, path, color, t.Strategy.Informed && t.Heuristic.Name != "zero")
}
