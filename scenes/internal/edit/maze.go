package edit

import (
	"math"
	"slices"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

const (
	largestZoomedCell    = 96 // in pixels
	smallestOutlinedCell = 6
)

// A MazeEditor draws on a maze.
type MazeEditor struct {
	Document
	Tool     Tool
	Locked   bool // it only zooms and pans
	Camera   canvas.Camera
	Refilled []grid.Cell // during Changed: where pellets or capsules have just been painted

	// Occupant, if set, returns the home of whoever stands in a cell now, or Nowhere.
	Occupant func(board int, c grid.Cell) grid.Cell

	size   [2]int  // of the maze that the camera was set for
	stroke *stroke // nil unless a button is down
	cursor editorCursor
	seed   uint64 // of the last maze generated
}

// Carrying reports whether the start, a goal or a ghost is being dragged.
func (e *MazeEditor) Carrying() bool { return e.stroke != nil && e.stroke.carried != grid.Nowhere }

func (e *MazeEditor) occupant(board int, c grid.Cell) grid.Cell {
	if e.Occupant == nil || c == grid.Nowhere {
		return grid.Nowhere
	}
	return e.Occupant(board, c)
}

// Pointer handles the mouse over the boards, which all show the maze, and draws the keyboard's cursor.
// It returns the board and cell that the pointer rests on, if any.
func (e *MazeEditor) Pointer(boards []mazeview.Board) (board int, hovered grid.Cell) {
	u := e.Shell.UI()
	e.noticeReplacement()
	board = e.boardInUse(boards)
	b := boards[board]
	u.Navigate(b.Area, &e.Camera, math.Log2(largestZoomedCell*e.Camera.Zoom()/b.Size))

	x, y := b.Locate(u.In.Pointer)
	hovered = b.At(x, y)
	if !u.Hover(b.Area) || b.W != e.Maze.W || b.H != e.Maze.H {
		hovered = grid.Nowhere
	}

	scrolling := u.In.Swiping && hovered == grid.Nowhere // A finger beside the board is moving the page.
	for _, button := range []ui.Button{ui.Primary, ui.Secondary} {
		if e.stroke == nil && !e.Locked && !scrolling && u.Press(b.Area, button) {
			e.beginStroke(button, board, hovered, x, y)
		}
	}
	if e.stroke != nil {
		e.followStroke(x, y)
	}

	takesClick := hovered != grid.Nowhere && (!e.Locked || e.Maze.Open(hovered))
	if takesClick && b.Size >= smallestOutlinedCell {
		u.Outline(b.Square(hovered, 0.94), b.Size*0.2, 1.5, u.Dim)
	}
	e.offerFocus(boards[0])
	e.drawCursor(boards[0])
	if e.stroke != nil {
		return board, grid.Nowhere
	}
	return board, hovered
}

// noticeReplacement ends the stroke if an Undo or an Open has changed the maze.
// A new size resets the camera and the cursor.
func (e *MazeEditor) noticeReplacement() {
	if e.stroke != nil && e.stroke.made != e.Maze {
		e.stroke = nil
	}
	if size := [2]int{e.Maze.W, e.Maze.H}; size != e.size {
		e.size = size
		e.Camera = canvas.Camera{}
		e.cursor.X = e.Maze.W / 2
		e.cursor.Y = e.Maze.H / 2
	}
}

// boardInUse returns the board that the stroke began on, or else the one under the pointer, or 0.
func (e *MazeEditor) boardInUse(boards []mazeview.Board) int {
	if e.stroke != nil {
		return min(e.stroke.board, len(boards)-1)
	}
	hovered := func(b mazeview.Board) bool { return e.Shell.UI().Hover(b.Area) }
	return max(slices.IndexFunc(boards, hovered), 0)
}
