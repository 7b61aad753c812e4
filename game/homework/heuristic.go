package homework

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/game/transcript"
)

// Small boards to audit on, the smallest first. A heuristic for the corners has no use for the pellets.
func boards(eatAll bool) []string {
	if !eatAll {
		return []string{"%%%%%\n%P .%\n%%%%%", "%%%%%%\n%P   %\n%   .%\n%%%%%%", "%%%%%%%%\n%P     %\n% %%%% %\n%   %  %\n% %   .%\n%%%%%%%%"}
	}
	return []string{"%%%%%\n%. .%\n% P %\n%. .%\n%%%%%", "%%%%%%%%\n%.  . .%\n% %%P% %\n%.  % .%\n%%%%%%%%",
		"%%%%%%%%%\n%.  % ..%\n%% P  %%%\n%  %%   %\n%. .% %.%\n%%%%%%%%%", "%%%%%%%%%\n%.     .%\n%   .   %\n%  P  . %\n%.     .%\n%%%%%%%%%"}
}

func heuristicTasks(f *python.File) (tasks []Task) {
	named := func(t python.Thing) bool { return t.Own && strings.Contains(strings.ToLower(t.Name), "heuristic") }
	for _, thing := range f.Contents { // beside those that are named so, the rest are helpers
		if thing.Own && thing.Kind == "heuristic" && (named(thing) || !slices.ContainsFunc(f.Contents, named)) {
			tasks = append(tasks, Task{thing.Name, thing.Name, func(ctx context.Context, progress func(float64)) Check {
				return examineHeuristic(ctx, f, thing.Name, progress)
			}})
		}
	}
	return tasks
}

func examineHeuristic(ctx context.Context, f *python.File, function string, progress func(float64)) Check {
	class, _ := f.CourseClass(function)
	list := boards(class != "" || strings.Contains(strings.ToLower(function), "food"))
	l, tried, worst, notes := f.Extend(lab.New()), 0, Check{}, []string(nil)
	if class == "" {
		l.Heuristics = append(l.Heuristics, f.Heuristic(function))
	}
	for i, text := range list {
		progress(float64(i) / float64(len(list)))
		c := audit(ctx, l, f, class, function, text)
		notes = append(notes, c.Notes...)
		if ctx.Err() != nil {
			break
		}
		tried += c.Tried
		if c.Verdict != Right && c.Brief != "not consistent" {
			return c
		} else if c.Verdict != Right && worst.Verdict == "" { // a larger board may show the worse fault
			worst = c
		}
	}
	if worst.Verdict != "" {
		return worst
	}
	return Check{Verdict: Right, Brief: "admissible and consistent", Tried: tried, Notes: notes,
		Reason: fmt.Sprintf("Admissible and consistent on %s of %d small boards.", lab.Plural(tried, "state"), len(list))}
}

func audit(ctx context.Context, l *lab.Lab, f *python.File, class, function, board string) Check {
	p, err := l.Open(lab.Spec{Problem: "board.lay", Text: board})
	maze := p.Maze
	locate := func(c *Check, state string) {
		at, _, eating := strings.Cut(state, " ")
		cell, _ := maze.Parse(at)
		c.Cells = append(c.Cells, int(cell))
		if !eating { // or the audit does not say which are left
			c.Pellets = maze.Find(grid.Pellet)
		}
	}
	if class != "" && err == nil {
		var theirs *python.Problem
		theirs, err = f.Problem(class, maze)
		defer theirs.Release()
		if err == nil {
			p, err = theirs.Open(function)
		}
		locate = func(c *Check, name string) {
			if state := theirs.State(name); state.At != nil {
				c.Cells, c.Pellets = append(c.Cells, int(theirs.Cell(*state.At))), nil
				for _, at := range state.Food {
					c.Pellets = append(c.Pellets, theirs.Cell(at))
				}
			}
		}
	}
	var a lab.Audit
	if deadline := time.Now().Add(10 * time.Second); err == nil {
		a, err = l.Audit(p, lab.Spec{Heuristic: function}, func(int) bool { return ctx.Err() == nil && time.Now().Before(deadline) })
	}
	c := Check{Verdict: Wrong, Tried: a.States, Counterexample: board}
	switch failure, _ := errors.AsType[*transcript.Failure](err); {
	case failure != nil && failure.Kind == "unwritten":
		return notWritten()
	case err != nil:
		c.Brief, c.Reason = "it crashes", "It stopped at "+err.Error()+"."
		if failure != nil {
			c.Line = failure.Line
		}
	case a.Overestimate != nil:
		c.Brief, c.Reason = "it overestimates", a.Findings()[0]
		locate(&c, a.Overestimate.State)
	case a.Violation != nil:
		c.Brief, c.Reason = "not consistent", a.Findings()[1]
		locate(&c, a.Violation.To)
		locate(&c, a.Violation.From)
		slices.Reverse(c.Cells)
	default:
		c = Check{Verdict: Right, Tried: a.States}
		if !a.Complete {
			c.Notes = []string{"It is slow, so one board was left unfinished."}
		}
	}
	return c
}
