package homework

import (
	"searchlab/game/config"
	"searchlab/game/words"
)

// A Verdict is what came of testing one function.
type Verdict string

const (
	Right    Verdict = "right"    // it passed every trial
	Wasteful Verdict = "wasteful" // its answers are right, but it expands a state twice or misses a cut
	Wrong    Verdict = "wrong"
	Missing  Verdict = "missing"  // it is not there, or not written yet
	Untested Verdict = "untested" // we could not run it, or could not finish, so a person must look
)

// A Check is the test of one function or class.
type Check struct {
	Name           string   `json:"-"` // such as ucs or minimax
	Function       string   `json:"function"`
	Verdict        Verdict  `json:"verdict"`
	Brief          string   `json:"-"` // a few words to show, the same for every fault of one kind
	Reason         string   `json:"reason"`
	Notes          []string `json:"notes,omitempty"`
	Tried          int      `json:"tried"`
	Untried        int      `json:"untried,omitempty"`
	Counterexample string   `json:"counterexample,omitempty"` // a graph in DOT, a position, a board or a call
	States         int      `json:"states"`                   // in that graph, or the marks in that position

	// BehavesLike names another algorithm, which explains every run.
	BehavesLike string `json:"behaves_like,omitempty"`
	// Also holds the reasons for further faults.
	Also []string `json:"also,omitempty"`
	// CausedBy is the Name of a wrong function. With ours in its place, this one is right.
	CausedBy string `json:"caused_by,omitempty"`

	// Expanded is how many states A* expands with a right heuristic, on a fixed board.
	// Baselines holds that count for each of our own heuristics.
	Expanded  int            `json:"expanded,omitempty"`
	Baselines map[string]int `json:"baselines,omitempty"`

	// Diagnosis names the fault by what it does. It is given only if a model of that fault
	// reproduces the student's run on every trial.
	Diagnosis string `json:"diagnosis,omitempty"`

	// Refusal is the one of the Notes that says why CS188's autograder would refuse a function that is Right.
	Refusal string `json:"-"`

	Supplied bool    `json:"-"` // the course hands it out already written, so it earns nothing
	Line     int     `json:"-"` // of a crash
	Exhibit  Exhibit `json:"-"` // nil if there is nothing to draw

	Walkthrough Walkthrough `json:"-"` // it has no steps if there is no run to step through
}

// Faulty reports whether the check has a case to show where the code goes wrong.
func (c Check) Faulty() bool { return c.Verdict == Wrong || c.Verdict == Wasteful }

// RefusedByCS188 reports whether the function is right, and yet that course's autograder would refuse it.
func (c Check) RefusedByCS188() bool { return c.Refusal != "" }

// WithRefusal adds to the check of a right function that CS188's autograder would refuse it.
// why says, in whole sentences, what the function does that the course does not accept.
func (c Check) WithRefusal(why string) Check {
	c.Brief += ", but not as CS188 asks"
	c.Refusal = "CS188's own autograder would refuse it. " + why
	c.Notes = append(c.Notes, c.Refusal)
	return c
}

// An Exhibit is what a window can draw of a check, such as a graph or a board.
// Each kind of homework has a type of its own for it.
type Exhibit interface {
	// Case opens the check's counterexample with our own search on it, and nothing of the student's.
	// It names no scene if none can show the case.
	Case(counterexample string) config.Spec
}

// RightOn is the check of a function that has passed all its trials. trial is what one of them is called.
func RightOn(tried int, trial string) Check {
	reason := "No fault in " + words.Plural(tried, trial) + "."
	return Check{Verdict: Right, Brief: "right", Reason: reason, Tried: tried}
}

// NotWritten is the check of a function that is still as the course hands it out.
func NotWritten() Check {
	return Check{Verdict: Missing, Brief: "not written yet", Reason: "It is not written yet."}
}

// UntestedBecause is the check of a function that we could not judge.
func UntestedBecause(brief, reason string) Check {
	return Check{Verdict: Untested, Brief: brief, Reason: reason}
}

// WrongBecause is the check of a function with a fault. The caller adds the case that shows it.
func WrongBecause(brief, reason string) Check {
	return Check{Verdict: Wrong, Brief: brief, Reason: reason}
}
