package scenes

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// graphScene shows a state graph beside the search tree that grows from it.
type graphScene struct {
	searcher
	editor     graphEditor
	treeCamera canvas.Camera
	hovered    searchview.Highlight // on the last frame
}

func newGraphScene(a *app) scene {
	s := &graphScene{hovered: searchview.Highlight{Node: search.None}}
	s.init(a, search.KeepDropped, 0, s.searchGraph)
	s.editor = graphEditor{document: document{app: a, changed: s.searchGraph}, dragged: -1}
	s.editor.history = newHistory(s, s.editor.capture)
	return s
}

func (s *graphScene) open(spec lab.Spec) error {
	p, err := s.app.problem(spec, "graph", func(p lab.Problem) bool { return p.Graph != nil })
	if err != nil {
		return err
	}
	s.editor.begin(draftOf(p, spec))
	s.spec, s.treeCamera = spec, canvas.Camera{}
	s.transport.seek(0)
	s.searchGraph()
	s.opened(false)
	return nil
}

func (s *graphScene) searchGraph() {
	fault := ""
	switch g := s.editor.Graph; {
	case s.editor.Sketched():
	case len(g.States) == 0:
		fault = "With Draw, click to add a state, and drag from one state to another to add an arc."
	case g.Start < 0:
		fault = "This graph has no start. Choose Start, and click a state."
	case len(g.Goals()) == 0:
		fault = "This graph has no goal yet. Name a state G, or choose Goal and click one."
	}
	s.hovered.Node = search.None
	s.search(s.editor.Problem, fault)
}

func (s *graphScene) save() lab.Spec {
	spec := s.editor.describe(s.spec)
	spec.Step = s.transport.at
	return spec
}

func (s *graphScene) doc() *document { return s.editor.doc() }
func (s *graphScene) undo() *history { return s.editor.history }

func (s *graphScene) update() {
	s.editor.keys()
	s.searcher.update()
}

func (s *graphScene) tools() (left, right []ui.Item) {
	e := &s.editor
	switch {
	case s.quizzing():
		left = []ui.Item{s.quizButton()}
	case e.Sketched():
		left = s.parameters()
	default:
		left = e.toolChips()
	}
	return left, e.fileChips(s, "Graph", builtins(
		"graphs",
		lab.Info{Name: "number-line:-3", Title: "Number line", About: "It has no end, so DFS never comes back."},
		lab.Info{
			Name:  "uniform-tree:3,3",
			Title: "Uniform tree",
			About: "The goal is the last leaf: compare the frontiers of DFS and BFS.",
		}),
		ui.Item{Label: "New", Tip: "An empty graph to draw on.", Do: func() {
			e.begin(draft{Problem: lab.Problem{Info: lab.Info{Name: "graph", Title: "New"}, Graph: &graph.Graph{Start: -1}}})
			e.tool = drawTool
			s.transport.pauseAt(0)
			s.searchGraph()
		}},
		ui.Item{Label: "Tidy", Tip: "Lay the graph out afresh.", Disabled: e.Sketched() || len(e.Graph.States) < 2, Do: func() {
			e.change((*graph.Graph).Lay)
			e.refit()
		}})
}

// parameters offers other members of a sketched problem's family.
func (s *graphScene) parameters() []ui.Item {
	family, numbers, _ := strings.Cut(s.editor.Name, ":")
	menu := func(prefix, format string, values ...int) ui.Item {
		var list []lab.Info
		for _, n := range values {
			list = append(list, lab.Info{Name: family + ":" + fmt.Sprintf(format, n), Title: fmt.Sprint(n)})
		}
		return ui.Item{Label: prefix, Menu: func() []ui.Item {
			return choices(list, s.editor.Name, func(name string) { s.app.report(s.open(withProblem(s.save(), name, ""))) })
		}}
	}
	if b, d, tree := strings.Cut(numbers, ","); tree {
		return []ui.Item{menu("Branching "+b, "%d,"+d, 2, 3, 4, 5, 10), menu("Depth "+d, b+",%d", 1, 2, 3, 4, 5, 6, 8, 10)}
	}
	return []ui.Item{menu("Goal "+numbers, "%d", -7, -5, -3, -1, 1, 3, 5, 7)}
}

