package searchview

import (
	"math"

	"searchlab/ai/search"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// GraphAndTree divides a stage between a state graph and its search tree, and titles each part.
// The pane may be graph or tree, for that alone, or state, for the picture of one state beside the tree.
func GraphAndTree(c *canvas.Canvas, r canvas.Rect, p run.Problem, pane string) (left, right canvas.Rect) {
	const stateShare, graphShare, titleHeight = 0.4, 0.56, 26
	leftTitle := "STATE GRAPH"
	right = r
	switch {
	case pane == "state" && (TreeOnly(p) || p.Pictures() != nil):
		leftTitle = "STATE"
		left = right.CutLeft(r.W * stateShare)
	case TreeOnly(p) || pane == "tree":
	case pane == "graph":
		left, right = r, canvas.Rect{}
	default:
		left = right.CutLeft(r.W * graphShare)
	}

	style := canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold)
	if left.W > 0 {
		c.Write(left.CutTop(titleHeight).Inset(canvas.WideGap, 0), canvas.Left, style, leftTitle)
	}
	if right.W > 0 {
		c.Fill(right, canvas.PanelCorner, canvas.Mix(c.Background, c.Panel, 0.55))
		const roomForTitle = 200 // beside one link; a tree that is alone has a second, back to the graph
		const roomForSecondLink = 130
		line := right.CutTop(titleHeight)
		if line.W > roomForTitle+roomForSecondLink || (left.W > 0 && line.W > roomForTitle) {
			c.Write(line.Inset(canvas.WideGap, 0), canvas.Left, style, "SEARCH TREE")
		}
	}
	return left, right
}

// TreeOnly reports whether a problem has too many states to draw as a graph.
func TreeOnly(p run.Problem) bool { return p.Rules != nil && len(p.Drawn().States) == 0 }

// drawnHeuristic names the h to write on the states. A sketch of some rules holds only
// their first heuristic, so with any other it shows no h.
func (t *Trace) drawnHeuristic() string {
	if rules := t.Problem.Rules; rules != nil && t.Heuristic.Name != rules.Heuristics[0].Name {
		return graph.ZeroHeuristic
	}
	return t.Heuristic.Name
}

// DescribeState names a state of the graph. It adds the state's h, if the search uses the h that is drawn.
func (t *Trace) DescribeState(state int) string {
	g := t.Problem.Drawn()
	if !t.UsesH() || t.drawnHeuristic() != t.Heuristic.Name {
		return g.Title(state)
	}
	return g.Title(state) + ": h = " + words.Number(g.H(t.Heuristic.Name, state))
}

// GraphTraces draws one search of a graph, or a race, and returns where each graph is.
// If lit is a node, its path is the one shown.
func GraphTraces(
	c *canvas.Canvas, r canvas.Rect, traces []*Trace,
	extent canvas.Rect, camera canvas.Camera, step int, lit search.NodeID,
) []Diagram {
	const tallestLane, widestLane = 0.9, 1.7
	aspect := canvas.Clamp(extent.W/extent.H, tallestLane, widestLane)

	var diagrams []Diagram
	for i, pane := range lanes(c, r, traces, aspect, step) {
		t := traces[i]
		d := PlaceGraph(t.Problem.Drawn(), extent, pane, camera)
		d.heuristic = t.drawnHeuristic()
		d.pictures = t.Problem.Pictures()
		if d.pictures != nil {
			d.Radius = d.pictureRadius()
		}
		diagrams = append(diagrams, d)

		if !TreeOnly(t.Problem) {
			t.drawGraph(c, d, t.At(step), lit)
		} else if len(traces) > 1 {
			t.DrawTree(c, pane, nil, step)
		}
	}
	return diagrams
}

func (t *Trace) drawGraph(c *canvas.Canvas, d Diagram, f search.Frame, lit search.NodeID) {
	end, color := t.shown(f), c.Accent
	switch {
	case lit != search.None:
		end, color = lit, c.Text
	case f.Status == search.Solved:
		color = c.Goal
	}

	drawing := graphDrawing{
		Diagram:   d,
		looks:     t.stateLooks(len(d.States), f, lit),
		path:      t.arcsTo(end, d.Arcs),
		pathColor: color,
		showH:     t.Strategy.Informed,
	}
	drawing.draw(c)

	if id := t.met(f); id != search.None {
		if at, ok := d.Where(t.Place(id)); ok && d.Area.Has(at) {
			diamond(c, at, d.Radius*1.4+meetingReach, c.Text)
		}
	}
}

// stateLooks returns the look of each of a graph's states at a frame, with the path to one node lit.
func (t *Trace) stateLooks(states int, f search.Frame, lit search.NodeID) []look {
	// In a large tree, so many nodes at each end have been everywhere that the rest have.
	const nodesAtEachEnd = 100_000
	looks := make([]look, states)
	var offGraph look
	lookOf := func(id search.NodeID) *look {
		if place := t.Place(id); place >= 0 && place < states {
			return &looks[place]
		}
		return &offGraph
	}

	for id := f.Root; id < f.End; id++ {
		if id == f.Root+nodesAtEachEnd {
			id = max(id, f.End-nodesAtEachEnd)
		}
		switch f.Fate(id) {
		case search.Waiting:
			l := lookOf(id)
			l.waiting, l.backward = true, t.Node(id).Backward
		case search.Expanded, search.AtLimit, search.Goal:
			l := lookOf(id)
			l.explored, l.backward = true, t.Node(id).Backward
		}
	}

	if current := t.shown(f); current != search.None {
		lookOf(current).current = true
	}
	for _, id := range t.ancestry(lit) {
		lookOf(id).lit = true
	}
	return looks
}

// ancestry returns a node and those above it, as far as is worth drawing. None has no ancestry.
func (t *Trace) ancestry(id search.NodeID) (ids []search.NodeID) {
	const longest = 2000
	for ; id != search.None && len(ids) < longest; id = t.Node(id).Parent {
		ids = append(ids, id)
	}
	return ids
}

// arcsTo returns which arcs the path to a node takes. Arcs that share their ends are told apart by cost.
func (t *Trace) arcsTo(end search.NodeID, arcs []graph.Arc) map[int]bool {
	const roundingError = 1e-5
	paid := map[[2]int]float64{} // from one state to another
	for _, id := range t.ancestry(end) {
		node := t.Node(id)
		if node.Parent == search.None {
			continue
		}
		from, to := t.Place(node.Parent), t.Place(id)
		if node.Backward {
			from, to = to, from
		}
		paid[[2]int{from, to}] = node.G - t.Node(node.Parent).G
	}

	takes := func(from, to int, cost float64) bool {
		amount, ok := paid[[2]int{from, to}]
		return ok && math.Abs(amount-cost) < roundingError
	}
	taken := map[int]bool{}
	for i, a := range arcs {
		if takes(a.From, a.To, a.Cost) || (a.Both && takes(a.To, a.From, a.Cost)) {
			taken[i] = true
		}
	}
	return taken
}
