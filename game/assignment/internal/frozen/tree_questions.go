package frozen

import "math"

// A Tree is a leaf with a value, or has children. MAX moves at the root, and the players take turns.
type Tree struct {
	Value    int
	Children []Tree
}

// ValuesQuestion returns a tree of 7 inner nodes, and 12 leaves that are all different.
func ValuesQuestion(d *Dice) Tree { return randomTree(d, 2, 2, 3) }

// CutsQuestion returns a tree of 12 leaves, of which alpha-beta skips 3 to 5, in two cuts or more.
// The leaves are all different, so it does not matter whether a course cuts when α = β.
func CutsQuestion(d *Dice) Tree {
	const leaves = 12
	for {
		tree := randomTree(d, 3, 2, 2)
		var count pruning
		count.alphaBeta(tree, math.MinInt, math.MaxInt, true)

		skipped := leaves - count.read
		if skipped >= 3 && skipped <= 5 && count.cuts >= 2 {
			return tree
		}
	}
}

// randomTree takes the number of children at each level. Its leaves are from 1 to 20.
func randomTree(d *Dice, branching ...int) Tree {
	const highest = 20
	unused := d.shuffled(highest)

	var grow func(levels []int) Tree
	grow = func(levels []int) (tree Tree) {
		if len(levels) == 0 {
			tree.Value = 1 + unused[0]
			unused = unused[1:]
			return tree
		}
		for range levels[0] {
			tree.Children = append(tree.Children, grow(levels[1:]))
		}
		return tree
	}
	return grow(branching)
}

// pruning counts the leaves that alpha-beta reads, and its cuts.
type pruning struct{ read, cuts int }

func (p *pruning) alphaBeta(tree Tree, alpha, beta int, isMax bool) int {
	if tree.Children == nil {
		p.read++
		return tree.Value
	}

	for _, child := range tree.Children {
		if alpha >= beta {
			p.cuts++
			break
		}
		value := p.alphaBeta(child, alpha, beta, !isMax)
		if isMax {
			alpha = max(alpha, value)
		} else {
			beta = min(beta, value)
		}
	}

	if isMax {
		return alpha
	}
	return beta
}
