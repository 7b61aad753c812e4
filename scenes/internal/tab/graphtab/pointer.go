package graphtab

import (
	"searchlab/game/graph"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

const (
	arcRingRadius = 13
	leastDrag     = 6 // A state moves only once the pointer is this far from it, so that a click is no drag.
	mostDoublings = 7 // of the zoom
)

// pointer handles the mouse over a diagram. The card may spread over the whole stage.
func (e *graphEditor) pointer(d searchview.Diagram, stage canvas.Rect) {
	u := e.Shell.UI()
	u.Navigate(d.Area, &e.camera, mostDoublings)
	if e.shown != e.Lineage { // Another graph has come in the middle of a drag.
		e.shown = e.Lineage
		e.dragged = -1
	}
	if e.card != nil && e.cardShouldClose() {
		e.card = nil
	}
	if e.camera == (canvas.Camera{}) && e.dragged < 0 && strays(d) {
		e.refit()
	}

	if !e.locked && !e.cardHasPointer() {
		e.useTool(d)
	}
	if !u.In.Down[ui.Primary] {
		e.dragged = -1
	}

	if e.card != nil {
		e.drawCard(d, stage)
	}
}

func (e *graphEditor) cardShouldClose() bool {
	u := e.Shell.UI()
	isStale := e.card.of != e.Graph
	pressedOutside := u.In.Pressed[ui.Primary] && !e.card.rect.Has(u.In.Pointer)
	return isStale || e.locked || u.Key("Escape") || pressedOutside
}

func (e *graphEditor) cardHasPointer() bool {
	if e.card == nil {
		return false
	}
	u := e.Shell.UI()
	return e.card.rect.Has(u.In.Pointer) || u.Drag(e.card.rect, ui.Primary)
}

// strays reports whether a state is out of sight, as one can be after an undo or a resize.
func strays(d searchview.Diagram) bool {
	for i := range d.States {
		if !d.Area.Has(d.At(i)) {
			return true
		}
	}
	return false
}

// useTool acts on the state or the arc under the pointer, or else rings it.
func (e *graphEditor) useTool(d searchview.Diagram) {
	u := e.Shell.UI()
	state, arc := d.StateAt(u.In.Pointer), d.ArcAt(u.In.Pointer)
	switch {
	case u.Press(d.Area, ui.Secondary), e.tool == deleteTool && u.Tap(d.Area):
		u.Later(func() { e.erase(state, arc) })
	case u.Drag(d.Area, ui.Primary):
		if u.In.Pressed[ui.Primary] {
			e.dragged = state
			e.moved = false
		}
		e.drag(d, state, arc)
	case u.Hover(d.Area) && state >= 0:
		u.Ring(d.At(state), d.Radius+3, 1.5, u.Text)
	case u.Hover(d.Area) && arc >= 0:
		u.Ring(d.CostAt(arc), arcRingRadius, 1.5, u.Text)
	}
}

// drag follows the button from its press to its release. state and arc are those under the pointer now.
func (e *graphEditor) drag(d searchview.Diagram, state, arc int) {
	u, from := e.Shell.UI(), e.dragged
	if from >= 0 {
		u.TakeSwipe()
	}
	at := nearestIn(d.Area.Inset(12, 12), u.In.Pointer)
	x, y := d.Position(at)

	if u.Tap(d.Area) && !e.moved {
		u.Later(func() { e.tap(state, arc, x, y) })
		return
	}
	if from < 0 || from >= len(d.States) {
		return
	}

	released := !u.In.Down[ui.Primary]
	hasLeft := e.moved || state != from
	pointerMoves := u.Moved != (canvas.Point{}) && !u.In.Pressed[ui.Primary]
	farEnough := e.moved || at.Sub(d.At(from)).Len() > leastDrag
	switch {
	case e.tool == drawTool && released && hasLeft:
		u.Later(func() { e.join(from, state, x, y) })
	case e.tool == drawTool:
		e.moved = hasLeft
		u.Segment(d.At(from), at, 2, u.Accent)
	case pointerMoves && farEnough:
		u.Later(func() { e.moveState(from, x, y) })
	}
}

// nearestIn returns the point of a rectangle that is nearest to p.
func nearestIn(r canvas.Rect, p canvas.Point) canvas.Point {
	return canvas.Pt(min(max(p.X, r.X), r.Right()), min(max(p.Y, r.Y), r.Bottom()))
}

// moveState makes a whole drag one step of undo.
func (e *graphEditor) moveState(state int, x, y float64) {
	if !e.moved {
		e.History().Edit()
	}
	e.moved = true
	e.amend(e.Drawn(), func(g *graph.Graph) { g.States[state].X, g.States[state].Y = x, y })
}

func (e *graphEditor) tap(state, arc int, x, y float64) {
	choosesEnd := e.tool == fromTool || e.tool == toTool
	switch {
	case state >= 0 && choosesEnd:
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
