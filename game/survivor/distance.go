package survivor

import "searchlab/game/grid"

const (
	sight     = 24   // walks are measured up to this many moves
	mostWalks = 2048 // tables kept at once
)

// walkingDistances holds, for the square around a cell, the moves from it plus one, or 0 if out of sight.
type walkingDistances [2*sight + 1][2*sight + 1]uint8

func (m *model) offset(from, to grid.Cell) (dx, dy int) {
	a, b := &m.cells[from], &m.cells[to]
	return int(b.x - a.x), int(b.y - a.y)
}

func (m *model) manhattan(a, b grid.Cell) int {
	dx, dy := m.offset(a, b)
	return max(dx, -dx) + max(dy, -dy)
}

// walk returns the moves between two cells, or a guess if they are far apart.
func (m *model) walk(from, to grid.Cell) int {
	straight := m.manhattan(from, to)
	if straight <= sight {
		dx, dy := m.offset(to, from)
		if movesPlusOne := m.walksTo(to)[sight+dy][sight+dx]; movesPlusOne > 0 {
			return int(movesPlusOne) - 1
		}
	}
	return sight + straight
}

// walksTo returns the table around a cell. It measures that only if it does not have it already.
func (m *model) walksTo(c grid.Cell) *walkingDistances {
	table := m.walks[c]
	if table == nil {
		if len(m.walks) == mostWalks {
			clear(m.walks)
		}
		table = m.measure(c)
		m.walks[c] = table
	}
	return table
}

// measure is breadth-first search from a cell, as far as sight.
func (m *model) measure(centre grid.Cell) *walkingDistances {
	var table walkingDistances
	entry := func(c grid.Cell) *uint8 {
		dx, dy := m.offset(centre, c)
		return &table[sight+dy][sight+dx]
	}
	*entry(centre) = 1
	queue := append(make([]grid.Cell, 0, len(table)*len(table)), centre)
	for ; len(queue) > 0 && *entry(queue[0]) <= sight; queue = queue[1:] {
		for _, next := range m.cells[queue[0]].next {
			if next != grid.Nowhere && *entry(next) == 0 {
				*entry(next) = *entry(queue[0]) + 1
				queue = append(queue, next)
			}
		}
	}
	return &table
}
