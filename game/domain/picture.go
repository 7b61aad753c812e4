package domain

import (
	"strconv"

	"searchlab/game/grid"
	"searchlab/game/puzzle"
	"searchlab/game/run"
)

// tilesPicture draws a position of a puzzle.
func tilesPicture(side int, t puzzle.Tiles) (blocks []run.Block) {
	const gap, width = 0.04, 0.92 // as parts of a cell
	size := 1 / float64(side)
	for cell := range side * side {
		if tile := t.At(cell); tile != 0 {
			blocks = append(blocks, run.Block{
				X:    size * (float64(cell%side) + gap),
				Y:    size * (float64(cell/side) + gap),
				W:    size * width,
				H:    size * width,
				Text: strconv.Itoa(tile),
			})
		}
	}
	return blocks
}

// boardPicture draws the open cells of a board, without its outer wall, and what is on them.
func boardPicture(m *grid.Maze, agent grid.Cell, pellets []grid.Cell) (blocks []run.Block) {
	rim := 1 // the thickness of the outer wall
	if m.Open(0) || min(m.W, m.H) < 3 {
		rim = 0
	}
	w, h := float64(m.W-2*rim), float64(m.H-2*rim)
	size := 1 / max(w, h)
	put := func(c grid.Cell, part float64, tone run.Tone) {
		x, y := m.XY(c)
		blocks = append(blocks, run.Block{
			X:    0.5 + size*(float64(x-rim)+0.5-w/2-part/2),
			Y:    0.5 + size*(float64(y-rim)+0.5-h/2-part/2),
			W:    size * part,
			H:    size * part,
			Tone: tone,
		})
	}

	const mostDrawn = 400
	for c := range grid.Cell(len(m.Terrain)) {
		if m.Open(c) && len(m.Terrain) <= mostDrawn {
			put(c, 1, run.Grey)
		}
	}
	for _, c := range pellets[:min(len(pellets), mostDrawn)] {
		put(c, 0.45, run.Green)
	}
	put(agent, 0.85, run.Orange)
	return blocks
}
