package mazefile

import (
	"fmt"
	"slices"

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
			return fmt.Errorf("%q is not a layout mark: use %% wall, . pellet, o capsule, P start, G ghost or a space", mark)
		}
		return nil
	})
}

// leadsToG reports whether a drawing has one G and nothing to eat, so that the G is a goal and not a ghost.
func (p *picture) leadsToG() bool { return p.count['G'] == 1 && !p.hasAny(".O1234") }

func writeLayout(m *grid.Maze) (string, []string) {
	text := rows(m, func(c grid.Cell) byte {
		switch {
		case c == m.Start:
			return 'P'
		case m.Terrain[c] >= grid.Sea:
			return '%'
		case m.GhostNumbers[c] > 0:
			return byte('0' + m.GhostNumbers[c])
		}
		return " .oG."[m.Items[c]]
	})

	var changed []string
	if slices.Contains(m.Items, grid.Goal) {
		changed = []string{"goals (saved as pellets)"}
	}
	missing := lost(m, theStart, theGoals, thePellets, theCapsules, theGhosts)
	return text, slices.Concat(changed, missing, lostEdges(m, ".lay", text))
}
