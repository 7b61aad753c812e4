package boards

import (
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/game/config"
	"searchlab/game/match"
)

// newcomer takes a win, sees a threat three times in four, and otherwise plays at random.
func newcomer(p Position, rng *rand.Rand) int {
	winsAtOnce := func(p Position) int {
		moves := p.Moves(nil)
		return slices.IndexFunc(moves, func(move int) bool { return p.After(move).Utility() != 0 })
	}
	moves := p.Moves(nil)
	if i := winsAtOnce(p); i >= 0 {
		return moves[i]
	}

	safe := slices.DeleteFunc(p.Moves(nil), func(move int) bool { return winsAtOnce(p.After(move)) >= 0 })
	if len(safe) > 0 && rng.IntN(4) > 0 {
		moves = safe
	}
	return moves[rng.IntN(len(moves))]
}

func playAgainst(t *testing.T, game Game, level match.Level, seed uint64, person func(Position) int) Match {
	m, err := game.OpenMatch(config.Spec{Players: config.Players{Varied: true, Seed: seed}})
	if err != nil {
		t.Fatal(err)
	}
	m.SetLevel(level)
	for n := 0; !m.Over(); n++ {
		if m.Human(n) {
			m.Play(n, person(m.Now()))
		} else {
			m.Play(n, m.Reply(t.Context()))
		}
	}
	return m
}

func newcomersWins(t *testing.T, game Game, level match.Level, games int) (wins int) {
	rng := rand.New(rand.NewPCG(1, 0))
	for seed := range uint64(games) {
		m := playAgainst(t, game, level, seed, func(p Position) int { return newcomer(p, rng) })
		wins += m.Counted()[0]
	}
	return wins
}

func TestANewcomerBeatsEasyMostAndHardLeast(t *testing.T) {
	for _, game := range All() {
		var wins []int
		for _, level := range game.Levels()[:3] {
			wins = append(wins, newcomersWins(t, game, level, 100))
		}
		t.Logf("%s: of 100 games, a newcomer wins %v", game.Name, wins)
		if wins[0] < 50 || wins[1] >= wins[0] || wins[2] > wins[1] {
			t.Errorf("%s: of 100 games at each level, a newcomer wins %v", game.Name, wins)
		}
	}
}

func TestTheBestLevelNeverLosesAtTicTacToe(t *testing.T) {
	game := TicTacToe()
	if wins := newcomersWins(t, game, game.Levels()[3], 100); wins > 0 {
		t.Errorf("it lost %d games", wins)
	}
}

func TestASeedVariesAGameAndRepeatsIt(t *testing.T) {
	middle := func(p Position) int {
		moves := p.Moves(nil)
		return moves[len(moves)/2]
	}
	for _, game := range All() {
		for _, level := range game.Levels()[:3] {
			seen := map[string]bool{}
			for seed := range uint64(20) {
				moves := playAgainst(t, game, level, seed, middle).Moves
				if again := playAgainst(t, game, level, seed, middle).Moves; !slices.Equal(moves, again) {
					t.Errorf("%s, %s: seed %d gave %v, and then %v", game.Name, level.Name, seed, moves, again)
				}
				seen[Text(moves)] = true
			}
			if len(seen) < 3 {
				t.Errorf("%s, %s: 20 seeds gave %d games", game.Name, level.Name, len(seen))
			}
		}
	}
}

func TestOlderSettingsKeepTheirMeaning(t *testing.T) {
	for _, search := range []config.Search{{Depth: 8}, {Seconds: 0.5}} {
		m, err := connectFour().OpenMatch(config.Spec{Search: search})
		if err != nil || m.Level().Name != "Custom" || m.Spec.Depth != search.Depth {
			t.Errorf("%+v opens at %+v, %v", search, m.Level(), err)
		}
	}
}

func BenchmarkTheBestReplyInConnectFour(b *testing.B) {
	spec := config.Spec{Source: config.Source{Text: "44353"}, Players: config.Players{Varied: true}}
	m, _ := connectFour().OpenMatch(spec)
	m.SetLevel(m.Game.Levels()[3])
	for b.Loop() {
		m.Reply(b.Context())
	}
}
