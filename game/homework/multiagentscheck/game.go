package multiagentscheck

import (
	"fmt"

	"searchlab/game/gametree"
	"searchlab/game/python"
	"searchlab/game/words"
)

const (
	pacman = 0 // its number among the agents

	// The game goes on below the depth limit for so many rounds, so that code which looks there is seen to.
	roundsPastTheLimit = 2
)

// A treeGame is one trial of a game search. Every node has a Value, which is what evaluating it gives.
// A leaf above the depth limit is a win or a loss.
type treeGame struct {
	root   *gametree.Node
	agents int // Pacman and the ghosts
	depth  int // in rounds

	// These are by a node's number, which is its place in depth-first order.
	nodes   []python.TreeNode
	plies   []int // how many moves lead to it
	parents []int
}

// A treeState is a node, or else the state that is some forced moves past a leaf at the depth limit.
type treeState struct{ node, past int }

func stateOf(c python.TreeCall) treeState { return treeState{c.State, c.Past} }

// newTreeGame leaves out whatever part of a tree is below the depth limit.
func newTreeGame(root *gametree.Node, agents, depth int) *treeGame {
	g := &treeGame{agents: agents, depth: depth}
	g.root = g.add(root, -1, 0)
	return g
}

// add numbers a node and those below it, and returns what it has kept of them.
func (g *treeGame) add(n *gametree.Node, parent, ply int) *gametree.Node {
	number := len(g.nodes)
	g.nodes = append(g.nodes, python.TreeNode{Name: nodeName(number), Score: n.Value})
	g.plies = append(g.plies, ply)
	g.parents = append(g.parents, parent)

	kept := &gametree.Node{Value: n.Value}
	if ply == g.limit() {
		g.nodes[number].GoesOn = roundsPastTheLimit * g.agents
		return kept
	}
	for _, child := range n.Children {
		g.nodes[number].Children = append(g.nodes[number].Children, len(g.nodes))
		kept.Children = append(kept.Children, g.add(child, number, ply+1))
	}
	return kept
}

// nodeName counts from A to Z, and then from A2.
func nodeName(number int) string {
	const letters = 26
	name := string(rune('A' + number%letters))
	if number >= letters {
		name += fmt.Sprint(number/letters + 1)
	}
	return name
}

// limit is how many moves deep a right search looks.
func (g *treeGame) limit() int { return g.depth * g.agents }

func (g *treeGame) name(s treeState) string   { return g.nodes[s.node].Name }
func (g *treeGame) score(s treeState) float64 { return g.nodes[s.node].Score }
func (g *treeGame) ply(s treeState) int       { return g.plies[s.node] + s.past }
func (g *treeGame) mover(s treeState) int     { return g.ply(s) % g.agents }
func (g *treeGame) isLeaf(s treeState) bool   { return g.nodes[s.node].Children == nil }

func (g *treeGame) successors(s treeState) (next []treeState) {
	if s.past < g.nodes[s.node].GoesOn {
		return []treeState{{s.node, s.past + 1}}
	}
	for _, child := range g.nodes[s.node].Children {
		next = append(next, treeState{node: child})
	}
	return next
}

// parent must not be given the root.
func (g *treeGame) parent(s treeState) treeState {
	if s.past > 0 {
		return treeState{s.node, s.past - 1}
	}
	return treeState{node: g.parents[s.node]}
}

// lastBelow returns the highest number in a node's subtree.
func (g *treeGame) lastBelow(node int) int {
	if children := g.nodes[node].Children; children != nil {
		return g.lastBelow(children[len(children)-1])
	}
	return node
}

// setting gives what the tree's text leaves out, as in "2 ghosts and depth 1".
func (g *treeGame) setting() string {
	return fmt.Sprintf("%s and depth %d", words.Plural(g.agents-1, "ghost"), g.depth)
}

// written returns a subtree with its names, and with the ghosts' nodes of some kind.
func (g *treeGame) written(s treeState, ghosts gametree.Kind) *gametree.Node {
	if g.isLeaf(s) {
		return &gametree.Node{Name: g.name(s), Value: g.score(s)}
	}

	n := &gametree.Node{Name: g.name(s), Kind: ghosts}
	if g.mover(s) == pacman {
		n.Kind = gametree.Max
	}
	for _, next := range g.successors(s) {
		n.Children = append(n.Children, g.written(next, ghosts))
	}
	return n
}
