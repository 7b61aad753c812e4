package tictactoe

import (
	"testing"

	"searchlab/ai/adversarial"
)

type options = adversarial.Options[Board, int]

// walk visits every position once, and returns the number of games from b.
func walk(b Board, games map[Board]int) int {
	var g Game
	if _, seen := games[b]; !seen {
		games[b] = 1
		if !g.Terminal(b) {
			total := 0
			for _, cell := range g.AppendActions(nil, b) {
				total += walk(g.Result(b, cell), games)
			}
			games[b] = total
		}
	}
	return games[b]
}

func TestAlphaBetaEqualsMinimaxEverywhere(t *testing.T) {
	t.Parallel()
	positions := map[Board]int{}
	if games := walk(Board{}, positions); games != 255168 || len(positions) != 5478 {
		t.Fatalf("%d games and %d positions", games, len(positions))
	}
	key := func(b Board) uint64 { return uint64(b.x)<<9 | uint64(b.o) }
	for b := range positions {
		if back, err := Parse(b.String()); back != b || err != nil {
			t.Fatalf("%v is read back as %v, %v", b, back, err)
		}
		for _, g := range []Game{{}, {FlatWins: true}} {
			want := adversarial.Search(g, b, options{})
			for _, strict := range []bool{false, true} {
				got := adversarial.Search(g, b, options{Prune: true, Strict: strict})
				if got.Value != want.Value || got.Action != want.Action || got.Nodes > want.Nodes {
					t.Fatalf("%v: alpha-beta gives %+v, minimax %+v", b, got, want)
				}
			}
			fast := adversarial.Search(g, b, options{Prune: true, Order: Order, Table: adversarial.NewTable(6, key)})
			if fast.Value != want.Value {
				t.Fatalf("%v: with a table and ordering %v, want %v", b, fast.Value, want.Value)
			}
		}
	}
}

func TestOnlyReachablePositionsParse(t *testing.T) {
	t.Parallel()
	accepted := 0
	for n := range 19683 {
		text := ""
		for ; len(text) < 9; n /= 3 {
			text += ".XO"[n%3 : n%3+1]
		}
		if _, err := Parse(text); err == nil {
			accepted++
		}
	}
	if accepted != 2*5478-2423 { // either may begin, and both games have the open positions with as many of each
		t.Errorf("%d positions parse", accepted)
	}
}

func TestAlphaBetaNeverLoses(t *testing.T) {
	t.Parallel()
	var g Game
	var play func(b Board, computer adversarial.Player)
	play = func(b Board, computer adversarial.Player) {
		switch {
		case g.Terminal(b):
			if u := g.Utility(b); u < 0 && computer == adversarial.Max || u > 0 && computer == adversarial.Min {
				t.Fatalf("lost at %v", b)
			}
		case g.Player(b) == computer:
			play(g.Result(b, adversarial.Search(g, b, options{Prune: true}).Action), computer)
		default:
			for _, cell := range g.AppendActions(nil, b) {
				play(g.Result(b, cell), computer)
			}
		}
	}
	play(Board{}, adversarial.Max)
	play(Board{}, adversarial.Min)
}

func TestQuickestWinAndSlowestLoss(t *testing.T) {
	t.Parallel()
	for position, want := range map[string]int{
		"XO.OX....": 8, // 2 wins too, but later
		"XO..X....": 8, // O is lost, but blocking lasts longer
	} {
		b, _ := Parse(position)
		if got := adversarial.Search(Game{}, b, options{Prune: true}).Action; got != want {
			t.Errorf("%s: move %d, want %d", position, got, want)
		}
	}
}

func TestPublishedNodeCounts(t *testing.T) {
	t.Parallel()
	for want, o := range map[int]options{549946: {}, 18297: {Prune: true}, 146120: {Prune: true, Strict: true}} {
		if got := adversarial.Search(Game{FlatWins: true}, Board{}, o).Nodes; got != want {
			t.Errorf("%d nodes, want %d", got, want)
		}
	}
}
