package run

import (
	"cmp"

	"searchlab/game/graph"
	"searchlab/game/grid"
	"searchlab/game/puzzle"
	"searchlab/game/words"
)

// A Problem is something to search. One of Maze, Graph and Puzzle is set.
// If it was made from rules, the Graph is a sketch of its first states.
type Problem struct {
	words.Info
	Maze   *grid.Maze
	Graph  *graph.Graph
	Puzzle *puzzle.Puzzle

	// ReadAs says how its file was read, if that had to be inferred. Rooms means that the
	// file drew thin walls, so that its rooms are the cells at odd columns and rows.
	ReadAs string
	Rooms  bool

	rules *Ruleset
}

// A Ruleset is a problem that is given by rules, without the type of its states.
type Ruleset struct {
	Heuristics []words.Info // the default first
	Pose       func(heuristic int) AnySpace
	OneWay     bool      // it cannot be searched backwards
	Pictures   [][]Block // of the states in its sketch
	Of         *Problem  // the maze or puzzle that it stands for, in place of Pose
}

// Ruled returns a problem that is given by rules.
func Ruled(rules Ruleset, sketch *graph.Graph) Problem { return Problem{Graph: sketch, rules: &rules} }

// RulesOf returns nil unless the problem is Sketched.
func RulesOf(p Problem) *Ruleset { return p.rules }

// Pictured returns the maze or puzzle that a problem stands for, or else the problem.
func Pictured(p Problem) Problem {
	if p.Sketched() && p.rules.Of != nil {
		return *p.rules.Of
	}
	return p
}

// Pictures returns those of the states in a problem's sketch, if it has any.
func (p Problem) Pictures() [][]Block {
	if !p.Sketched() {
		return nil
	}
	return p.rules.Pictures
}

// A Block is one rounded rectangle in a picture of a state. The picture is a square from 0 to 1, with y downwards.
type Block struct {
	X, Y, W, H float64
	Tone       Tone
	Text       string
}

// A Tone is a colour of the theme.
type Tone uint8

const (
	Grey Tone = iota
	Blue
	Orange
	Green
	Clear // for text alone
)

// Sketched reports whether Graph only pictures the problem, whose states follow a rule.
func (p Problem) Sketched() bool { return p.rules != nil }

// title returns what the picture calls a state.
func (p Problem) title(label string) string {
	if p.Graph != nil {
		return cmp.Or(p.Graph.Labels[label], label)
	}
	return label
}
