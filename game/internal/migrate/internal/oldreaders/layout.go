package oldreaders

import (
	"searchlab/game/grid"
)

// layout reads a Berkeley .lay file.
func (p *picture) layout() (*grid.Maze, error) {
	return p.read('P', func(m *grid.Maze, c grid.Cell, mark rune) error {
		switch mark {
		case ' ':
		case '%':
			m.Terrain[c] = grid.Wall
		case '.':
			m.Items[c] = grid.Pellet
		case 'O':
			m.Items[c] = grid.Capsule
		case 'G':
			m.Items[c] = grid.Ghost
		case '1', '2', '3', '4':
			m.Items[c] = grid.Ghost
			m.NumberGhost(c, int(mark-'0'))
		default:
			return errRefused
		}
		return nil
	})
}
