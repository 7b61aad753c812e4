package adversarial

// A Table is a transposition table: what is known of states already searched.
// Use one table with one game, evaluation function and move order.
type Table[S any] struct {
	key     func(S) uint64
	entries []tableEntry
	shift   uint // of a hash, to leave an index of entries
}

// NewTable returns a table of 2^bits entries, 24 bytes each. key must give
// different states different numbers.
func NewTable[S any](bits uint, key func(S) uint64) *Table[S] {
	return &Table[S]{key: key, entries: make([]tableEntry, 1<<bits), shift: 64 - bits}
}

type tableEntry struct {
	key       uint64
	value     float64
	depth     int16  // 0 marks an empty entry
	best      uint16 // the index of the best action
	bound     Bound
	estimated bool // value rests on Evaluate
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
	estimates   int // the searcher's count at the start

	settled bool // value answers the question: no search is needed
	value   float64
	first   int // the action that was best last time, which is tried first
}

// goldenRatio is 2⁶⁴ divided by φ. To multiply by it spreads keys evenly, which is Fibonacci hashing.
const goldenRatio = 0x9E3779B97F4A7C15

// recall fills m with what the table knows of a state that is to be searched to some depth.
func (s *searcher[S, A]) recall(m *memo, state S, depth int, alpha, beta float64) {
	if s.Table == nil {
		return
	}

	key := s.Table.key(state)
	entry := &s.Table.entries[(key*goldenRatio)>>s.Table.shift]
	*m = memo{slot: entry, key: key, depth: depth, alpha: alpha, beta: beta, estimates: s.estimates}
	if entry.key != key || entry.depth == 0 {
		return
	}

	m.value = entry.value
	m.first = int(entry.best)
	deepEnough := int(entry.depth) >= depth || !entry.estimated
	m.settled = deepEnough && s.settles(entry, alpha, beta)
	if m.settled && entry.estimated {
		s.estimates++
	}
}

// settles reports whether an entry is a value, or a bound that lies outside the window.
func (s *searcher[S, A]) settles(entry *tableEntry, alpha, beta float64) bool {
	switch entry.bound {
	case AtLeast:
		return s.crossed(entry.value, beta)
	case AtMost:
		return s.crossed(alpha, entry.value)
	}
	return true
}

// remember stores the result of the search that m was recalled for.
func (s *searcher[S, A]) remember(m *memo, value float64, best int) {
	if m.slot == nil {
		return
	}

	// The table counts actions as they were before one was moved to the front.
	if best == 0 {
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

	*m.slot = tableEntry{
		key:       m.key,
		value:     value,
		depth:     int16(m.depth),
		best:      uint16(best),
		bound:     bound,
		estimated: s.estimates > m.estimates,
	}
}
