package arcadetab

import (
	"slices"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/level"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/ui"
)

// levelMenu makes the board a level, with the agent's and the ghosts' searches as they are set.
func (s *arcadeTab) levelMenu() ui.Item {
	item := func(label, kind string, walls int) ui.Item {
		return ui.Item{Label: label, Do: func() {
			spec := s.spec
			if !s.agentOf(spec).SuitsLevels {
				spec.Agent = play.Default
			}
			v, err := level.New(s.Shell.Lab(), kind, s.Maze, walls, spec)
			if err == nil {
				err = s.Shell.Show(config.Spec{
					Scene:  "levels",
					Source: config.Source{Problem: "Your " + kind + " level", Text: v.Text()},
				})
			}
			s.Shell.Report(err)
		}}
	}
	return ui.Item{Label: "Make it a level", Tip: "Its par is worked out for you.", Menu: func() []ui.Item {
		items := []ui.Item{item("Tour", level.Tour().Name, 0), item("Guide", level.Guide().Name, 5)}
		for walls := 1; walls <= 3; walls++ {
			items = append(items, item("Saboteur, with "+words.Plural(walls, "wall"), level.Saboteur().Name, walls))
		}
		chase := item("Chase", level.Chase().Name, 0)
		if !slices.Contains(s.Maze.Items, grid.Ghost) {
			chase.Disabled, chase.Tip = true, "Add a ghost first."
		}
		return append(items, chase)
	}}
}
