package searchview

import (
	"fmt"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// A cell's shade says that it is untouched, on a frontier, or explored. An explored cell has one of
// several bands, by its g. The search from the goal has a second set of bands after the first.
const (
	untouched = iota
	onFrontier
	onBackwardFrontier
	firstBand
	bands = 16
)

// cellMarks is what a search has made of each cell by some step.
type cellMarks struct {
	frame    search.Frame
	shades   []uint8
	node     []search.NodeID // the one that speaks for the cell, if it is not untouched
	waiting  []int32         // how many of its nodes are on the frontier
	frontier []search.NodeID // the nodes that are waiting
	branch   []search.NodeID // from the root to the node that is shown
	path     []grid.Cell     // and its cells
	trail    []grid.Cell     // as many of those as need drawing
	log      cellLog

	pellets, goals []grid.Cell
}

func newCellMarks(maze *grid.Maze) cellMarks {
	cells := len(maze.Terrain)
	return cellMarks{
		shades:  make([]uint8, cells),
		node:    make([]search.NodeID, cells),
		waiting: make([]int32, cells),
		log:     newCellLog(cells),
		pellets: maze.Find(grid.Pellet),
		goals:   maze.Find(grid.Goal),
	}
}

// leadsTo reports whether a frame comes after the one that is marked, in the same round.
func (m *cellMarks) leadsTo(f search.Frame) bool {
	if f.Root != m.frame.Root {
		return false
	}
	if f.Explored == m.frame.Explored { // they are two lines of one step
		return f.End >= m.frame.End && f.Frontier <= m.frame.Frontier
	}
	return f.Explored > m.frame.Explored
}

// markCells gives each cell its shade at a frame, which shadeColor turns into a colour.
// Going forward it reads only the old frontier, and what is new.
func (t *Trace) markCells(f search.Frame) {
	m := &t.cells
	if f == m.frame {
		return
	}
	if m.shades == nil {
		*m = newCellMarks(t.Problem.Maze)
	}

	t.skipTowards(f)
	firstNew, oldFrontier := m.frame.End, m.frontier
	if !m.leadsTo(f) {
		firstNew, oldFrontier = f.Root, nil
		clear(m.shades)
		clear(m.waiting)
		m.log.reset(f.Root)
	}
	t.unmarkFrontier(oldFrontier)

	m.frame = f
	m.frontier = m.frontier[:0] // it shares its memory with oldFrontier, but never gets ahead of the reading
	for _, id := range oldFrontier {
		t.markNode(id)
	}
	for id := firstNew; id < f.End; id++ {
		t.markNode(id)
	}
	t.markFrontier()
	m.log.steps = max(m.log.steps, f.Explored)

	t.follow(t.shown(f))
	m.trail = m.path
	if t.Repeats == search.NoCheck {
		m.trail = untilRetraced(m.path)
	}
}

func (t *Trace) unmarkFrontier(frontier []search.NodeID) {
	m := &t.cells
	for _, id := range frontier {
		cell := t.Place(id)
		m.waiting[cell] = 0
		if m.shades[cell] < firstBand {
			m.shades[cell] = untouched
		}
	}
}

// markNode lists a node that is waiting, and shades the cell of one that is explored.
func (t *Trace) markNode(id search.NodeID) {
	m := &t.cells
	switch m.frame.Fate(id) {
	case search.Waiting:
		m.frontier = append(m.frontier, id)
	case search.Expanded, search.AtLimit, search.Goal:
		cell, node := t.Place(id), t.Tree.Node(id)
		if m.shades[cell] < firstBand || id > m.node[cell] {
			m.node[cell] = id
			m.shades[cell] = t.bandOf(node)
		}
		m.log.note(cell, id, node.Left(), m.shades[cell])
	}
}

// bandOf returns the shade of an explored node. On a larger maze, each band covers more of g.
func (t *Trace) bandOf(n search.Node) uint8 {
	const bandsAcross = 40
	maze := t.Problem.Maze
	bandsPerCost := 1 / float64(max((maze.W+maze.H)/bandsAcross, 1))
	shade := uint8(firstBand + int(n.G*bandsPerCost)%bands)
	if n.Backward {
		shade += bands
	}
	return shade
}

func (t *Trace) markFrontier() {
	m := &t.cells
	for _, id := range m.frontier {
		cell := t.Place(id)
		m.waiting[cell]++
		if m.shades[cell] != untouched {
			continue
		}
		m.node[cell] = id
		m.shades[cell] = onFrontier
		if t.Tree.Node(id).Backward {
			m.shades[cell] = onBackwardFrontier
		}
	}
}

// untilRetraced cuts a path after its last new move. Tree search may go round one loop a million times.
func untilRetraced(path []grid.Cell) []grid.Cell {
	made := map[[2]grid.Cell]bool{}
	end := min(len(path), 1)
	for i := 1; i < len(path); i++ {
		if move := [2]grid.Cell{path[i-1], path[i]}; !made[move] {
			made[move] = true
			end = i + 1
		}
	}
	return path[:end]
}

// follow makes the path end at a node.
// It climbs only until it meets the old path, which may be a million cells long.
func (t *Trace) follow(id search.NodeID) {
	m := &t.cells
	mayJump := t.Algorithm.Needs != algo.Nothing && t.Problem.Maze.Diagonal // over cells that have no node
	if id == search.None || mayJump {
		m.branch, m.path = nil, t.Cells(id)
		return
	}

	oldLength := len(m.branch)
	length := int(t.Tree.Node(id).Depth) + 1
	growth := max(length-oldLength, 0)
	m.branch = slices.Grow(m.branch, growth)[:length]
	m.path = slices.Grow(m.path, growth)[:length]

	for i := length - 1; i >= 0; i-- {
		if i < oldLength && m.branch[i] == id {
			return
		}
		m.branch[i] = id
		m.path[i] = grid.Cell(t.Place(id))
		id = t.Tree.Node(id).Parent
	}
}

// Describe tells what the search knew of a cell when it was last drawn.
func (t *Trace) Describe(cell grid.Cell) string {
	m, maze := &t.cells, t.Problem.Maze
	if t.Secret || m.shades == nil || m.shades[cell] == untouched {
		return ""
	}

	n := t.Node(m.node[cell])
	standing := "on the frontier"
	if m.shades[cell] >= firstBand {
		standing = "explored"
	}
	text := fmt.Sprintf("%s, %s: %s", maze.Name(cell), standing, t.pathCost(n))
	if t.UsesH() {
		text += ", h = " + words.Number(n.H)
	}

	switch {
	case n.Backward:
		return text + "\nThe search came from the goal, so g is the cost to the goal"
	case n.Parent == search.None:
		return text + "\nThis is the start, so it has no parent"
	}
	action := maze.Heading(grid.Cell(t.Place(n.Parent)), cell).Word()
	cost := words.Number(n.G - t.Node(n.Parent).G)
	return text + fmt.Sprintf("\nParent %s, action %s, step cost %s", t.Label(n.Parent), action, cost)
}
