package tour

import (
	"slices"

	"searchlab/game/grid"
)

// A corridor is the cells from one junction to another, both included.
// A junction is the start, or a cell with other than two ways out.
type corridor struct {
	cells []grid.Cell
	ends  [2]int // junctions
	ways  []way
}

// A way is one way for a tour to use a corridor: its first end is joined to
// cell reach[0] by times[0] passes, and its other end to cell reach[1] by times[1].
// If the two differ, the cells between them are never entered.
type way struct {
	reach [2]int
	times [2]uint8
	cost  int // doubled: see [sweep]
	effect
}

// An effect is all that the rest of the tour needs to know of a way.
type effect struct {
	passes   [2]uint8 // at each end: 0, 1 or 2
	joins    bool     // it connects the ends
	finishes bool     // the tour ends inside the corridor
}

// corridors cuts a board into corridors, without the dead ends that hold nothing to eat.
// It returns the cell of each junction, the start first.
func (b *board) corridors() (junctions []grid.Cell, all []corridor) {
	useful := b.Reach(b.start)
	exits := func(c grid.Cell) (next []grid.Cell) {
		for d := grid.North; d <= grid.West; d++ {
			if to := b.Step(c, d); to != grid.Nowhere && useful[to] {
				next = append(next, to)
			}
		}
		return next
	}
	for first := range grid.Cell(len(useful)) {
		for c := first; useful[c] && !b.food[c] && c != b.start && len(exits(c)) == 1; c = exits(c)[0] {
			useful[c] = false
		}
	}

	junctions, number := []grid.Cell{b.start}, map[grid.Cell]int{b.start: 0}
	walked := map[[2]grid.Cell]bool{} // the first step of each corridor, from its far end
	for j := 0; j < len(junctions); j++ {
		for _, c := range exits(junctions[j]) {
			if walked[[2]grid.Cell{junctions[j], c}] {
				continue
			}
			cells := []grid.Cell{junctions[j], c}
			for next := exits(c); c != b.start && len(next) == 2; next = exits(c) {
				c = next[1-slices.Index(next, cells[len(cells)-2])]
				cells = append(cells, c)
			}
			if _, known := number[c]; !known {
				number[c], junctions = len(junctions), append(junctions, c)
			}
			walked[[2]grid.Cell{c, cells[len(cells)-2]}] = true
			all = append(all, corridor{cells: cells, ends: [2]int{j, number[c]}})
		}
	}
	return junctions, all
}

// ways lists the cheapest way to each effect that eats all the pellets inside a
// corridor. With - for one pass, = for two, and ! for the tour's finish:
//
//	u----------v   u==========v   through
//	u====   ===v                  in and out from each end
//	u---!   ===v   u====   !--v   the same, finishing at one side of the gap
//	u---!======v   u====!-----v   through and part of the way back
func (b *board) ways(cells []grid.Cell) (ways []way) {
	last := len(cells) - 1
	stops, length := []int{0}, make([]int, len(cells))
	for i := 1; i <= last; i++ {
		length[i] = length[i-1] + b.cost(cells[i-1]) + b.cost(cells[i])
		if b.food[cells[i]] || i == last {
			stops = append(stops, i)
		}
	}
	offer := func(reach [2]int, times [2]uint8, finish int) {
		w := way{reach, times, int(times[0])*length[reach[0]] + int(times[1])*(length[last]-length[reach[1]]),
			effect{times, reach[0] == reach[1], finish > 0}}
		if w.finishes {
			w.cost += b.cost(cells[finish])
		}
		if i := slices.IndexFunc(ways, func(other way) bool { return other.effect == w.effect }); i < 0 {
			ways = append(ways, w)
		} else if w.cost < ways[i].cost {
			ways[i] = w
		}
	}

	offer([2]int{}, [2]uint8{1, 1}, 0)
	offer([2]int{}, [2]uint8{2, 2}, 0)
	for k, from := range stops[:len(stops)-1] {
		// Go in and out again from each side, and leave out the gap between two pellets.
		to := stops[k+1]
		gap := [2]int{from, to}
		there := uint8(2 * min(from, 1))
		back := uint8(2 * min(last-to, 1))
		offer(gap, [2]uint8{there, back}, 0)
		// Where the tour finishes, it need not come out again.
		if from > 0 {
			offer(gap, [2]uint8{1, back}, from)
			offer([2]int{from, from}, [2]uint8{1, 2}, from)
			offer([2]int{from, from}, [2]uint8{2, 1}, from)
		}
		if to < last {
			offer(gap, [2]uint8{there, 1}, to)
		}
	}
	return ways
}

// euler walks from the start through every pass that some ways make, by Hierholzer's method.
func (b *board) euler(corridors []corridor, chosen []way) []grid.Cell {
	passes := map[grid.Cell][]grid.Cell{}
	for k, w := range chosen {
		cells := corridors[k].cells
		for side, part := range [][]grid.Cell{cells[:w.reach[0]+1], cells[w.reach[1]:]} {
			for i := range (len(part) - 1) * int(w.times[side]) {
				from, to := part[i/int(w.times[side])], part[i/int(w.times[side])+1]
				passes[from], passes[to] = append(passes[from], to), append(passes[to], from)
			}
		}
	}
	var walk []grid.Cell
	for stack := []grid.Cell{b.start}; len(stack) > 0; {
		at := stack[len(stack)-1]
		if len(passes[at]) == 0 {
			walk, stack = append(walk, at), stack[:len(stack)-1]
			continue
		}
		to := passes[at][0]
		back := slices.Index(passes[to], at)
		passes[at], passes[to] = passes[at][1:], slices.Delete(passes[to], back, back+1)
		stack = append(stack, to)
	}
	slices.Reverse(walk)
	return walk[1:]
}
