package boards

import (
	"slices"
	"testing"

	"searchlab/game/config"
	"searchlab/game/tictactoe"
)

func FuzzReplay(f *testing.F) {
	for _, seed := range []string{"4455", "1, 5, 9", "XO......."} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, game := range All() {
			moves, err := game.Replay(text, config.Spec{})
			if err != nil {
				continue
			}
			if again, err := game.Replay(Text(moves), config.Spec{}); err != nil || !slices.Equal(again, moves) {
				t.Errorf("%q in %s is %v, and comes back as %v: %v", text, game.Name, moves, again, err)
			}
		}

		if board, err := tictactoe.Parse(text); err == nil {
			if again, err := tictactoe.Parse(board.String()); err != nil || again != board {
				t.Errorf("%q comes back as %v: %v", text, again, err)
			}
		}
	})
}
