package classic

import (
	"errors"
	"fmt"
	"strconv"

	"searchlab/game/domain"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/words"
)

func uniformTree() domain.Domain {
	return domain.Domain{
		Info:       words.Info{Name: "uniform-tree", Title: "Uniform tree", About: "Every node has B children, and the tree is D levels deep. The goal is the last leaf."},
		Parameters: "B,D",
		Example:    "3,3",
		Knobs: []domain.Knob{
			{Label: "Branching", Values: []int{2, 3, 4, 5, 10}},
			{Label: "Depth", Values: []int{1, 2, 3, 4, 5, 6, 8, 10}},
		},
		Open: openUniformTree,
	}
}

func openUniformTree(parameters string, _ uint64) (run.Problem, error) {
	n, err := wholeNumbers(parameters, "the branching factor (1 to 1000) and the depth (0 to 1000), as in uniform-tree:3,4",
		span{1, 1000}, span{0, 1000})
	if err != nil {
		return run.Problem{}, err
	}
	branching, depth := n[0], n[1]
	tree, ok := graph.NewUniformTree(branching, depth)
	if !ok {
		return run.Problem{}, errors.New("the tree is over the limit of 10^15 nodes")
	}

	// The sketch has as many whole levels as there is room to draw.
	const mostShown = 45
	shown := 1
	for shown*branching+1 <= min(tree.Size(), mostShown) {
		shown = shown*branching + 1
	}
	return numbered(run.Space[int]{Problem: tree, Tree: true}, 0, shown-1), nil
}

func numberLine() domain.Domain {
	return domain.Domain{
		Info:       words.Info{Name: "number-line", Title: "Number line", About: "Go from 0 to N in steps of +1 or −1. The line has no end, and a search tries +1 first."},
		Parameters: "N",
		Example:    "-3",
		Knobs:      []domain.Knob{{Label: "Goal", Values: []int{-7, -5, -3, -1, 1, 3, 5, 7}}},
		Open:       openNumberLine,
	}
}

func openNumberLine(parameters string, _ uint64) (run.Problem, error) {
	n, err := wholeNumbers(parameters, "a whole number from -1,000,000,000 to 1,000,000,000, as in number-line:-3", span{-1e9, 1e9})
	if err != nil {
		return run.Problem{}, err
	}
	goal := n[0]
	distance := func(s int) float64 { return float64(max(s-goal, goal-s)) }
	action := func(from, _, to int) string { return fmt.Sprintf("%+d", to-from) }

	// The sketch is a row, which reaches just past the goal if there is room.
	const leastReach, mostReach, spacing = 4, 8, 100
	reach := min(max(int(distance(0))+1, leastReach), mostReach)
	p := numbered(run.Space[int]{Problem: graph.NumberLine(goal), H: distance, Action: action}, -reach, reach)
	for i := range p.Rules.Sketch.States {
		s := &p.Rules.Sketch.States[i]
		s.X, s.Y = float64(spacing*i), 0
		s.H = distance(i - reach)
	}
	return p, nil
}

// numbered completes a problem whose states are numbers, and sketches those from first to last.
func numbered(sp run.Space[int], first, last int) run.Problem {
	sp.Sound = run.Soundness{EqualCosts: true, Admissible: true, Consistent: true}
	sp.Label = strconv.Itoa
	sp.Place = func(s int) int { return s - first }

	pose := func(heuristic int) run.AnySpace {
		posed := sp
		posed.Heuristic = domain.GraphHeuristics()[heuristic]
		isGiven := heuristic == 0 // The other one is zero.
		if !isGiven || sp.H == nil {
			posed.H = func(int) float64 { return 0 }
		}
		return &posed
	}
	return run.Problem{Rules: &run.Ruleset{
		Heuristics: domain.GraphHeuristics(),
		Pose:       pose,
		Sketch:     graph.Sketch(sp.Problem, first, last),
	}}
}
