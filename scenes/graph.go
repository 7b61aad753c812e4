// Package graphtab is the Graph tab: a state graph beside the search tree that grows from it.
package scenes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

type graphScene struct {
	searcher
	editor     graphEditor
	treeCamera canvas.Camera
	hovered    searchview.Highlight // on the last frame
}

// Kind describes the tab to the window.
func graphKind() sceneKind {
	return sceneKind{Info: lab.Info{Name: "graph"}, Group: "Graph", first: "romania", New: newGraphScene,
		keys: append([]keyHelp{{"Right click", "erase a state or an arc"}, {"Enter", "the next field, or done"}}, ZoomKeys()...)}
}

func newGraphScene(shell Shell) scene {
	s := &graphScene{hovered: searchview.Highlight{Node: search.None}}
	s.init(shell, search.KeepDropped, 0, s.searchGraph)
	s.editor = graphEditor{document: document{shell: shell, changed: s.searchGraph}, dragged: -1}
	s.editor.Attach(s)
	return s
}

func (s *graphScene) open(spec lab.Spec) error {
	p, err := s.shell.problem(spec)
	if err != nil || p.Graph == nil {
		return cmp.Or(err, fmt.Errorf("%s is not a graph", p.Name))
	}
	if _, err := lab.Find(lab.HeuristicsOf(p), "", spec.Heuristic); err != nil && s.spec.Heuristic == spec.Heuristic {
		spec.Heuristic = "" // it was the last problem's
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

func (s *graphScene) AskSave()          { s.editor.AskSave() }
func (s *graphScene) History() *history { return s.editor.History() }

func (s *graphScene) update() {
	s.editor.History().keys(s.shell.UI())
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
	return left, e.fileChips(s, "Graph", builtins("graphs", s.examples()...),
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

// examples lists a problem from each domain that offers one.
func (s *graphScene) examples() (list []lab.Info) {
	for _, d := range s.shell.Lab().Domains {
		if info := d.Describe(); d.Example != "" {
			info.Name += ":" + d.Example
			list = append(list, info)
		}
	}
	return list
}

// parameters offers other members of the problem's domain.
func (s *graphScene) parameters() (items []ui.Item) {
	name, parameters, _ := strings.Cut(s.editor.Name, ":")
	d, _ := lab.Find(s.shell.Lab().Domains, "", name)
	open := func(parameters string) error { return s.open(withProblem(s.save(), name+":"+parameters, "")) }
	numbers := strings.Split(parameters, ",")
	if len(numbers) != len(d.Knobs) {
		return []ui.Item{{Label: "Change " + parameters, Do: func() { s.shell.UI().Ask(d.Describe().Title, d.About, parameters, open) }}}
	}
	for i, knob := range d.Knobs {
		var values []lab.Info
		for _, n := range knob.Values {
			values = append(values, lab.Info{Name: strconv.Itoa(n)})
		}
		items = append(items, ui.Item{Label: knob.Label + " " + numbers[i], Menu: func() []ui.Item {
			return choices(values, numbers[i], func(n string) {
				s.shell.report(open(strings.Join(slices.Replace(slices.Clone(numbers), i, i+1, n), ",")))
			})
		}})
	}
	return items
}

func (s *graphScene) stage(r canvas.Rect) {
	u, e, step := s.shell.UI(), &s.editor, s.transport.at
	defer u.Clip(r)()
	left, right := r, canvas.Rect{}
	if len(s.traces) <= 1 {
		left, right = searchview.GraphAndTree(u.Canvas, r, e.Problem)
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
	u, t := s.shell.UI(), s.traces[0]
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
	if e := &s.editor; e.Sketched() && len(e.Graph.States) == 0 {
		hint = "It has too many states to draw as a graph"
	} else if e.Sketched() && len(e.Graph.Goals()) == 0 {
		hint = "Only its first states are drawn"
	} else if e.card != nil {
		hint = "Type, and press Enter to go on"
	} else if e.tool != moveTool {
		hint = graphTools()[e.tool].About
	}
	return s.narrate(caption{hint: hint})
}

func (s *graphScene) panel(c *ui.Column) {
	s.chooser(c, s.editor.Problem, s.algorithm())
	if len(s.traces) == 1 {
		c.Remark(s.traces[0].Algorithm.About)
	}
	var chips []ui.Item
	if s.informed() {
		chips = append(chips, s.heuristicMenu(lab.HeuristicsOf(s.editor.Problem)), s.auditor.button())
	}
	c.Chips(append(chips, s.methodChips(0)...)...)
	s.auditor.panel(c)
	s.Readout(c, (*searchview.Trace).Plan)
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
