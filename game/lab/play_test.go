package lab

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"searchlab/game/arcade"
	"searchlab/game/grid"
)

func playedIn(t testing.TB, l *Lab, spec Spec) *Play {
	t.Helper()
	problem, err := Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	board, _ := arcade.Board(problem.Maze)
	p, err := l.Play(board, spec)
	if err != nil {
		t.Fatal(spec.Problem, err)
	}
	defer p.Close()
	for p.Step(1000) {
	}
	return p
}

func played(t testing.TB, spec Spec) *Play { return playedIn(t, New(), spec) }

func TestEveryPairingFinishesOrExplainsItself(t *testing.T) {
	t.Parallel()
	l := New()
	openings := map[string][]string{"won": {"Cleared"}, "lost": {"Caught"}, "stuck": {"Stuck"}, "gave-up": {"Gave up"}}
	for _, board := range Builtins("boards") {
		for _, agent := range l.Agents {
			algorithms := []string{""}
			if agent.Name == Replan || agent.Name == PlanOnce {
				algorithms = append(algorithms, Names(l.General())...)
			}
			for _, algo := range algorithms {
				p := played(t, Spec{Problem: board.Name, Agent: agent.Name, Algo: algo, MaxNodes: 2000, Seconds: 0.05})
				words := p.Explain(p.Moves())
				if !slices.ContainsFunc(openings[p.Outcome()], func(s string) bool { return strings.HasPrefix(words, s) }) {
					t.Errorf("%s, %s by %s: %s, and it says %q", board.Name, agent.Name, algo, p.Outcome(), words)
				}
			}
		}
	}
}

func TestEachBoardMakesItsPoint(t *testing.T) {
	t.Parallel()
	cost := func(board, agent, algo string) int {
		if p := played(t, Spec{Problem: board, Agent: agent, Algo: algo}); p.Outcome() == "won" {
			return p.Last().Cost
		}
		return -1
	}
	for point, holds := range map[string]bool{
		"reflex is perfect on breadcrumbs": cost("breadcrumbs", Reflex, "") == cost("breadcrumbs", PlanOnce, "bfs"),
		"only reflex sticks on hook":       cost("hook", Reflex, "") < 0 && cost("hook", Replan, "") > 0,
		"nearest-first loses on bait":      cost("bait", Replan, "") > cost("bait", PlanOnce, ""),
		"the vault is sealed":              cost("vault", Replan, "") < 0,
		"BFS wades the ford":               cost("ford", Replan, "bfs") > cost("ford", Replan, "ucs"),
		"Best proves the grand hall":       played(t, Spec{Problem: "grand", Agent: PlanOnce}).Optimal(),
		"the curfew can be kept": played(t,
			Spec{Problem: "curfew", Agent: PlanOnce, KeepScared: true}).Outcome() == "won",
	} {
		if !holds {
			t.Error("it is not so that", point)
		}
	}
}

func TestASeedDecidesTheGame(t *testing.T) {
	t.Parallel()
	for _, kind := range GhostKinds() {
		ghosts := func(seed uint64) (cells []grid.Cell) {
			for _, turn := range played(t, Spec{Problem: "haunt", GhostKind: kind.Name, Seed: seed}).Turns {
				cells = append(cells, turn.Agent, turn.Ghosts[0].At)
			}
			return cells
		}
		if !slices.Equal(ghosts(4), ghosts(4)) || kind.Name != "hunting" && slices.Equal(ghosts(4), ghosts(5)) {
			t.Errorf("%s ghosts do not follow their seed", kind.Name)
		}
	}
}

func TestLookingAheadNeverDithersBesideFood(t *testing.T) {
	t.Parallel()
	for _, board := range []string{"switchyard", "errands", "ford", "hook", "meadow"} {
		for _, agent := range []string{"alphabeta", "expectimax"} {
			p, nearest := played(t, Spec{Problem: board, Agent: agent}), played(t, Spec{Problem: board})
			if p.Outcome() != "won" || p.Last().Cost > nearest.Last().Cost*3/2 {
				t.Errorf("%s on %s: %s at cost %d, where nearest-first pays %d",
					agent, board, p.Outcome(), p.Last().Cost, nearest.Last().Cost)
			}
		}
	}
}

func TestAnOutsideAgent(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("these agents are written for sh")
	}
	for command, want := range map[string]string{
		`while read line; do echo '{"move": "E"}'; done`:                        "Cleared in 3 moves",
		`while read line; do echo east; done`:                                   "Cleared in 3 moves",
		`read line; echo oops >&2; exit 3`:                                      "ended (exit status 3) before move 1: oops",
		`read line; echo N; sleep 60`:                                           `answered "N" at move 1; it must answer {"move": M} with M one of E`,
		`yes nonsense`:                                                          `but printed "nonsense"`,
		`while read line; do echo thinking; echo '{"move": "E"}'; echo W; done`: "Cleared in 3 moves",
		`sleep 60; true`:                                                        "gave no answer to move 1",
	} {
		l := New()
		l.Agents = append(l.Agents, Outside(command))
		spec := Spec{Problem: "a.lay", Text: "%%%%%%\n%P  .%\n%%%%%%", Agent: "outside", Seconds: 30}
		if strings.HasPrefix(command, "sleep") {
			spec.Seconds = 0.05
		}
		if p := playedIn(t, l, spec); !strings.Contains(p.Explain(p.Moves()), want) {
			t.Errorf("%s: %s; want %s", command, p.Explain(p.Moves()), want)
		}
	}
}

func TestAnOutsideAgentMayStop(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the agent is written for sh")
	}
	l := New()
	l.Agents = append(l.Agents, Outside(`read p; echo Stop; while read p; do echo E; done`))
	if p := playedIn(t, l, Spec{Problem: "a.lay", Text: "%%%%\n%P.%\n%%%%", Agent: "outside"}); p.Last().Score != 508 {
		t.Error(p.Explain(p.Moves()))
	}
}
