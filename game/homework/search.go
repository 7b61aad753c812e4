package homework

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/game/transcript"
)

const (
	problems  = 1200 // for each search
	mostCalls = 1000 // on one of them
)

func searchTasks(f *python.File) (tasks []Task) {
	list := sync.OnceValue(func() []trial { return trials(problems) })
	for i, name := range python.Searches() {
		task := Task{Name: name, Function: []string{"depthFirstSearch", "breadthFirstSearch", "uniformCostSearch", "aStarSearch"}[i]}
		if thing, found := f.Find(name); found {
			task.Function = thing.Name
			task.run = func(ctx context.Context, progress func(float64)) Check {
				return examiner{ctx, f, name, thing.Name}.examine(list(), progress)
			}
		}
		tasks = append(tasks, task)
	}
	return tasks
}

// An examiner tests one search.
type examiner struct {
	ctx                 context.Context
	file                *python.File
	algorithm, function string
}

func (e examiner) run(t table, seconds float64) transcript.Transcript {
	q := transcript.Question{Page: t.Page(0, len(t.States)), MostCalls: mostCalls, Informed: e.algorithm == "astar"}
	return e.file.Search(e.ctx, e.function, q, seconds, func(state int) transcript.Page { return t.Page(state, 0) })
}

func (e examiner) examine(list []trial, progress func(float64)) Check {
	probe := e.run(line(3).table(), 2)
	if f := probe.Failure; f != nil && f.Kind == "unwritten" && len(probe.Expanded()) <= 1 || probe.Returned == "None" && len(probe.Calls) == 0 {
		return notWritten()
	}
	var wasted *trial
	tried, deadline := 0, time.Now().Add(time.Minute)
	for i, t := range list {
		progress(float64(i) / float64(len(list)))
		if time.Now().After(deadline) {
			break
		}
		tried++
		c := e.judge(t, 1)
		if strings.Contains(c.Reason, "still running") { // perhaps only on a first import, or a busy machine
			c = e.judge(t, 1)
		}
		if c.Verdict == Wrong {
			return e.report(t, c, i+1)
		} else if c.Verdict == Wasteful && wasted == nil {
			wasted = &t
		}
	}
	if wasted != nil {
		return e.report(*wasted, e.judge(*wasted, 1), tried)
	}
	c := Check{Verdict: Right, Brief: "right", Tried: tried, Untried: len(list) - tried, Reason: "No fault in " + lab.Plural(tried, "problem") + "."}
	order := "It expands in CS188's order."
	switch courses := e.courses(list); {
	case slices.Contains(courses, "CS188's"):
		c.Brief += ", in CS188's order"
	case e.algorithm == "bfs" && slices.Contains(courses, "AIMA's"):
		c.Brief += ", but with an early goal test"
		order = "It tests for the goal as it adds a node, and CS188 tests on removal. A grader that compares expansions will notice."
	default:
		c.Brief += ", but not in CS188's order"
		order = "It does not expand in CS188's order, which a grader may compare. Run it on a problem to see where it differs."
	}
	c.Notes = []string{order, e.withNoPath()}
	return c
}

