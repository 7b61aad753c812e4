// Package grade tests a user's Python against our engine, and finds the smallest case on which it is wrong.
package grade

import (
	"context"
	"slices"
	"strings"
	"time"

	"searchlab/game/grid"
	"searchlab/internal/python"
)

// A Verdict is what came of testing one function.
type Verdict string

const (
	Right    Verdict = "right"
	Wasteful Verdict = "wasteful" // its plans are right, but it expands a state twice
	Wrong    Verdict = "wrong"
	Missing  Verdict = "missing"
)

// A Check is the test of one function.
type Check struct {
	Name           string   `json:"-"` // such as ucs or minimax
	Function       string   `json:"function"`
	Verdict        Verdict  `json:"verdict"`
	Brief          string   `json:"-"` // a few words
	Reason         string   `json:"reason"`
	Notes          []string `json:"notes,omitempty"`
	Tried          int      `json:"tried"`
	Untried        int      `json:"untried,omitempty"`
	Counterexample string   `json:"counterexample,omitempty"` // a graph in DOT, a position or a board
	States         int      `json:"states"`                   // in that graph, or the marks in that position

	Line    int         `json:"-"` // of a crash
	Cells   []int       `json:"-"` // of the position or board, those that are at fault
	Better  []int       `json:"-"` // the moves that it should have made
	Pellets []grid.Cell `json:"-"` // left on the board
}

// A Task is a Check that is still to be made. It reports its progress from 0 to 1.
type Task struct {
	Name, Function string
	run            func(ctx context.Context, progress func(float64)) Check
}

// Run makes the check. If ctx ends first, the result means nothing.
func (t Task) Run(ctx context.Context, progress func(done float64)) Check {
	c := Check{Verdict: Missing, Brief: "not there", Reason: "The file has no " + t.Function + "."}
	if t.run != nil {
		c = t.run(ctx, progress)
	}
	c.Name, c.Function = t.Name, t.Function
	return c
}

func notWritten() Check {
	return Check{Verdict: Missing, Brief: "not written yet", Reason: "It is not written yet."}
}

// Tasks lists the checks that suit a file. budget is the time for minimax.
func Tasks(f *python.File, budget time.Duration) []Task {
	has := func(kinds ...string) bool {
		return slices.ContainsFunc(f.Contents, func(t python.Thing) bool { return t.Own && slices.Contains(kinds, t.Kind) })
	}
	switch name := strings.ToLower(f.Name()); {
	case name == "search.py" || name != "tictactoe.py" && name != "searchagents.py" && has(python.Searches()...):
		return searchTasks(f)
	case name == "tictactoe.py" || slices.Contains(f.Contents, python.Thing{Name: "minimax", Kind: "game", Own: true}):
		return gameTasks(f, budget)
	}
	return heuristicTasks(f)
}
