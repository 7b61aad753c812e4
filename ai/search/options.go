package search

// DefaultMaxNodes is the budget of a search whose options give none.
const DefaultMaxNodes = 10_000_000

// maxKept is the most nodes that a search keeps, whatever its budget. They take about 1 GB.
const maxKept = 20_000_000

// Options are the choices that are not part of a strategy.
// The zero value is an uninformed graph search.
type Options[S comparable] struct {
	Heuristic Heuristic[S] // read by informed strategies only; nil is zero
	Repeats   Repeats
	MaxDepth  int // nodes this deep are tested but not expanded; 0 is no limit
	MaxNodes  int // the search gives up rather than generate more; 0 is DefaultMaxNodes
	History   History

	// Ties applies to the strategies of [BestFirst], and needs Name.
	Ties Ties
	Name func(S) string
}

// Repeats says how a search notices that it has seen a state before.
type Repeats uint8

const (
	// ExploredSet is graph search. A deepening strategy, whose point is to
	// keep no such set, takes it as CurrentPath.
	ExploredSet Repeats = iota
	// CurrentPath drops a node whose state is also an ancestor's.
	CurrentPath
	// NoCheck is tree search.
	NoCheck
)

// Under returns the check that the loop really makes, when a strategy is asked to make this one.
func (r Repeats) Under(strategy Strategy) Repeats {
	switch {
	case strategy.Routine != nil: // it does its own checking
		return NoCheck
	case strategy.Deepen != Never && r == ExploredSet:
		return CurrentPath
	}
	return r
}

// History says how much a search remembers for [Tree.At].
type History uint8

const (
	// NoHistory keeps what the algorithm needs: for a deepening search, one
	// path and its siblings.
	NoHistory History = iota
	// KeepSteps keeps every node that joined the frontier.
	KeepSteps
	// KeepDropped also keeps the successors that never joined it.
	KeepDropped
)

// resolve fills in the defaults, and the check for repeats that a strategy really makes.
func (o Options[S]) resolve(strategy Strategy) Options[S] {
	if o.MaxNodes <= 0 {
		o.MaxNodes = DefaultMaxNodes
	}
	o.Repeats = o.Repeats.Under(strategy)
	return o
}

// Status is how a search stands.
type Status uint8

const (
	Running Status = iota // it has more steps to take
	Solved                // it has found a goal
	NoPath                // the frontier ran empty: no goal can be reached
	GaveUp                // a budget or depth limit stopped it: there may be a path
)

// String returns the name that the status has in JSON.
func (s Status) String() string {
	return [...]string{"running", "solved", "no-path", "gave-up"}[s]
}

// Counts measure the work of a search.
type Counts struct {
	Explored     int // nodes taken from the frontier and goal-tested; one a step
	Expanded     int // nodes whose successors were asked for
	Generated    int // successors produced, kept or not
	Frontier     int // nodes waiting now
	PeakFrontier int
}
