package domain

import (
	"context"
	"sync"
	"sync/atomic"

	"searchlab/game/config"
	"searchlab/game/puzzle"
	"searchlab/game/run"
)

// A Preparation is some seconds of work that a search needs first.
// It stops if ctx ends, and the next one goes on from there.
// It calls progress, with a number from 0 to 1, from other goroutines.
type Preparation func(ctx context.Context, progress func(done float64))

// Preparation returns the building of pattern tables that [Engine.Search]
// would otherwise do in silence, or nil if there is none to do.
func (e Engine) Preparation(p run.Problem, spec config.Spec) Preparation {
	if p.Puzzle == nil || p.Puzzle.Impossible() != "" || e.Cache.tables.ready(p.Puzzle.To) != nil {
		return nil
	}
	m, err := e.method(p, spec)
	if err != nil || !m.Strategy.Informed {
		return nil
	}
	if h, _ := puzzleHeuristic(*p.Puzzle, spec); h.Name != patternsName {
		return nil
	}
	return func(ctx context.Context, progress func(float64)) { e.Cache.tables.get(ctx, p.Puzzle.To, progress) }
}

// KeepTablesIn names the place where pattern tables are kept between runs of the program.
func (c *Cache) KeepTablesIn(store puzzle.Store) {
	c.tables.building.Lock()
	defer c.tables.building.Unlock()
	c.tables.store = store
}

// patternTables keeps the tables, whole or half built, for the last goal that needed them.
type patternTables struct {
	built atomic.Pointer[goalPatterns]

	building sync.Mutex // guards the rest
	builder  *puzzle.PatternBuilder
	goal     puzzle.Tiles // the builder's
	store    puzzle.Store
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

// get builds the tables if it must. It returns nil if ctx ends first.
func (t *patternTables) get(ctx context.Context, goal puzzle.Tiles, progress func(float64)) *puzzle.Patterns {
	t.building.Lock()
	defer t.building.Unlock()
	if patterns := t.ready(goal); patterns != nil {
		return patterns
	}

	if t.builder == nil || t.goal != goal {
		t.builder = puzzle.NewPatternBuilder(goal, t.store)
		t.goal = goal
	}
	patterns := t.builder.Build(ctx, progress)
	t.built.Store(&goalPatterns{goal, patterns})
	return patterns
}
