package searchcheck

import (
	"fmt"
	"slices"

	"searchlab/game/homework"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// mostSteps is how many calls a walkthrough shows. Only a search that goes round in circles makes more.
const mostSteps = 40

// walkThrough runs a finding's trial once more, to show it call by call beside a right search.
// alone says that the fault shows in a Python that has run nothing else.
func (e *searchExam) walkThrough(f finding, alone bool) (homework.Walkthrough, Race) {
	f.run = e.traced(f.run, alone)
	story := newStory(e.algorithm, f)
	turn := story.firstWrong()

	walk := homework.Walkthrough{FirstWrong: turn.step, Seen: turn.seen}
	race := Race{
		Algorithm: e.algorithm,
		DOT:       f.run.trial.dot(e.algorithm == "astar"),
		RightPlan: story.stateNames(statesOf(story.rightPlan())),
	}
	if f.run.Plan != nil {
		race.Plan = story.stateNames(statesOf(story.plan))
	}

	for step := range len(story.calls) + 1 {
		walk.Steps = append(walk.Steps, story.step(step))
		race.Moments = append(race.Moments, story.moment(step, turn))
	}
	return walk, race
}

// traced adds variables, output and frontiers to a run, if the code does the same again while it is watched.
func (e *searchExam) traced(r attempt, alone bool) attempt {
	e.Session.Close()
	if !alone {
		e.run(r.trial, homework.CallSeconds) // which gives it something to remember
	}

	again := e.trace(r.trial, homework.SecondsToRepeat(r.Failure))

	sameEnd := slices.Equal(again.Plan, r.Plan) && (again.Failure == nil) == (r.Failure == nil)
	if sameEnd && slices.Equal(again.Asked(), r.Asked()) {
		r.Calls = again.Calls
		r.End = again.End
		r.Printed = again.Printed
	}
	return r
}

func (e *searchExam) trace(t trial, seconds float64) transcript.Transcript {
	posed := t.problem()
	question := e.question(posed)
	question.Detail = mostSteps
	return e.Session.Trace(e.Ctx, e.function, question, seconds, posed.More)
}

// A story is a faulty run as steps: one for each call that is shown, and then one for its end.
type story struct {
	attempt
	fault     finding
	algorithm string
	calls     []transcript.Call
	plan      route     // as far as it is legal
	right     [][]route // a right frontier after each call, for as long as the calls could be right
}

func newStory(algorithm string, f finding) story {
	s := story{
		attempt:   f.run,
		fault:     f,
		algorithm: algorithm,
		calls:     f.run.Calls[:min(len(f.run.Calls), mostSteps)],
		plan:      f.run.problem.Follow(f.run.Plan),
	}
	s.right = s.rightFrontiers()
	return s
}

// end is the step at which the run ends.
func (s story) end() int { return len(s.calls) }

func (s story) call(step int) transcript.Call {
	if step == s.end() {
		return s.End
	}
	return s.calls[step]
}

// expandedBefore lists the states of the calls before a step, each once.
func (s story) expandedBefore(step int) (states []int) {
	for _, call := range s.calls[:step] {
		if !slices.Contains(states, call.State) {
			states = append(states, call.State)
		}
	}
	return states
}

// rightPlan is their own plan if nothing is wrong with it, and otherwise ours.
func (s story) rightPlan() []transcript.Edge {
	_, fault := s.Path(s.problem.Table)
	if fault == "" && s.fault.kind != longPlan {
		return s.plan
	}
	if s.algorithm == "dfs" || countsSteps(s.algorithm) {
		return s.problem.Shortest().Path
	}
	return s.problem.Cheapest().Path
}

func (s story) step(step int) homework.Step {
	call := s.call(step)
	shown := homework.Step{Line: call.Line, Variables: call.Variables, Printed: call.Printed}
	if step < s.end() {
		shown.Says = fmt.Sprintf("Your code asks for the successors of %s.", s.name(call.State))
		return shown
	}

	shown.Printed = s.Printed
	switch {
	case s.Failure != nil && s.Failure.Kind.RanAway():
		shown.Says = "Your code is stopped after " + words.Plural(len(s.Calls), "call") + "."
		shown.Line = s.Failure.Line
	case s.Failure != nil:
		shown.Says = "Your code stops with an error."
		shown.Line = s.Failure.Line
	default:
		shown.Says = "Your code returns " + s.returned() + "."
	}
	return shown
}

// returned writes what the code returned: as a path if it is one, and otherwise as Python would.
func (s story) returned() string {
	switch {
	case s.Plan == nil:
		return s.Returned
	case len(s.Plan) > 0 && len(s.plan) == len(s.Plan):
		return s.problem.Write(s.plan)
	}
	return writeActions(s.Plan)
}

func (s story) moment(step int, turn turn) Moment {
	m := Moment{Expanded: s.stateNames(s.expandedBefore(step))}
	if step < s.end() {
		m.Expanding = s.name(s.calls[step].State)
	}

	if seen := s.call(step).Frontier; seen != nil {
		m.Theirs = Frontier{Known: true, Variable: seen.Variable, Ordered: seen.Ordered}
		for i, node := range seen.Nodes {
			w := Waiting{State: s.name(node.State), Path: s.stateNames(node.Path)}
			if node.Priority != nil {
				w.Priority = *node.Priority
				w.HasPriority = true
			}
			w.Differs = step == turn.step && slices.Contains(turn.theirs, i)
			m.Theirs.Nodes = append(m.Theirs.Nodes, w)
		}
	}

	// The end expands nothing, so a right search still has the frontier that the last call left.
	if call := min(step, s.end()-1); call >= 0 && call < len(s.right) {
		m.Right = Frontier{Known: true, Ordered: true}
		for _, r := range s.right[call] {
			w := Waiting{State: s.name(r.state()), Path: s.stateNames(statesOf(r))}
			if weighsCosts(s.algorithm) {
				w.Priority = s.measure(r)
				w.HasPriority = true
			}
			w.Differs = step == turn.step && slices.Equal(r, turn.right)
			m.Right.Nodes = append(m.Right.Nodes, w)
		}
	}
	return m
}

func (r attempt) stateNames(states []int) (names []string) {
	for _, state := range states {
		names = append(names, r.name(state))
	}
	return names
}

// statesOf lists the states that a path passes, from the start.
func statesOf(path []transcript.Edge) []int {
	states := []int{0}
	for _, e := range path {
		states = append(states, e.To)
	}
	return states
}
