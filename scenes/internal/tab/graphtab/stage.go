package graphtab

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
	"searchlab/scenes/internal/watch"
)

func (s *graphTab) Stage(r canvas.Rect) {
	u, e, step := s.Shell.UI(), &s.editor, s.Transport.At
	defer u.Clip(r)()
	left, right := r, canvas.Rect{}
	if len(s.Traces) <= 1 {
		left, right = searchview.GraphAndTree(u.Canvas, r, e.Problem, s.You.Mode == watch.Solving)
	}
	if s.You.Mode == watch.Solving && len(s.Traces) == 1 {
		defer s.actions(left.CutBottom(min(left.H*0.4, 160)))
		left = s.handPane(left)
	}
	if len(s.Traces) == 0 {
		d := searchview.PlaceGraph(e.Graph, e.extent, left, e.camera)
		searchview.Graph(u.Canvas, d)
		u.Paragraph(right.Inset(30, 0), canvas.Centre, canvas.Font(15, u.Dim),
			"The search tree grows here once there is a start and a goal.")
		e.pointer(d, r)
		return
	}

	t, lit := s.Traces[0], s.hovered
	if f := t.At(step); s.Pointed != search.None && s.Pointed < f.End {
		lit.Node = s.Pointed
	} else if lit.Node < f.Root || lit.Node >= f.End {
		lit.Node = search.None
	}
	diagrams := searchview.GraphTraces(u.Canvas, left, s.Traces, e.extent, e.camera, step, lit.Node)
	d := diagrams[max(slices.IndexFunc(diagrams, func(d searchview.Diagram) bool { return u.Hover(d.Area) }), 0)]
	s.Auditor.Mark(u, diagrams[0].Area, d.Radius, diagrams[0].Where)
	s.hovered = searchview.Highlight{Node: search.None}
	if len(s.Traces) == 1 {
		s.tree(right, lit)
	}
	if state := d.StateAt(u.In.Pointer); state >= 0 && u.Hover(d.Area) {
		s.hovered.State = e.Graph.States[state].Name
		u.Tip(d.At(state).Around(2*d.Radius+6, 2*d.Radius+6), e.Graph.Title(state)+": h = "+lab.Number(e.Graph.H(t.Heuristic.Name, state)))
	}
	if s.hovered != lit {
		u.Wake()
	}

	e.locked = s.Quizzing() || e.Sketched() || s.You.Mode != watch.Watching
	e.pointer(d, r)
	if id := s.hovered.Node; s.You.Mode == watch.Solving && u.Tap(r) && id >= t.At(step).Children {
		u.Later(func() { s.Pick(id) })
	}
	if s.Quizzing() && u.Tap(r) {
		if picked := s.hovered; picked.Node != search.None {
			u.Later(func() { s.Quiz.AnswerNode(&s.Searcher, picked.Node) })
		} else if picked.State != "" {
			u.Later(func() { s.Quiz.AnswerState(&s.Searcher, picked.State) })
		}
	}
}
func (s *graphTab) tree(r canvas.Rect, lit searchview.Highlight) {
	u, t, v := s.Shell.UI(), s.Traces[0], &s.view
	v.Lit, v.Elapsed = lit, u.In.Elapsed
	nodeAt := t.DrawTree(u.Canvas, r, v, s.Transport.At)
	if v.Moving {
		u.Wake()
	}
	if v.Large {
		label := map[bool]string{false: "whole tree", true: "follow"}[v.Whole]
		u.Link(canvas.Rc(r.X, r.Y-26, r.W-12, 26), label, func() { v.Whole, v.Camera = !v.Whole, canvas.Camera{} })
	}
	if !u.Hover(r) && !u.Drag(r, ui.Middle) && !u.Drag(r, ui.Primary) {
		return
	}
	before := v.Camera
	u.Navigate(r, &v.Camera, t.TreeZoom(r))
	v.Whole = v.Whole || u.In.Wheel != 0 || v.Camera != before
	if u.Drag(r, ui.Primary) && !u.In.Pressed[ui.Primary] && v.Camera.Doublings > 0 {
		v.Camera.Pan = v.Camera.Pan.Add(u.Moved)
	}
	if id := nodeAt(u.In.Pointer); id != search.None {
		s.hovered.Node = id
		u.Note(u.In.Pointer.Around(20, 30), t.Plan(id)+"\n"+t.ExplainNode(id, s.Transport.At))
	}
}

func (s *graphTab) byHand() ui.Item {
	if s.You.Mode == watch.Solving {
		return ui.Item{Label: "Solve by hand", On: true, Do: func() { s.SetMode(watch.Watching) }}
	}
	return ui.Item{Label: "Solve by hand", Tip: "Click one action after another.", Disabled: len(s.Traces) == 0, Do: func() { s.SetMode(watch.Solving) }}
}

// handPane shows the state that a person has come to. It returns the room left for a graph.
func (s *graphTab) handPane(r canvas.Rect) canvas.Rect {
	u, t := s.Shell.UI(), s.Traces[0]

	id, square := max(t.At(s.Transport.At).Current, 0), r.Inset(30, 16).Fit(1, 1)
	switch {
	case t.Picture != nil:
		searchview.Picture(u.Canvas, square, t.Picture(id), 1)
	case len(t.Problem.Graph.States) == 0:
		u.Squeeze(r.Inset(12, 0), canvas.Centre, canvas.Font(40, u.Text), t.Title(id))
	default:
		return r
	}
	return canvas.Rect{}
}

func (s *graphTab) actions(r canvas.Rect) {
	s.Shell.UI().Scroll("actions", r, 12, func(c *ui.Column) {
		if moves := s.Moves(); len(moves) > 0 {
			c.Section("Actions")
			c.Chips(moves...)
		}
	})
}
