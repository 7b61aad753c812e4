package searchview

import (
	"slices"

	"searchlab/ai/search"
)

// A cellLog notes when each cell was explored, in the steps of one round that have been marked so far.
// A jump among those steps then reads one small entry for each cell,
// which is far quicker than reading the nodes.
type cellLog struct {
	root    search.NodeID // of the round
	steps   int           // it is whole for the steps before this one
	repeats bool          // some cell was explored twice, which one entry cannot tell

	step  []int32
	shade []uint8 // untouched for a cell that has no entry
	node  []search.NodeID
}

func newCellLog(cells int) cellLog {
	return cellLog{
		step:  make([]int32, cells),
		shade: make([]uint8, cells),
		node:  make([]search.NodeID, cells),
	}
}

func (l *cellLog) reset(root search.NodeID) {
	l.root = root
	l.steps = 0
	l.repeats = false
	clear(l.shade)
}

func (l *cellLog) note(cell int, id search.NodeID, step int, shade uint8) {
	if l.shade[cell] != untouched && l.node[cell] != id {
		l.repeats = true
	}
	l.step[cell] = int32(step)
	l.shade[cell] = shade
	l.node[cell] = id
}

// shadeAt writes the shades of the cells that are explored by a step, and clears the others.
func (l *cellLog) shadeAt(step int, shades []uint8) {
	steps := l.step[:len(shades)]
	for cell, shade := range l.shade[:len(shades)] {
		if int(steps[cell]) > step {
			shade = untouched
		}
		shades[cell] = shade
	}
}

// skipTowards uses the log to bring the marks to a step before a frame, if the frame is behind them
// or far ahead. It leaves the frontier listed but not marked, since markCells goes on from there.
func (t *Trace) skipTowards(f search.Frame) {
	const cellsForANode = 32 // reading this many entries takes as long as marking a node
	m := &t.cells
	step := min(f.Explored, m.log.steps) - 1
	if m.log.repeats || m.log.root != f.Root || step < 0 {
		return
	}
	before := t.At(step)
	isFar := int(before.End-m.frame.End) > len(m.shades)/cellsForANode
	if before.Root != f.Root || (m.leadsTo(f) && !isFar) {
		return
	}

	t.unmarkFrontier(m.frontier)
	m.log.shadeAt(step, m.shades)
	copy(m.node, m.log.node)
	m.frame = before

	m.frontier = slices.AppendSeq(m.frontier[:0], t.waitingAt(before))
	slices.Reverse(m.frontier)
}
