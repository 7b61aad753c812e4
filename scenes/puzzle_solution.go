package scenes

import (
	"context"
	"sync/atomic"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/game/puzzle"
)

// A solution is a timeline of moves. It is only the start until a search has ended.
type solution struct {
	path     []puzzle.Tiles
	ending   string
	job      *job[*lab.Run]
	explored *atomic.Int64
	forHint  bool
	hinted   string // what the hint says
	goal     int    // the move to go to once it is found
}

func (s *solution) length() int      { return len(s.path) - 1 }
func (s *solution) complete() bool   { return s.ending != "" }
func (s *solution) extend(pace) bool { return false }

// prepare builds the pattern tables if a search will need them, and then goes on.
func (s *puzzleScene) prepare(spec lab.Spec, then func()) {
	work := s.shell.Lab().Preparation(s.posed(), spec)
	if work == nil {
		then()
		return
	}
	s.shell.wait("Building the pattern tables", func(progress func(float64) bool) func() {
		work(progress)
		return func() {
			s.compare() // there is a new heuristic to measure
			then()
		}
	})
}

// solve searches in the background: for a hint, with the best search there is.
func (s *puzzleScene) solve(forHint bool) {
	spec, playing, goal := s.spec, s.replay.playing, s.replay.goal
	if forHint {
		spec = lab.Spec{}
	}
	s.replay.pauseAt(0) // in case the tables are stopped
	s.prepare(spec, func() {
		r, err := s.shell.Lab().Search(s.posed(), spec, search.NoHistory)
		s.shell.report(err)
		if err != nil {
			return
		}
		explored := &atomic.Int64{}
		s.solution.job.abandon()
		s.solution.forHint, s.solution.explored, s.replay.playing, s.solution.goal = forHint, explored, playing, goal
		s.solution.job = begin(func(ctx context.Context) *lab.Run {
			for r.Advance(4096) && ctx.Err() == nil {
				explored.Store(int64(r.Steps()))
			}
			return r
		})
	})
}

// Finish is solve for a task, which may take its time.
func (s *puzzleScene) Finish(progress func(float64) bool) {
	if s.spec.Watch || s.solution.complete() {
		return
	}
	if work := s.shell.Lab().Preparation(s.posed(), s.spec); work != nil {
		work(progress)
	}
	if !progress(0) {
		return
	}
	r, err := s.shell.Lab().Search(s.posed(), s.spec, search.NoHistory)
	for err == nil && r.Advance(4096) && progress(0) {
	}
	if err == nil && r.Done() {
		s.solution.path, s.solution.ending = r.Positions(), r.Ending()
	}
}
