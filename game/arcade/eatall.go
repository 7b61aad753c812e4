package arcade

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
)

// EatAll is the plan-once problem: eat every pellet of a list.
//
// With capsules it is the lecture's harder problem: eat a capsule before any
// pellet, and finish without the scare running out.
type EatAll struct {
	maze       *grid.Maze
	route      *grid.Route
	pellets    []grid.Cell
	keepScared bool
	bit        map[grid.Cell]int // of each pellet, and after those of each capsule

	// Each set of things left is stored once, so a state is small however many there are.
	sets []leftovers
	ids  map[string]int32

	steps   []search.Edge[grid.Cell]
	scratch []byte
	linker  linker
}

// An EatState is a cell and the pellets left. It is not a cell: the same cell
// with other pellets left is another state.
type EatState struct {
	At    grid.Cell
	Timer int32 // moves of scare left; 0 before the first capsule
	set   int32 // an index of EatAll.sets
}

// leftovers are the pellets and capsules that are still to be eaten.
type leftovers struct {
	bits    string  // one for each: see EatAll.bit
	pellets int32   // how many
	tree    float32 // the cost of their spanning tree, or -1 until asked
}

// NewEatAll poses the problem. route gives the start and the moves.
func NewEatAll(m *grid.Maze, route *grid.Route, pellets []grid.Cell) *EatAll {
	return newEatAll(m, route, pellets, nil)
}

// NewKeepScared poses the harder problem.
func NewKeepScared(m *grid.Maze, route *grid.Route, pellets, capsules []grid.Cell) *EatAll {
	p := newEatAll(m, route, pellets, capsules)
	p.keepScared = true
	return p
}

func newEatAll(m *grid.Maze, route *grid.Route, pellets, capsules []grid.Cell) *EatAll {
	p := &EatAll{maze: m, route: route, pellets: pellets, bit: map[grid.Cell]int{}, ids: map[string]int32{}}
	p.scratch = make([]byte, (len(pellets)+len(capsules)+7)/8)
	for i, c := range slices.Concat(pellets, capsules) {
		p.bit[c] = i
		p.scratch[i/8] |= 1 << (i % 8)
	}
	p.intern(int32(len(pellets)))
	return p
}

// intern returns the number of the set in p.scratch.
func (p *EatAll) intern(pellets int32) int32 {
	id, ok := p.ids[string(p.scratch)]
	if !ok {
		id = int32(len(p.sets))
		p.sets = append(p.sets, leftovers{bits: string(p.scratch), pellets: pellets, tree: -1})
		p.ids[p.sets[id].bits] = id
	}
	return id
}

func (l leftovers) has(bit int) bool { return l.bits[bit/8]>>(bit%8)&1 != 0 }

// Start is the agent's cell, with everything still to eat.
func (p *EatAll) Start() EatState { return EatState{At: p.route.Start()} }

// IsGoal reports whether no pellet is left.
func (p *EatAll) IsGoal(s EatState) bool { return p.sets[s.set].pellets == 0 }

// AppendEdges appends the steps from a state. A step eats whatever is in the cell that it enters.
func (p *EatAll) AppendEdges(dst []search.Edge[EatState], s EatState) []search.Edge[EatState] {
	left := p.sets[s.set]
	p.steps = p.route.AppendEdges(p.steps[:0], s.At)
	for _, step := range p.steps {
		next := EatState{At: step.To, Timer: max(s.Timer-1, 0), set: s.set}
		if bit, ok := p.bit[step.To]; ok && left.has(bit) {
			pellets := left.pellets - 1
			if isCapsule := bit >= len(p.pellets); isCapsule {
				pellets = left.pellets
				next.Timer = ScareMoves
			} else if p.keepScared && s.Timer == 0 {
				continue // a capsule must come first
			}
			copy(p.scratch, left.bits)
			p.scratch[bit/8] &^= 1 << (bit % 8)
			next.set = p.intern(pellets)
		}
		if s.Timer == 1 && next.Timer == 0 && !p.IsGoal(next) {
			continue // the scare would run out
		}
		dst = append(dst, search.Edge[EatState]{To: next, Cost: step.Cost})
	}
	return dst
}

// AppendPellets appends the pellets left in a state.
func (p *EatAll) AppendPellets(dst []grid.Cell, s EatState) []grid.Cell {
	for bit, c := range p.pellets {
		if p.sets[s.set].has(bit) {
			dst = append(dst, c)
		}
	}
	return dst
}

// Budget returns the most nodes that fit in about 1 GB.
func (p *EatAll) Budget() int {
	const (
		mostNodes    = 5_000_000
		mostBytes    = 800_000_000
		bytesPerNode = 160 // beside its set of pellets
	)
	fit := mostBytes / (bytesPerNode + len(p.scratch))
	return min(mostNodes, fit-fit%1000) // A round number reads better in a message.
}
