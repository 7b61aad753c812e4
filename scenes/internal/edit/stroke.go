package edit

import (
	"searchlab/game/grid"
	"searchlab/scenes/internal/ui"
)

// A stroke lasts from a press to its release, and is one step of Undo. It either paints or carries.
type stroke struct {
	button ui.Button
	board  int
	x, y   int // where the pointer was last, which may be outside the maze

	before   *grid.Maze
	made     *grid.Maze // the latest version
	recorded bool       // the history knows of it

	paint   brush     // nil if it carries
	carried grid.Cell // the start, goal or ghost being dragged, or Nowhere
	placing bool      // it puts the start under the pointer, even if the maze had none
}

func (e *MazeEditor) beginStroke(button ui.Button, board int, c grid.Cell, x, y int) {
	m := e.Maze
	tool := e.Tool
	if button == ui.Secondary {
		tool = EraseTool()
	}
	if home := e.occupant(board, c); home != grid.Nowhere {
		c = home
	}

	s := &stroke{button: button, board: board, x: x, y: y, before: m, made: m, carried: grid.Nowhere}
	switch {
	case tool.picksUp(m, c):
		s.carried = c
	case tool.start:
		s.carried = m.Start
		s.placing = true
	default:
		s.paint = e.brushOf(tool, board, c)
	}
	e.stroke = s
}

// picksUp reports whether a press on a cell begins to drag what is there.
func (t Tool) picksUp(m *grid.Maze, c grid.Cell) bool {
	switch {
	case c == grid.Nowhere || t == EraseTool():
		return false
	case c == m.Start:
		return true
	}
	return !t.start && (m.Items[c] == grid.Goal || m.Items[c] == grid.Ghost)
}

// followStroke takes the stroke to the pointer once the frame is drawn, since the frame shows the old maze.
func (e *MazeEditor) followStroke(x, y int) {
	u := e.Shell.UI()
	s := e.stroke
	moved := u.In.Pressed[s.button] || x != s.x || y != s.y
	ended := !u.In.Down[s.button]

	u.TakeSwipe()
	u.Later(func() {
		if moved && s.made == e.Maze {
			e.continueStroke(s, x, y)
		}
		if ended {
			e.stroke = nil
		}
	})
}

func (e *MazeEditor) continueStroke(s *stroke, x, y int) {
	if s.paint != nil {
		e.paintTo(s, x, y)
	} else {
		e.carryTo(s, x, y)
	}
	s.x, s.y = x, y
}

// paintTo paints every cell on the line to the pointer, so that a quick drag leaves no gaps.
func (e *MazeEditor) paintTo(s *stroke, x, y int) {
	m := e.Maze.Clone()
	var refilled []grid.Cell
	for c := range m.Line(s.x, s.y, x, y) {
		s.paint(m, c)
		if e.Tool.Item != grid.Empty && m.Items[c] == e.Tool.Item {
			refilled = append(refilled, c)
		}
	}

	// Painting an eaten pellet again leaves the maze as it was, but a game must still hear of it.
	if changed := e.adopt(s, m); changed || len(refilled) > 0 {
		e.Refilled = refilled
		e.Changed()
		e.Refilled = nil
	}
}

// carryTo starts from the maze before the stroke, so that what is dragged over is left alone.
func (e *MazeEditor) carryTo(s *stroke, x, y int) {
	if justPickedUp := !s.placing && x == s.x && y == s.y; justPickedUp {
		return
	}
	m := s.before.Clone()
	if carry(m, s.carried, m.At(x, y)) && e.adopt(s, m) {
		e.Changed()
	}
}

// adopt makes a maze the draft, and reports whether it differs from the last one.
func (e *MazeEditor) adopt(s *stroke, m *grid.Maze) bool {
	if m.Equal(e.Maze) {
		return false
	}
	if !s.recorded {
		e.history.Edit()
		s.recorded = true
	}

	s.made = m
	e.Maze = m
	e.Builtin = false
	e.About = ""
	return true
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
