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
			Do: func() {
				e.tool = graphTool(i)
				e.card = nil
			},
		})
	}
	return chips
}

// refit brings the whole graph into view.
func (e *graphEditor) refit() {
	e.extent = searchview.Extent(e.Drawn())
	e.camera = canvas.Camera{}
}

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

	edited := run.Problem{Info: words.Info{Name: e.Name, Title: e.Title}, Graph: g}
	e.Draft = edit.Draft{Problem: edited, Lineage: e.Lineage}
	e.Changed()
}

// setEnd keeps a built-in graph built in, so that Romania gets the book's h back with the book's goal.
func (e *graphEditor) setEnd(state int) {
	spec := e.Describe(config.Spec{})
	apply := func(g *graph.Graph) { g.Start = state }
	if e.tool == fromTool {
		spec.From = e.Drawn().States[state].Name
	} else {
		spec.To = e.Graph.States[state].Name
		apply = func(g *graph.Graph) { g.SetGoals(state) }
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
	for n := 0; stateIndex(g, name) >= 0; n++ {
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

// stateIndex returns the number of the state with exactly this name, or -1.
func stateIndex(g *graph.Graph, name string) int {
	return slices.IndexFunc(g.States, func(s graph.State) bool { return s.Name == name })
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
