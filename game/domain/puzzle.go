package domain

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/puzzle"
	"searchlab/game/run"
	"searchlab/game/words"
)

// These are the names of a puzzle's own heuristics.
const (
	misplacedName = "misplaced"
	manhattanName = "manhattan"
	conflictName  = "conflict"
	patternsName  = "patterns"
)

// PuzzleHeuristics lists the heuristics of a puzzle with 3 or 4 tiles a side, weakest first.
func PuzzleHeuristics(side int) []words.Info {
	if side == 3 {
		return tablelessHeuristics()
	}
	return append(tablelessHeuristics(), words.Info{Name: patternsName, Title: "Patterns",
		About: "For 15 tiles, h adds the exact costs of three groups of tiles. It reads them from tables, which are built on first use."})
}

// tablelessHeuristics lists those that need nothing built first, weakest first.
func tablelessHeuristics() []words.Info {
	return []words.Info{
		zeroInfo(),
		{Name: misplacedName, Title: "Misplaced", About: "h is the number of tiles that are in the wrong place."},
		{Name: manhattanName, Title: "Manhattan", About: "h adds up how far each tile is from its correct place."},
		{Name: conflictName, Title: "Linear conflict", About: "h is the Manhattan distance, plus 2 for each tile that must move aside to let another pass."},
	}
}

// A puzzleKind is an 8-puzzle or a 15-puzzle.
type puzzleKind struct{ *puzzle.Puzzle }

func (puzzleKind) refuses(a algo.Algorithm) error { return needsMaze(a) }

func (p puzzleKind) defaults() defaults {
	if p.Side == 4 {
		return defaults{algorithm: "idastar"} // A* would run out of memory
	}
	return defaults{}
}

func (p puzzleKind) place(spec config.Spec) error {
	return cmp.Or(p.placeEnd(Start, &p.From, spec.From), p.placeEnd(Goal, &p.To, spec.To))
}

// placeEnd reads the tiles of one end, unless there is no text.
func (p puzzleKind) placeEnd(end End, tiles *puzzle.Tiles, text string) error {
	if text == "" {
		return nil
	}
	other, err := puzzle.Parse(strings.TrimPrefix(text, "puzzle:"))
	if err != nil {
		return &EndError{end, err}
	}
	if other.Side != p.Side {
		return &EndError{end, ErrOtherSize}
	}
	*tiles = other.From
	return nil
}

// puzzleHeuristic returns the one that a Spec names.
// The default is the strongest, unless its tables would take longer to build than they save.
func puzzleHeuristic(p puzzle.Puzzle, spec config.Spec) (words.Info, error) {
	name := strings.Replace(spec.Heuristic, "linear-", "", 1) // People also write linear-conflict.
	if spec.Heuristic == "" {
		name = conflictName
		if needsTables(p) {
			name = patternsName
		}
	}
	return words.Find(PuzzleHeuristics(p.Side), "heuristic for this puzzle", name)
}

// needsTables reports whether a puzzle is too hard to solve in a few milliseconds by linear conflict.
func needsTables(p puzzle.Puzzle) bool {
	const nearlySolved, quickBudget = 20, 30_000
	if p.Side == 3 || p.Impossible() != "" {
		return false
	}
	h := p.LinearConflict()
	if h(p.From) <= nearlySolved {
		return false
	}

	options := search.Options[puzzle.Tiles]{Heuristic: h, MaxNodes: quickBudget}
	return search.New(p, search.IDAStar(search.Conventions{}), options).Run() != search.Solved
}

func (k puzzleKind) pose(e Engine, spec config.Spec, m algo.Method) (run.AnySpace, error) {
	p := *k.Puzzle
	info, err := puzzleHeuristic(p, spec)
	if err != nil {
		return nil, err
	}

	const deepBudget, deepBudgetWithTables = 500_000_000, 2_000_000_000
	sp := &run.Space[puzzle.Tiles]{
		Problem:    p,
		Heuristic:  info,
		Sound:      run.Soundness{EqualCosts: true, Admissible: true, Consistent: true},
		Impossible: p.Impossible(),
		DeepBudget: deepBudget,
		Label:      p.Name,
		Picture:    func(t puzzle.Tiles) []run.Block { return tilesPicture(p.Side, t) },
		Tiles:      func(t puzzle.Tiles) puzzle.Tiles { return t },
		Action: func(from puzzle.Tiles, _ int, to puzzle.Tiles) string {
			return fmt.Sprint("slide ", to.At(from.Find(0)))
		},
	}

	switch {
	case info.Name == misplacedName:
		sp.H = p.Misplaced()
	case info.Name == manhattanName:
		sp.H = p.Manhattan()
	case info.Name == conflictName:
		sp.H = p.LinearConflict()
	case info.Name == patternsName && m.Strategy.Informed && sp.Impossible == "":
		sp.H = e.Cache.tables.get(context.Background(), p.To, func(float64) {}).Estimate
		sp.DeepBudget = deepBudgetWithTables
	default: // h is zero, or the search will never read it
		sp.H = zero[puzzle.Tiles]
	}
	return sp, nil
}

// Defaults returns the algorithm and the heuristic that a Spec comes to on a puzzle.
func (e Engine) Defaults(p run.Problem, spec config.Spec) (algo.Algorithm, words.Info) {
	m, _ := e.method(p, spec)
	h, _ := puzzleHeuristic(*p.Puzzle, spec)
	return m.Algorithm, h
}
