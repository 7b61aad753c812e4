package puzzletab

import (
	"context"
	"fmt"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/puzzle"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
)

// A hint is the first move of a path to the goal.
type hint struct {
	tile   int // to slide, or 0 if there is no hint
	toGo   int
	proven bool // no path is shorter
}

func hintOf(path []puzzle.Tiles, proven bool) hint {
	return hint{tile: path[1].At(path[0].Find(0)), toGo: len(path) - 1, proven: proven}
}

func (h hint) sentence() string {
	if !h.proven {
		return fmt.Sprintf("Try tile %d. This may not be the shortest way.", h.tile)
	}
	return fmt.Sprintf("Slide tile %d. With best play, %s to go.", h.tile, words.Plural(h.toGo, "move"))
}

// quickPath solves a puzzle by a search that trusts h three times as much as g. That explores
// a few thousand nodes, but proves nothing. It returns nil if ctx ends or there is no path.
func quickPath(ctx context.Context, p puzzle.Puzzle) []puzzle.Tiles {
	if p.Impossible() != "" {
		return nil
	}
	weighted := search.BestFirst(func(g, h float64) float64 { return g + 3*h }, true)
	weighted.Informed = true
	r := search.New(p, weighted, search.Options[puzzle.Tiles]{Heuristic: p.LinearConflict()})
	for steps := 1; r.Step(); steps++ {
		if steps%stepsBetweenChecks == 0 && ctx.Err() != nil {
			return nil
		}
	}
	if r.Status() != search.Solved {
		return nil
	}
	path, _ := r.Solution()
	return path
}

// shorterPath returns a new path, or the rest of the last one if that has the same ends and is no longer.
// So quick hints get nearer to the goal with each move. New searches alone could send a tile to and fro.
func shorterPath(path, last []puzzle.Tiles) []puzzle.Tiles {
	here := slices.Index(last, path[0])
	if here < 0 {
		return path
	}
	rest := last[here:]
	sameGoal := rest[len(rest)-1] == path[len(path)-1]
	if sameGoal && len(rest) <= len(path) {
		return rest
	}
	return path
}

// beginQuickHint looks for a hint to show while the search for a proven one goes on.
func (s *puzzleTab) beginQuickHint() {
	p := s.puzzle
	s.guessing = host.Begin(func(ctx context.Context) []puzzle.Tiles { return quickPath(ctx, p) })
}

func (s *puzzleTab) dropQuickHint() {
	s.guessing.Abandon()
	s.guessing = nil
}

// followQuickHint shows the quick hint only once the proof is slow, so that it never flashes past.
func (s *puzzleTab) followQuickHint() {
	if !s.slow() {
		return
	}
	path, ready := s.guessing.Take(s.Shell.UI())
	if !ready {
		return
	}

	s.guessing = nil
	if len(path) > 1 && !s.hint.proven {
		s.hinted = shorterPath(path, s.hinted)
		s.hint = hintOf(s.hinted, false)
	}
}
