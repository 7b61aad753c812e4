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

// measureEfforts tries each of a puzzle's heuristics that is ready, on a small budget.
func measureEfforts(ctx context.Context, l *lab.Lab, p run.Problem, spec config.Spec) (efforts []effort) {
	for _, h := range domain.PuzzleHeuristics(p.Puzzle.Side)[1:] {
		spec := config.Spec{Search: config.Search{Heuristic: h.Name, Course: spec.Course, MaxNodes: 1_000_000}}
		measure := func(algo string) (w workload) {
			spec.Algo = algo
			r, err := l.Search(p, spec, search.NoHistory)
			for more := err == nil; more && (r.Steps()%1024 != 0 || ctx.Err() == nil); {
				more = r.Step()
				w = workload{r.Counts().Expanded, max(w.memory, r.Len()), r.Status() == search.Solved}
			}
			return w
		}
		if l.Preparation(p, spec) == nil {
			efforts = append(efforts, effort{h, measure("astar"), measure("idastar")})
		}
	}
	return efforts
}

func (s *puzzleTab) compare() {
	l, p, spec := s.Shell.Lab(), s.posed(), s.Spec
	s.comparing.Abandon()
	s.efforts, s.comparing = nil, host.Begin(func(ctx context.Context) []effort { return measureEfforts(ctx, l, p, spec) })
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
	c.Remark("A* keeps every node it has seen. IDA* keeps one path, and pays by repeating itself.")
}
