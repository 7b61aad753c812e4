package agentscheck

import (
	"fmt"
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

// A heuristic may work out a table of distances in its first call on a board,
// so only the smallest is a tiny case.
const largerBoardSeconds = 30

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
		problem.Brief = "waiting for " + h.class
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
