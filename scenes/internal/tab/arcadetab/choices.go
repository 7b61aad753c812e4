package arcadetab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// withAgent returns a Spec in which one agent plays alone, with its own default search and depth.
func withAgent(spec config.Spec, name string) config.Spec {
	spec.Agent = name
	spec.Race = nil
	spec.Algo = ""
	spec.Depth = 0
	return spec
}

func (s *arcadeTab) setAgent(name string) {
	s.spec = withAgent(s.spec, name)
	s.restart()
}

// everyAgent lists the Lab's agents, and then the user.
func (s *arcadeTab) everyAgent() []play.Agent {
	return append(slices.Clone(s.Shell.Lab().Agents), play.Person())
}

// Choices returns the menu of agents, the menus that the agent offers, and Options.
func (s *arcadeTab) Choices() []ui.Item {
	menus := []ui.Item{s.agentMenu()}
	if len(s.matches) == 0 {
		return menus
	}

	m := s.matches[len(s.matches)-1]
	if m.Agent.Plans() {
		menus = append(menus, s.searchMenu(m))
	}
	if depths := m.Agent.Offers.Depths; len(depths) > 0 {
		menus = append(menus, s.depthMenu(depths))
	}
	return append(menus, tab.OptionsMenu(s.options))
}

func (s *arcadeTab) agentMenu() ui.Item {
	if len(s.spec.Race) > 0 {
		menu := tab.Menu("", s.Shell.Lab().Agents, "", s.setAgent)
		menu.Label = "Agent"
		return menu
	}

	menu := tab.Menu("", s.everyAgent(), s.spec.Agent, s.setAgent)
	menu.On = true
	return menu
}

func (s *arcadeTab) setSearch(name string) {
	s.spec.Algo = name
	s.replan()
}

// chooseBest drops the settings that Best cannot obey, which makes it the default again.
func (s *arcadeTab) chooseBest(string) {
	s.spec.Heuristic = ""
	s.spec.Repeats = ""
	s.spec.Depth = 0
	s.setSearch("")
}

func (s *arcadeTab) searchMenu(m *mazeview.Match) ui.Item {
	var yours, repairing []algo.Algorithm
	for _, a := range s.Shell.Lab().Algorithms {
		if a.Outside != nil {
			yours = append(yours, a)
		} else if a.Repairs {
			repairing = append(repairing, a)
		}
	}

	current := m.Algorithm.Name
	var items []ui.Item
	if m.Agent.Offers.Best && !s.spec.KeepScared {
		items = tab.Choices([]words.Info{play.Best()}, current, s.chooseBest)
	}
	items = append(items, tab.Choices(s.Shell.Lab().General(), current, s.setSearch)...)
	if len(yours) > 0 {
		items = append(items, ui.Item{
			Label: "Yours",
			On:    m.Algorithm.Outside != nil,
			Menu:  func() []ui.Item { return tab.Choices(yours, current, s.setSearch) },
		})
	}
	if m.Agent.Offers.DStarLite && len(repairing) > 0 {
		items = append(items, ui.Heading("More"))
		items = append(items, tab.Choices(repairing, current, s.setSearch)...)
	}
	return ui.Submenu("Search", items)
}

func (s *arcadeTab) depthMenu(depths []int) ui.Item {
	var values []tab.Labelled[int]
	for _, depth := range depths {
		value := tab.Labelled[int]{Label: strconv.Itoa(depth), Value: depth}
		if depth == play.DefaultRounds {
			value.Value = 0 // A Spec leaves its defaults empty.
		}
		values = append(values, value)
	}
	return ui.Submenu("Depth", tab.Options(&s.spec.Depth, s.replan, values...))
}

func (s *arcadeTab) options() []ui.Item {
	start := s.matches[0].Turns[0].State
	var items []ui.Item
	if len(start.Ghosts) > 0 {
		items = s.ghostOptions()
	}

	scareMatters := start.Capsules.Len() > 0 || s.spec.KeepScared
	if s.agentOf(s.spec).Offers.KeepScared && scareMatters {
		tip := "This is a harder problem. The agent must eat a capsule first, and finish while the ghosts are scared."
		items = append(items, tab.Toggle("Keep scared", tip, &s.spec.KeepScared, s.restart))
	}
	return append(items, s.spacesItem(start))
}

func ghostKind(spec config.Spec) string { return cmp.Or(spec.GhostKind, play.RandomGhosts) }

func ghostSearch(spec config.Spec) string { return cmp.Or(spec.GhostAlgo, play.DefaultGhostSearch) }

func (s *arcadeTab) ghostOptions() []ui.Item {
	setKind := func(name string) {
		s.spec.GhostKind = name
		s.restart()
	}
	setSearch := func(name string) {
		s.spec.GhostAlgo = name
		s.restart()
	}

	items := []ui.Item{tab.Menu("Ghosts: ", play.GhostKinds(), ghostKind(s.spec), setKind)}
	if ghostKind(s.spec) == play.HuntingGhosts {
		items = append(items, tab.Menu("They hunt by ", s.Shell.Lab().General(), ghostSearch(s.spec), setSearch))
	}
	return append(items, ui.Item{
		Label: "Next seed",
		Tip:   fmt.Sprintf("This is seed %d. A seed gives the same game, here and in the play command.", s.spec.Seed),
		Do:    s.nextSeed,
	})
}
