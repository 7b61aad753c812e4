package gametree

import "searchlab/ai/adversarial"

// A Position is a node and whose turn it is there, unless its Kind says otherwise.
type Position struct {
	*Node
	Mover adversarial.Player
}

// Game is the rules: an action is the index of a child.
type Game struct{}

func (Game) Terminal(p Position) bool   { return p.Children == nil }
func (Game) Utility(p Position) float64 { return p.Value }

func (Game) AppendActions(dst []int, p Position) []int {
	for i := range p.Children {
		dst = append(dst, i)
	}
	return dst
}

// Player returns who moves at a node: the one that its Kind names, or else the one whose turn it is.
func (Game) Player(p Position) adversarial.Player {
	switch p.Kind {
	case Max:
		return adversarial.Max
	case Min:
		return adversarial.Min
	case Chance:
		return adversarial.Chance
	}
	return p.Mover
}

// Result passes the turn to the other player. A chance node uses up nobody's turn.
func (g Game) Result(p Position, i int) Position {
	switch g.Player(p) {
	case adversarial.Max:
		return Position{p.Children[i], adversarial.Min}
	case adversarial.Min:
		return Position{p.Children[i], adversarial.Max}
	}
	return Position{p.Children[i], p.Mover}
}

// Probability makes the game [adversarial.Weighted].
func (Game) Probability(p Position, i int) float64 {
	x, _ := probability(p.Chance(i)).Float64()
	return x
}
