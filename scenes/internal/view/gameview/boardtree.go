package gameview

import (
	"slices"

	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
)

// A Spot is where a node of a tree was drawn.
type Spot struct {
	Node int
	canvas.Rect
	Unfolded bool    // its children are drawn too
	slot     float64 // the width that it has to itself
}

// A layer says how one row of boards is laid out.
type layer struct {
	down        float64 // how far down the tree's height its middle is
	widestSlot  float64
	largestSide float64
}

// boardLayers lists the rows: the root, its children and theirs.
func boardLayers() [3]layer {
	return [3]layer{
		{down: 0.11, widestSlot: 200, largestSide: 84},
		{down: 0.47, widestSlot: 150, largestSide: 72},
		{down: 0.83, widestSlot: 84, largestSide: 60},
	}
}

// BoardTree draws three layers of a search, with draw for each board, and returns where the nodes are.
// If the third layer will not fit, only the part under one child is drawn:
// the one chosen, or else the one that matters now.
func BoardTree[S any](
	c *canvas.Canvas, r canvas.Rect, s match.Story[S, int], step, chosen int,
	draw func(r canvas.Rect, state S, opacity float64),
) []Spot {
	const margin, nameIndent, smallestText, unreachedOpacity = 6, 10, 10, 0.4
	names := r.CutLeft(layerNameWidth)
	r = r.Inset(margin, margin)
	unfolded := unfoldedChildren(s, step, chosen, r.W)
	var grandchildren []int
	for _, id := range unfolded {
		grandchildren = append(grandchildren, s.Nodes[id].Children...)
	}

	var spots []Spot
	where := map[int]canvas.Rect{}
	for depth, ids := range [][]int{{0}, s.Nodes[0].Children, grandchildren} {
		centre := r.Centre().X
		if depth == 2 && len(unfolded) == 1 {
			centre = where[unfolded[0]].Centre().X
		}
		for i, box := range boardLayers()[depth].place(len(ids), centre, r) {
			id := ids[i]
			where[id] = box
			spots = append(spots, Spot{
				Node:     id,
				Rect:     box,
				Unfolded: id == 0 || slices.Contains(unfolded, id),
				slot:     boardLayers()[depth].slot(len(ids), r),
			})
			if i == 0 {
				nameLayer(c, canvas.Pt(names.X+nameIndent, box.Centre().Y), s.Game.Player(s.Nodes[id].State))
			}
		}
	}

	size := canvas.Clamp(r.H/26, smallestText, canvas.BodyText)
	for _, spot := range spots[1:] {
		above := where[s.Nodes[spot.Node].Parent]
		underValue := canvas.Pt(above.Centre().X, above.Bottom()+size*1.6)
		drawBranch(c, underValue, canvas.Pt(spot.Centre().X, spot.Y), lookAt(s, spot.Node, step))
	}

	for _, spot := range spots {
		l := lookAt(s, spot.Node, step)
		opacity := unreachedOpacity
		if l.reached || spot.Node == 0 {
			opacity = 1
		}
		corner, padding := spot.W/9, spot.W/11
		c.Fill(spot.Rect, corner, c.Background)
		c.Outline(spot.Rect, corner, 1.5, l.color(&c.Theme))
		draw(spot.Inset(padding, padding), s.Nodes[spot.Node].State, opacity)
		spot.drawValue(c, l, size)
		if l.hasWindow() {
			spot.drawWindow(c, l, size, r)
		}
	}
	return spots
}

// unfoldedChildren returns the children of the root whose own children are drawn, in a tree of some width.
func unfoldedChildren[S any](s match.Story[S, int], step, chosen int, width float64) []int {
	const narrowestSlot = 44
	var unfolded []int
	grandchildren := 0
	for _, id := range s.Nodes[0].Children {
		grandchildren += len(s.Nodes[id].Children)
		if _, reached := s.At(id, step); reached && len(s.Nodes[id].Children) > 0 {
			unfolded = append(unfolded, id)
		}
	}
	if float64(grandchildren)*narrowestSlot <= width {
		return unfolded
	}

	if chosen <= 0 && step > 0 {
		chosen = childThatMatters(s, step)
	}
	return slices.DeleteFunc(unfolded, func(id int) bool { return id != chosen })
}

// childThatMatters returns the child of the root that a step is about. At the end, that is the best one.
func childThatMatters[S any](s match.Story[S, int], step int) int {
	switch e := s.Events[step-1]; {
	case e.Node == 0 && step == len(s.Events):
		return e.Best
	case e.Node == 0:
		return e.Child
	case s.Nodes[e.Node].Parent > 0:
		return s.Nodes[e.Node].Parent
	default:
		return e.Node
	}
}

// slot returns the width that each of n boards in a row has to itself.
func (l layer) slot(n int, area canvas.Rect) float64 {
	return min(area.W/float64(max(n, 1)), l.widestSlot)
}

// place returns the squares of n boards in a row, as near to a centre as the tree's area allows.
func (l layer) place(n int, centre float64, area canvas.Rect) []canvas.Rect {
	const between, shareOfHeight = 5, 0.16
	slot := l.slot(n, area)
	side := min(slot-between, area.H*shareOfHeight, l.largestSide)
	width := slot * float64(n)
	left := canvas.Clamp(centre-width/2, area.X, area.Right()-width)

	boxes := make([]canvas.Rect, n)
	for i := range boxes {
		boxes[i] = canvas.Pt(left+slot*(float64(i)+0.5), area.Y+area.H*l.down).Around(side, side)
	}
	return boxes
}

// drawValue writes a node's value or bound under its board, in type of at most some size.
func (spot Spot) drawValue(c *canvas.Canvas, l look, size float64) {
	const smallestText = 8
	at := canvas.Pt(spot.Centre().X, spot.Bottom()+size*0.9)
	size = canvas.Clamp(spot.W/3.4, smallestText, size)
	label := l.label
	style := canvas.Font(size, l.color(&c.Theme)).In(canvas.Bold)
	if l.pruned {
		label, style.Color = "cut", c.Pruned
	}

	if label != "" {
		c.Fill(at.Around(c.Width(label, style)+size*0.7, size*1.4), size, c.Background)
		c.Label(at, style, label)
	}
}

// drawWindow writes a node's α and β: beside the root, and one above the other over any other board.
// In a crowded row only the node that is being examined has them, so that they never run together.
func (spot Spot) drawWindow(c *canvas.Canvas, l look, size float64, area canvas.Rect) {
	const besideRoot, padding, leading = 10, 4, 1.2
	style := canvas.Font(size, c.Text)
	if spot.Node == 0 {
		left := spot.Right() + besideRoot
		c.Write(canvas.Rc(left, spot.Y, area.Right()-left, spot.H), canvas.Left, style, l.alpha+"  "+l.beta)
		return
	}

	width := max(c.Width(l.alpha, style), c.Width(l.beta, style)) + padding
	crowded := max(width, c.Width("α −∞", style)+padding) > spot.slot
	if l.finished && crowded {
		return
	}

	background := c.Chip
	if l.finished {
		style.Color = c.Dim
		background = c.Background
	}
	height := 2 * size * leading
	card := canvas.Rc(spot.Centre().X-width/2, spot.Y-height-2, width, height)
	c.Fill(card, padding, background)
	c.Label(card.CutTop(height/2).Centre(), style, l.alpha)
	c.Label(card.Centre(), style, l.beta)
}
