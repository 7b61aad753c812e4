package play_test

import (
	"slices"
	"strings"
	"testing"

	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
	"searchlab/game/words"
)

// played returns the whole game of one of a Lab's agents on a built-in board.
func played(t *testing.T, l *lab.Lab, agent, board string) *play.Play {
	t.Helper()
	var spec config.Spec
	spec.Problem = board
	spec.Agent = agent

	problem, err := l.Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	maze, err := arcade.Board(problem.Maze)
	if err != nil {
		t.Fatal(err)
	}
	game, err := l.Play(maze, spec)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(game.Close)

	for game.Step(1024) {
	}
	return game
}

func TestEveryAgentLightsALineAndExplainsEachTurn(t *testing.T) {
	for _, a := range play.Agents() {
		game := played(t, lab.New(), a.Name, "bait")
		for turn := range game.Turns {
			text, moment := game.Pseudocode(turn)
			if !strings.Contains(text, " @"+moment) {
				t.Errorf("%s, turn %d: no line of its pseudocode ends in @%s", a.Name, turn, moment)
			}
			if said := game.Explain(turn); !strings.HasSuffix(said, ".") {
				t.Errorf("%s, turn %d: %q does not end in a full stop", a.Name, turn, said)
			}
		}
	}
}

func TestEveryLineOfAnAgentIsLitOnSomeTurn(t *testing.T) {
	for _, a := range play.Agents() {
		game := played(t, lab.New(), a.Name, "bait")
		moments := map[string]bool{}
		for turn := range game.Turns {
			_, moment := game.Pseudocode(turn)
			moments["@"+moment] = true
		}

		for line := range strings.Lines(a.Pseudocode) {
			if !slices.ContainsFunc(strings.Fields(line), func(word string) bool { return moments[word] }) {
				t.Errorf("%s never lights %q", a.Name, line)
			}
		}
	}
}

func TestPseudocodeNamesTheSearch(t *testing.T) {
	text, _ := played(t, lab.New(), play.Replan, "bait").Pseudocode(0)
	if !strings.Contains(text, "found by UCS") {
		t.Errorf("the pseudocode is\n%s", text)
	}
}

func TestAnAgentNeedsOnlyANameAndNew(t *testing.T) {
	l := lab.New()
	l.Agents = append(l.Agents, play.Agent{
		Info: words.Info{Name: "idle"},
		New: func(*play.Play) play.Player {
			stay := func(arcade.State) (grid.Dir, bool) { return grid.Stay, true }
			return agent.Reflex[arcade.State, grid.Dir](stay)
		},
	})

	game := played(t, l, "idle", "bait")
	want := "The agent gave up, because the board is still not clear after 5,000 moves."
	if got := game.Explain(game.Moves()); got != want {
		t.Errorf("it ends with %q, want %q", got, want)
	}
	if got := game.Explain(1); !strings.HasPrefix(got, "The agent moved") {
		t.Errorf("its first move is explained by %q", got)
	}
}

// Nothing may know an agent by its name, so a copy under another name must play and speak the same.
func TestAnAgentIsTheSameUnderAnotherName(t *testing.T) {
	for _, original := range play.Agents() {
		renamed := original
		renamed.Name = "copy"
		l := lab.New()
		l.Agents = append(l.Agents, renamed)

		want := played(t, l, original.Name, "bait")
		got := played(t, l, renamed.Name, "bait")
		if got.Name() != want.Name() || got.Moves() != want.Moves() || got.Optimal() != want.Optimal() {
			t.Fatalf("%s plays differently under another name", original.Name)
		}
		for turn := range want.Turns {
			if got.Explain(turn) != want.Explain(turn) {
				t.Errorf("%s, turn %d: %q, want %q", original.Name, turn, got.Explain(turn), want.Explain(turn))
			}
		}
	}
}

func TestALostLifeIsToldTrulyAfterAnAgentTakesOver(t *testing.T) {
	var spec config.Spec
	spec.Problem = "corridor.lay"
	spec.Text = "%%%%%%\n%PG .%\n%%%%%%"
	spec.Agent = play.You

	l := lab.New()
	problem, err := l.Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	game, err := l.Play(problem.Maze, spec)
	if err != nil {
		t.Fatal(err)
	}
	game.Steer(grid.East)
	game.Step(1) // The person walks into the ghost,
	game.Step(1) // and begins another life.

	spec.Agent = play.Reflex
	if err := game.Switch(game.Moves(), spec); err != nil {
		t.Fatal(err)
	}
	if said := game.Explain(1); said != "A ghost caught you!" {
		t.Errorf("an agent has no spare life, but the game says %q", said)
	}
}