func (s *graphScene) stage(r canvas.Rect) {
	u, e, step := s.app.ui, &s.editor, s.transport.at
	defer u.Clip(r)()
	left, right := r, canvas.Rect{}
	if len(s.traces) <= 1 {
		left, right = searchview.GraphAndTree(u.Canvas, r)
	}
	if len(s.traces) == 0 {
		d := searchview.PlaceGraph(e.Graph, e.extent, left, e.camera)
		searchview.Graph(u.Canvas, d)
		u.Paragraph(right.Inset(30, 0), canvas.Centre, canvas.Font(15, u.Dim),
			"The search tree grows here once there is a start and a goal.")
		e.pointer(d, r)
		return
	}

	t, lit := s.traces[0], s.hovered
	if f := t.At(step); s.pointed != search.None && s.pointed < f.End {
		lit.Node = s.pointed
	} else if lit.Node < f.Root || lit.Node >= f.End {
		lit.Node = search.None
	}
	diagrams := searchview.GraphTraces(u.Canvas, left, s.traces, e.extent, e.camera, step, lit.Node)
	d := diagrams[max(slices.IndexFunc(diagrams, func(d searchview.Diagram) bool { return u.Hover(d.Area) }), 0)]
	s.auditor.mark(u, diagrams[0].Area, d.Radius, diagrams[0].Where)
	s.hovered = searchview.Highlight{Node: search.None}
	if len(s.traces) == 1 {
		s.tree(right, lit)
	}
	if state := d.StateAt(u.In.Pointer); state >= 0 && u.Hover(d.Area) {
		s.hovered.State = e.Graph.States[state].Name
		u.Tip(d.At(state).Around(2*d.Radius+6, 2*d.Radius+6), e.Graph.Title(state)+": h = "+lab.Number(e.Graph.States[state].H))
	}
	if s.hovered != lit {
		u.Wake()
	}

	e.locked = s.quizzing() || e.Sketched()
	e.pointer(d, r)
	if s.quizzing() && u.Tap(r) {
		if picked := s.hovered; picked.Node != search.None {
			u.Later(func() { s.quiz.answerNode(&s.searcher, picked.Node) })
		} else if picked.State != "" {
			u.Later(func() { s.quiz.answerState(&s.searcher, picked.State) })
		}
	}
}

func (s *graphScene) tree(r canvas.Rect, lit searchview.Highlight) {
	u, t := s.app.ui, s.traces[0]
	nodeAt := t.DrawTree(u.Canvas, r, s.treeCamera, s.transport.at, lit)
	if !u.Hover(r) && !u.Drag(r, ui.Middle) && !u.Drag(r, ui.Primary) {
		return
	}
	u.Navigate(r, &s.treeCamera, t.TreeZoom(r))
	if u.Drag(r, ui.Primary) && !u.In.Pressed[ui.Primary] && s.treeCamera.Doublings > 0 {
		s.treeCamera.Pan = s.treeCamera.Pan.Add(u.Moved)
	}
	if id := nodeAt(u.In.Pointer); id != search.None {
		s.hovered.Node = id
		u.Note(u.In.Pointer.Around(20, 30), t.Plan(id)+"\n"+t.ExplainNode(id, s.transport.at))
	}
}

func (s *graphScene) caption() caption {
	hint := "Hover over a state or a node"
	if e := &s.editor; e.Sketched() && len(e.Graph.Goals()) == 0 {
		hint = "Only its first states are drawn"
	} else if e.card != nil {
		hint = "Type, and press Enter to go on"
	} else if e.tool != moveTool {
		hint = graphTools()[e.tool].About
	}
	return s.narrate(caption{hint: hint})
}

func (s *graphScene) panel(c *ui.Column) {
	algorithms := slices.DeleteFunc(slices.Clone(s.app.lab.Algorithms), func(a lab.Algorithm) bool { return a.Name == lab.Jump })
	s.chooser(c, algorithms, s.algorithm())
	if len(s.traces) == 1 {
		c.Remark(s.traces[0].Algorithm.About)
	}
	var chips []ui.Item
	if s.informed() {
		chips = append(chips, s.heuristicMenu(lab.GraphHeuristics()), s.auditor.button())
	}
	c.Chips(append(chips, s.methodChips(0)...)...)
	s.auditor.panel(c)
	s.report(c, (*searchview.Trace).Plan)
}

func (s *graphScene) film(t canvas.Theme) canvas.Film {
	if g := s.editor.Graph; len(s.traces) == 0 {
		return canvas.Film{Aspect: 1.8, Caption: func(int) string { return "" },
			Stage: func(c *canvas.Canvas, r canvas.Rect, _ int) {
				searchview.Graph(c, searchview.PlaceGraph(g, searchview.Extent(g), r, canvas.Camera{}))
			}}
	}
	return searchview.TraceFilm(t, s.traces)
}
