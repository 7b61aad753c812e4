package gameview

import (
	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
)

// A Visit is what some search has done with a node so far.
type Visit struct {
	Reached, Cut bool
	Current      bool
	Chosen       bool   // it is the move that the search picks
	Value        string // "" if it has none yet
}

// VisitedTree is WrittenTree with someone else's search in place of ours. It asks about a node by its name.
func VisitedTree(c *canvas.Canvas, r canvas.Rect, s match.TreeStory, visitOf func(name string) Visit) {
	looks := make([]look, len(s.Nodes))
	for id, n := range s.Nodes {
		v := visitOf(n.State.Name)
		looks[id] = look{reached: v.Reached, pruned: v.Cut, current: v.Current, best: v.Chosen, label: v.Value}
	}
	drawTree(c, r, s, canvas.Camera{}, looks)
}
