package adversarial

// A Table is a transposition table: what is known of states already searched.
// Use one table with one game, evaluation function and move order.
type Table[S any] struct {
	key     func(S) uint64
	entries []tableEntry
	shift   uint
}

// NewTable returns a table of 2^bits entries, 24 bytes each. key must give
// different states different numbers.
func NewTable[S any](bits uint, key func(S) uint64) *Table[S] {
	return &Table[S]{key: key, entries: make([]tableEntry, 1<<bits), shift: 64 - bits}
}

type tableEntry struct {
	key       uint64
	value     float64
	depth     int16 // 0 marks an empty entry
	best      uint16
	bound     Bound
	estimated bool
}

// A Bound says how a number relates to the value it stands for.
type Bound uint8

const (
	Exactly Bound = iota
	AtLeast
	AtMost
)

// A memo carries a table look-up from the start of a node's search to its end.
type memo struct {
	slot        *tableEntry
	key         uint64
	depth       int
	alpha, beta float64
	estimates   int

	settled bool // value answers the question: no search is needed
	value   float64
	first   int // the action that was best last time, which is tried first
}

func (s *searcher[S, A]) recall(m *memo, state S, depth int, alpha, beta float64) {
	if s.Table == nil {
		return
	}
	key := s.Table.key(state)
	e := &s.Table.entries[key*0x9E3779B97F4A7C15>>s.Table.shift] // Fibonacci hashing
	*m = memo{slot: e, key: key, depth: depth, alpha: alpha, beta: beta, estimates: s.estimates}
	if e.key != key || e.depth == 0 {
		return
	}
	m.value, m.first = e.value, int(e.best)
	if deepEnough := int(e.depth) >= depth || !e.estimated; deepEnough {
		m.settled = e.bound == Exactly ||
			e.bound == AtLeast && s.crossed(e.value, beta) ||
			e.bound == AtMost && s.crossed(alpha, e.value)
	}
	if m.settled && e.estimated {
		s.estimates++
	}
}

func (s *searcher[S, A]) remember(m *memo, value float64, best int) {
	if m.slot == nil {
		return
	}
	if best == 0 { // undo the move to the front
		best = m.first
	} else if best <= m.first {
		best--
	}
	bound := Exactly
	if value <= m.alpha {
		bound = AtMost
	} else if value >= m.beta {
		bound = AtLeast
	}
	*m.slot = tableEntry{m.key, value, int16(m.depth), uint16(best), bound, s.estimates > m.estimates}
}
