package arcadetab

import (
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
)

// fits takes a maze that comes with an agent, or that has pellets to eat and no goal to reach.
func fits(file tab.Candidate) tab.Fit {
	if file.Problem == nil || file.Problem.Maze == nil {
		return tab.Unfit
	}

	maze := file.Problem.Maze
	isMap := strings.EqualFold(filepath.Ext(file.Problem.Name), ".map")
	switch {
	case max(maze.W, maze.H) > arcade.MaxSide:
		return tab.Unfit
	case file.Spec.Agent != "":
		return tab.Likely
	case isMap || slices.Contains(maze.Items, grid.Goal):
		return tab.Unfit
	case file.OnShow || slices.Contains(maze.Items, grid.Pellet):
		return tab.Likely
	}
	return tab.Unfit
}

// Status names the agent on show.
func (s *arcadeTab) Status() tab.Status {
	agent, _ := words.Lookup(s.everyAgent(), s.spec.Agent) // a race may name none
	status := tab.Status{
		Title:    agent.Describe().Title,
		Steered:  play.ByPerson(s.spec),
		LongCode: len(s.matches) == 1 && s.matches[0].Algorithm.Outside != nil,
	}

	if len(s.spec.Race) > 0 {
		status.Title = tab.RaceTitle
	}
	return status
}
