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
	Action       string // that leads to it, if it is a child of the root
}

// VisitedTree draws a small tree with someone else's search of it. It asks about a node by its name.
// It writes no probabilities, so the branches of each chance node must be equally likely.
func VisitedTree(c *canvas.Canvas, r canvas.Rect, s match.TreeStory, visitOf func(name string) Visit) {
	const textShare, smallestText = 0.7, 10 // the share is of a node's side
	defer c.Clip(r)()
	layerNames := r.CutLeft(layerNameWidth + canvas.TightGap)
	d := treeDrawing{story: s, boxes: placeTree(r, s, canvas.Camera{}), isSmall: true}
	d.textSize = canvas.Clamp(d.boxes[0].W*textShare, smallestText, canvas.BodyText)
	for _, n := range s.Nodes {
		v := visitOf(n.State.Name)
		l := look{reached: v.Reached, pruned: v.Cut, current: v.Current, best: v.Chosen, label: v.Value}
		d.looks = append(d.looks, l)
	}

	d.draw(c, layerNames.X+canvas.Gap)
	d.nameActions(c, func(id int) string { return visitOf(s.Nodes[id].State.Name).Action })
}

// nameActions writes on each branch from the root, unless the cross of a cut is there.
// Where the names would touch, they move apart.
func (d *treeDrawing) nameActions(c *canvas.Canvas, actionTo func(id int) string) {
	const along, padding = 0.6, 6 // along is a share of the way down
	children := d.story.Nodes[0].Children
	placeOf := func(id int) canvas.Point {
		from, to := BranchEnds(d.boxes, d.story, id)
		return from.Lerp(to, along)
	}

	style := canvas.Font(min(d.textSize, canvas.SmallText), c.Text)
	spread := 1.0
	for i := 1; i < len(children); i++ {
		left, right := children[i-1], children[i]
		room := placeOf(right).X - placeOf(left).X
		needed := (c.Width(actionTo(left), style)+c.Width(actionTo(right), style))/2 + padding
		spread = max(spread, needed/room)
	}

	middle := d.boxes[0].Centre().X
	for _, id := range children {
		at := placeOf(id)
		at.X = middle + (at.X-middle)*spread
		if !d.looks[id].pruned {
			c.Tag(at, style, actionTo(id))
		}
	}
}
