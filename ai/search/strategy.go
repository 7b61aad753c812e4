package search

// A Strategy is all that tells one search algorithm from another. Only NewFrontier is required.
//
// The promises of the functions below assume that each state has finitely many successors,
// and that no limit in [Options] stops the search.
type Strategy struct {
	NewFrontier func() Frontier
	Keep        Keep // which of two nodes for one state a graph search keeps
	Reopen      bool // a cheaper node is kept even if its state was expanded
	Informed    bool // it reads the heuristic
	Deepen      Deepen

	Reverse          bool // push successors last to first, so a stack tries the first one first
	TestOnGeneration bool // test for the goal before a node joins the frontier
	LowestHFirst     bool // list successors by their estimates, and equal ones as the problem does

	// Routine, if set, runs in place of the loop. See [Written].
	Routine func(*Script)
	From    Ends // where a Routine begins
}

// Keep says which node a graph search keeps when a new one has the state of one that is waiting.
type Keep uint8

const (
	KeepFirst    Keep = iota // the waiting node
	KeepNewest               // the new node
	KeepCheapest             // the node with the lower g
)

// Deepen names the bound that grows each time the frontier runs empty.
// A deepening strategy needs a stack as its frontier.
type Deepen uint8

const (
	Never   Deepen = iota
	ByDepth        // the number of actions
	ByCost         // g + h
)

// Conventions are the choices that courses make differently, often without
// saying so. The zero value is Searchlab's default.
type Conventions struct {
	LastFirst        bool // a stack tries the last successor listed first
	CloseOnJoin      bool // DFS drops a state that is already on the stack
	OldestFirst      bool // A* breaks ties by age alone, not by larger g first
	NoReopen         bool // A* never expands a state twice
	TestOnGeneration bool // BFS tests for the goal as it generates a node
}

// DFS is depth-first search: the newest node comes first. Its path may be far from the cheapest.
// It finds one if the states are finitely many and the search checks for [Repeats].
func DFS(c Conventions) Strategy {
	s := Strategy{NewFrontier: NewStack, Keep: KeepNewest, Reverse: !c.LastFirst}
	if c.CloseOnJoin {
		s.Keep = KeepFirst
	}
	return s
}

// BFS is breadth-first search: the oldest node comes first.
// It finds a path of the fewest steps, which is the cheapest if all steps cost the same.
func BFS(c Conventions) Strategy {
	return Strategy{NewFrontier: NewQueue, TestOnGeneration: c.TestOnGeneration}
}

// UCS is uniform-cost search: the lowest cost so far, g, comes first.
// Any path that it finds is a cheapest one.
func UCS(Conventions) Strategy {
	return BestFirst(func(g, _ float64) float64 { return g }, false)
}

// Greedy is greedy best-first search: the lowest estimate, h, comes first.
// It is often quick, but its path may be far from the cheapest.
func Greedy(Conventions) Strategy {
	s := BestFirst(func(_, h float64) float64 { return h }, false)
	s.Informed = true
	s.Keep = KeepFirst
	return s
}

// AStar is A* search: the lowest f = g + h comes first, where g is the cost so far
// and h is Options.Heuristic. With no heuristic it is uniform-cost search.
//
// Its path is a cheapest one if h is admissible: it never overestimates the cost to a goal.
// With NoReopen, h must also be consistent: along an edge, it never falls by more than that edge costs.
// Of two nodes with the same f, the one with the larger g comes first, unless OldestFirst is set.
func AStar(c Conventions) Strategy {
	largerG := !c.OldestFirst
	s := BestFirst(func(g, h float64) float64 { return g + h }, largerG)
	s.Informed = true
	s.Reopen = !c.NoReopen
	return s
}

// BestFirst takes the node with the lowest f. Among equals it takes the
// oldest, or with largerG the one with the largest g and then the oldest.
// Set Informed on the result if f reads h.
func BestFirst(f func(g, h float64) float64, largerG bool) Strategy {
	return Strategy{
		NewFrontier: func() Frontier { return &priorityQueue{f: f, largerG: largerG} },
		Keep:        KeepCheapest,
	}
}

// IDS is iterative deepening: depth-first to depth 0, then 1, then 2.
// It finds a path of the fewest steps. With NoHistory it keeps only one path and its siblings.
func IDS(c Conventions) Strategy {
	return Strategy{NewFrontier: NewStack, Reverse: !c.LastFirst, Deepen: ByDepth}
}

// IDAStar is iterative deepening on g + h. Each bound is the least g + h that the last round cut off.
// Its path is a cheapest one if h is admissible, and it needs as little memory as [IDS].
func IDAStar(c Conventions) Strategy {
	return Strategy{NewFrontier: NewStack, Reverse: !c.LastFirst, Deepen: ByCost, Informed: true}
}

// Hybrid is breadth-first until size nodes wait, then depth-first from each of
// them in turn. Successors are pushed as listed, so its depth-first part tries
// the last one first. Its path may be far from the cheapest.
func Hybrid(size int) Strategy {
	return Strategy{NewFrontier: func() Frontier { return &hybrid{size: size} }}
}
