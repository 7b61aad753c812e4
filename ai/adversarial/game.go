// Package adversarial picks moves in games: minimax, alpha-beta and
// expectimax, as one recursion. To use it, describe a [Game] and call [Search].
// To read it, start at minimax.go.
package adversarial

// A Player is who moves in a state.
type Player uint8

const (
	Max    Player = iota // wants a high utility
	Min                  // wants a low one
	Chance               // picks at random: evenly, unless the game is Weighted
)

// A Game has states S and actions A. Players need not take turns.
type Game[S, A any] interface {
	// Player says who moves in a state that is not terminal.
	Player(S) Player
	// AppendActions appends the legal actions to dst. A state that is not
	// terminal has at least one.
	AppendActions(dst []A, s S) []A
	// Result returns the state that an action leads to. It must not change the state that it is given.
	Result(S, A) S
	// Terminal reports whether the game is over.
	Terminal(S) bool
	// Utility is what a terminal state is worth to Max.
	Utility(S) float64
}

// Weighted is for a Game whose chance is not always even.
type Weighted[S, A any] interface {
	// Probability is that of an action in a state of Chance. Those of one state add up to 1.
	Probability(S, A) float64
}

// NodesBetweenAsks is how many nodes a search examines before it asks Options.Continue again.
const NodesBetweenAsks = 1024

// Options choose the algorithm. The zero value is plain minimax to the end.
type Options[S, A any] struct {
	Prune  bool // alpha-beta
	Strict bool // cut only when α > β, not when they are equal

	Depth    int             // plies to look ahead; 0 is to the end
	Evaluate func(S) float64 // estimates a state at that depth; nil is 0

	// Order may sort a state's actions, best guess first, and drop ones that
	// are provably no better than one it keeps.
	Order func(S, []A) []A
	Table *Table[S] // remembers states that several orders of moves lead to

	// Continue is asked once in [NodesBetweenAsks] nodes. If it says no, the search
	// returns at once with Stopped set.
	Continue func() bool
	Record   *Tree[S, A] // receives the tree as it is searched
}

// A Decision is the answer of a search.
type Decision[A any] struct {
	Action  A       // the first of the best actions; zero in a terminal state
	Value   float64 // for Max
	Exact   bool    // the depth limit was never reached
	Nodes   int     // states examined, the root included
	Depth   int     // the depth limit
	Stopped bool    // Continue ended the search: only Nodes means anything
}
