package edit

import (
	"math"
	"slices"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// A Tool is what the left button draws.
type Tool struct {
	Label, Tip string
	terrain    grid.Terrain
	Item       grid.Item
	start      bool
}

func WallTool() Tool {
	return Tool{Label: "Wall", Tip: "Drag to draw. A drag that starts on a wall erases walls.", terrain: grid.Wall}
}
func EraseTool() Tool { return Tool{Label: "Erase", Tip: "The right button erases too."} }
func StartTool() Tool {
	return Tool{Label: "Start", Tip: "Click to move the start. Any tool can drag it.", start: true}
}
func WaterTools() []Tool {
	return []Tool{{Label: "Shallow", Tip: "A step into shallow water costs 3.", terrain: grid.Shallow},
		{Label: "Deep", Tip: "A step into deep water costs 8.", terrain: grid.Deep}}
}

// A MazeEditor draws on a maze.
type MazeEditor struct {
	Document
	Tool     Tool
	Locked   bool // it only zooms and pans
	Camera   canvas.Camera
	size     [2]int // of the maze that the camera was set for
	Stroke   *stroke
	seed     uint64      // of the last maze generated
	Refilled []grid.Cell // during Changed: where pellets or capsules have just been painted

	// Occupant, if set, returns the home of whoever stands in a cell now.
	Occupant func(board int, c grid.Cell) grid.Cell
}

// A stroke lasts from a press to its release, and is one step of undo.
type stroke struct {
	button   ui.Button
	board    int
	x, y     int
	before   Draft
	made     *grid.Maze // the latest version; an undo or an open ends the stroke
	recorded bool
	placing  bool // the start, which may be Nowhere so far
	paint    func(*grid.Maze, grid.Cell)
	Carried  grid.Cell // the start, goal or ghost being dragged, or Nowhere
}

func (e *MazeEditor) ToolChips(tools ...Tool) []ui.Item {
	var items []ui.Item
	for _, t := range tools {
		items = append(items, ui.Item{Label: t.Label, Tip: t.Tip, On: t == e.Tool, Do: func() { e.Tool = t }})
	}
	return items
}

// Pointer handles the mouse over the boards, which all show the maze.
// It returns the board and cell that the pointer rests on, if any.
func (e *MazeEditor) Pointer(boards []mazeview.Board) (board int, hovered grid.Cell) {
	u := e.Shell.UI()
	if e.Stroke != nil && e.Stroke.made != e.Maze {
		e.Stroke = nil
	}
	if size := [2]int{e.Maze.W, e.Maze.H}; size != e.size {
		e.size, e.Camera = size, canvas.Camera{}
	}
	board = max(slices.IndexFunc(boards, func(b mazeview.Board) bool { return u.Hover(b.Area) }), 0)
	if e.Stroke != nil {
		board = min(e.Stroke.board, len(boards)-1)
	}
	b := boards[board]
	u.Navigate(b.Area, &e.Camera, math.Log2(96*e.Camera.Zoom()/b.Size))
	x, y := b.Locate(u.In.Pointer)
	hovered = b.At(x, y)
	if !u.Hover(b.Area) || b.W != e.Maze.W || b.H != e.Maze.H {
		hovered = grid.Nowhere
	}

	scrolling := u.In.Swiping && hovered == grid.Nowhere // a finger beside the board is moving the page
	for _, button := range []ui.Button{ui.Primary, ui.Secondary} {
		if e.Stroke == nil && !e.Locked && !scrolling && u.Press(b.Area, button) {
			e.beginStroke(button, board, hovered, x, y)
		}
	}
	if s := e.Stroke; s != nil {
		u.TakeSwipe()
		moved, ended := u.In.Pressed[s.button] || x != s.x || y != s.y, !u.In.Down[s.button]
		u.Later(func() {
			if moved && s.made == e.Maze {
				e.continueStroke(s, x, y)
			}
			if ended {
				e.Stroke = nil
			}
		})
	}
	if hovered != grid.Nowhere && b.Size >= 6 {
		u.Outline(b.Square(hovered, 0.94), b.Size*0.2, 1.5, u.Dim)
	}
	if e.Stroke != nil {
		return board, grid.Nowhere
	}
	return board, hovered
}

func (e *MazeEditor) beginStroke(button ui.Button, board int, c grid.Cell, x, y int) {
	m, t := e.Maze, e.Tool
	s := &stroke{button: button, board: board, x: x, y: y, before: e.Draft, made: m, Carried: grid.Nowhere}
	e.Stroke = s
	if button == ui.Secondary {
		t = EraseTool()
	}
	inside := c != grid.Nowhere
	if inside && e.Occupant != nil && e.Occupant(board, c) != grid.Nowhere {
		c = e.Occupant(board, c)
	}
	switch movable := inside && (c == m.Start || m.Items[c] == grid.Goal || m.Items[c] == grid.Ghost); {
	case movable && t != EraseTool() && !(t.start && c != m.Start):
		s.Carried = c
	case t.start:
		s.Carried, s.placing = m.Start, true
	case t == EraseTool():
		s.paint = erase
	case t == WallTool() && inside && !m.Open(c):
		s.paint = func(m *grid.Maze, c grid.Cell) {
			if !m.Open(c) {
				m.Paint(c, grid.Floor)
			}
		}
	case t.Item == grid.Empty:
		s.paint = func(m *grid.Maze, c grid.Cell) {
			if t.terrain == grid.Wall && (e.Occupant == nil || e.Occupant(board, c) == grid.Nowhere) ||
				t.terrain != grid.Wall && m.Open(c) {
				m.Paint(c, t.terrain)
			}
		}
	case t.Item == grid.Pellet:
		s.paint = func(m *grid.Maze, c grid.Cell) { m.Put(c, t.Item) }
	default: // one a click
		s.paint = func(m *grid.Maze, at grid.Cell) {
			if at == c {
				m.Put(at, t.Item)
			}
		}
	}
}

// erase clears a cell, but leaves a maze its last goal.
func erase(m *grid.Maze, c grid.Cell) {
	m.Paint(c, grid.Floor)
	if m.Items[c] != grid.Goal || len(m.Find(grid.Goal)) > 1 {
		m.Put(c, grid.Empty)
	}
}

func (e *MazeEditor) continueStroke(s *stroke, x, y int) {
	var m *grid.Maze
	var painted []grid.Cell
	if s.Carried != grid.Nowhere || s.placing {
		// Start from the maze before the stroke, so that what is dragged over is left alone.
		m = s.before.Maze.Clone()
		pickedUp := !s.placing && x == s.x && y == s.y
		s.x, s.y = x, y
		if pickedUp || !carry(m, s.Carried, m.At(x, y)) {
			return
		}
	} else {
		m = e.Maze.Clone()
		for c := range m.Line(s.x, s.y, x, y) {
			s.paint(m, c)
			if e.Tool.Item != grid.Empty && m.Items[c] == e.Tool.Item {
				painted = append(painted, c)
			}
		}
		s.x, s.y = x, y
	}
	if !m.Equal(e.Maze) {
		if !s.recorded {
			e.history.Edit()
		}
		s.recorded, s.made = true, m
		e.Maze, e.Builtin, e.About = m, false, ""
	} else if len(painted) == 0 {
		return
	}
	e.Refilled = painted
	e.Changed()
	e.Refilled = nil
}

// carry moves the start or an item to another cell, and reports whether it could.
func carry(m *grid.Maze, from, to grid.Cell) bool {
	if from == m.Start || from == grid.Nowhere {
		return to != grid.Nowhere && m.MoveStart(to)
	}
	item, number := m.Items[from], m.GhostNumbers[from]
	m.Put(from, grid.Empty)
	if !m.Put(to, item) {
		return false
	}
	m.NumberGhost(to, number)
	return true
}
