package run

import (
	"fmt"

	"searchlab/ai/search"
	"searchlab/game/words"
)

// explainCall is Explain for a search that runs outside.
func (r *Run) explainCall(step int) string {
	if r.Replay == nil {
		return "Your " + r.Algorithm.Outside.Function + " is running…"
	}
	if step == 0 {
		return "Your code has run. Each step is one of its calls for successors."
	}

	call, current := r.Replay.At(step), r.At(step).Current
	name := func(state int) string { // as the user's code has it
		if at := r.Replay.Table.States[state].At; r.Problem.Maze != nil {
			return fmt.Sprintf("(%d, %d)", at[0], at[1])
		}
		return r.Replay.Table.States[state].Name
	}

	const mostListed = 5
	usesCosts := r.Replay.Of == "ucs" || r.Replay.Of == "astar"
	var told []string
	for _, e := range r.Replay.Table.Edges(call.State) {
		if usesCosts {
			told = append(told, name(e.To)+" at g = "+words.Number(r.Node(current).G+e.Cost))
		} else {
			told = append(told, name(e.To))
		}
	}
	if len(told) == 0 || len(told) > mostListed || r.Tiles != nil {
		told = []string{words.Count(len(told))}
	}

	asked := r.Mention(current)
	if r.Problem.Maze != nil {
		asked = name(call.State)
	}
	return fmt.Sprintf("Your code asks for the successors of %s, and gets %s.", asked, words.List(told))
}

// replayEnding is Ending for a search that runs outside.
func (r *Run) replayEnding() string {
	t := r.Replay
	order, expanded := t.Departs, words.Plural(len(t.Calls), "expansion")
	if t.Courses != nil {
		order = "It expands the states in a standard order."
	}

	switch r.Status() {
	case search.Solved:
		return fmt.Sprintf("Your plan has %s and costs %s, after %s. %s %s", words.Plural(r.Moves(), "step"), words.Number(r.Cost()), expanded, r.verdict(), order)
	case search.NoPath:
		return fmt.Sprintf("There is no path. Your code expanded every state that it can reach, and then it %s.", t.Fault)
	}
	return fmt.Sprintf("After %s your %s %s. %s", expanded, t.Function, t.Fault, order)
}
