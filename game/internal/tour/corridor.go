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
// cell reach[0] by passes[0] passes, and its other end to cell reach[1] by passes[1].
// If the two differ, the cells between them are never entered.
type way struct {
	reach [2]int
	cost  int // doubled: see [sweep]
	effect
}

// An effect is all that the rest of the tour needs to know of a way.
type effect struct {
	passes   [2]uint8 // at each end: 0, 1 or 2
	joins    bool     // it connects the ends
	finishes bool     // the tour ends inside the corridor
}

// A network is the part of a board that a tour may want to enter.
type network struct {
	*board
	useful []bool // by cell
}

// network leaves out the cells that cannot be reached, and the dead ends that hold nothing to eat.
func (b *board) network() network {
	n := network{board: b, useful: b.Reach(b.start)}
	for first := range grid.Cell(len(n.useful)) {
		for c := first; n.isEmptyDeadEnd(c); c = n.exits(c)[0] {
			n.useful[c] = false
		}
	}
	return n
}

func (n network) isEmptyDeadEnd(c grid.Cell) bool {
	return n.useful[c] && !n.food[c] && c != n.start && len(n.exits(c)) == 1
}

// exits lists the useful cells that are one step from a cell.
func (n network) exits(c grid.Cell) (next []grid.Cell) {
	for d := grid.North; d <= grid.West; d++ {
		if to := n.Step(c, d); to != grid.Nowhere && n.useful[to] {
			next = append(next, to)
		}
	}
	return next
}

// follow returns the cells of the corridor that leaves a junction by one of its exits.
func (n network) follow(junction, exit grid.Cell) []grid.Cell {
	cells := []grid.Cell{junction, exit}
	for {
		from, at := cells[len(cells)-2], cells[len(cells)-1]
		exits := n.exits(at)
		if at == n.start || len(exits) != 2 {
			return cells
		}
		onward := 1 - slices.Index(exits, from)
		cells = append(cells, exits[onward])
	}
}

// corridors cuts the network into corridors. It also returns the cell of each junction, the start first.
func (n network) corridors() (junctions []grid.Cell, all []corridor) {
	type step struct{ from, to grid.Cell }
	junctions = []grid.Cell{n.start}
	number := map[grid.Cell]int{n.start: 0}
	walked := map[step]bool{} // the first step of each corridor, from its far end

	for j := 0; j < len(junctions); j++ {
		for _, exit := range n.exits(junctions[j]) {
			if walked[step{junctions[j], exit}] {
				continue
			}

			cells := n.follow(junctions[j], exit)
			end := cells[len(cells)-1]
			if _, known := number[end]; !known {
				number[end] = len(junctions)
				junctions = append(junctions, end)
			}
			walked[step{end, cells[len(cells)-2]}] = true
			all = append(all, corridor{cells: cells, ends: [2]int{j, number[end]}})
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
	stops := []int{0}                 // the two ends, and the pellets between them
	length := make([]int, len(cells)) // the cost of one pass from the first end to each cell
	for i := 1; i <= last; i++ {
		length[i] = length[i-1] + b.cost(cells[i-1]) + b.cost(cells[i])
		if b.food[cells[i]] || i == last {
			stops = append(stops, i)
		}
	}

	const noFinish = 0
	offer := func(reach [2]int, passes [2]uint8, finish int) {
		w := way{reach: reach}
		w.effect = effect{passes: passes, joins: reach[0] == reach[1], finishes: finish != noFinish}
		w.cost = int(passes[0])*length[reach[0]] + int(passes[1])*(length[last]-length[reach[1]])
		if w.finishes {
			w.cost += b.cost(cells[finish])
		}
		ways = keepIfCheapest(ways, w)
	}

	offer([2]int{}, [2]uint8{1, 1}, noFinish)
	offer([2]int{}, [2]uint8{2, 2}, noFinish)
	for k, from := range stops[:len(stops)-1] {
		// Go in and out again from each side, and leave out the gap between two pellets.
		to := stops[k+1]
		gap := [2]int{from, to}
		there := uint8(2 * min(from, 1))
		back := uint8(2 * min(last-to, 1))
		offer(gap, [2]uint8{there, back}, noFinish)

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

// keepIfCheapest adds a way to a list that holds only the cheapest way to each effect.
func keepIfCheapest(ways []way, w way) []way {
	i := slices.IndexFunc(ways, func(other way) bool { return other.effect == w.effect })
	if i < 0 {
		return append(ways, w)
	}
	if w.cost < ways[i].cost {
		ways[i] = w
	}
	return ways
}

// passesOf lists, for each cell, the other end of every pass that the chosen ways make to it or from it.
func passesOf(corridors []corridor, chosen []way) map[grid.Cell][]grid.Cell {
	passes := map[grid.Cell][]grid.Cell{}
	add := func(cells []grid.Cell, times uint8) {
		for i := 1; i < len(cells); i++ {
			from, to := cells[i-1], cells[i]
			for range times {
				passes[from] = append(passes[from], to)
				passes[to] = append(passes[to], from)
			}
		}
	}

	for k, w := range chosen {
		cells := corridors[k].cells
		add(cells[:w.reach[0]+1], w.passes[0])
		add(cells[w.reach[1]:], w.passes[1])
	}
	return passes
}

// eulerWalk uses up every pass, by Hierholzer's method. It returns the cells after the start.
func eulerWalk(start grid.Cell, passes map[grid.Cell][]grid.Cell) []grid.Cell {
	var walk []grid.Cell
	for stack := []grid.Cell{start}; len(stack) > 0; {
		at := stack[len(stack)-1]
		if len(passes[at]) == 0 {
			walk = append(walk, at)
			stack = stack[:len(stack)-1]
			continue
		}

		to := passes[at][0]
		back := slices.Index(passes[to], at)
		passes[at] = passes[at][1:]
		passes[to] = slices.Delete(passes[to], back, back+1)
		stack = append(stack, to)
	}

	slices.Reverse(walk)
	return walk[1:]
}
