package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/words"
)

// A TreeStory is the recorded search of a game tree.
type TreeStory = Story[gametree.Position, int]

// SearchTree records the search of a game tree. Every node of the tree is in the record, pruned or not.
func SearchTree(root *gametree.Node, spec config.Spec) (TreeStory, adversarial.Decision[int], error) {
	var game adversarial.Game[gametree.Position, int] = gametree.Game{}
	algorithm, algorithmErr := words.Find(TreeAlgorithms(), "algorithm for trees", cmp.Or(spec.Algo, "alphabeta"))
	if algorithm.Name == "expectimax" {
		game = againstChance{}
		spec.Algo = "minimax"
	}
	options, err := SearchOptions[gametree.Position, int](context.Background(), spec)
	err = cmp.Or(algorithmErr, err)

	start := gametree.Position{Node: root}
	if spec.MinFirst {
		start.Mover = adversarial.Min
	}
	s := TreeStory{
		Tree:     &adversarial.Tree[gametree.Position, int]{},
		Game:     game,
		Name:     func(p gametree.Position) string { return p.Name },
		Odds:     gametree.Position.Chance,
		Players:  [2]string{"MAX", "MIN"},
		MoveName: branchName,
		Prunes:   options.Prune,
	}

	options.Record = s.Tree
	d := adversarial.Search(s.Game, start, options)
	if err == nil && !d.Exact {
		err = errors.New("a written tree has no evaluation function, so it takes no depth")
	}
	addUnseen(s)
	return s, d, err
}

// addUnseen adds to a record what lies under its pruned nodes, which the search never saw.
func addUnseen(s TreeStory) {
	for id := 0; id < len(s.Nodes); id++ {
		state := s.Nodes[id].State
		for i := len(s.Nodes[id].Children); i < len(state.Children); i++ {
			child := adversarial.Node[gametree.Position, int]{State: s.Game.Result(state, i), Action: i, Parent: id}
			s.Nodes[id].Children = append(s.Nodes[id].Children, len(s.Nodes))
			s.Nodes = append(s.Nodes, child)
		}
	}
}

// againstChance is a tree in which MIN picks at random.
type againstChance struct{ gametree.Game }

func (g againstChance) Player(p gametree.Position) adversarial.Player {
	if g.Game.Player(p) == adversarial.Max {
		return adversarial.Max
	}
	return adversarial.Chance
}

func branchName(i int) string {
	if names := []string{"first", "second", "third", "fourth", "fifth"}; i < len(names) {
		return "the " + names[i] + " branch"
	}
	return fmt.Sprint("branch ", i+1)
}

// Skipped returns the leaves that were never read, from left to right.
func Skipped(s TreeStory) []float64 {
	leaves := []float64{}
	var walk func(id int)
	walk = func(id int) {
		n := s.Nodes[id]
		if len(n.Children) == 0 && len(n.Events) == 0 {
			leaves = append(leaves, n.State.Value)
		}
		for _, child := range n.Children {
			walk(child)
		}
	}
	walk(0)
	return leaves
}

// MoveTree picks a branch, from 0.
func MoveTree(_ context.Context, position string, spec config.Spec) (Choice, error) {
	root, err := gametree.Parse(position)
	if err != nil {
		return Choice{}, err
	}
	s, d, err := SearchTree(root, spec)
	if math.IsNaN(d.Value) {
		return Choice{}, errors.New(noAverage)
	}

	c := Choice{Value: d.Value, Exact: d.Exact, Nodes: d.Nodes, Skipped: new(Skipped(s))}
	switch {
	case root.Children == nil: // the game is over
	case s.Game.Player(s.Nodes[0].State) == adversarial.Chance:
		c.Chance = true
	default:
		c.Move = &d.Action
	}
	return c, err
}
