package python

import (
	"context"
	"slices"
	"strconv"

	"searchlab/game/transcript"
)

// A TreeGame is a game tree in which one of CS188's agents must choose Pacman's first action.
// The agents move in turn, and Pacman is agent 0.
type TreeGame struct {
	Nodes    []TreeNode `json:"nodes"` // the root is the first
	Agents   int        `json:"agents"`
	Depth    int        `json:"depth"`     // in rounds
	WithStop bool       `json:"with_stop"` // Pacman may also Stop, which loses at once and is not recorded
	InFull   bool       `json:"in_full"`   // each call is wanted, with its line, variables and output
	Number   int        `json:"number"`    // tells its states from those of other games; the Session sets it
}

// A TreeNode is a state of a TreeGame. Where nobody can move, a score below 0 is a loss, and any other a win.
type TreeNode struct {
	Name     string  `json:"name"`
	Score    float64 `json:"score"`
	Children []int   `json:"children,omitempty"` // which [TreeActions] lead to, in order
	GoesOn   int     `json:"goes_on,omitempty"`  // how many forced moves follow a leaf, all with its score
}

// TreeActions names the actions that lead to a node's children.
func TreeActions() []string { return []string{"North", "South", "East", "West"} }

// A TreeRun is what an agent did in a TreeGame. Unless the game is InFull, no call is listed twice.
type TreeRun struct {
	Calls    []TreeCall      `json:"calls"`
	Action   string          `json:"action"`   // what it returned, if that is a string
	Returned string          `json:"returned"` // as Python writes it
	End      transcript.Call `json:"end"`      // where it returned, if the game is InFull

	Failure *transcript.Failure `json:"-"` // nil if it returned
}

// A TreeCall is one thing that an agent did with a state.
type TreeCall struct {
	transcript.Call
	Kind  TreeCallKind `json:"kind"`
	Past  int          `json:"past"`  // how many forced moves the state is below its node
	Agent *int         `json:"agent"` // the number that the code gave, if it gave one
	Value string       `json:"value"` // what it WorkedOut, as Python writes it
}

// A TreeCallKind says what a TreeCall is. The values are those that the bridge sends.
type TreeCallKind string

const (
	AskedForActions TreeCallKind = "actions"
	Generated       TreeCallKind = "generate"
	Evaluated       TreeCallKind = "evaluate"
	WorkedOut       TreeCallKind = "value" // one of its functions returned a number for a state; only InFull
)

// Number returns what the code WorkedOut.
func (c TreeCall) Number() float64 {
	number, _ := strconv.ParseFloat(c.Value, 64) // it reads all that Python writes, inf and nan too
	return number
}

// A Renewal says how often the default arguments of a file's functions are put back as they were.
// Ask for one only in the first call of a Python. It fails if no default can keep a value.
type Renewal string

const (
	NeverRenew    Renewal = "" // as in Python itself
	RenewEachGame Renewal = "game"
	RenewEachCall Renewal = "call"
)

// PlayTrees has an agent of one of the file's classes play some games, with some seconds for each.
// It returns a run for each game, up to and including the first that has a Failure.
func (s *Session) PlayTrees(ctx context.Context, class string, games []TreeGame, seconds float64,
	renewal Renewal) []TreeRun {
	games = slices.Clone(games)
	for i := range games {
		s.gamesPlayed++
		games[i].Number = s.gamesPlayed
	}
	r := s.ask(ctx, request{Op: "play_trees", Name: class, Games: games, Seconds: seconds, Renew: renewal}, nil)

	runs := r.TreeRuns
	if r.Failure != nil && len(runs) == 0 {
		return []TreeRun{{Failure: r.Failure}}
	}
	endsEarly := r.Failure == nil && len(runs) < len(games)
	if endsEarly || !fitGames(runs, games) {
		garbled := failed(transcript.Interrupted, class+": its answers could not be read")
		return []TreeRun{{Failure: garbled.Failure}}
	}
	if r.Failure != nil {
		runs[len(runs)-1].Failure = r.Failure
	}
	return runs
}

// fitGames reports whether each run names only states that its game has.
func fitGames(runs []TreeRun, games []TreeGame) bool {
	if len(runs) > len(games) {
		return false
	}
	for i, run := range runs {
		if slices.ContainsFunc(run.Calls, games[i].cannotHave) {
			return false
		}
	}
	return true
}

func (g TreeGame) cannotHave(c TreeCall) bool {
	if c.State < 0 || c.State >= len(g.Nodes) {
		return true
	}
	generatesRoot := c.Kind == Generated && c.State == 0
	return generatesRoot || c.Past < 0 || c.Past > g.Nodes[c.State].GoesOn
}
