package searchview

import (
	"math"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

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
	backward, dropped, goal         bool
}

// bead draws a state or a node, and returns the colour for text on it.
func bead(c *canvas.Canvas, r canvas.Rect, l look) canvas.Color {
	radius, fill, ink := r.H/2, c.Chip, c.Text
	explored, waiting := sideColors(c, l.backward)
	if l.current {
		fill, ink = c.Agent, c.Ink
	} else if l.explored {
		fill = c.Tint(explored, 0.4)
	}
	if l.lit {
		c.Outline(r.Inset(-4, -4), radius+4, 2, c.Text)
	}
	c.Fill(r, radius, fill)
	if l.waiting {
		c.Outline(r, radius, min(2.5, radius*0.6), waiting)
	} else if l.current {
		c.Outline(r, radius, min(2, radius/3), c.Text) // in grey, yellow is like explored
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
	roomy, size := (d.Radius >= 5.5 || len(d.States) <= 40) && len(d.Arcs) < most, min(max(d.Radius*0.7, min(d.Radius*1.7, 11), 8), 17)
	limit := len(c.Ops) + 3*most
	for i := 0; i < len(d.Arcs) && len(c.Ops) < limit; i++ {
		drawArc(c, d, i, 1.5, canvas.Mix(c.Line, c.Dim, 0.45))
	}
	if len(c.Ops) >= limit {
		defer c.Tag(canvas.Pt(d.Area.Centre().X, d.Area.Bottom()-14), canvas.Font(canvas.LabelText, c.Dim), "Too much to draw it all: zoom in")
	}
	for i := range d.Arcs {
		if path[i] {
			drawArc(c, d, i, 3.5, color)
		}
	}
	unit := !slices.ContainsFunc(d.Arcs, func(a graph.Arc) bool { return a.Cost != 1 })
	room := canvas.LabelRoom{Area: d.Area}
	for i := 0; roomy && i < len(d.Arcs); i++ {
		a, middle, style := d.Arcs[i], d.Middle(i), canvas.Font(size-0.5, canvas.Mix(c.Dim, c.Text, 0.5))
		room.Take(middle.Around(8, 8), 0.1)
		if !unit {
			c.Tag(middle, style, words.Number(a.Cost))
			room.Take(middle.Around(c.Width(words.Number(a.Cost), style)+4, size), 1)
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
	anyH := false
	for i := 0; withH && !anyH && i < len(d.States); i++ {
		anyH = d.H(d.heuristic, i) != 0
	}
	for i := 0; i < len(d.States) && len(c.Ops) < limit+4*most; i++ {
		s, at := d.States[i], d.At(i)
		if s.Goal && d.pictures == nil {
			c.Ring(at, d.Radius+5, 2.5, c.Goal)
		}
		if i == d.Start {
			c.Wedge(at.Sub(canvas.Pt(d.Radius+10, 0)), 12, 13, 0, 0, c.Accent)
		}
		looks[i].goal = s.Goal
		if d.pictures != nil {
			drawPicture(c, at.Around(2*d.Radius, 2*d.Radius), d.pictures[i], looks[i])
			continue
		}
		ink := bead(c, at.Around(2*d.Radius, 2*d.Radius), looks[i])
		// With little room, only the states that the search has come to are labelled in full.
		touched := looks[i] != look{}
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
		if anyH && roomy && (touched || d.Radius >= 8.5 || d.inside) {
			lines[1] = "h " + words.Number(d.H(d.heuristic, i))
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

// GraphAndTree divides a stage between a state graph and its search tree. pane may be graph or tree,
// for that alone, or state, for the picture of one state beside the tree.
func GraphAndTree(c *canvas.Canvas, r canvas.Rect, p run.Problem, pane string) (left, right canvas.Rect) {
	name, title := "STATE GRAPH", canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold)
	switch {
	case pane == "state" && (treeOnly(p) || p.Pictures() != nil):
		left, name = r.CutLeft(r.W*0.4), "STATE"
	case treeOnly(p) || pane == "tree":
	case pane == "graph":
		left, r = r, canvas.Rect{}
	default:
		left = r.CutLeft(r.W * 0.56)
	}
	if left.W > 0 {
		c.Write(left.CutTop(26).Inset(12, 0), canvas.Left, title, name)
	}
	if r.W > 0 {
		c.Fill(r, 12, canvas.Mix(c.Background, c.Panel, 0.55))
		c.Write(r.CutTop(26).Inset(12, 0), canvas.Left, title, "SEARCH TREE")
	}
	return left, r
}

// treeOnly reports whether a problem has too many states to draw as a graph.
func treeOnly(p run.Problem) bool { return p.Rules != nil && len(p.Drawn().States) == 0 }

// GraphTraces draws one search of a graph, or a race. If lit is a node, its path is the one shown.
func GraphTraces(c *canvas.Canvas, r canvas.Rect, traces []*Trace, extent canvas.Rect, camera canvas.Camera, step int, lit search.NodeID) []Diagram {
	var diagrams []Diagram
	for i, pane := range Lanes(c, r, traces, min(max(extent.W/extent.H, 0.9), 1.7), step) {
		d := PlaceGraph(traces[i].Problem.Drawn(), extent, pane, camera)
		d.heuristic, d.pictures = traces[i].Heuristic.Name, traces[i].Problem.Pictures()
		if d.pictures != nil {
			d.Radius = d.elbowRoom(34)
		}
		if t := traces[i]; !treeOnly(t.Problem) {
			t.drawGraph(c, d, step, lit)
		} else if len(traces) > 1 {
			t.DrawTree(c, pane, nil, step)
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
			at(id).waiting, at(id).backward = true, t.Node(id).Backward
		case search.Expanded, search.AtLimit, search.Goal:
			at(id).explored, at(id).backward = true, t.Node(id).Backward
		}
	}
	end, color := t.shown(f), c.Accent
	if end != search.None {
		at(end).current = true
	}
	if lit != search.None {
		end, color = lit, c.Text
	} else if f.Status == search.Solved && t.Faulty {
		color = c.Pruned
	} else if f.Status == search.Solved {
		color = c.Goal
	}

	taken := map[[2]int]float64{} // the cost paid between two states
	for id, n := end, 0; id != search.None && n < 2000; id, n = t.Node(id).Parent, n+1 {
		at(id).lit = lit != search.None
		if t.Node(id).Parent != search.None {
			parent := t.Node(id).Parent
			ends := [2]int{t.Place(parent), t.Place(id)}
			if t.Node(id).Backward {
				slices.Reverse(ends[:])
			}
			taken[ends] = t.Node(id).G - t.Node(parent).G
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
	if id := t.met(f); id != search.None {
		if at, ok := d.Where(t.Place(id)); ok && d.Area.Has(at) {
			diamond(c, at, d.Radius*1.4+6, c.Text)
		}
	}
}
