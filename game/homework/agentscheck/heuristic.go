package agentscheck

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/homework"
	"searchlab/game/homework/internal/course"
	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

const (
	mostStates = 50_000 // on one board, where a state that holds only what it needs makes under 2,000
	slack      = 1e-9   // for rounding in a sum of square roots

	// A heuristic may work out a table of distances in its first call on a board,
	// so only the smallest is a tiny case.
	largerBoardSeconds = 30
)

// A heuristicExam tests one heuristic on every state of some small boards.
type heuristicExam struct {
	*homework.Exam
	function  string
	class     string // of its problem, or "" if that is ours
	withFood  bool   // a state of our problem holds the pellets left
	boards    []board
	baselines []string // our heuristics for the same problem
	singly    bool     // each request has one state, so that it is known at which one Python ends
}

func examineHeuristic(e *homework.Exam, function string, corners *cornersExam) homework.Check {
	h := heuristicExam{Exam: e, function: function, baselines: []string{"zero", "pellets", "manhattan", "mst"}}
	h.class, _ = e.File.CourseClass(function)

	switch name := python.PlainName(function); {
	case strings.Contains(name, "food"):
		h.boards = foodBoards()
		h.withFood = true
	case strings.Contains(name, "corner"):
		h.boards = cornerBoards()
		return h.examineOnCorners(corners)
	default:
		h.boards = routeBoards()
		h.baselines = []string{"zero", "euclidean", "manhattan"}
	}
	return h.examine()
}

// examineOnCorners blames a heuristic only if the student's own CornersProblem is right.
func (h heuristicExam) examineOnCorners(corners *cornersExam) homework.Check {
	if h.class == "" {
		return homework.UntestedBecause("it has no problem", "It could not be tested, since the file has no CornersProblem.")
	}
	if corners.class == "" { // the file has imported it
		return h.examine()
	}

	problem := corners.examine(h.Aside())
	if problem.Verdict == homework.Missing {
		problem.Reason = "Its problem, " + h.class + ", is not written yet."
		return problem
	}

	c := h.examine()
	if problem.Verdict == homework.Wrong && c.Verdict == homework.Wrong {
		return homework.UntestedBecause("its problem is wrong", "It cannot be judged until "+h.class+" is right.")
	}
	return c
}

func (h heuristicExam) examine() homework.Check {
	var inconsistent *homework.Check // on the smallest board; a larger one may show a worse fault
	var last course.Problem
	tried := 0
	everPositive := false

	for i, b := range h.boards {
		h.Progress(float64(i) / float64(len(h.boards)))
		t, obstacle := h.estimateAll(b, i == 0, tried)
		if obstacle != nil && obstacle.Verdict == homework.Untested && inconsistent != nil && !h.Reopens() {
			break
		}
		if obstacle != nil {
			return b.blame(*obstacle, nil)
		}
		last = t
		tried += len(t.States)
		isPositive := func(s transcript.State) bool { return s.H > 0 }
		everPositive = everPositive || slices.ContainsFunc(t.States, isPositive)

		if c, states := inadmissible(t); states != nil {
			c.Tried = tried
			return b.blame(c, states)
		}
		if c, states := inconsistency(t); states != nil && inconsistent == nil {
			inconsistent = new(b.blame(c, states))
		}
	}

	switch {
	case !everPositive:
		c := homework.NotWritten()
		c.Reason = "It is 0 at every state, as the course hands it out."
		return c
	case inconsistent != nil && !h.Reopens():
		inconsistent.Tried = tried
		return *inconsistent
	}
	return h.praise(last, tried, inconsistent)
}

// estimateAll lists every state of a board that a search could reach, with its H set by the heuristic.
// If it cannot, it returns the check that says why. tried counts the states of earlier boards.
func (h heuristicExam) estimateAll(b board, tiny bool, tried int) (course.Problem, *homework.Check) {
	seconds := float64(largerBoardSeconds)
	if tiny {
		seconds = homework.CallSeconds
	}

	h.Session.Close() // so that distances which it has kept from another board do no harm
	t := b.problem(h.withFood)
	estimates := h.Session.Estimator(h.Ctx, h.function, seconds)
	classError := func() error { return nil }
	if h.class != "" {
		theirs, _ := h.Session.Problem(h.Ctx, h.class, b.maze(), seconds) // classError reports a failure
		t = course.Problem{Table: &theirs.Table}
		theirs.ListAhead()
		estimates = func(_ *transcript.Table, first, count int) ([]float64, error) {
			return theirs.EstimateEach(h.function, first, count)
		}
		classError = theirs.Err
	}

	for state := 0; state < len(t.States) && !h.OutOfTime(); state++ {
		if len(t.States) > mostStates {
			return t, new(tooManyStates())
		}
		t.OnwardEdges(state)
	}
	if err := classError(); err != nil {
		c := failed(h.Exam, err)
		if c.Verdict == homework.Wrong {
			c = homework.UntestedBecause("its problem fails", "It could not be tested, since "+h.class+" fails. "+err.Error()+".")
		}
		return t, &c
	}

	// The values are set last, so that they are never sent to the code that is being tested.
	var values []float64
	for len(values) < len(t.States) {
		count := len(t.States) - len(values)
		if h.OutOfTime() {
			return t, new(h.CutShort(tried+len(values), count, "state"))
		}
		if h.singly {
			count = 1
		}

		further, err := estimates(t.Table, len(values), count)
		if endedSilently := further == nil; endedSilently && count > 1 {
			h.singly = true
			return h.estimateAll(b, tiny, tried)
		}
		values = append(values, further...)
		if err != nil {
			return t, new(h.failedAt(t.States[len(values)], err))
		}
	}
	for state, value := range values {
		t.States[state].H = value
	}
	return t, nil
}

