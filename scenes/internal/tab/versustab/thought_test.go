package versustab

import (
	"math/rand/v2"
	"testing"

	"searchlab/game/config"
	"searchlab/game/match"
	"searchlab/scenes/internal/boards"
)

// forcesWin tries every line of play, to see whether a player, 0 or 1, can force a win within some moves.
func forcesWin(p boards.Position, player, moves int) bool {
	if p.Over() || moves == 0 {
		return p.Utility() != 0 && int(p.Mover()) != player
	}

	isToMove := int(p.Mover()) == player
	for _, move := range p.Moves(nil) {
		if forcesWin(p.After(move), player, moves-1) == isToMove {
			return isToMove
		}
	}
	return !isToMove
}

func TestAThoughtIsWhatTheComputerCouldSee(t *testing.T) {
	depths := map[string][]int{"tictactoe": {1, 2, 4, 0}, "connect4": {1, 2, 4}}
	for game, depths := range depths {
		for _, depth := range depths {
			for seed := range uint64(10) {
				spec := config.Spec{Source: config.Source{Game: game}, Search: config.Search{Depth: depth}}
				spec.Seed = seed
				spec.You = []config.Role{config.FirstSide, config.SecondSide}[seed%2]
				m := playAtRandom(t, spec)

				m.SetLevel(match.Level{Depth: 3}) // which must not change what it saw earlier
				for n := range m.Moves {
					if !m.Human(n) {
						checkThought(t, m, n, depth)
					}
				}
			}
		}
	}
}

func playAtRandom(t *testing.T, spec config.Spec) boards.Match {
	m, err := openMatch(spec)
	if err != nil {
		t.Fatal(err)
	}

	dice := rand.New(rand.NewPCG(spec.Seed, 0))
	for n := 0; !m.Over(); n++ {
		if moves := m.Now().Moves(nil); m.Human(n) {
			m.Play(n, moves[dice.IntN(len(moves))])
		} else {
			m.Play(n, m.Reply(t.Context()))
		}
	}
	return m
}

func checkThought(t *testing.T, m boards.Match, n, depth int) {
	got, position := thoughtAt(t.Context(), m, n), m.At(n)
	isWhole := len(got.options) == len(position.Moves(nil)) && got.depth == depth
	if !isWhole || got.played.move != m.Moves[n] || got.played.rank != 1 {
		t.Errorf("%s at depth %d, after %v: %+v", m.Game.Name, depth, m.Moves[:n], got)
	}

	const toTheEnd = 42
	movesLeft := depth - 1
	if depth == 0 {
		movesLeft = toTheEnd
	}
	computer := m.Mover(n)
	for _, o := range got.options {
		next := position.After(o.move)
		wins, loses := forcesWin(next, computer, movesLeft), forcesWin(next, 1-computer, movesLeft)
		isRight := wins == (o.outlook == match.Wins) && loses == (o.outlook == match.Loses)
		if o.outlook == match.Draws {
			isRight = !forcesWin(next, 0, toTheEnd) && !forcesWin(next, 1, toTheEnd)
		}
		if !isRight {
			t.Errorf("%s at depth %d, after %v: %+v", m.Game.Name, depth, m.Moves[:n], o)
		}
	}
}

func TestAThoughtGivesThePlainestTrueReason(t *testing.T) {
	const block = "It had to block you there, or you could win on your next move."
	for _, c := range []struct {
		game, moves string
		depth       int
		want        string
	}{
		{"connect4", "141511", 4, block},
		{"tictactoe", "1523", 2, block},
		{"tictactoe", "152397", 1, "That won the game."},
		{"tictactoe", "15", 0, "After any other move, you could win."},
		{"tictactoe", "15237468", 0, "Every move leads to a draw, if you both play well."},
		{"tictactoe", "159374", 0, "It saw that you could win, whatever it did."},
		{"tictactoe", "15", 1, "It could not see who wins. " +
			"It counted the lines that each of you could still complete. That move came out best."},
	} {
		spec := config.Spec{Source: config.Source{Game: c.game, Text: c.moves}}
		spec.Depth = c.depth
		m, err := openMatch(spec)
		if err != nil {
			t.Fatal(err)
		}
		if got := thoughtAt(t.Context(), m, len(m.Moves)-1).reason(); got != c.want {
			t.Errorf("%s at depth %d, after %s: %q", c.game, c.depth, c.moves, got)
		}
	}
}
