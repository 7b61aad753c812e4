package grade

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/internal/python"
	"searchlab/internal/transcript"
)

// Small boards to audit on, the smallest first. A heuristic for the corners has no use for the pellets.
func boards(class string) []string {
	if class == "" {
		return []string{"%%%%%\n%P .%\n%%%%%", "%%%%%%\n%P   %\n%   .%\n%%%%%%", "%%%%%%%%\n%P     %\n% %%%% %\n%   %  %\n% %   .%\n%%%%%%%%"}
	}
	return []string{"%%%%%\n%. .%\n% P %\n%. .%\n%%%%%", "%%%%%%%%\n%.  . .%\n% %%P% %\n%.  % .%\n%%%%%%%%",
		"%%%%%%%%%\n%.  % ..%\n%% P  %%%\n%  %%   %\n%. .% %.%\n%%%%%%%%%", "%%%%%%%%%\n%.     .%\n%   .   %\n%  P  . %\n%.     .%\n%%%%%%%%%"}
}

func heuristicTasks(f *python.File) (tasks []Task) {
	for _, thing := range f.Contents {
		if thing.Own && thing.Kind == "heuristic" {
			tasks = append(tasks, Task{thing.Name, thing.Name, func(ctx context.Context, progress func(float64)) Check {
				return examineHeuristic(ctx, f, thing.Name, progress)
			}})
		}
	}
	return tasks
}

func examineHeuristic(ctx context.Context, f *python.File, function string, progress func(float64)) Check {
	class, _ := f.CourseClass(function)
	l, tried, worst := f.Extend(lab.New()), 0, Check{}
	if class == "" {
		l.Heuristics = append(l.Heuristics, f.Heuristic(function))
	}
	for i, text := range boards(class) {
		progress(float64(i) / float64(len(boards(class))))
		c := audit(ctx, l, f, class, function, text)
		if tried += c.Tried; c.Verdict != Right && c.Brief != "not consistent" {
			return c
		} else if c.Verdict != Right && worst.Verdict == "" { // a larger board may show the worse fault
			worst = c
		}
	}
	if worst.Verdict != "" {
		return worst
	}
	return Check{Verdict: Right, Brief: "admissible and consistent", Tried: tried,
		Reason: fmt.Sprintf("Admissible and consistent on %s of %d small boards.", lab.Plural(tried, "state"), len(boards(class)))}
}

func audit(ctx context.Context, l *lab.Lab, f *python.File, class, function, board string) Check {
	p, err := l.Open(lab.Spec{Problem: "board.lay", Text: board})
	maze := p.Maze
	locate := func(c *Check, state string) {
		cell, _ := maze.Parse(state)
		c.Cells, c.Pellets = append(c.Cells, int(cell)), maze.Find(grid.Pellet)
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
		if c.Brief, c.Reason = "it crashes", "It stopped at "+err.Error()+"."; failure != nil {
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
		c.Verdict = Right
	}
	return c
}
