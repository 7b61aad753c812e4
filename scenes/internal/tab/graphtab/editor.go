package graphtab

import (
	"slices"
	"strconv"

	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/edit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

type graphTool uint8

const (
	moveTool graphTool = iota
	drawTool
	deleteTool
	fromTool
	toTool
)

func graphTools() []words.Info {
	return []words.Info{
		{Title: "Move", About: "Drag a state. Click a state or a cost to change it"},
		{Title: "Draw", About: "Click to add a state; drag from one to add an arc or a loop"},
		{Title: "Erase", About: "Click a state, or the middle of an arc"},
		{Title: "Start", About: "Click the state to start from"},
		{Title: "Goal", About: "Click the state to reach"},
	}
}

// A graphEditor draws on a graph.
type graphEditor struct {
	edit.Document
	tool      graphTool
	locked    bool
	heuristic string // the one in use, whose h a card changes
	camera    canvas.Camera
	extent    canvas.Rect // of the graph's own coordinates, held still while it is edited

	dragged int  // the state that the button went down on, or -1
	moved   bool // the button has since moved it, or left it
	twoWay  bool // as the last arc was
	shown   int  // the lineage on the last frame
	card    *card
}

func (e *graphEditor) toolChips() (chips []ui.Item) {
	for i, t := range graphTools() {
		chips = append(chips, ui.Item{
			Label: t.Title,
			Tip:   t.About + ".",
			On:    e.tool == graphTool(i),
			Do:    func() { e.tool, e.card = graphTool(i), nil },
		})
	}
	return chips
}

func (e *graphEditor) refit() { e.extent, e.camera = searchview.Extent(e.Drawn()), canvas.Camera{} }

// begin starts on another graph.
func (e *graphEditor) begin(next edit.Draft) {
	e.Replace(next)
	e.twoWay = false
	e.refit()
}

// change edits a copy of the graph, as one step of undo.
func (e *graphEditor) change(apply func(*graph.Graph)) {
	e.History().Edit()
	e.amend(e.Drawn(), apply)
}

// amend makes the graph an edited copy of base, within the last step of undo.
func (e *graphEditor) amend(base *graph.Graph, apply func(*graph.Graph)) {
	g := base.Clone()
	apply(g)
	e.Draft = edit.Draft{Problem: run.Problem{Info: words.Info{Name: e.Name, Title: e.Title}, Graph: g}, Lineage: e.Lineage}
	e.Changed()
}

// pointer handles the mouse over a diagram. The card may spread over the whole stage.
func (e *graphEditor) pointer(d searchview.Diagram, stage canvas.Rect) {
	u, at := e.Shell.UI(), e.Shell.UI().In.Pointer
	u.Navigate(d.Area, &e.camera, 7)
	if e.shown != e.Lineage { // another graph has come in the middle of a drag
		e.shown, e.dragged = e.Lineage, -1
	}
	if e.card != nil && (e.card.of != e.Graph || e.locked || u.Key("Escape") || u.In.Pressed[ui.Primary] && !e.card.rect.Has(at)) {
		e.card = nil
	}
	if e.camera == (canvas.Camera{}) && e.dragged < 0 && e.strays(d) {
		e.refit()
	}
	state, arc := d.StateAt(at), d.ArcAt(at)
	switch {
	case e.locked:
	case e.card != nil && (e.card.rect.Has(at) || u.Drag(e.card.rect, ui.Primary)):
	case u.Press(d.Area, ui.Secondary) || e.tool == deleteTool && u.Tap(d.Area):
		u.Later(func() { e.erase(state, arc) })
	case u.Drag(d.Area, ui.Primary):
		if u.In.Pressed[ui.Primary] {
			e.dragged, e.moved = state, false
		}
		e.drag(d, state, arc)
	case u.Hover(d.Area) && state >= 0:
		u.Ring(d.At(state), d.Radius+3, 1.5, u.Text)
	case u.Hover(d.Area) && arc >= 0:
		u.Ring(d.Middle(arc), 13, 1.5, u.Text)
	}
	if !u.In.Down[ui.Primary] {
		e.dragged = -1
	}
	if e.card != nil {
		e.drawCard(d, stage)
	}
}

// strays reports whether a state is out of sight, as one can be after an undo or a resize.
func (e *graphEditor) strays(d searchview.Diagram) bool {
	for i := range d.States {
		if !d.Area.Has(d.At(i)) {
			return true
		}
	}
	return false
}

func (e *graphEditor) drag(d searchview.Diagram, state, arc int) {
	u, from := e.Shell.UI(), e.dragged
	if from >= 0 {
		u.TakeSwipe()
	}
	inside := d.Area.Inset(12, 12)
	at := canvas.Pt(min(max(u.In.Pointer.X, inside.X), inside.Right()), min(max(u.In.Pointer.Y, inside.Y), inside.Bottom()))
	x, y := d.Position(at)
	switch released := !u.In.Down[ui.Primary]; {
	case u.Tap(d.Area) && !e.moved:
		u.Later(func() { e.tap(state, arc, x, y) })
	case from < 0 || from >= len(d.States):
	case e.tool == drawTool && released && (state != from || e.moved):
		u.Later(func() { e.join(from, state, x, y) })
	case e.tool == drawTool:
		e.moved = e.moved || state != from
		u.Segment(d.At(from), at, 2, u.Accent)
	case u.Moved != (canvas.Point{}) && !u.In.Pressed[ui.Primary] && (e.moved || at.Sub(d.At(from)).Len() > 6):
		u.Later(func() {
			if !e.moved {
				e.History().Edit()
			}
			e.moved = true
			e.amend(e.Drawn(), func(g *graph.Graph) { g.States[from].X, g.States[from].Y = x, y })
		})
	}
}

func (e *graphEditor) tap(state, arc int, x, y float64) {
	switch {
	case state >= 0 && (e.tool == fromTool || e.tool == toTool):
		e.setEnd(state)
	case state >= 0:
		e.openCard(state, -1)
	case arc >= 0:
		e.openCard(-1, arc)
	case e.tool == drawTool:
		e.change(func(g *graph.Graph) { addState(g, x, y) })
		e.openCard(len(e.Graph.States)-1, -1)
	}
}

// setEnd keeps a built-in graph built in, so that Romania gets the book's h back with the book's goal.
func (e *graphEditor) setEnd(state int) {
	spec := e.Describe(config.Spec{})
	apply := func(g *graph.Graph) { g.Start = state }
	if e.tool == fromTool {
		spec.From = e.Drawn().States[state].Name
	} else {
		spec.To, apply = e.Graph.States[state].Name, func(g *graph.Graph) { g.SetGoals(state) }
	}
	if !e.Builtin {
		e.change(apply)
	} else if p, err := e.Shell.Lab().Open(spec); err == nil {
		e.Revise(edit.DraftOf(p, spec))
	}
}

// addState names the first state S and makes it the start. Later ones are A, B, C and so on.
func addState(g *graph.Graph, x, y float64) {
	name := "S"
	for n := 0; slices.ContainsFunc(g.States, func(s graph.State) bool { return s.Name == name }); n++ {
		const letters = "ABCDEFHIJKLMNPQRTUVWXYZ"
		name = string(letters[n%len(letters)])
		if n >= len(letters) {
			name += strconv.Itoa(n / len(letters))
		}
	}
	g.States = append(g.States, graph.State{Name: name, X: x, Y: y})
	if len(g.States) == 1 {
		g.Start = 0
	}
}

// join adds an arc, to a new state if to is -1.
func (e *graphEditor) join(from, to int, x, y float64) {
	e.change(func(g *graph.Graph) {
		if to < 0 {
			to = len(g.States)
			addState(g, x, y)
		}
		g.Arcs = append(g.Arcs, graph.Arc{From: from, To: to, Cost: 1, Both: e.twoWay})
	})
	e.openCard(-1, len(e.Graph.Arcs)-1)
	e.card.recorded = true
}

func (e *graphEditor) erase(state, arc int) {
	e.card = nil
	if state >= 0 {
		e.change(func(g *graph.Graph) { g.Remove(state) })
	} else if arc >= 0 {
		e.change(func(g *graph.Graph) { g.RemoveArc(arc) })
	}
}