// judge runs the search once. The Brief of a fault names its kind.
func (e examiner) judge(t trial, seconds float64) Check {
	table := t.table()
	best := table.best(e.algorithm)
	if !best.solved {
		return Check{Verdict: Right}
	}
	did := e.run(table, seconds)
	path, fault := did.Path(table.Table)
	theirs := table.route(path)
	wrong := func(brief, reason string) Check { return Check{Verdict: Wrong, Brief: brief, Reason: reason} }
	expanded := did.Expanded()
	twice := slices.IndexFunc(expanded, func(s int) bool { return slices.Contains(expanded[slices.Index(expanded, s)+1:], s) })
	switch f := did.Failure; {
	case f != nil && len(did.Calls) == mostCalls && e.algorithm != "dfs" && e.outgrowsLimit(table):
	case f != nil && len(did.Calls) == mostCalls && twice >= 0:
		return wrong("it never ends", fmt.Sprintf("It never ends: it comes back to %s again and again.", table.States[expanded[len(expanded)-1]].Name))
	case f != nil && f.Kind != "unwritten":
		c := wrong(map[string]string{"crash": "it crashes", "limit": "it never ends"}[f.Kind], "It "+fault+".")
		c.Line = f.Line
		return c
	case fault != "" && best.steps == 0:
		return wrong("the start is a goal", "The start is a goal, so the plan is []. It "+fault+".")
	case fault != "" && len(did.Plan) == 0:
		return wrong("it misses a path", fmt.Sprintf("It %s. There is a path: %s.", fault, best.text))
	case fault != "":
		return wrong("an illegal plan", fmt.Sprintf("It %s. There is a path: %s.", fault, best.text))
	case e.algorithm == "bfs" && theirs.steps > best.steps:
		return wrong("a path that is not the shortest", fmt.Sprintf("It returns %s, which has %d steps, but %s has %d.", theirs.text, theirs.steps, best.text, best.steps))
	case e.algorithm != "bfs" && e.algorithm != "dfs" && theirs.cost > best.cost:
		return wrong("a path that is not the cheapest", fmt.Sprintf("It returns %s, which costs %g, but %s costs %g.", theirs.text, theirs.cost, best.text, best.cost))
	}
	if twice >= 0 {
		return Check{Verdict: Wasteful, Brief: "it expands a state twice",
			Reason: fmt.Sprintf("Its plans are right, but it asks for the successors of %s more than once.", table.States[expanded[twice]].Name)}
	}
	return Check{Verdict: Right}
}

// outgrowsLimit reports whether a tree search, which does end, may need more calls than are allowed.
func (e examiner) outgrowsLimit(t table) bool {
	return t.search(e.algorithm, search.Options[int]{Repeats: search.NoCheck, MaxNodes: mostCalls / 4}).Status() == search.GaveUp
}

// report shrinks a trial for as long as it shows a fault as bad, and runs what is left in a fresh Python.
func (e examiner) report(t trial, c Check, tried int) Check {
	for deadline, shrunk := time.Now().Add(10*time.Second), true; shrunk; {
		shrunk = false
		for _, other := range t.simpler() {
			if time.Now().After(deadline) || e.ctx.Err() != nil {
				break
			} else if d := e.judge(other, 0.1); d.Verdict == c.Verdict && (d.Brief != "it never ends" || d.Brief == c.Brief) {
				t, c, shrunk = other, d, true
				break
			}
		}
	}
	e.file.Forget()
	if fresh := e.judge(t, 1); fresh.Verdict == c.Verdict {
		c = fresh
	} else {
		c.Brief = "it remembers its last call"
		c.Reason = "It is right on its first call, but it keeps something for the next, such as a global or a default argument. " + c.Reason
	}
	c.Tried, c.States, c.Counterexample = tried, len(t.States), t.dot(e.algorithm == "astar")
	return c
}

// courses lists those whose order of expansion the search has on some of the larger trials.
func (e examiner) courses(list []trial) (courses []string) {
	l := e.file.Extend(lab.New())
	for i, t := range list[len(list)-60:] {
		g := t.Clone()
		for state := range g.States {
			g.States[state].Name = trial{Graph: g}.name(state)
		}
		r, err := l.Search(lab.Problem{Graph: g}, lab.Spec{Algo: "your-" + e.algorithm}, search.NoHistory)
		for err == nil && e.ctx.Err() == nil && r.Step() {
		}
		if err != nil || r.Replay == nil {
			break
		} else if i == 0 {
			courses = r.Replay.Courses
		}
		courses = slices.DeleteFunc(slices.Clone(courses), func(name string) bool { return !slices.Contains(r.Replay.Courses, name) })
	}
	return courses
}

func (e examiner) withNoPath() string {
	t := line(3)
	t.Arcs[1].To = 0
	switch did := e.run(t.table(), 0.3); {
	case did.Failure != nil:
		return "With no path, it stops at " + did.Failure.Text + "."
	case did.Plan == nil:
		return "With no path, it returns " + did.Returned + "."
	default:
		return fmt.Sprintf("With no path, it returns [%.60s].", strings.Join(did.Plan, ", "))
	}
}
