package arcadetab

import (
	"cmp"
	"fmt"
	"slices"

	"searchlab/ai/agent"
	"searchlab/game/algo"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

func (s *arcadeTab) setAgent(name string) {
	s.spec.Agent, s.spec.Race, s.spec.Algo, s.spec.Depth = name, nil, "", 0
	s.restart()
}

func (s *arcadeTab) Choices() []ui.Item {
	agent := tab.Menu("", append(slices.Clone(s.Shell.Lab().Agents), play.Person()), s.spec.Agent, s.setAgent)
	agent.On = true
	if len(s.spec.Race) > 0 {
		agent = tab.Menu("", s.Shell.Lab().Agents, "", s.setAgent)
		agent.Label = "Agent"
	}
	if len(s.matches) == 0 {
		return []ui.Item{agent}
	}
	return slices.Concat([]ui.Item{agent}, s.thinkingMenu(s.matches[len(s.matches)-1]), []ui.Item{tab.OptionsMenu(s.options)})
}

// thinkingMenu chooses how the agent thinks, if it does.
func (s *arcadeTab) thinkingMenu(m *mazeview.Match) []ui.Item {
	choose := func(name string) { s.spec.Algo = name; s.replan() }
	items := tab.Choices(s.Shell.Lab().General(), m.Algorithm.Name, choose)
	if yours := slices.DeleteFunc(slices.Clone(s.Shell.Lab().Algorithms), func(a algo.Algorithm) bool { return a.Outside == nil }); len(yours) > 0 {
		items = append(items, ui.Item{Label: "Yours", On: m.Algorithm.Outside != nil, Menu: func() []ui.Item { return tab.Choices(yours, m.Algorithm.Name, choose) }})
	}
	switch m.Agent.Name {
	case play.PlanOnce:
		if !s.spec.KeepScared {
			items = append(tab.Choices([]words.Info{play.Best()}, m.Algorithm.Name, func(string) {
				s.spec.Heuristic, s.spec.Repeats, s.spec.Depth = "", "", 0
				choose("")
			}), items...)
		}
	case play.Replan:
		if dStar, err := words.Find(s.Shell.Lab().Algorithms, "", "dstar"); err == nil {
			items = slices.Concat(items, []ui.Item{ui.Heading("More")}, tab.Choices([]algo.Algorithm{dStar}, m.Algorithm.Name, choose))
		}
	case "alphabeta", "expectimax":
		return []ui.Item{ui.Submenu("Depth", tab.Options(&s.spec.Depth, s.replan, tab.Labelled[int]{Label: "1", Value: 1}, tab.Labelled[int]{Label: "2", Value: 2},
			tab.Labelled[int]{Label: fmt.Sprint(play.DefaultRounds), Value: 0}, tab.Labelled[int]{Label: "6", Value: 6}))}
	default:
		return nil
	}
	return []ui.Item{ui.Submenu("Search", items)}
}

func (s *arcadeTab) options() (items []ui.Item) {
	u, start := s.Shell.UI(), s.matches[0].Turns[0].State
	if kind := cmp.Or(s.spec.GhostKind, "random"); len(start.Ghosts) > 0 {
		items = append(items, tab.Menu("Ghosts: ", play.GhostKinds(), kind, func(name string) { s.spec.GhostKind = name; s.restart() }))
		if kind == "hunting" {
			items = append(items, tab.Menu("They hunt by ", s.Shell.Lab().General(), cmp.Or(s.spec.GhostAlgo, "astar"), func(name string) { s.spec.GhostAlgo = name; s.restart() }))
		}
		items = append(items, ui.Item{Label: "Next seed", Do: s.nextSeed,
			Tip: fmt.Sprintf("This is seed %d. A seed gives the same game, here and in the play command.", s.spec.Seed)})
	}
	if s.spec.Agent == play.PlanOnce && (start.Capsules.Len() > 0 || s.spec.KeepScared) {
		items = append(items, tab.Toggle("Keep scared", "A harder problem: eat a capsule before any pellet, and finish before the scare runs out.", &s.spec.KeepScared, s.restart))
	}
	return append(items, ui.Item{Label: "State spaces…", Tip: "How many states this board has, for each problem.", Do: func() {
		u.OpenAside("State spaces", func(c *ui.Column) { s.spaces.draw(c, start) }, func() []ui.Item { return []ui.Item{u.Dismiss("Close")} })
	}})
}

// Code is the agent's rule.
func (s *arcadeTab) Code() pseudocode.Listing {
	if len(s.matches) != 1 {
		return pseudocode.Listing{}
	}
	m, at, moment := s.matches[0], s.transport.At, "act"
	t, name := s.turnOf(m), m.Algorithm.Title
	if at == 0 || at > m.Moves() || t.Thought != m.Turns[at-1].Thought || at == m.Moves() && m.Status == agent.Thinking {
		moment = "think"
	}
	if at > 0 && at <= m.Moves() && m.Agent.Name == play.Reflex {
		moment = "act"
		if t.Pellets.Len() < m.Turns[at-1].Pellets.Len() {
			moment = "eat"
		}
	}
	const lookAhead = "on each turn:\n  search the next few moves, @think\n    with the ghosts as %s\n  make the best move"
	return pseudocode.Of(map[string]string{
		play.Reflex:   "on each turn: @think\n  if a pellet is adjacent: eat it @eat\n  else: step towards the nearest @act",
		play.Replan:   "on each turn:\n  if the plan is used up or unsafe:\n    plan ← " + name + ", to any pellet @think\n  take the plan's next move @act",
		play.PlanOnce: "plan ← " + name + ", to eat every pellet @think\non each turn:\n  take the plan's next move @act",
		play.Survivor: "on each turn:\n  sample futures of the ghosts @think\n  risk ← the share with no way out\n  make the move of least risk + detour",
		"alphabeta":   fmt.Sprintf(lookAhead, "MIN"),
		"expectimax":  fmt.Sprintf(lookAhead, "chance"),
	}[m.Agent.Name], moment)
}

// A spacesPanel counts a board's states. The numbers can have thousands of digits, so it keeps them.
type spacesPanel struct {
	board  *grid.Maze
	ghosts int
	lines  [][2]string
}

func (p *spacesPanel) draw(c *ui.Column, start arcade.State) {
	if p.board != start.Board || p.ghosts != len(start.Ghosts) {
		p.board, p.ghosts, p.lines = start.Board, len(start.Ghosts), nil
		for _, space := range arcade.Spaces(start) {
			p.lines = append(p.lines, [2]string{space.Problem, space.Formula}, [2]string{"", words.Huge(space.Size)})
		}
	}
	example := arcade.LectureSpaces()[2]
	tips := []string{"A state is a cell.", "A state is a cell, and for each pellet whether it is left.",
		fmt.Sprintf("Add the capsules, each ghost's cell and the agent's facing. The lecture's example is %s = %s.",
			example.Formula, words.Huge(example.Size))}
	for i, tip := range tips {
		formula, size := p.lines[2*i], p.lines[2*i+1][1]
		c.Tip(c.Pair(formula[0], formula[1]), tip)
		if size != formula[1] {
			c.Formula(c.Take(20), canvas.Right, canvas.Font(canvas.BodyText, c.Text), "= "+size)
		}
	}
	c.Take(8)
}
