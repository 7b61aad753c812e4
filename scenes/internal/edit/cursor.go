package edit

import (
	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// boardControl is the board's name in the Tab order.
const boardControl = "the board"

// A cursor is the cell at which the keyboard draws.
type cursor struct {
	x, y    int
	shown   bool
	moved   bool // since it was last drawn, so the camera must follow it
	focused bool // the board had the focus when it was last drawn
}

// KeyHelp lists the keys of a tab whose board must have the focus before the keyboard draws on it.
func KeyHelp() []tab.KeyHelp {
	cursorKeys := tab.KeyHelp{Keys: "Tab to the board, arrows, Space", Does: "move the cursor, draw there"}
	return append([]tab.KeyHelp{cursorKeys}, tab.DrawKeys()...)
}

// HasFocus reports whether Tab has chosen the board, so that the arrows and Space are the cursor's.
func (e *MazeEditor) HasFocus() bool { return !e.Locked && e.Shell.UI().HasFocus(boardControl) }

// CursorKeys moves the cursor by the arrows, and uses the tool there on Space. If the cursor is hidden,
// the first key only shows it. A scene calls this before anything else can take those keys.
func (e *MazeEditor) CursorKeys() {
	u := e.Shell.UI()
	e.noticeReplacement()
	steps := gamekit.Steering(u)
	draws := u.Key(" ") || (e.HasFocus() && u.Key("Enter"))
	if !e.cursor.shown {
		e.cursor.shown = draws || len(steps) > 0
		return
	}

	for _, step := range steps {
		dx, dy := step.Delta()
		e.cursor.x = canvas.Clamp(e.cursor.x+dx, 0, e.Maze.W-1)
		e.cursor.y = canvas.Clamp(e.cursor.y+dy, 0, e.Maze.H-1)
		e.cursor.moved = true
	}
	if draws && e.stroke == nil {
		e.dab(e.Maze.At(e.cursor.x, e.cursor.y))
	}
}

// dab uses the tool on one cell, as a click there would.
func (e *MazeEditor) dab(c grid.Cell) {
	x, y := e.Maze.XY(c)
	e.beginStroke(ui.Primary, 0, c, x, y)
	e.continueStroke(e.stroke, x, y)
	e.stroke = nil
}

// offerFocus puts the board in the Tab order. The cursor comes and goes with the focus, and a click hides it.
func (e *MazeEditor) offerFocus(b mazeview.Board) {
	const roomForRing = 4
	u := e.Shell.UI()
	if u.Covered() {
		return
	}

	focused := !e.Locked && u.Focusable(boardControl, b.Area.Inset(roomForRing, roomForRing))
	if focused != e.cursor.focused {
		e.cursor.focused = focused
		e.cursor.shown = focused
		e.cursor.moved = focused
		if focused {
			e.Shell.Say("The arrows move the cursor, and Space draws.")
		}
	}
	if u.In.Pressed[ui.Primary] {
		e.cursor.shown = false
	}
}

// drawCursor outlines the cursor's cell, and pans a zoomed board to keep it in view.
func (e *MazeEditor) drawCursor(b mazeview.Board) {
	const smallestSide, lineWidth = 12, 3
	u := e.Shell.UI()
	cell := b.At(e.cursor.x, e.cursor.y)
	if !e.cursor.shown || cell == grid.Nowhere {
		return
	}

	at := b.Centre(cell)
	side := max(b.Size, smallestSide)
	u.Outline(at.Around(side, side), side/5, lineWidth, u.Text)

	if e.cursor.moved && e.Camera.Doublings > 0 {
		view := b.Area.Inset(side, side)
		inView := canvas.Pt(canvas.Clamp(at.X, view.X, view.Right()), canvas.Clamp(at.Y, view.Y, view.Bottom()))
		e.Camera.Pan = e.Camera.Pan.Add(inView.Sub(at))
		u.Wake()
	}
	e.cursor.moved = false
}
