package edit

import (
	"searchlab/game/grid"
	"searchlab/scenes/internal/ui"
)

// A Tool is what the left button draws: an item, the start, or else a terrain.
type Tool struct {
	Label, Tip string
	Item       grid.Item
	start      bool
	terrain    grid.Terrain
}

// WallTool draws walls.
func WallTool() Tool {
	return Tool{Label: "Wall", Tip: "Drag to draw. A drag that starts on a wall erases walls.", terrain: grid.Wall}
}

// EraseTool leaves bare floor.
func EraseTool() Tool { return Tool{Label: "Erase", Tip: "The right button erases too."} }

// StartTool places the start.
func StartTool() Tool {
	return Tool{Label: "Start", Tip: "Click to move the start. Any tool can drag it.", start: true}
}

// WaterTools draw shallow and deep water.
func WaterTools() []Tool {
	return []Tool{
		{Label: "Shallow", Tip: "A step into shallow water costs 3.", terrain: grid.Shallow},
		{Label: "Deep", Tip: "A step into deep water costs 8.", terrain: grid.Deep},
	}
}

// ToolChips returns a button for each tool, with the one in hand lit.
func (e *MazeEditor) ToolChips(tools ...Tool) []ui.Item {
	var items []ui.Item
	for _, t := range tools {
		items = append(items, ui.Item{Label: t.Label, Tip: t.Tip, On: t == e.Tool, Do: func() { e.Tool = t }})
	}
	return items
}

// A brush changes one cell of a maze.
type brush func(*grid.Maze, grid.Cell)

// brushOf returns what a tool does to each cell of a stroke that began on a cell, which may be Nowhere.
func (e *MazeEditor) brushOf(t Tool, board int, began grid.Cell) brush {
	beganOnWall := began != grid.Nowhere && !e.Maze.Open(began)
	switch {
	case t == EraseTool():
		return erase
	case t == WallTool() && beganOnWall:
		return eraseWall
	case t == WallTool():
		return func(m *grid.Maze, c grid.Cell) {
			if e.occupant(board, c) == grid.Nowhere {
				m.Paint(c, grid.Wall)
			}
		}
	case t.Item == grid.Empty: // It is water.
		return func(m *grid.Maze, c grid.Cell) {
			if m.Open(c) {
				m.Paint(c, t.terrain)
			}
		}
	}

	return func(m *grid.Maze, c grid.Cell) {
		if t.Item == grid.Pellet || c == began { // Other items come one to a click.
			m.Put(c, t.Item)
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

func eraseWall(m *grid.Maze, c grid.Cell) {
	if !m.Open(c) {
		m.Paint(c, grid.Floor)
	}
}
