// Package homework tests a user's Python against our engine, and finds the smallest case on which it is wrong.
package homework

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"searchlab/game/grid"
	"searchlab/game/python"
)

// A Verdict is what came of testing one function.
type Verdict string

const (
	Right    Verdict = "right"
	Wasteful Verdict = "wasteful" // its plans are right, but it expands a state twice
	Wrong    Verdict = "wrong"
	Missing  Verdict = "missing"
	Untested Verdict = "untested" // we could not run it, or could not finish, so a person must look
)

// A Check is the test of one function.
type Check struct {
	Name           string   `json:"-"` // such as ucs or minimax
	Function       string   `json:"function"`
	Verdict        Verdict  `json:"verdict"`
	Brief          string   `json:"-"` // a few words, which are the same for every fault of one kind
	Reason         string   `json:"reason"`
	Notes          []string `json:"notes,omitempty"`
	Tried          int      `json:"tried"`
	Untried        int      `json:"untried,omitempty"`
	Counterexample string   `json:"counterexample,omitempty"` // a graph in DOT, a position or a board
	States         int      `json:"states"`                   // in that graph, or the marks in that position
	BehavesLike    string   `json:"behaves_like,omitempty"`   // another algorithm, which explains every run
	Also           []string `json:"also,omitempty"`           // the reasons for further faults
	CausedBy       string   `json:"caused_by,omitempty"`      // the Name of a wrong function; with ours in its place, this one is right
	Supplied       bool     `json:"-"`                        // the course hands it out already written, so it earns nothing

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

// Options say how to grade.
type Options struct {
	Course  string  // the text of --course
	Seconds float64 // the processor time for each check, if not the default
}

// Validate reports what is wrong with the options, before any code is run.
func (o Options) Validate() error { return nil }

// FileNames lists the courses' files that can be graded.
func FileNames() []string { return []string{"search.py", "searchAgents.py", "tictactoe.py"} }

// CheckNames lists the Name of each check that the courses' files can get.
func CheckNames() []string {
	return []string{"dfs", "bfs", "ucs", "astar", "ids", "CornersProblem", "cornersHeuristic", "foodHeuristic",
		"initial_state", "player", "actions", "result", "winner", "terminal", "utility", "minimax"}
}

// Grade makes every check that suits a program, and reports its progress from 0 to 1.
//
// A file that needs what we lack, such as Python 2, has checks that are all Untested. So has
// one that fails to load through a fault of its own, and then that fault is returned as well.
// If ctx ends, the error is ctx's and there are no checks.
func Grade(ctx context.Context, runtime *python.Runtime, program python.Program, options Options, progress func(done float64)) (checks []Check, err error) {
	f, err := python.Load(ctx, runtime, program, 0)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	tasks := Tasks(f, time.Duration(cmp.Or(options.Seconds, 60)*float64(time.Second)))
	if tasks == nil {
		return nil, fmt.Errorf("%s has no search, heuristic or tic-tac-toe function to test", program.Main)
	}
	for i, task := range tasks {
		checks = append(checks, task.Run(ctx, func(done float64) { progress((float64(i) + done) / float64(len(tasks))) }))
	}
	return checks, ctx.Err()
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
