package run

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/grid"
	"searchlab/game/puzzle"
)

// Cells returns the cells of a maze from the start to a node, those that a jump passes over included.
func (r *Run) Cells(id search.NodeID) []grid.Cell {
	jumps := r.Algorithm.Needs == algo.JumpPoints
	var cells []grid.Cell
	for _, on := range r.PathTo(id) {
		to := grid.Cell(r.Place(on))
		if jumps && len(cells) > 0 {
			cells = appendBetween(cells, r.Problem.Maze, cells[len(cells)-1], to)
		}
		cells = append(cells, to)
	}
	return cells
}

// appendBetween appends the cells that a jump passes over, without its two ends.
func appendBetween(cells []grid.Cell, m *grid.Maze, from, to grid.Cell) []grid.Cell {
	for {
		from = m.Step(from, m.Heading(from, to))
		if from == to {
			return cells
		}
		cells = append(cells, from)
	}
}

// Labels names the states from the start to a node.
func (r *Run) Labels(id search.NodeID) []string {
	labels := []string{}
	if r.Problem.Maze != nil {
		for _, c := range r.Cells(id) {
			labels = append(labels, r.Problem.Maze.Name(c))
		}
		return labels
	}
	for _, on := range r.PathTo(id) {
		labels = append(labels, r.Label(on))
	}
	return labels
}

// Actions names the actions from the start to a node.
func (r *Run) Actions(id search.NodeID) []string {
	actions := []string{}
	if m := r.Problem.Maze; m != nil {
		for cells := r.Cells(id); len(cells) > 1; cells = cells[1:] {
			actions = append(actions, m.Heading(cells[0], cells[1]).String())
		}
		return actions
	}
	for path := r.PathTo(id); len(path) > 1; path = path[1:] {
		actions = append(actions, r.Action(path[1]))
	}
	return actions
}

// NamesAction reports whether the problem has its own name for the action that led to a node.
func (r *Run) NamesAction(id search.NodeID) bool { return r.givenAction(id) != "" }

// NamesActions reports whether the problem has its own name for any action from the start to a node.
// An action that has none is called after the state that it leads to.
func (r *Run) NamesActions(id search.NodeID) bool {
	return slices.ContainsFunc(r.PathTo(id), r.NamesAction)
}

// Moves returns the number of actions in the solution, once there is one.
func (r *Run) Moves() int {
	if r.Algorithm.Needs == algo.JumpPoints {
		return len(r.Cells(r.Goal())) - 1
	}
	return int(r.Node(r.Goal()).Depth)
}

// Positions returns a puzzle's solution, or just its start if there is none.
func (r *Run) Positions() []puzzle.Tiles {
	if r.Goal() == search.None {
		return []puzzle.Tiles{r.Problem.Puzzle.From}
	}

	var path []puzzle.Tiles
	for _, id := range r.PathTo(r.Goal()) {
		path = append(path, r.Tiles(id))
	}
	return path
}
