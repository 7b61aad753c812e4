package boards

import (
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
)

// TestEveryGameKeepsTheContract plays each at random, so a new one is tested by being listed.
func TestEveryGameKeepsTheContract(t *testing.T) {
	rng, board := rand.New(rand.NewPCG(1, 0)), canvas.Rc(0, 0, 400, 400)
	for _, game := range slices.Repeat(All(), 50) {
		p, played := game.Start(config.Spec{}), []int{}
		for !p.Over() {
			moves := p.Moves(nil)
			move := moves[rng.IntN(len(moves))]
			if at := game.Target(board, move).Centre(); slices.ContainsFunc(moves, func(m int) bool { return m != move && game.Target(board, m).Has(at) }) {
				t.Fatalf("%s: the target of %s is under another", game.Name, game.MoveName(move))
			}
			p, played = p.After(move), append(played, move)
		}
		if u := p.Utility(); u != 0 && u > -1 && u < 1 {
			t.Errorf("%s: a win is worth only %v", game.Name, u)
		}
		if back, err := game.Replay(Text(played), config.Spec{}); !slices.Equal(back, played) {
			t.Errorf("%s: %v is read back as %v, %v", game.Name, played, back, err)
		}
	}
}
