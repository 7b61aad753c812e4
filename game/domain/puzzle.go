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

const patternsName = "patterns"

// PuzzleHeuristics lists the heuristics of a puzzle with 3 or 4 tiles a side, weakest first.
func PuzzleHeuristics(side int) []words.Info {
	return []words.Info{
		zeroInfo(),
		{Name: "misplaced", Title: "Misplaced", About: "h is the number of tiles that are in the wrong place."},
		{Name: "manhattan", Title: "Manhattan", About: "h adds up how far each tile is from its correct place."},
		{Name: "conflict", Title: "Linear conflict", About: "h is the Manhattan distance, plus 2 for each tile that must move aside to let another pass."},
		{Name: patternsName, Title: "Patterns",
			About: "For 15 tiles, h adds the exact costs of three groups of tiles. It reads them from tables, which are built on first use."},
	}[:side+1]
}

type puzzleKind struct{ *puzzle.Puzzle }

func (puzzleKind) lacks(need algo.Need) error { return lacksGrid(need) }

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

// puzzleHeuristic defaults to the strongest, unless its tables would take longer to build than they save.
func puzzleHeuristic(p puzzle.Puzzle, spec config.Spec) (words.Info, error) {
	const nearlySolved = 20 // by linear conflict
	list := PuzzleHeuristics(p.Side)
	switch {
	case spec.Heuristic != "":
		return words.Find(list, "heuristic for this puzzle", strings.Replace(spec.Heuristic, "linear-", "", 1))
	case p.Side == 4 && p.Impossible() == "" && p.LinearConflict()(p.From) > nearlySolved && !isEasy(p):
		return words.Find(list, "", patternsName)
	}
	return words.Find(list, "", "conflict")
}

// isEasy reports whether a few milliseconds of search solve a puzzle without tables.
func isEasy(p puzzle.Puzzle) bool {
	options := search.Options[puzzle.Tiles]{Heuristic: p.LinearConflict(), MaxNodes: 30_000}
	return search.New(p, search.IDAStar(search.Conventions{}), options).Run() == search.Solved
}

func (k puzzleKind) pose(l Engine, spec config.Spec, m algo.Method) (run.AnySpace, error) {
	p := *k.Puzzle
	info, err := puzzleHeuristic(p, spec)
	sp := &run.Space[puzzle.Tiles]{
		Problem:    p,
		Heuristic:  info,
		Sound:      run.Soundness{EqualCosts: true, Admissible: true, Consistent: true},
		Impossible: p.Impossible(),
		DeepBudget: 500_000_000,
		Label:      p.Name,
		Picture:    func(t puzzle.Tiles) []run.Block { return tilesPicture(p.Side, t) },
		Tiles:      func(t puzzle.Tiles) puzzle.Tiles { return t },
		Action: func(from puzzle.Tiles, _ int, to puzzle.Tiles) string {
			return fmt.Sprint("slide ", to.At(from.Find(0)))
		},
	}

	switch {
	case info.Name == "misplaced":
		sp.H = p.Misplaced()
	case info.Name == "manhattan":
		sp.H = p.Manhattan()
	case info.Name == "conflict":
		sp.H = p.LinearConflict()
	case info.Name == patternsName && m.Strategy.Informed && sp.Impossible == "":
		sp.H = l.Cache.tables.get(context.Background(), p.To, func(float64) {}).Estimate
		sp.DeepBudget = 2_000_000_000
	default:
		sp.H = zero[puzzle.Tiles]
	}
	return sp, err
}

// Defaults returns the algorithm and the heuristic that a Spec comes to on a puzzle.
func (l Engine) Defaults(p run.Problem, spec config.Spec) (algo.Algorithm, words.Info) {
	m, _ := l.method(p, spec)
	h, _ := puzzleHeuristic(*p.Puzzle, spec)
	return m.Algorithm, h
}
