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

// A Cursor is the cell of a board that the arrow keys have chosen.
type Cursor struct {
	X, Y  int
	Shown bool
}

// Move takes one step, over walls too, but not off the maze.
func (c *Cursor) Move(m *grid.Maze, step grid.Dir) {
	dx, dy := step.Delta()
	c.X = canvas.Clamp(c.X+dx, 0, m.W-1)
	c.Y = canvas.Clamp(c.Y+dy, 0, m.H-1)
}

// Cell returns the cursor's cell, or Nowhere while it is not shown.
func (c Cursor) Cell(m *grid.Maze) grid.Cell {
	if !c.Shown {
		return grid.Nowhere
	}
	return m.At(c.X, c.Y)
}

// Draw outlines the cursor's cell, if it has one.
func (c Cursor) Draw(on *canvas.Canvas, b mazeview.Board) {
	const lineWidth = 3
	if cell := c.Cell(b.Maze); cell != grid.Nowhere {
		side := cursorSide(b)
		on.Outline(b.Centre(cell).Around(side, side), side/5, lineWidth, on.Text)
	}
}

// cursorSide is that of a cell, unless that would be too small to see.
func cursorSide(b mazeview.Board) float64 { return max(b.Size, 12) }

// An editorCursor is the cell at which the keyboard draws.
type editorCursor struct {
	Cursor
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
	if !e.cursor.Shown {
		e.cursor.Shown = draws || len(steps) > 0
		return
	}

	for _, step := range steps {
		e.cursor.Move(e.Maze, step)
		e.cursor.moved = true
	}
	if draws && e.stroke == nil {
		e.dab(e.cursor.Cell(e.Maze))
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
		e.cursor.Shown = focused
		e.cursor.moved = focused
		if focused {
			e.Shell.Say("The arrows move the cursor, and Space draws.")
		}
	}
	if u.In.Pressed[ui.Primary] {
		e.cursor.Shown = false
	}
}

// drawCursor outlines the cursor's cell, and pans a zoomed board to keep it in view.
func (e *MazeEditor) drawCursor(b mazeview.Board) {
	u := e.Shell.UI()
	cell := e.cursor.Cell(b.Maze)
	if cell == grid.Nowhere {
		return
	}

	e.cursor.Draw(u.Canvas, b)

	if e.cursor.moved && e.Camera.Doublings > 0 {
		at, side := b.Centre(cell), cursorSide(b)
		view := b.Area.Inset(side, side)
		inView := canvas.Pt(canvas.Clamp(at.X, view.X, view.Right()), canvas.Clamp(at.Y, view.Y, view.Bottom()))
		e.Camera.Pan = e.Camera.Pan.Add(inView.Sub(at))
		u.Wake()
	}
	e.cursor.moved = false
}
