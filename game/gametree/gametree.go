// Package gametree is game trees written out in full, as in an exercise: [[4,8,5],[9,3,7]].
package gametree

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"searchlab/ai/adversarial"
)

// The limits of a tree.
const maxDepth, maxNodes = 64, 100_000

// A Node is a leaf with a value, or has children. Nodes are never changed.
type Node struct {
	Value    float64
	Children []*Node
}

// Parse reads a number, or a list of trees in brackets.
func Parse(text string) (*Node, error) {
	p := &parser{text: []rune(strings.NewReplacer("(", "[", ")", "]", "−", "-").Replace(text))}
	root, err := p.node(0)
	p.skip()
	if err == nil && p.at < len(p.text) {
		err = fmt.Errorf("%q comes after the tree's end", p.text[p.at])
	}
	if err != nil {
		return nil, fmt.Errorf("the tree, at character %d: %w", p.at+1, err)
	}
	return root, nil
}

type parser struct {
	text      []rune
	at, nodes int
}

func (p *parser) peek(marks string) bool {
	return p.at < len(p.text) && strings.ContainsRune(marks, p.text[p.at])
}

func (p *parser) skip() {
	for p.peek(" \t\r\n") {
		p.at++
	}
}

func (p *parser) node(depth int) (*Node, error) {
	p.skip()
	p.nodes++
	switch {
	case p.nodes > maxNodes:
		return nil, fmt.Errorf("it is over the limit of 100,000 nodes")
	case !p.peek("["):
		return p.leaf()
	case depth == maxDepth:
		return nil, fmt.Errorf("it is nested over the limit of %d deep", maxDepth)
	}
	n := &Node{}
	p.at++
	for p.skip(); !p.peek("]"); p.skip() {
		if p.at == len(p.text) {
			return nil, fmt.Errorf("a ] is missing")
		}
		child, err := p.node(depth + 1)
		if err != nil {
			return nil, err
		}
		n.Children = append(n.Children, child)
		p.skip()
		if p.peek(",") {
			p.at++
		}
	}
	if len(n.Children) == 0 {
		return nil, fmt.Errorf("this list is empty, and a player needs at least one move")
	}
	p.at++
	return n, nil
}

func (p *parser) leaf() (*Node, error) {
	end := p.at
	for end < len(p.text) && !strings.ContainsRune("[], \t\r\n", p.text[end]) {
		end++
	}
	word := string(p.text[p.at:end])
	value, err := strconv.ParseFloat(word, 64)
	if err != nil || !(math.Abs(value) <= 1e15) {
		return nil, fmt.Errorf("expected a list or a number up to 10^15, as in [[3,5],[2,9]], not %.20q", word)
	}
	p.at = end
	return &Node{Value: value}, nil
}

func (n *Node) String() string {
	if n.Children == nil {
		return strconv.FormatFloat(n.Value, 'f', -1, 64)
	}
	parts := make([]string, len(n.Children))
	for i, child := range n.Children {
		parts[i] = child.String()
	}
	return "[" + strings.Join(parts, ",") + "]"
}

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
	children := slices.Clone(n.Children)
	children[moves[0]] = children[moves[0]].With(moves[1:], replacement)
	children = slices.DeleteFunc(children, func(c *Node) bool { return c == nil })
	if len(children) == 0 {
		return &Node{}
	}
	return &Node{Children: children}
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

// A Position is a node and who moves there.
type Position struct {
	*Node
	Mover adversarial.Player
}

// Game is the rules: the players take turns, and an action is the index of a child.
type Game struct{}

func (Game) Player(p Position) adversarial.Player { return p.Mover }
func (Game) Result(p Position, i int) Position    { return Position{p.Children[i], 1 - p.Mover} }
func (Game) Terminal(p Position) bool             { return p.Children == nil }
func (Game) Utility(p Position) float64           { return p.Value }

func (Game) AppendActions(dst []int, p Position) []int {
	for i := range p.Children {
		dst = append(dst, i)
	}
	return dst
}
