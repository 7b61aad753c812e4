package lab

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"searchlab/ai/search"
	"searchlab/game/puzzle"
)

const patternsName = "patterns"

// PuzzleHeuristics lists the heuristics of a puzzle with 3 or 4 tiles a side, weakest first.
func PuzzleHeuristics(side int) []Info {
	return []Info{
		{"zero", "Zero", "No guidance: A* becomes uniform-cost search."},
		{"misplaced", "Misplaced", "The number of tiles that are not home."},
		{"manhattan", "Manhattan", "The sum of the tiles' distances from home."},
		{"conflict", "Linear conflict", "Manhattan, plus 2 for each tile that must step aside to let another pass."},
		{patternsName, "Patterns", "For 15 tiles: the exact cost of three groups of them, looked up in tables that are built on first use."},
	}[:side+1]
}

func placeInPuzzle(p *puzzle.Puzzle, spec Spec) error {
	for i, text := range []string{spec.From, spec.To} {
		if text == "" {
			continue
		}
		other, err := puzzle.Parse(strings.TrimPrefix(text, "puzzle:"))
		if err == nil && other.Side != p.Side {
			err = errors.New("it is not the same size as the puzzle")
		}
		if err != nil {
			return fmt.Errorf("%s: %w", []string{"--from", "--to"}[i], err)
		}
		*[]*puzzle.Tiles{&p.From, &p.To}[i] = other.From
	}
	return nil
}

// puzzleHeuristic defaults to the strongest, unless its tables would take longer to build than they save.
func (l *Lab) puzzleHeuristic(p puzzle.Puzzle, spec Spec) (Info, error) {
	list := PuzzleHeuristics(p.Side)
	switch {
	case spec.Heuristic != "":
		return Find(list, "heuristic for this puzzle", strings.Replace(spec.Heuristic, "linear-", "", 1))
	case p.Side == 4 && p.Impossible() == "" && p.LinearConflict()(p.From) > 12:
		return list[4], nil
	}
	return list[3], nil
}

func (l *Lab) puzzleSpace(p puzzle.Puzzle, spec Spec, informed bool) (anySpace, error) {
	info, err := l.puzzleHeuristic(p, spec)
	// Pattern tables ignore where the blank is, so one move can change their sum by more than 1.
	sp := &space[puzzle.Tiles]{problem: p, heuristic: info, sound: soundness{true, true, info.Name != patternsName},
		label: p.Name, tiles: func(t puzzle.Tiles) puzzle.Tiles { return t }, impossible: p.Impossible(), deepBudget: 500_000_000}
	switch {
	case info.Name == "misplaced":
		sp.h = p.Misplaced()
	case info.Name == "manhattan":
		sp.h = p.Manhattan()
	case info.Name == "conflict":
		sp.h = p.LinearConflict()
	case info.Name == patternsName && informed && sp.impossible == "":
		sp.h = l.tables.get(p.To, func(float64) bool { return true }).Estimate
	default:
		sp.h = func(puzzle.Tiles) float64 { return 0 }
	}
	return sp, err
}

// Preparation returns the seconds of work, building pattern tables, that
// [Lab.Search] would otherwise do in silence; or nil if there is none.
// Its progress function reports whether to go on, and is called from several goroutines.
func (l *Lab) Preparation(p Problem, spec Spec) func(progress func(done float64) bool) {
	if p.Puzzle == nil || p.Puzzle.Impossible() != "" || l.tables.ready(p.Puzzle.To) != nil {
		return nil
	}
	m, err := l.method(spec, "astar")
	if info, _ := l.puzzleHeuristic(*p.Puzzle, spec); err != nil || !m.Strategy.Informed || info.Name != patternsName {
		return nil
	}
	return func(progress func(float64) bool) { l.tables.get(p.Puzzle.To, progress) }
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

func (t *patternTables) get(goal puzzle.Tiles, progress func(float64) bool) *puzzle.Patterns {
	t.building.Lock()
	defer t.building.Unlock()
	if t.ready(goal) == nil {
		t.built.Store(&goalPatterns{goal, puzzle.NewPatterns(goal, progress)})
	}
	return t.ready(goal)
}

// Defaults returns the algorithm and the heuristic that a Spec comes to on a puzzle.
func (l *Lab) Defaults(p Problem, spec Spec) (Algorithm, Info) {
	m, _ := l.method(spec, defaultAlgorithm(p))
	h, _ := l.puzzleHeuristic(*p.Puzzle, spec)
	return m.Algorithm, h
}

// An Effort is the work that a heuristic leaves to A* and to IDA*.
type Effort struct {
	Info
	AStar, IDAStar Work
}

// Work measures one search. If it is not Solved, the numbers are how far it got.
type Work struct {
	Expanded, Memory int // the most nodes that it held
	Solved           bool
}

// Say writes one of the numbers, as a bound if that is all it is.
func (w Work) Say(n int) string {
	if w.Solved {
		return Count(n)
	}
	return "≥" + Count(n)
}

// Efforts tries each of a puzzle's heuristics that is ready, on a small budget.
func (l *Lab) Efforts(ctx context.Context, p Problem, spec Spec) (efforts []Effort) {
	for _, h := range PuzzleHeuristics(p.Puzzle.Side)[1:] {
		spec := Spec{Heuristic: h.Name, Course: spec.Course, MaxNodes: 1_000_000}
		measure := func(algo string) (w Work) {
			spec.Algo = algo
			r, err := l.Search(p, spec, search.NoHistory)
			for more := err == nil; more && (r.Steps()%1024 != 0 || ctx.Err() == nil); {
				more = r.Step()
				w = Work{r.Counts().Expanded, max(w.Memory, r.Len()), r.Status() == search.Solved}
			}
			return w
		}
		if l.Preparation(p, spec) == nil {
			efforts = append(efforts, Effort{h, measure("astar"), measure("idastar")})
		}
	}
	return efforts
}
