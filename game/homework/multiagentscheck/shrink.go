package multiagentscheck

import (
	"cmp"
	"math"
	"slices"

	"searchlab/game/gametree"
)

// comparePlainness puts first the game with fewer nodes, then with fewer moves to the limit,
// and then with plainer scores.
func comparePlainness(a, b *treeGame) int {
	return cmp.Or(
		cmp.Compare(len(a.nodes), len(b.nodes)),
		cmp.Compare(a.limit(), b.limit()),
		cmp.Compare(a.sizeOfScores(), b.sizeOfScores()),
	)
}

// sizeOfScores is least when the scores are small and not negative.
func (g *treeGame) sizeOfScores() (sum float64) {
	for _, n := range g.nodes {
		sum += math.Abs(n.Score)
		if n.Score < 0 {
			sum += 0.5
		}
	}
	return sum
}

// simpler lists the games that are one change plainer, with the plainest first.
// The scores are changed last, since there are many ways to do that.
func (g *treeGame) simpler(right gameModel) []*treeGame {
	var games []*treeGame
	consider := func(root *gametree.Node, agents, depth int) {
		isPlayable := root != nil && root.Children != nil && agents > 1 && depth > 0
		if !isPlayable {
			return
		}
		if other := newTreeGame(root, agents, depth); comparePlainness(other, g) < 0 {
			games = append(games, other)
		}
	}

	consider(g.root, g.agents-1, g.depth)
	consider(g.root, g.agents, g.depth-1)
	consider(g.withRankedScores(g.root), g.agents, g.depth)

	number := 0
	var visit func(n *gametree.Node, moves []int)
	visit = func(n *gametree.Node, moves []int) {
		consider(n, g.agents, g.depth)
		for _, other := range plainerNodes(n, right.value(g, treeState{node: number})) {
			consider(g.root.With(moves, other), g.agents, g.depth)
		}
		number++
		for i, child := range n.Children {
			visit(child, append(slices.Clone(moves), i))
		}
	}
	visit(g.root, nil)

	slices.SortStableFunc(games, comparePlainness)
	return games
}

// plainerNodes lists what might take the place of a node whose true value is known. nil removes it.
func plainerNodes(n *gametree.Node, value float64) []*gametree.Node {
	nodes := []*gametree.Node{nil}
	if n.Children != nil {
		for _, score := range []float64{math.Floor(value), math.Ceil(value), n.Value} {
			nodes = append(nodes, &gametree.Node{Value: score})
		}
		nodes = append(nodes, n.Children...)
	}

	nearerZero := n.Value - math.Copysign(1, n.Value)
	for _, score := range []float64{0, 1, math.Trunc(n.Value / 2), -n.Value, nearerZero} {
		nodes = append(nodes, &gametree.Node{Value: score + 0, Children: n.Children}) // adding 0 turns -0 into 0
	}
	return nodes
}

// withRankedScores returns a subtree in which the game's scores are 0, 1, 2 and so on, in the same order.
func (g *treeGame) withRankedScores(root *gametree.Node) *gametree.Node {
	var scores []float64
	for _, n := range g.nodes {
		scores = append(scores, n.Score)
	}
	slices.Sort(scores)
	scores = slices.Compact(scores)

	var ranked func(n *gametree.Node) *gametree.Node
	ranked = func(n *gametree.Node) *gametree.Node {
		copied := &gametree.Node{Value: float64(slices.Index(scores, n.Value))}
		for _, child := range n.Children {
			copied.Children = append(copied.Children, ranked(child))
		}
		return copied
	}
	return ranked(root)
}
