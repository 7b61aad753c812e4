package puzzletab

import (
	"cmp"
	"context"

	"searchlab/game/words"
	"searchlab/scenes/internal/host"
)

// defaults are the search and the heuristic that the Spec comes to on this position. The menus show them.
type defaults struct {
	algorithm string
	heuristic words.Info

	choosing   *host.Job[words.Info] // the heuristic of a 15-puzzle, if the user has chosen none
	lastChoice string                // of such a job
}

// findDefaults fills in the defaults. To choose a heuristic for a 15-puzzle takes a short search, which is
// too long for a frame. So that is a job, and the menus show the last choice until the job ends.
func (s *puzzleTab) findDefaults() {
	const sideOfFifteen, firstGuess = 4, "conflict"
	d := &s.defaults
	l, p := s.Shell.Lab(), s.problem()
	spec, shown := s.Spec, s.Spec

	d.choosing.Abandon()
	d.choosing = nil
	if spec.Heuristic == "" && p.Puzzle.Side == sideOfFifteen {
		shown.Heuristic = cmp.Or(d.lastChoice, firstGuess)
		d.choosing = host.Begin(func(ctx context.Context) (heuristic words.Info) {
			if ctx.Err() == nil {
				_, heuristic = l.Defaults(p, spec)
			}
			return heuristic
		})
	}

	algorithm, heuristic := l.Defaults(p, shown)
	d.algorithm = algorithm.Name
	d.heuristic = heuristic
}

// followDefaults takes up the job's choice, when that is ready.
func (s *puzzleTab) followDefaults() {
	d := &s.defaults
	if heuristic, ready := d.choosing.Take(s.Shell.UI()); ready {
		d.choosing = nil
		d.heuristic = heuristic
		d.lastChoice = heuristic.Name
		s.compareHeuristics()
	}
}
