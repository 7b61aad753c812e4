// Package algo lists the searches, each as one value, and resolves a Spec into a way to search.
package algo

import (
	"cmp"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// An Algorithm is a search strategy and what there is to say about it.
// Only Name and Strategy are required.
type Algorithm struct {
	words.Info
	Strategy func(search.Conventions) search.Strategy

	Long     string // its name in a sentence
	Frontier string // stack, queue or priority queue
	Order    Order
	Promise  Promise

	// These are its theory. They speak of the branching factor b, the solution's depth s,
	// the greatest depth m, the best cost C* and the least step cost ε.
	// Optimal is Promise in words, so whoever sets it must set Promise to agree.
	Complete, Optimal, Time, Space string

	// Code is the pseudocode of a Routine, in lines of up to 40 characters. A line may end with the
	// moments at which it runs: @start, @remove, @goal, @expand, @add, @drop, @discard, @meet or @fail.
	// The one loop has its own pseudocode. There, Code only describes a frontier that has no Order.
	Code string

	Extra     bool // it is not one of the lectures' seven, so it is kept out of a newcomer's way
	Needs     Need
	Parameter *Parameter // a number that it takes

	// Repairs is set if it can mend its last search after the board changes, as D* Lite does.
	Repairs bool

	// Outside is set for a user's Python, which Searchlab loads. Its Name then comes from [config.OutsideName].
	Outside *transcript.Searcher
}

// Completed returns the algorithm with its Title and Long filled in, if they were left out.
func (a Algorithm) Completed() Algorithm {
	a.Info = a.Describe()
	a.Long = cmp.Or(a.Long, a.Title)
	return a
}

// A Need is something that an algorithm asks of a problem, beyond its successors.
type Need uint8

const (
	Nothing      Need = iota
	JumpPoints        // successors that leap over open floor
	Predecessors      // goals that can be listed, and actions that can be followed backwards
	Grid              // cells, with h measured to the start
)

// A Parameter is a whole number from 1 that an algorithm takes. It gets a flag, and a menu in the window.
type Parameter struct {
	Flag     string // its name, on the command line and in a Spec
	About    string
	Label    string // goes before its value in the window
	Default  int
	Choices  []int // the other values in the menu
	Strategy func(n int) search.Strategy
}

// In returns its value in a Spec, or 0 for the default.
func (p *Parameter) In(spec config.Spec) int { return spec.Parameters[p.Flag] }

// Set changes its value in a Spec.
func (p *Parameter) Set(spec *config.Spec, n int) { *spec = spec.WithParameter(p.Flag, n) }

// Order is why a node comes first.
type Order uint8

const (
	ByItsOwnRule Order = iota
	ByNewest           // a stack
	ByOldest           // a queue
	ByG                // the lowest cost so far
	ByH                // the lowest estimate
	ByF                // the lowest g + h
)

// HasPriority reports whether nodes are ordered by a number, so that two of them can tie.
func (o Order) HasPriority() bool { return o == ByG || o == ByH || o == ByF }

// Priority returns the number that a node is ordered by, if there is one.
func (o Order) Priority(n search.Node) (priority float64, ok bool) {
	switch o {
	case ByG:
		return n.G, true
	case ByH:
		return n.H, true
	case ByF:
		return n.G + n.H, true
	}
	return 0, false
}

// A Promise is when an algorithm's path is sure to be the cheapest.
type Promise uint8

const (
	NeverOptimal Promise = iota // it is never sure to be, though it may be by luck
	IfCostsAreEqual
	AlwaysOptimal
	IfHeuristicIsSound // h is admissible, and also consistent if an explored state is never reopened
)
