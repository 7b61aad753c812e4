package graphtab

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A stage that is narrower than this shows the graph alone, unless the tree is asked for.
const (
	narrowestWithTree      = 640
	narrowestWithEmptyTree = 800
)

func (s *graphTab) Stage(r canvas.Rect) {
	u, e := s.Shell.UI(), &s.editor
	defer u.Clip(r)()

	left, right := r, canvas.Rect{}
	if len(s.Traces) <= 1 {
		left, right = searchview.GraphAndTree(u.Canvas, r, e.Problem, s.pane(r))
		s.paneLink(left, right)
	}
	s.TreeOnShow = right.W > 0 || searchview.TreeOnly(e.Problem)

	e.locked = s.Locked() || e.Rules != nil || s.Shell.Presenting()
	if len(s.Traces) == 0 {
		d := searchview.PlaceGraph(e.Drawn(), e.extent, left, e.camera)
		searchview.Graph(u.Canvas, d)
		u.Paragraph(right.Inset(30, 0), canvas.Centre, canvas.Font(canvas.LeadText, u.Dim), "The search tree grows here once there is a start and a goal.")
		e.pointer(d, r)
		return
	}

	if s.showsSolversActions() {
		defer s.drawActions(left.CutBottom(min(left.H*0.4, 160)))
		left = s.drawSolversState(left)
	}
	if right.W > 0 {
		s.drawTree(right)
	}
	if left.W > 0 {
		s.drawGraph(left, r)
	}
	if picked := s.Pointing; u.Tap(r) {
		u.Later(func() { s.Pick(picked) })
	}
}

// showsSolversActions reports false if a lesson wants the graph alone, whose states can be clicked instead.
func (s *graphTab) showsSolversActions() bool {
	graphAlone := s.HidesSearch() && s.Spec.Pane == "graph"
	return s.Solving() && !graphAlone
}

// pane leaves the tree out of a narrow stage, unless it is asked for.
func (s *graphTab) pane(stage canvas.Rect) string {
	narrowest := float64(narrowestWithTree)
	if len(s.Traces) == 0 {
		narrowest = narrowestWithEmptyTree
	}

	switch {
	case s.showsSolversActions():
		return "state"
	case s.Spec.Pane == "" && stage.W < narrowest:
		return "graph"
	}
	return s.Spec.Pane
}

// paneLink swaps the graph and the tree while only one of them is on show.
func (s *graphTab) paneLink(graph, tree canvas.Rect) {
	u := s.Shell.UI()
	switch {
	case len(s.Traces) == 0 || len(s.editor.Drawn().States) == 0:
	case s.Shell.Presenting():
		s.paneKey(graph)
	case tree.W == 0:
		u.Link(canvas.Rc(graph.X, graph.Y-26, graph.W-12, 26), "show the tree", func() { s.Spec.Pane = "tree" })
	case graph.W == 0:
		u.Link(canvas.Rc(tree.X, tree.Y-26, tree.W-110, 26), "show the graph", func() { s.Spec.Pane = "graph" })
	}
}

// paneKey stands in for that link on a slide.
func (s *graphTab) paneKey(graph canvas.Rect) {
	switch {
	case !s.Shell.UI().Key("t", "T"):
	case graph.W == 0:
		s.Spec.Pane = "graph"
	default:
		s.Spec.Pane = "tree"
	}
}

// drawGraph draws the state graph, or a race. A card may spread over the whole stage.
func (s *graphTab) drawGraph(r, stage canvas.Rect) {
	u, e := s.Shell.UI(), &s.editor
	diagrams := searchview.GraphTraces(u.Canvas, r, s.Traces, e.extent, e.camera, s.Transport.At, s.Marked())
	hovered := slices.IndexFunc(diagrams, func(d searchview.Diagram) bool { return u.Hover(d.Area) })
	d := diagrams[max(hovered, 0)]

	s.Auditor.Mark(u, diagrams[0].Area, d.Radius, diagrams[0].Where)
	if state := d.StateAt(u.In.Pointer); state >= 0 && u.Hover(d.Area) {
		s.Pointing.State = e.Drawn().States[state].Name
		side := 2*d.Radius + 6
		u.Tip(d.At(state).Around(side, side), s.Traces[max(hovered, 0)].DescribeState(state))
	}
	e.pointer(d, stage)
}

// drawTree draws the search tree, and lets the pointer zoom it and ask about a node.
func (s *graphTab) drawTree(r canvas.Rect) {
	u := s.Shell.UI()
	t, v := s.Traces[0], &s.view
	v.Lit = searchview.Highlight{Node: s.Marked(), State: s.Lit.State}
	v.Elapsed = u.In.Elapsed
	nodeAt := t.DrawTree(u.Canvas, r, v, s.Transport.At)
	if v.Moving {
		u.Wake()
	}

	if v.Large && !s.Shell.Presenting() {
		label := "whole tree"
		if v.Whole {
			label = "follow"
		}
		u.Link(canvas.Rc(r.X, r.Y-26, r.W-12, 26), label, func() {
			v.Whole = !v.Whole
			v.Camera = canvas.Camera{}
		})
	}

	if !u.Hover(r) && !u.Drag(r, ui.Middle) && !u.Drag(r, ui.Primary) {
		return
	}
	before := v.Camera
	u.Navigate(r, &v.Camera, t.TreeZoom(r))
	v.Whole = v.Whole || u.In.Wheel != 0 || v.Camera != before
	if u.Drag(r, ui.Primary) && !u.In.Pressed[ui.Primary] && v.Camera.Doublings > 0 {
		u.TakeSwipe()
		v.Camera.Pan = v.Camera.Pan.Add(u.Moved)
	}

	if id := nodeAt(u.In.Pointer); id != search.None {
		s.Pointing.Node = id
		u.Note(u.In.Pointer.Around(20, 30), t.Plan(id)+"\n"+t.ExplainNode(id, s.Transport.At))
	}
}

func (s *graphTab) solveByHandButton() ui.Item {
	return s.HandOver(config.Solver, "Solve by hand", "Click one action after another.")
}

// drawSolversState shows the state that a person has come to. It returns the room left for a graph.
func (s *graphTab) drawSolversState(r canvas.Rect) canvas.Rect {
	u, t := s.Shell.UI(), s.Traces[0]

	id := max(t.At(s.Transport.At).Current, 0)
	square := r.Inset(30, 16).Fit(1, 1)
	switch {
	case t.Picture != nil:
		searchview.Picture(u.Canvas, square, t.Picture(id), 1)
	case len(t.Problem.Drawn().States) == 0:
		u.Squeeze(r.Inset(12, 0), canvas.Centre, canvas.Font(canvas.GiantText, u.Text), t.Title(id))
	default:
		return r
	}
	return canvas.Rect{}
}

func (s *graphTab) drawActions(r canvas.Rect) {
	s.Shell.UI().Scroll("actions", r, 12, func(c *ui.Column) {
		if moves := s.Moves(); len(moves) > 0 {
			c.Section("Actions")
			c.Chips(moves...)
		}
	})
}
