package endless

import "searchlab/game/grid"

// Tall reports whether the maze stands on its short side, as suits an upright phone.
func (g *Game) Tall() bool { return g.Maze.H > g.Maze.W }

// SetTall stands the maze up or lays it down, by swapping its columns with its rows. All that is in it goes
// along, so a phone can be turned in the middle of a wave. Events that have not been taken are dropped.
func (g *Game) SetTall(tall bool) {
	if tall == g.Tall() {
		return
	}

	flip := flipper{g.Maze}
	g.Maze = flip.maze(g.Maze)
	g.board = flip.maze(g.board)
	g.events = nil

	flip.walker(&g.Player.Walker)
	g.Player.wish = flip.move(g.Player.wish)
	g.Player.previous = flip.cell(g.Player.previous)
	for i := range g.Ghosts {
		ghost := &g.Ghosts[i]
		flip.walker(&ghost.Walker)
		flip.cells(ghost.Route)
		flip.cells(ghost.Explored)
	}
	for i := range g.Walls {
		g.Walls[i].At = flip.cell(g.Walls[i].At)
	}
}

// A flipper says where the things in a maze are once its columns have become rows.
type flipper struct{ before *grid.Maze }

func (f flipper) cell(cell grid.Cell) grid.Cell {
	if cell == grid.Nowhere {
		return cell
	}
	x, y := f.before.XY(cell)
	return grid.Cell(x*f.before.H + y)
}

func (f flipper) cells(cells []grid.Cell) {
	for i, cell := range cells {
		cells[i] = f.cell(cell)
	}
}

func (flipper) move(move grid.Dir) grid.Dir {
	return [...]grid.Dir{
		grid.North: grid.West, grid.West: grid.North,
		grid.South: grid.East, grid.East: grid.South,
		grid.Stay: grid.Stay,
	}[move]
}

func (f flipper) walker(w *Walker) {
	w.From = f.cell(w.From)
	w.To = f.cell(w.To)
	w.Facing = f.move(w.Facing)
}

func (f flipper) maze(m *grid.Maze) *grid.Maze {
	flipped := grid.New(m.H, m.W)
	flipped.Start = f.cell(m.Start)
	for cell := range grid.Cell(len(m.Terrain)) {
		flipped.Terrain[f.cell(cell)] = m.Terrain[cell]
		flipped.Items[f.cell(cell)] = m.Items[cell]
	}
	return flipped
}