func (h heuristicExam) failedAt(state transcript.State, err error) homework.Check {
	c := failed(h.Exam, err)
	if c.Verdict == homework.Wrong {
		c.Reason = "It is given the state " + state.Name + ". " + c.Reason
	}
	return c
}

func tooManyStates() homework.Check {
	return homework.UntestedBecause("it has too many states", fmt.Sprintf(
		"It could not be tested. Its problem has over %s states on a small board, so a state may hold more than it needs.",
		words.Count(mostStates)))
}

// trueCosts returns the least cost from each state to a goal.
func trueCosts(t course.Problem) []float64 {
	costs := make([]float64, len(t.States))
	for state := range costs {
		if !t.IsGoal(state) {
			costs[state] = math.Inf(1)
		}
	}

	for lowered := true; lowered; {
		lowered = false
		for state := range slices.Backward(costs) { // goals are numbered late, so this way needs few passes
			for _, e := range t.OnwardEdges(state) {
				if e.Cost+costs[e.To] < costs[state] {
					costs[state] = e.Cost + costs[e.To]
					lowered = true
				}
			}
		}
	}
	return costs
}

// inadmissible looks for the first state whose h is negative, or is more than its true cost.
func inadmissible(t course.Problem) (c homework.Check, at []transcript.State) {
	for i, cost := range trueCosts(t) {
		state := t.States[i]
		h := words.Number(state.H)
		switch {
		case state.H < -slack:
			c = homework.WrongBecause("it is negative", fmt.Sprintf("At %s, h is %s. A heuristic is never below 0.", state.Name, h))
		case state.H > slack && state.Goal:
			c = homework.WrongBecause("it is not 0 at a goal", fmt.Sprintf("At the goal %s, h is %s. It must be 0 at a goal.", state.Name, h))
		case state.H > cost+slack:
			c = homework.WrongBecause("it overestimates", fmt.Sprintf("It is not admissible: at %s, h is %s but the true cost is %s.",
				state.Name, h, words.Number(cost)))
		default:
			continue
		}
		return c, []transcript.State{state}
	}
	return homework.Check{}, nil
}

// inconsistency looks for the first move across which h drops by more than the move costs.
func inconsistency(t course.Problem) (c homework.Check, ends []transcript.State) {
	for i, from := range t.States {
		for _, e := range t.OnwardEdges(i) {
			if to := t.States[e.To]; from.H > e.Cost+to.H+slack {
				reason := fmt.Sprintf("It is not consistent: from %s to %s, h drops from %s to %s, and the step costs only %s.",
					from.Name, to.Name, words.Number(from.H), words.Number(to.H), words.Number(e.Cost))
				return homework.WrongBecause("not consistent", reason), []transcript.State{from, to}
			}
		}
	}
	return homework.Check{}, nil
}

// praise is the check of a right heuristic. last is the last board, with its h.
func (h heuristicExam) praise(last course.Problem, tried int, inconsistent *homework.Check) homework.Check {
	c := homework.Check{Verdict: homework.Right, Brief: "admissible and consistent", Tried: tried}
	if inconsistent != nil {
		c.Brief = "admissible"
		c.Notes = []string{inconsistent.Reason + " That does no harm to an A* that reopens states."}
	}
	c.Reason = fmt.Sprintf("It is %s on %s of %d small boards.", c.Brief, words.Plural(tried, "state"), len(h.boards))

	conventions := course.CS188Conventions()
	conventions.NoReopen = !h.Reopens()
	c.Expanded = len(last.Solve(search.AStar(conventions), search.Options[int]{}).Expanded)

	var counts []string
	c.Baselines = map[string]int{}
	for _, name := range h.baselines {
		c.Baselines[name] = expandedByOurs(name, h.boards[len(h.boards)-1])
		counts = append(counts, fmt.Sprintf("%s with %s", words.Count(c.Baselines[name]), name))
	}
	c.Notes = append(c.Notes, fmt.Sprintf("With it, A* expands %s on the largest board. With our heuristics, it expands %s.",
		words.Plural(c.Expanded, "state"), words.List(counts)))
	return c
}

// expandedByOurs counts the expansions of the course's A* on a board, with one of our heuristics.
func expandedByOurs(heuristic string, b board) int {
	spec := config.Spec{Search: config.Search{Algo: "astar", Course: "cs188", Heuristic: heuristic}}
	// A test makes every such search, so there is no error.
	r, _ := lab.New().Search(lab.Problem{Maze: b.maze()}, spec, search.NoHistory)
	for r.Step() {
	}
	return r.Counts().Expanded
}
