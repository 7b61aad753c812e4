package lab

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/game/words"
)

func playedIn(t testing.TB, l *Lab, spec config.Spec) *play.Play {
	t.Helper()
	problem, err := New().Open(spec)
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

func played(t testing.TB, spec config.Spec) *play.Play { return playedIn(t, New(), spec) }

func TestEveryPairingFinishesOrExplainsItself(t *testing.T) {
	t.Parallel()
	l := New()
	openings := map[string][]string{
		"won":     {"The agent cleared"},
		"lost":    {"A ghost"},
		"stuck":   {"The agent is stuck"},
		"gave-up": {"The agent gave up"},
	}
	for _, board := range Builtins("boards") {
		for _, agent := range l.Agents {
			algorithms := []string{""}
			if agent.Name == play.Replan || agent.Name == play.PlanOnce {
				algorithms = append(algorithms, words.Names(l.General())...)
			}
			for _, algo := range algorithms {
				p := played(t, config.Spec{
					Source:  config.Source{Problem: board.Name},
					Search:  config.Search{Algo: algo, MaxNodes: 2000, Seconds: 0.05},
					Players: config.Players{Agent: agent.Name},
				})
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
		if p := played(t, config.Spec{
			Source:  config.Source{Problem: board},
			Search:  config.Search{Algo: algo},
			Players: config.Players{Agent: agent},
		}); p.Outcome() == "won" {
			return p.Last().Cost
		}
		return -1
	}
	for point, holds := range map[string]bool{
		"reflex is perfect on breadcrumbs": cost("breadcrumbs", play.Reflex, "") == cost("breadcrumbs", play.PlanOnce, "bfs"),
		"only reflex sticks on hook":       cost("hook", play.Reflex, "") < 0 && cost("hook", play.Replan, "") > 0,
		"nearest-first loses on bait":      cost("bait", play.Replan, "") > cost("bait", play.PlanOnce, ""),
		"the vault is sealed":              cost("vault", play.Replan, "") < 0,
		"BFS wades the ford":               cost("ford", play.Replan, "bfs") > cost("ford", play.Replan, "ucs"),
		"Best proves the grand hall": played(t, config.Spec{
			Source:  config.Source{Problem: "grand"},
			Players: config.Players{Agent: play.PlanOnce},
		}).Optimal(),
		"the curfew can be kept": played(t,
			config.Spec{
				Source:  config.Source{Problem: "curfew"},
				Players: config.Players{Agent: play.PlanOnce, KeepScared: true},
			}).Outcome() == "won",
	} {
		if !holds {
			t.Error("it is not so that", point)
		}
	}
}

func TestASeedDecidesTheGame(t *testing.T) {
	t.Parallel()
	for _, kind := range play.GhostKinds() {
		ghosts := func(seed uint64) (cells []grid.Cell) {
			for _, turn := range played(t, config.Spec{
				Source:  config.Source{Problem: "haunt"},
				Players: config.Players{GhostKind: kind.Name, Seed: seed},
			}).Turns {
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
			p, nearest := played(t, config.Spec{
				Source:  config.Source{Problem: board},
				Players: config.Players{Agent: agent},
			}), played(t, config.Spec{Source: config.Source{Problem: board}})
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
		`while read line; do echo '{"move": "E"}'; done`:                        "cleared the board in 3 moves",
		`while read line; do echo east; done`:                                   "cleared the board in 3 moves",
		`read line; echo oops >&2; exit 3`:                                      "ended (exit status 3) before move 1: oops",
		`read line; echo N; sleep 60`:                                           `answered "N" at move 1; it must answer {"move": M} with M one of E`,
		`yes nonsense`:                                                          `but printed "nonsense"`,
		`while read line; do echo thinking; echo '{"move": "E"}'; echo W; done`: "cleared the board in 3 moves",
		`sleep 60; true`:                                                        "gave no answer to move 1",
	} {
		l := New()
		l.Agents = append(l.Agents, play.Outside(command))
		spec := config.Spec{
			Source:  config.Source{Problem: "a.lay", Text: "%%%%%%\n%P  .%\n%%%%%%"},
			Search:  config.Search{Seconds: 30},
			Players: config.Players{Agent: "outside"},
		}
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
	l.Agents = append(l.Agents, play.Outside(`read p; echo Stop; while read p; do echo E; done`))
	if p := playedIn(t, l, config.Spec{
		Source:  config.Source{Problem: "a.lay", Text: "%%%%\n%P.%\n%%%%"},
		Players: config.Players{Agent: "outside"},
	}); p.Last().Score != 508 {
		t.Error(p.Explain(p.Moves()))
	}
}
