package match

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"searchlab/game/config"
	"searchlab/game/connect4"
)

// The most that a seed moves an estimate.
const (
	usualNudge    = 0.03 // is enough to choose among close columns
	carelessNudge = 0.3  // is for a search of one move, whose evaluation function would often block for it
)

// chance returns a number from -1 to 1 that depends only on a seed and a key.
func chance(seed, key uint64) float64 {
	const spread = 0x9e3779b97f4a7c15 // sends keys that are close far apart
	var source rand.PCG
	source.Seed(seed*spread, key*spread)
	return float64(int64(source.Uint64())) / (1 << 63)
}

// Shuffled orders moves by a seed. A search keeps the first of the best moves, so this only breaks ties.
func Shuffled[S any](seed uint64) func(S, []int) []int {
	return func(_ S, moves []int) []int {
		rank := func(move int) float64 { return chance(seed+uint64(len(moves))<<32, uint64(move)) }
		slices.SortFunc(moves, func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
		return moves
	}
}

// nudged varies an evaluation function by a seed, since columns seldom tie. It stays below every win.
func nudged(evaluate func(connect4.Board) float64, spec config.Spec) func(connect4.Board) float64 {
	nudge := usualNudge
	if spec.Depth == 1 {
		nudge = carelessNudge
	}
	return func(b connect4.Board) float64 {
		// Each product is rounded by itself, so that every processor gets the same sum.
		return float64((1-nudge)*evaluate(b)) + float64(nudge*chance(spec.Seed, b.Key()))
	}
}
