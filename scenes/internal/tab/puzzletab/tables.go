package puzzletab

import (
	"context"

	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/scenes/internal/host"
)

// prepare builds the pattern tables if a search to watch will need them, and then goes on.
func (s *puzzleTab) prepare(then func()) {
	var work domain.Preparation
	for _, algorithm := range s.Contestants() {
		spec := s.Spec
		spec.Algo = algorithm
		if work == nil {
			work = s.Shell.Lab().Preparation(s.problem(), spec)
		}
	}
	if work == nil {
		then()
		return
	}

	s.Shell.Wait("Building the pattern tables", func(ctx context.Context, progress func(float64)) func() {
		work(ctx, progress)
		return func() {
			s.compareHeuristics() // there is a new heuristic to measure
			then()
		}
	})
}

// isBuilding reports whether pattern tables are being built in the background.
func (s *puzzleTab) isBuilding() bool {
	forSearch := s.solution.job != nil && s.solution.progress.building.Load()
	return forSearch || s.building != nil
}

// buildOn goes on with the tables when the search that wanted them is dropped.
// The next hint will want them too.
func (s *puzzleTab) buildOn() {
	withTables := config.Spec{Search: config.Search{Algo: "astar", Heuristic: "patterns"}}
	work := s.Shell.Lab().Preparation(s.problem(), withTables)
	if work == nil {
		return
	}
	s.building = host.Begin(func(ctx context.Context) struct{} {
		work(ctx, func(float64) {})
		return struct{}{}
	})
}

// pauseBuilding ends buildOn's job. The lab keeps what it has built, for whoever asks next.
func (s *puzzleTab) pauseBuilding() {
	s.building.Abandon()
	s.building = nil
}

func (s *puzzleTab) followBuilding() {
	if _, ready := s.building.Take(s.Shell.UI()); ready {
		s.building = nil
		s.compareHeuristics() // there is a new heuristic to measure
	}
}
