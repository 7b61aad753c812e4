package classic_test

import (
	"fmt"
	"math/big"
	"testing"

	"searchlab/ai/search"
)

// The fewest moves are the known ones: 2ⁿ − 1 for Hanoi, and 11 for three missionaries.
func TestTheClassicAnswers(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]int{"hanoi:1": 1, "hanoi:6": 63, "river:3,2": 11, "river:4,3": 9, "river:5,3": 11, "river:4,2": -1, "river:6,3": -1,
		"jugs:5,3,4": 6, "jugs:4,3,2": 4, "jugs:6,4,3": -1, "jugs:4,3,0": 0} {
		r := solve(t, name, "astar")
		if solved := r.Status() == search.Solved; solved != (want >= 0) || solved && r.Moves() != want {
			t.Errorf("%s: %s", name, r.Ending())
		}
	}
}

func TestJugsMeasureJustTheMultiplesOfTheirDivisor(t *testing.T) {
	t.Parallel()
	for n := range 8 * 8 * 10 {
		a, b, c := int64(1+n%8), int64(1+n/8%8), int64(n/64)
		want := c <= max(a, b) && c%new(big.Int).GCD(nil, nil, big.NewInt(a), big.NewInt(b)).Int64() == 0
		if r := solve(t, fmt.Sprintf("jugs:%d,%d,%d", a, b, c), "bfs"); r.Status() == search.Solved != want {
			t.Errorf("%s: %s", r.Problem.Name, r.Ending())
		}
	}
}
