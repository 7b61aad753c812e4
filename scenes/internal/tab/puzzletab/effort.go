package puzzletab

import (
	"context"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/lab"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// An effort is the work that a heuristic leaves to A* and to IDA*.
type effort struct {
	words.Info
	aStar, idaStar workload
}

// workload measures one search. If it is not solved, the numbers are how far it got.
type workload struct {
	expanded int
	memory   int // the most nodes that it held
	solved   bool
}

// Say writes one of the numbers, as a bound if that is all it is.
func (w workload) Say(n int) string {
	if w.solved {
		return words.Count(n)
	}
	return "≥" + words.Count(n)
}

const (
	mostNodesMeasured  = 1_000_000
	stepsBetweenChecks = 1024 // of whether the measuring has been abandoned
)

// measureEfforts tries each of a puzzle's heuristics that is ready, on a small budget.
func measureEfforts(ctx context.Context, l *lab.Lab, p run.Problem, course string) (efforts []effort) {
	for _, h := range domain.PuzzleHeuristics(p.Puzzle.Side)[1:] {
		spec := config.Spec{Search: config.Search{Heuristic: h.Name, Course: course, MaxNodes: mostNodesMeasured}}
		if l.Preparation(p, spec) != nil {
			continue
		}

		e := effort{Info: h}
		spec.Algo = "astar"
		e.aStar = measure(ctx, l, p, spec)
		spec.Algo = "idastar"
		e.idaStar = measure(ctx, l, p, spec)
		efforts = append(efforts, e)
	}
	return efforts
}

func measure(ctx context.Context, l *lab.Lab, p run.Problem, spec config.Spec) (w workload) {
	r, err := l.Search(p, spec, search.NoHistory)
	if err != nil {
		return w
	}

	for more := true; more; {
		if r.Steps()%stepsBetweenChecks == 0 && ctx.Err() != nil {
			break
		}
		more = r.Step()
		w.expanded = r.Counts().Expanded
		w.memory = max(w.memory, r.Len())
		w.solved = r.Status() == search.Solved
	}
	return w
}

// compareHeuristics measures them afresh, in the background.
func (s *puzzleTab) compareHeuristics() {
	l, p := s.Shell.Lab(), s.problem()
	course := s.Spec.Course

	s.efforts = nil
	s.comparing.Abandon()
	s.comparing = host.Begin(func(ctx context.Context) []effort { return measureEfforts(ctx, l, p, course) })
}

// effortPanel compares the heuristics on this position, and A*'s memory with IDA*'s.
func (s *puzzleTab) effortPanel(c *ui.Column, current words.Info, choose func(string)) {
	if s.puzzle.Impossible() != "" {
		return
	}
	c.Section("Nodes expanded from here")
	if len(s.efforts) == 0 {
		c.Remark("Counting…")
		return
	}

	var rows [][]string
	for _, e := range s.efforts {
		rows = append(rows, []string{e.Title, e.aStar.Say(e.aStar.expanded), e.idaStar.Say(e.idaStar.expanded)})
	}
	ringed := slices.IndexFunc(s.efforts, func(e effort) bool { return e.Name == current.Name })
	if _, i := c.Table([]string{"heuristic", "A*", "IDA*"}, rows, ringed); i >= 0 {
		name := s.efforts[i].Name
		c.Later(func() { choose(name) })
	}

	if ringed < 0 {
		ringed = len(s.efforts) - 1
	}
	e := s.efforts[ringed]
	c.Section("Nodes in memory: " + e.Title)
	most := float64(max(e.aStar.memory, e.idaStar.memory))
	c.Bar("A*", e.aStar.Say(e.aStar.memory), float64(e.aStar.memory)/most, c.Frontier)
	c.Bar("IDA*", e.idaStar.Say(e.idaStar.memory), float64(e.idaStar.memory)/most, c.Goal)
	c.Remark("A* keeps every node in memory. IDA* keeps only one path, but it must repeat some work.")
}
