package transcript

import (
	"context"
	"fmt"
	"slices"
)

// A Searcher is a search that runs outside.
type Searcher struct {
	Of       string   // the name of our algorithm that it is meant to be
	Function string   // what its author calls it
	Source   []string // the lines of its file
	// Search runs it, on any goroutine, and calls more for a state whose edges it has not been sent.
	Search func(ctx context.Context, q Question, more func(state int) Page) Transcript
}

// An Estimator is a heuristic that runs outside.
type Estimator func(t *Table, state int) (float64, error)

// A Question is the first page of a problem, and how to search it.
type Question struct {
	Page
	Board     []string `json:"board,omitempty"`
	MostCalls int      `json:"most_calls,omitempty"`
	Informed  bool     `json:"informed,omitempty"`
	// Detail is how many calls are to have their variables and output. If any do, the goal test does too.
	Detail int `json:"detail,omitempty"`
}

// A Transcript is what a search did.
type Transcript struct {
	Calls      []Call   `json:"calls"`        // for successors
	GoalTest   Call     `json:"goal_test"`    // the last that found a goal
	Plan       []string `json:"plan"`         // nil if it returned no list
	PlanIsList bool     `json:"plan_is_list"` // and not a tuple or a deque
	Returned   string   `json:"returned"`     // what it did return
	Failure    *Failure `json:"failure"`
	Printed    string   `json:"printed"` // the end of its output

	// End is how things stood as it returned or crashed. Only a traced search has it, or Defaults.
	End      Call     `json:"end"`
	Defaults Defaults `json:"defaults"`
}

// A Call is a question to the problem, and how things stood when it was asked.
type Call struct {
	State     int         `json:"state"`
	Line      int         `json:"line"`
	Variables [][2]string `json:"variables"`
	Printed   string      `json:"printed"`

	// Only a traced search has these. Its Printed is what came since the call before.
	Frontier *Frontier `json:"frontier"` // once the successors have been dealt with, or nil if it was not seen
	Holders  []Holder  `json:"holders"`
}

// Asked lists the state of each call.
func (t Transcript) Asked() []int {
	states := make([]int, len(t.Calls))
	for i, call := range t.Calls {
		states[i] = call.State
	}
	return states
}

// Expanded lists the states whose successors were asked for. It leaves out
// a first look at the start's, which the course suggests for getting to know a problem.
func (t Transcript) Expanded() (states []int) {
	if len(t.Calls) == 1 && t.Plan != nil && len(t.Plan) == 0 { // the look was all that it needed
		return nil
	}
	for i, call := range t.Calls {
		if startAgain := i == 1 && call.State == 0; !startAgain {
			states = append(states, call.State)
		}
	}
	return states
}

// Path returns the edges of the plan if it leads to a goal, and otherwise a phrase that says why not.
func (t Transcript) Path(table *Table) (path []Edge, fault string) {
	path = table.Follow(t.Plan)
	end := table.States[0]
	if len(path) > 0 {
		end = table.States[path[len(path)-1].To]
	}

	switch {
	case t.Failure != nil:
		return nil, "stopped at " + t.Failure.Text
	case t.Plan == nil:
		return nil, fmt.Sprintf("returned %s, and not a list of actions", t.Returned)
	case len(path) < len(t.Plan):
		return nil, fmt.Sprintf("returned a plan whose step %d, %.40q, is no action at %s", len(path)+1, t.Plan[len(path)], end.Name)
	case !end.Goal && len(path) == 0:
		return nil, "returned an empty plan, but the start is not a goal"
	case !end.Goal:
		return nil, fmt.Sprintf("returned a plan that ends at %s, which is not a goal", end.Name)
	}
	return path, ""
}

// ProvesNoPath reports whether it expanded every state that can be reached, and none is a goal.
func (t Transcript) ProvesNoPath(table *Table) bool {
	expanded := map[int]bool{}
	for _, call := range t.Calls {
		expanded[call.State] = true
	}
	for state := range expanded {
		leadsOn := func(e Edge) bool { return !expanded[e.To] }
		if table.States[state].Goal || slices.ContainsFunc(table.Edges(state), leadsOn) {
			return false
		}
	}
	return expanded[0]
}
