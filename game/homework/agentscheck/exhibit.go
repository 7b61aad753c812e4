package agentscheck

import (
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/transcript"
)

// A Board is a maze with some pellets left. The first of its cells is at fault, and the others explain why.
type Board struct {
	Maze           *grid.Maze
	Cells, Pellets []grid.Cell
}

// Case opens the board in the maze tab.
func (Board) Case(layout string) config.Spec {
	spec := config.Spec{Scene: "maze"}
	spec.Problem = "counterexample.lay"
	spec.Text = layout
	return spec
}

// blame adds to a fault the board that shows it, and the states there that are at fault.
func (b board) blame(c homework.Check, states []transcript.State) homework.Check {
	if c.Verdict != homework.Wrong {
		return c
	}

	maze := b.maze()
	exhibit := Board{Maze: maze, Pellets: maze.Find(grid.Pellet)}
	for _, state := range states {
		if state.At != nil {
			exhibit.Cells = append(exhibit.Cells, python.CellOf(maze, *state.At))
		}
	}
	if len(exhibit.Cells) == 0 {
		exhibit.Cells = []grid.Cell{maze.Start}
	}
	if len(states) > 0 && states[0].Food != nil {
		exhibit.Pellets = nil
		for _, pellet := range states[0].Food {
			exhibit.Pellets = append(exhibit.Pellets, python.CellOf(maze, pellet))
		}
	}

	c.Counterexample = b.String()
	c.Exhibit = exhibit
	return c
}
