package arcadetab

import (
	"slices"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/level"
	"searchlab/game/play"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

// levelMenu returns the line of the Board menu that leads to Make a level.
func (s *arcadeTab) levelMenu() ui.Item {
	return ui.Item{
		Label: "Make it a level",
		Tip:   "Choose its rules, test it, and send the link.",
		Do:    func() { s.Shell.Report(s.showInMaker()) },
	}
}

// showInMaker takes the board there, with the agent's and the ghosts' searches as they are set.
func (s *arcadeTab) showInMaker() error {
	spec := s.spec
	if !s.agentOf(spec).SuitsLevels {
		spec.Agent = play.Default
	}
	kind := level.Tour()
	if slices.Contains(s.Maze.Items, grid.Ghost) {
		kind = level.Chase()
	}

	draft, err := level.NewDraft(kind.Name, s.Maze, 0, spec)
	if err != nil {
		return err
	}
	source := config.Source{Problem: s.Title, Text: draft.Text()}
	return s.Shell.Show(config.Spec{Scene: gamekit.MakerScene, Source: source})
}
