package games

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/gametree"
	"searchlab/game/lab"
)

// A TreeStory is the recorded search of a game tree.
type TreeStory = Story[gametree.Position, int]

// SearchTree records the search of a game tree. Every node of the tree is in the record, pruned or not.
func SearchTree(root *gametree.Node, spec lab.Spec) (TreeStory, adversarial.Decision[int], error) {
	options, _, err := SearchOptions[gametree.Position, int](context.Background(), spec)
	start := gametree.Position{Node: root}
	if spec.MinFirst {
		start.Mover = adversarial.Min
	}
	s := TreeStory{
		Tree:     &adversarial.Tree[gametree.Position, int]{},
		Game:     gametree.Game{},
		Players:  [2]string{"MAX", "MIN"},
		MoveName: branchName,
		Prunes:   options.Prune,
	}
	options.Record = s.Tree
	d := adversarial.Search(s.Game, start, options)
	if err == nil && !d.Exact {
		err = errors.New("a written tree has no evaluation function: leave out --depth")
	}
	for id := 0; id < len(s.Nodes); id++ { // the search never saw what lies under a pruned node
		for i := len(s.Nodes[id].Children); i < len(s.Nodes[id].State.Children); i++ {
			s.Nodes[id].Children = append(s.Nodes[id].Children, len(s.Nodes))
			s.Nodes = append(s.Nodes,
				adversarial.Node[gametree.Position, int]{State: s.Game.Result(s.Nodes[id].State, i), Action: i, Parent: id})
		}
	}
	return s, d, err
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
func MoveTree(_ context.Context, position string, spec lab.Spec) (Choice, error) {
	root, err := gametree.Parse(position)
	if err != nil {
		return Choice{}, err
	}
	s, d, err := SearchTree(root, spec)
	c := Choice{Value: d.Value, Exact: d.Exact, Nodes: d.Nodes, Skipped: new(Skipped(s))}
	if root.Children != nil {
		c.Move = &d.Action
	}
	return c, err
}

// A Working is a game tree done by hand: the value that each inner node passes
// up, and the branches that are cut. Nodes are numbered as in its TreeStory.
type Working struct {
	Values map[int]float64
	Bounds map[int]adversarial.Bound // of values that were written as ≥ 7 or ≤ 7
	Cuts   map[int]bool
}

// Renumbered returns a copy for another search. It keeps the answers about nodes that the two trees share.
func (w Working) Renumbered(from, to TreeStory) Working {
	copied, ids := Working{map[int]float64{}, map[int]adversarial.Bound{}, map[int]bool{}}, map[*gametree.Node]int{}
	for id, n := range from.Nodes {
		ids[n.State.Node] = id
	}
	for id, n := range to.Nodes {
		if old, shared := ids[n.State.Node]; shared {
			copied.Cuts[id], copied.Bounds[id] = w.Cuts[old], w.Bounds[old]
			if value, given := w.Values[old]; given {
				copied.Values[id] = value
			}
		}
	}
	return copied
}

// ParseValue reads a node's value as the window shows one: 7, ≥ 7 or <=7.
func ParseValue(text string) (float64, adversarial.Bound, error) {
	number, bound := strings.TrimSpace(strings.NewReplacer(">=", "≥", "<=", "≤").Replace(text)), adversarial.Exactly
	if rest, ok := strings.CutPrefix(number, "≥"); ok {
		number, bound = rest, adversarial.AtLeast
	} else if rest, ok := strings.CutPrefix(number, "≤"); ok {
		number, bound = rest, adversarial.AtMost
	}
	n, err := gametree.Parse(number)
	if err != nil || n.Children != nil {
		return 0, bound, fmt.Errorf("%q is not a number, or a bound such as >=7", text)
	}
	return n.Value, bound, nil
}

// Mark finds the first mistake, in the order of the search. It returns its node
// and the reason, or -1.
func (w Working) Mark(s TreeStory) (node int, reason string) { return w.mark(s, 0) }

func (w Working) mark(s TreeStory, id int) (int, string) {
	n := s.Nodes[id]
	if len(n.Events) == 0 {
		if parent := s.Nodes[n.Parent]; !w.covers(s, id) {
			return id, "This branch should be cut. " + s.Explain(parent.Events[len(parent.Events)-1]+1)
		}
		return -1, ""
	}
	if first := s.Events[n.Events[0]]; w.Cuts[id] && !s.Prunes {
		return id, "That is pruning too much: minimax examines every branch."
	} else if w.Cuts[id] {
		return id, fmt.Sprintf("That is pruning too much. The search comes to this branch with α = %s and β = %s, "+
			"which do not call for a cut, so it could still change the answer.",
			s.Number(first.Alpha), s.Number(first.Beta))
	}
	for _, child := range n.Children {
		if node, reason := w.mark(s, child); node >= 0 {
			return node, reason
		}
	}
	last := s.Events[n.Events[len(n.Events)-1]]
	rule := [...]string{"MAX passes up the highest", "MIN passes up the lowest"}[n.State.Mover] +
		" of the values that it has examined"
	switch value, given := w.Values[id]; {
	case len(n.Children) > 0 && !given:
		return id, "This node has no value yet. " + rule + "."
	case len(n.Children) > 0 && value != last.Value:
		return id, fmt.Sprintf("%s: that is %s, not %s.", rule, s.Number(last.Value), s.Number(value))
	case w.Bounds[id] == adversarial.AtLeast && last.Low < value, w.Bounds[id] == adversarial.AtMost && last.High > value:
		return id, fmt.Sprintf("That bound is the wrong way round: this node is worth %s.", s.worth(last))
	}
	return -1, ""
}

// covers reports whether the cuts keep the search from every leaf under a node.
func (w Working) covers(s TreeStory, id int) bool {
	all := len(s.Nodes[id].Children) > 0
	for _, child := range s.Nodes[id].Children {
		all = all && w.covers(s, child)
	}
	return all || w.Cuts[id]
}
