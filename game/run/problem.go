package run

import (
	"cmp"
	"slices"

	"searchlab/game/graph"
	"searchlab/game/grid"
	"searchlab/game/puzzle"
	"searchlab/game/words"
)

// A Problem is something to search. Exactly one of Maze, Graph, Puzzle and Rules is set.
type Problem struct {
	words.Info
	Maze   *grid.Maze
	Graph  *graph.Graph
	Puzzle *puzzle.Puzzle
	Rules  *Ruleset

	// ReadAs says how its file was read, if that had to be inferred. Rooms means that the
	// file drew thin walls, so that its rooms are the cells at odd columns and rows.
	ReadAs string
	Rooms  bool
	// WaysMatter means that its file left the direction of its edges to a Spec's Ways.
	WaysMatter bool
}

// A Ruleset is a problem that is given by rules, without the type of its states.
type Ruleset struct {
	Heuristics []words.Info // the default first
	Pose       func(heuristic int) AnySpace
	OneWay     bool         // it cannot be searched backwards
	Sketch     *graph.Graph // of its first states; empty if there are too many to draw
	Pictures   [][]Block    // of the states in its sketch
	Of         *Problem     // the maze or puzzle that it stands for, in place of Pose
}

// Drawn returns the graph that shows a problem: its own, or the sketch of its rules.
// It is nil for a maze or a puzzle.
func (p Problem) Drawn() *graph.Graph {
	if p.Rules != nil {
		return p.Rules.Sketch
	}
	return p.Graph
}

// Original returns the maze or puzzle that a problem's rules stand for, or else the problem.
func (p Problem) Original() Problem {
	if p.Rules != nil && p.Rules.Of != nil {
		return *p.Rules.Of
	}
	return p
}

// Pictures returns those of the states in a problem's sketch, if it has any.
func (p Problem) Pictures() [][]Block {
	if p.Rules == nil {
		return nil
	}
	return p.Rules.Pictures
}

// title returns what the picture calls a state.
func (p Problem) title(label string) string {
	if g := p.Drawn(); g != nil {
		return cmp.Or(g.Labels[label], label)
	}
	return label
}

// isGoal reports whether the problem's graph has a goal of this name.
func (p Problem) isGoal(name string) bool {
	g := p.Drawn()
	matches := func(s graph.State) bool { return s.Goal && s.Name == name }
	return g != nil && slices.ContainsFunc(g.States, matches)
}
