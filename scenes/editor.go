package scenes

import (
	"math"
	"slices"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// A tool is what the left button draws.
type tool struct {
	label, tip string
	terrain    grid.Terrain
	item       grid.Item
	start      bool
}

func wallTool() tool {
	return tool{label: "Wall", tip: "Drag to draw. A drag that starts on a wall erases walls.", terrain: grid.Wall}
}
func eraseTool() tool { return tool{label: "Erase", tip: "The right button erases too."} }
func startTool() tool {
	return tool{label: "Start", tip: "Click to move the start. Any tool can drag it.", start: true}
}
func waterTools() []tool {
	return []tool{{label: "Shallow", tip: "A step into shallow water costs 3.", terrain: grid.Shallow},
		{label: "Deep", tip: "A step into deep water costs 8.", terrain: grid.Deep}}
}

// An editor draws on a maze.
type editor struct {
	document
	tool     tool
	locked   bool // it only zooms and pans
	camera   canvas.Camera
	size     [2]int // of the maze that the camera was set for
	stroke   *stroke
	seed     uint64      // of the last maze generated
	refilled []grid.Cell // during changed: where pellets or capsules have just been painted

	// occupant, if set, returns the home of whoever stands in a cell now.
	occupant func(board int, c grid.Cell) grid.Cell
}

// A stroke lasts from a press to its release, and is one step of undo.
type stroke struct {
	button   ui.Button
	board    int
	x, y     int
	before   draft
	made     *grid.Maze // the latest version; an undo or an open ends the stroke
	recorded bool
	placing  bool // the start, which may be Nowhere so far
	paint    func(*grid.Maze, grid.Cell)
	carried  grid.Cell // the start, goal or ghost being dragged, or Nowhere
}

func (e *editor) toolChips(tools ...tool) []ui.Item {
	var items []ui.Item
	for _, t := range tools {
		items = append(items, ui.Item{Label: t.label, Tip: t.tip, On: t == e.tool, Do: func() { e.tool = t }})
	}
	return items
}

// pointer handles the mouse over the boards, which all show the maze.
// It returns the board and cell that the pointer rests on, if any.
func (e *editor) pointer(boards []mazeview.Board) (board int, hovered grid.Cell) {
	u := e.shell.UI()
	if e.stroke != nil && e.stroke.made != e.Maze {
		e.stroke = nil
	}
	if size := [2]int{e.Maze.W, e.Maze.H}; size != e.size {
		e.size, e.camera = size, canvas.Camera{}
	}
	board = max(slices.IndexFunc(boards, func(b mazeview.Board) bool { return u.Hover(b.Area) }), 0)
	if e.stroke != nil {
		board = min(e.stroke.board, len(boards)-1)
	}
	b := boards[board]
	u.Navigate(b.Area, &e.camera, math.Log2(96*e.camera.Zoom()/b.Size))
	x, y := b.Locate(u.In.Pointer)
	hovered = b.At(x, y)
	if !u.Hover(b.Area) || b.W != e.Maze.W || b.H != e.Maze.H {
		hovered = grid.Nowhere
	}

	for _, button := range []ui.Button{ui.Primary, ui.Secondary} {
		if e.stroke == nil && !e.locked && u.Press(b.Area, button) {
			e.beginStroke(button, board, hovered, x, y)
		}
	}
	if s := e.stroke; s != nil {
		moved, ended := u.In.Pressed[s.button] || x != s.x || y != s.y, !u.In.Down[s.button]
		u.Later(func() {
			if moved && s.made == e.Maze {
				e.continueStroke(s, x, y)
			}
			if ended {
				e.stroke = nil
			}
		})
	}
	if hovered != grid.Nowhere && b.Size >= 6 {
		u.Outline(b.Square(hovered, 0.94), b.Size*0.2, 1.5, u.Dim)
	}
	if e.stroke != nil {
		return board, grid.Nowhere
	}
	return board, hovered
}

func (e *editor) beginStroke(button ui.Button, board int, c grid.Cell, x, y int) {
	m, t := e.Maze, e.tool
	s := &stroke{button: button, board: board, x: x, y: y, before: e.draft, made: m, carried: grid.Nowhere}
	e.stroke = s
	if button == ui.Secondary {
		t = eraseTool()
	}
	inside := c != grid.Nowhere
	if inside && e.occupant != nil && e.occupant(board, c) != grid.Nowhere {
		c = e.occupant(board, c)
	}
	switch movable := inside && (c == m.Start || m.Items[c] == grid.Goal || m.Items[c] == grid.Ghost); {
	case movable && t != eraseTool() && !(t.start && c != m.Start):
		s.carried = c
	case t.start:
		s.carried, s.placing = m.Start, true
		s.paint = func(m *grid.Maze, c grid.Cell) { m.MoveStart(c) }
	case t == eraseTool():
		s.paint = erase
	case t == wallTool() && inside && !m.Open(c):
		s.paint = func(m *grid.Maze, c grid.Cell) {
			if !m.Open(c) {
				m.Paint(c, grid.Floor)
			}
		}
	case t.item == grid.Empty:
		s.paint = func(m *grid.Maze, c grid.Cell) {
			if t.terrain == grid.Wall && (e.occupant == nil || e.occupant(board, c) == grid.Nowhere) ||
				t.terrain != grid.Wall && m.Open(c) {
				m.Paint(c, t.terrain)
			}
		}
	case t.item == grid.Pellet:
		s.paint = func(m *grid.Maze, c grid.Cell) { m.Put(c, t.item) }
	default: // one a click
		s.paint = func(m *grid.Maze, at grid.Cell) {
			if at == c {
				m.Put(at, t.item)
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

func (e *editor) continueStroke(s *stroke, x, y int) {
	var m *grid.Maze
	var painted []grid.Cell
	if c := e.Maze.At(x, y); s.carried != grid.Nowhere || s.placing {
		// Start from the maze before the stroke, so that what is dragged over is left alone.
		m = s.before.Maze.Clone()
		pickedUp := s.paint == nil && x == s.x && y == s.y
		s.x, s.y = x, y
		if pickedUp || !carry(m, s.carried, c) {
			return
		}
	} else {
		m = e.Maze.Clone()
		for c := range m.Line(s.x, s.y, x, y) {
			s.paint(m, c)
			if e.tool.item != grid.Empty && m.Items[c] == e.tool.item {
				painted = append(painted, c)
			}
		}
		s.x, s.y = x, y
	}
	if changed := !m.Equal(e.Maze); changed {
		if !s.recorded {
			e.history.edit()
		}
		s.recorded, s.made = true, m
		e.Maze, e.builtin, e.About = m, false, ""
	} else if len(painted) == 0 {
		return
	}
	e.refilled = painted
	e.changed()
	e.refilled = nil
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
