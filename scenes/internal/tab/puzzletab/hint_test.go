package puzzletab

import (
	"math/rand/v2"
	"testing"

	"searchlab/game/puzzle"
)

func TestEachQuickHintLeadsNearerToTheGoal(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		p := puzzle.Solved(4)
		p.From = p.Scramble(200, rand.New(rand.NewPCG(seed, 1)))

		var last []puzzle.Tiles
		for p.From != p.To {
			path := shorterPath(quickPath(t.Context(), p), last)
			if last != nil && len(path) >= len(last) {
				t.Fatalf("seed %d: a hint of %d moves follows one of %d", seed, len(path)-1, len(last)-1)
			}
			next, canSlide := p.Slide(p.From, p.From.Find(hintOf(path, false).tile))
			if !canSlide {
				t.Fatalf("seed %d: the hinted tile cannot move in %s", seed, p.Name(p.From))
			}
			p.From = next
			last = path
		}
	}
}

// BenchmarkQuickHint finds one for a thoroughly mixed 15-puzzle.
func BenchmarkQuickHint(b *testing.B) {
	p, rng := puzzle.Solved(4), rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		p.From = p.Scramble(200, rng)
		quickPath(b.Context(), p)
	}
}
