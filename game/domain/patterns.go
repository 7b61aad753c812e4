package domain

import (
	"context"
	"sync"
	"sync/atomic"

	"searchlab/game/config"
	"searchlab/game/puzzle"
	"searchlab/game/run"
)

// Preparation returns the seconds of work, building pattern tables, that
// [Lab.Search] would otherwise do in silence; or nil if there is none.
// Its progress function reports whether to go on, and is called from other goroutines.
func (l Engine) Preparation(p run.Problem, spec config.Spec) func(ctx context.Context, progress func(done float64)) {
	if p.Puzzle == nil || p.Puzzle.Impossible() != "" || l.Cache.tables.ready(p.Puzzle.To) != nil {
		return nil
	}
	m, err := l.method(p, spec)
	if info, _ := puzzleHeuristic(*p.Puzzle, spec); err != nil || !m.Strategy.Informed || info.Name != patternsName {
		return nil
	}
	return func(ctx context.Context, progress func(float64)) { l.Cache.tables.get(ctx, p.Puzzle.To, progress) }
}

// patternTables keeps the tables for the last goal that needed them.
type patternTables struct {
	building sync.Mutex
	built    atomic.Pointer[goalPatterns]
}

type goalPatterns struct {
	goal puzzle.Tiles
	*puzzle.Patterns
}

// ready returns nil if the tables have yet to be built.
func (t *patternTables) ready(goal puzzle.Tiles) *puzzle.Patterns {
	if built := t.built.Load(); built != nil && built.goal == goal {
		return built.Patterns
	}
	return nil
}

func (t *patternTables) get(ctx context.Context, goal puzzle.Tiles, progress func(float64)) *puzzle.Patterns {
	t.building.Lock()
	defer t.building.Unlock()
	if t.ready(goal) == nil {
		t.built.Store(&goalPatterns{goal, puzzle.NewPatterns(ctx, goal, progress)})
	}
	return t.ready(goal)
}
