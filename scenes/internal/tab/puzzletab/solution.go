package puzzletab

import (
	"context"
	"sync/atomic"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/game/puzzle"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/player"
)

// A solution is a timeline of moves. It is only the start until a search has ended.
type solution struct {
	path     []puzzle.Tiles
	ending   string
	job      *host.Job[*lab.Run]
	explored *atomic.Int64
	forHint  bool
	hinted   string // what the hint says
	goal     int    // the move to go to once it is found
}

func (s *solution) Length() int             { return len(s.path) - 1 }
func (s *solution) Complete() bool          { return s.ending != "" }
func (s *solution) Extend(player.Pace) bool { return false }

// prepare builds the pattern tables if a search will need them, and then goes on.
func (s *puzzleTab) prepare(spec lab.Spec, then func()) {
	work := s.Shell.Lab().Preparation(s.posed(), spec)
	if work == nil {
		then()
		return
	}
	s.Shell.Wait("Building the pattern tables", func(progress func(float64) bool) func() {
		work(progress)
		return func() {
			s.compare() // there is a new heuristic to measure
			then()
		}
	})
}

// solve searches in the background: for a hint, with the best search there is.
func (s *puzzleTab) solve(forHint bool) {
	spec, playing, goal := s.Spec, s.replay.Playing, s.replay.Goal
	if forHint {
		spec = lab.Spec{}
	}
	s.replay.PauseAt(0) // in case the tables are stopped
	s.prepare(spec, func() {
		r, err := s.Shell.Lab().Search(s.posed(), spec, search.NoHistory)
		s.Shell.Report(err)
		if err != nil {
			return
		}
		explored := &atomic.Int64{}
		s.solution.job.Abandon()
		s.solution.forHint, s.solution.explored, s.replay.Playing, s.solution.goal = forHint, explored, playing, goal
		s.solution.job = host.Begin(func(ctx context.Context) *lab.Run {
			for r.Advance(4096) && ctx.Err() == nil {
				explored.Store(int64(r.Steps()))
			}
			return r
		})
	})
}

// Finish is solve for a task, which may take its time.
func (s *puzzleTab) Finish(progress func(float64) bool) {
	if s.Spec.Watch || s.solution.Complete() {
		return
	}
	if work := s.Shell.Lab().Preparation(s.posed(), s.Spec); work != nil {
		work(progress)
	}
	if !progress(0) {
		return
	}
	r, err := s.Shell.Lab().Search(s.posed(), s.Spec, search.NoHistory)
	for err == nil && r.Advance(4096) && progress(0) {
	}
	if err == nil && r.Done() {
		s.solution.path, s.solution.ending = r.Positions(), r.Ending()
	}
}
