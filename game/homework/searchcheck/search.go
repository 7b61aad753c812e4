// Package searchcheck checks CS188's search.py: depth-first, breadth-first, uniform-cost and A* search.
//
// A search is run on a fixed list of small graphs (trials.go), and each run is judged (judge.go).
// The graph of a fault is made as small as it can be (report.go), and is shown call by call (walkthrough.go).
// The fault gets a name if a faulty search of ours does just the same (diagnosis.go and model.go).
package searchcheck

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/homework/internal/course"
	"searchlab/game/python"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

const (
	mostCalls = 1000 // for successors, on one trial

	// Once a search is known to be wrong, the trials go on only to find its other faults, and only so far.
	secondsAfterAFault = 10
	mostFailedRuns     = 20
)

// Kind is CS188's search.py.
func Kind() homework.Kind {
	return homework.Kind{
		File:      "search.py",
		Checks:    python.Searches(),
		Optional:  []string{"ids"},
		Recognise: definesASearch,
		Tasks:     searchTasks,
		Titles:    searchTitles(),
		Sample:    sampleSearch,
		Offers:    searchOffers,
	}
}

// searchTitles gives each search the textbook's name.
func searchTitles() map[string]string {
	return map[string]string{
		"dfs":   "Depth-first",
		"bfs":   "Breadth-first",
		"ucs":   "Uniform-cost",
		"astar": "A*",
		"ids":   "Iterative deepening",
	}
}

func definesASearch(contents []python.Thing) bool {
	isOwnSearch := func(t python.Thing) bool { return t.Own && t.Kind == python.SearchFunction }
	return slices.ContainsFunc(contents, isOwnSearch)
}

func searchTasks(contents []python.Thing) (tasks []homework.Task) {
	courseNames := map[string]string{
		"dfs":   "depthFirstSearch",
		"bfs":   "breadthFirstSearch",
		"ucs":   "uniformCostSearch",
		"astar": "aStarSearch",
	}
	var trials trialLists
	for _, algorithm := range python.Searches() {
		thing, found := python.FindThing(contents, algorithm)
		if found {
			examine := func(e *homework.Exam) homework.Check {
				return (&searchExam{e, algorithm, thing.Name}).examine(trials.of(algorithm))
			}
			tasks = append(tasks, homework.Task{Name: algorithm, Function: thing.Name, Examine: examine})
		} else if name, required := courseNames[algorithm]; required {
			tasks = append(tasks, homework.Task{Name: algorithm, Function: name})
		}
	}
	return tasks
}

// A searchExam tests one search.
type searchExam struct {
	*homework.Exam
	algorithm string // that it is meant to be
	function  string
}

// An attempt is what the student's search did on a trial.
type attempt struct {
	transcript.Transcript
	trial    trial
	problem  course.Problem
	isLatest bool // of its batch, so that what the Session says of its last call is about this run
}

func (e *searchExam) run(t trial, seconds float64) attempt {
	posed := t.problem()
	did := e.Session.Search(e.Ctx, e.function, e.question(posed), seconds, posed.More)
	return attempt{Transcript: did, trial: t, problem: posed}
}

func (e *searchExam) question(posed course.Problem) transcript.Question {
	return transcript.Question{
		Page:      posed.Whole(),
		MostCalls: mostCalls,
		Informed:  e.isInformed(),
	}
}

// isInformed reports whether the search takes a heuristic.
func (e *searchExam) isInformed() bool { return e.algorithm == "astar" }

// A survey is what came of running a list of trials.
type survey struct {
	runs     []attempt
	findings []finding
	obstacle *homework.Check // why the list was not finished, unless a fault ended it
}

func (s survey) isWrong() bool {
	return slices.ContainsFunc(s.findings, func(f finding) bool { return f.Verdict == homework.Wrong })
}

func (e *searchExam) examine(trials []trial) homework.Check {
	if c, passed := e.screen(trials); passed {
		return c
	}
	s := e.survey(trials)

	switch {
	case len(s.runs) > 0 && isUnwritten(s.runs[0]):
		return homework.NotWritten()
	case s.obstacle != nil && !s.isWrong():
		return *s.obstacle
	case len(s.findings) > 0:
		diagnosis := e.diagnose(s.runs, trials) // first, while the Session has run only the survey
		c := e.report(s)
		c.Diagnosis = diagnosis
		c.Tried = len(s.runs)
		return c
	}
	return e.praise(s.runs)
}

// isUnwritten reports whether the first run is that of a starter's function, which may look at the start.
func isUnwritten(r attempt) bool {
	if r.Failure != nil {
		return r.Failure.Kind == transcript.Unwritten && len(r.Expanded()) <= 1
	}
	return r.Returned == "None" && len(r.Calls) == 0
}

// survey runs the trials in order, until they end or there is no use in going on.
func (e *searchExam) survey(trials []trial) (s survey) {
	failedRuns := 0
	stopAt := 0.0 // in processor time, once there is a fault
	for r := range e.attempts(trials, runLimits{calls: mostCalls, seconds: homework.CallSeconds}) {
		findings := e.judge(r)
		if excuse, excused := e.Excuse(r.Failure); excused && r.isLatest && len(findings) > 0 {
			excuse.Tried = len(s.runs)
			excuse.Untried = len(trials) - len(s.runs)
			s.obstacle = &excuse
			break
		}
		s.runs = append(s.runs, r)
		s.findings = append(s.findings, findings...)

		if len(findings) > 0 && findings[0].kind == didNotReturn {
			failedRuns++
		}
		if stopAt == 0 && (survey{findings: findings}).isWrong() {
			stopAt = e.Session.Spent() + secondsAfterAFault
		}
		longEnough := stopAt > 0 && e.Session.Spent() > stopAt
		isCostly := failedRuns == mostFailedRuns || homework.IsSlowToFail(r.Failure)
		if longEnough || isCostly || isUnwritten(s.runs[0]) {
			break
		}

		untried := len(trials) - len(s.runs)
		if r.isLatest && untried > 0 && e.OutOfTime() {
			s.obstacle = new(e.CutShort(len(s.runs), untried, "problem"))
			break
		}
		e.Progress(float64(len(s.runs)) / float64(len(trials)))
	}
	return s
}

// praise is the check of a search that has passed every trial.
func (e *searchExam) praise(runs []attempt) homework.Check {
	c := homework.RightOn(len(runs), "problem")
	c.Exhibit = Race{Algorithm: e.algorithm}
	if e.algorithm == "ids" { // which the course's autograder does not know, and which has no end without a path
		return c
	}

	for _, r := range runs {
		if refusal := cs188Refusal(e.algorithm, r); refusal != nil {
			c = c.WithRefusal(words.Sentence(refusal.why) + ".")
			break
		}
	}
	if !c.RefusedByCS188() {
		c.Notes = append(c.Notes, "It expands in CS188's order.")
	}
	c.Notes = append(c.Notes, e.withNoPath())
	return c
}

// withNoPath says what the search does if there is no path.
// The course leaves that open, so it is never a fault.
func (e *searchExam) withNoPath() string {
	loop := line(3)
	loop.Arcs[1].To = 0

	switch r := e.run(loop, homework.NoteSeconds); {
	case r.Failure != nil:
		return "With no path, it stops at " + r.Failure.Text + "."
	case r.Plan == nil:
		return "With no path, it returns " + r.Returned + "."
	default:
		return fmt.Sprintf("With no path, it returns [%.60s].", strings.Join(r.Plan, ", "))
	}
}
