package lab

import (
	"cmp"
	"fmt"
	"strings"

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
		{patternsName, "Patterns",
			"For 15 tiles: the exact cost of three groups of them, looked up in tables that are built on first use."},
	}[:side+1]
}

func placeInPuzzle(p *puzzle.Puzzle, spec Spec) error {
	place := func(tiles *puzzle.Tiles, text, flag string) error {
		other, err := puzzle.Parse(strings.TrimPrefix(text, "puzzle:"))
		switch {
		case text == "":
		case err != nil:
			return fmt.Errorf("%s: %w", flag, err)
		case other.Side != p.Side:
			return fmt.Errorf("%s is not the same size as the puzzle", flag)
		default:
			*tiles = other.From
		}
		return nil
	}
	return cmp.Or(place(&p.From, spec.From, "--from"), place(&p.To, spec.To, "--to"))
}

// puzzleHeuristic defaults to the strongest, unless its tables would take longer to build than they save.
func (l *Lab) puzzleHeuristic(p puzzle.Puzzle, spec Spec) (Info, error) {
	list := PuzzleHeuristics(p.Side)
	switch {
	case spec.Heuristic != "":
		return Find(list, "heuristic for this puzzle", strings.Replace(spec.Heuristic, "linear-", "", 1))
	case p.Side == 4 && p.Impossible() == "" && p.LinearConflict()(p.From) > 20:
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

// Defaults returns the algorithm and the heuristic that a Spec comes to on a puzzle.
func (l *Lab) Defaults(p Problem, spec Spec) (Algorithm, Info) {
	m, _ := l.method(spec, defaultAlgorithm(p))
	h, _ := l.puzzleHeuristic(*p.Puzzle, spec)
	return m.Algorithm, h
}
