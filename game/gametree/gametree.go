// Package gametree is game trees written out in full, as in an exercise:
// [[4,8,5],[9,3,7]], or max(B = min(3,12), chance(0.25: 8, 0.75: 4)).
package gametree

import (
	"math"
	"math/rand/v2"
	"slices"
)

// The limits of a tree.
const maxDepth, maxNodes = 64, 100_000

// A Node is a leaf with a value, or has children. Nodes are never changed.
type Node struct {
	Value    float64
	Children []*Node
	Name     string
	Kind     Kind
	Odds     []string // of a chance node's children, such as 0.25 or 1/3; nil is even
}

// A Kind says who moves at an inner node.
type Kind string

const (
	InTurn Kind = "" // the other player from the last who chose
	Max    Kind = "max"
	Min    Kind = "min"
	Chance Kind = "chance"
)

// Size returns the number of nodes.
func (n *Node) Size() int {
	size := 1
	for _, child := range n.Children {
		size += child.Size()
	}
	return size
}

// With returns the tree with the node at the end of some moves replaced.
// Replacing it with nil removes it, and a parent that is left childless becomes a leaf.
func (n *Node) With(moves []int, replacement *Node) *Node {
	if len(moves) == 0 {
		return replacement
	}
	copied, i := *n, moves[0]
	copied.Children = slices.Clone(n.Children)
	copied.Children[i] = n.Children[i].With(moves[1:], replacement)
	if copied.Children[i] != nil {
		return &copied
	}
	if len(n.Children) == 1 {
		return &Node{Name: n.Name}
	}
	copied.Children = slices.Delete(copied.Children, i, i+1)
	if n.Odds != nil {
		copied.Odds = rescaled(slices.Delete(slices.Clone(n.Odds), i, i+1))
	}
	return &copied
}

// Random returns a full tree whose leaves are small whole numbers, all different.
func Random(branching, depth int, rng *rand.Rand) *Node {
	var level []*Node
	leaves := int(math.Pow(float64(branching), float64(depth)))
	for _, value := range rng.Perm(max(leaves+leaves/2, 9))[:leaves] {
		level = append(level, &Node{Value: float64(value + 1)})
	}
	for range depth {
		var parents []*Node
		for children := range slices.Chunk(level, branching) {
			parents = append(parents, &Node{Children: children})
		}
		level = parents
	}
	return level[0]
}

// HasChance reports whether any node of the tree is a chance node.
func (n *Node) HasChance() bool {
	return n.Kind == Chance || slices.ContainsFunc(n.Children, (*Node).HasChance)
}

// WithMinFirst returns the tree with MIN at its root, unless the root already says who moves there.
func (n *Node) WithMinFirst() *Node {
	root := *n
	if root.Kind == InTurn && root.Children != nil {
		root.Kind = Min
	}
	return &root
}
