package transcript

import "slices"

// A Frontier is the variable from which a program was seen to take each state that it expanded.
type Frontier struct {
	Variable string `json:"variable"`
	Ordered  bool   `json:"ordered"` // the next node is first; if not, they are as the program keeps them
	Nodes    []Node `json:"nodes"`
}

// A Node is one that waits in a program's frontier.
type Node struct {
	State    int      `json:"state"`
	Path     []int    `json:"path"`     // from the start to State, or nil if it holds no such path
	Actions  []string `json:"actions"`  // the longest list of actions that it holds, legal or not
	Priority *float64 `json:"priority"` // nil unless the frontier is a heap
}

// A Holder is a variable that holds states and nothing else, as an explored set does.
type Holder struct {
	Variable string `json:"variable"`
	States   []int  `json:"states"`
}

// Defaults names the default arguments that a search has filled, and so will find filled on its next call.
type Defaults struct {
	WithStates  string `json:"with_states"`
	WithActions string `json:"with_actions"`
}

// MentionsOnly reports whether every state that the transcript names is one of the first few.
// A program can write anything, so ask this before a state is looked up.
func (t Transcript) MentionsOnly(states int) bool {
	unknown := func(state int) bool { return state < 0 || state >= states }
	inNode := func(n Node) bool { return unknown(n.State) || slices.ContainsFunc(n.Path, unknown) }
	inHolder := func(h Holder) bool { return slices.ContainsFunc(h.States, unknown) }
	inCall := func(c Call) bool {
		inFrontier := c.Frontier != nil && slices.ContainsFunc(c.Frontier.Nodes, inNode)
		return unknown(c.State) || inFrontier || slices.ContainsFunc(c.Holders, inHolder)
	}
	return !inCall(t.GoalTest) && !inCall(t.End) && !slices.ContainsFunc(t.Calls, inCall)
}
