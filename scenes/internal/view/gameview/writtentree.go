package gameview

import (
	"maps"
	"math"
	"slices"

	"searchlab/ai/adversarial"
	"searchlab/game/gametree"
	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
)

// smallestLabelled is the least side of a node that has any writing on it or beside it.
const smallestLabelled = 12

// WrittenTree draws a game tree at a step of its search, and returns where each node is.
func WrittenTree(
	c *canvas.Canvas, r canvas.Rect, s match.TreeStory, camera canvas.Camera, step int,
) []canvas.Rect {
	return drawTree(c, r, s, camera, looksAt(s, step))
}

// ValuedTree is WrittenTree with only the values and the cuts, for a place too narrow for α and β.
func ValuedTree(c *canvas.Canvas, r canvas.Rect, s match.TreeStory, step int) {
	looks := looksAt(s, step)
	for id := range looks {
		looks[id].alpha = ""
		looks[id].beta = ""
	}
	drawTree(c, r, s, canvas.Camera{}, looks)
}

func looksAt(s match.TreeStory, step int) []look {
	looks := make([]look, len(s.Nodes))
	for id := range looks {
		looks[id] = lookAt(s, id, step)
		looks[id].pruned = looks[id].pruned || parentIsPruned(s, looks, id)
	}
	return looks
}

// WorkedTree is WrittenTree with someone's own values and cuts, in place of a search's.
func WorkedTree(
	c *canvas.Canvas, r canvas.Rect, s match.TreeStory, camera canvas.Camera, w match.Working,
) []canvas.Rect {
	looks := make([]look, len(s.Nodes))
	for id := range looks {
		l := &looks[id]
		l.pruned = w.Cuts[id] || parentIsPruned(s, looks, id)
		l.reached = !l.pruned
		if value, ok := w.Values[id]; ok {
			l.label = [...]string{"", "≥ ", "≤ "}[w.Bounds[id]] + s.Number(value)
		}
		if given, ok := w.Windows[id]; ok {
			l.setWindow(s.Number(given[0]), s.Number(given[1]))
			l.finished = true
		}
	}
	return drawTree(c, r, s, camera, looks)
}

func parentIsPruned(s match.TreeStory, looks []look, id int) bool {
	parent := s.Nodes[id].Parent
	return parent >= 0 && looks[parent].pruned
}

// placeTree returns a square for each node of a written game tree.
func placeTree(r canvas.Rect, s match.TreeStory, camera canvas.Camera) []canvas.Rect {
	const widestSlot, tallestRow, largestSide = 110, 160, 54
	children := make([][]int, len(s.Nodes))
	for id, n := range s.Nodes {
		children[id] = n.Children
	}
	at, size := canvas.Tidy(children)

	r = camera.Apply(r.Inset(0, canvas.Gap))
	slot := min(r.W/size.X, widestSlot*camera.Zoom())
	row := min(r.H/size.Y, tallestRow*camera.Zoom())
	side := min(slot*0.8, row*0.42, largestSide)
	corner := r.Centre().Sub(canvas.Pt(slot*(size.X-1)/2, row*(size.Y-1)/2))

	boxes := make([]canvas.Rect, len(at))
	for id, p := range at {
		boxes[id] = corner.Add(canvas.Pt(p.X*slot, p.Y*row)).Around(side, side)
	}
	return boxes
}

// A treeDrawing is a written game tree, placed on a canvas.
type treeDrawing struct {
	story    match.TreeStory
	looks    []look        // of each node
	boxes    []canvas.Rect // likewise
	textSize float64

	windowSize float64 // of the type for α and β
	forPaper   bool    // it is a figure
	isSmall    bool    // so names stand beside the inner nodes, and no probability is written
}

func drawTree(
	c *canvas.Canvas, r canvas.Rect, s match.TreeStory, camera canvas.Camera, looks []look,
) []canvas.Rect {
	const smallestText, largestText = 10, 17
	defer c.Clip(r)()
	names := r.CutLeft(layerNameWidth + canvas.TightGap)
	d := treeDrawing{story: s, looks: looks, boxes: placeTree(r, s, camera)}
	d.textSize = canvas.Clamp(d.boxes[0].W*0.36, smallestText, largestText)
	d.windowSize = canvas.Clamp(d.roomForWindows(r.X), min(d.textSize*0.85, canvas.BodyText), largestText)

	d.draw(c, names.X+canvas.Gap)
	return d.boxes
}

// draw draws the whole tree, with the names of its layers at some x.
func (d *treeDrawing) draw(c *canvas.Canvas, layerNamesX float64) {
	d.nameLayers(c, layerNamesX)
	for id := 1; id < len(d.story.Nodes); id++ {
		d.drawBranch(c, id)
	}
	for id := range d.story.Nodes {
		d.drawNode(c, id)
	}
	for id := range d.story.Nodes {
		d.drawWindow(c, id)
	}
}

// nameLayers says who moves in each row, if that is the same all along it.
func (d *treeDrawing) nameLayers(c *canvas.Canvas, x float64) {
	const shortestNamed = 6
	movers := map[float64][]adversarial.Player{} // by the height of the row
	for id, n := range d.story.Nodes {
		if box := d.boxes[id]; len(n.Children) > 0 && box.H > shortestNamed {
			y := box.Centre().Y
			movers[y] = slices.Compact(append(movers[y], d.story.Game.Player(n.State)))
		}
	}

	for _, y := range slices.Sorted(maps.Keys(movers)) {
		if len(movers[y]) == 1 {
			nameLayer(c, canvas.Pt(x, y), movers[y][0])
		}
	}
}

// BranchEnds returns the ends of the edge down to a node.
func BranchEnds(boxes []canvas.Rect, s match.TreeStory, id int) (from, to canvas.Point) {
	above := boxes[s.Nodes[id].Parent]
	return canvas.Pt(above.Centre().X, above.Bottom()), canvas.Pt(boxes[id].Centre().X, boxes[id].Y)
}

// drawBranch draws the edge down to a node, with a cross where a cut begins, or else its probability.
func (d *treeDrawing) drawBranch(c *canvas.Canvas, id int) {
	const crossAt, chanceAt = 0.55, 0.72 // of the way down
	n := d.story.Nodes[id]
	from, to := BranchEnds(d.boxes, d.story, id)
	drawBranch(c, from, to, d.looks[id])

	above := d.story.Nodes[n.Parent].State
	switch {
	case d.looks[id].pruned && !d.looks[n.Parent].pruned:
		c.Cross(from.Lerp(to, crossAt), d.textSize*0.4, 2.5, c.Pruned)
	case d.story.Game.Player(above) == adversarial.Chance && d.boxes[id].W >= smallestLabelled && !d.isSmall:
		c.Tag(from.Lerp(to, chanceAt), canvas.Font(d.textSize*0.8, c.Explored), above.Chance(n.Action))
	}
}

// drawNode draws a node's shape, its name and its value.
func (d *treeDrawing) drawNode(c *canvas.Canvas, id int) {
	const valueGap = 5
	box, l := d.boxes[id], d.looks[id]
	state := d.story.Nodes[id].State
	color, ink := l.color(&c.Theme), c.Text
	if l.pruned {
		color, ink = canvas.Fade(c.Pruned, 0.6), c.Pruned
	} else if !l.reached {
		color = canvas.Mix(c.Line, c.Dim, 0.5)
	}

	nameAt := d.drawShape(c, id, color)
	if box.W < smallestLabelled {
		return
	}

	isLeaf := state.Children == nil
	if isLeaf {
		style := canvas.Font(min(box.W/2, canvas.TitleText), ink).In(canvas.Bold)
		if d.isSmall {
			style.Size = max(style.Size, d.textSize)
		}
		c.Squeeze(box.Inset(2, 0), canvas.Centre, style, d.story.Number(state.Value))
	}
	if state.Name != "" {
		style := canvas.Font(d.textSize*0.9, ink).In(canvas.Bold)
		if d.isSmall && !isLeaf {
			nameAt = canvas.Pt(box.X-c.Width(state.Name, style)/2-valueGap, box.Centre().Y)
		}
		c.Squeeze(nameAt.Around(box.W*0.8, 0), canvas.Centre, style, state.Name)
	}
	if !isLeaf && !l.pruned && l.label != "" {
		style := canvas.Font(d.textSize, c.Text).In(canvas.Bold)
		c.Tag(canvas.Pt(box.Right()+c.Width(l.label, style)/2+valueGap, box.Centre().Y), style, l.label)
	}
}

// drawShape draws a square for a leaf, a disc for chance, and a triangle that points up for MAX
// and down for MIN. It returns where the node's name goes.
func (d *treeDrawing) drawShape(c *canvas.Canvas, id int, color canvas.Color) (nameAt canvas.Point) {
	box, state := d.boxes[id], d.story.Nodes[id].State
	fill := c.Tint(color, 0.22)
	edge := min(2.5, box.W/4)
	if c.Colorless || d.forPaper {
		fill, edge = c.Background, min(edge, paperEdge)
	}
	if c.Colorless && d.looks[id].current {
		edge *= 3
	}
	nameAt = box.Centre()

	switch player := d.story.Game.Player(state); {
	case state.Children == nil:
		c.Fill(box, box.W/6, c.Panel)
		c.Outline(box, box.W/6, min(2, edge), color)
		nameAt.Y = box.Bottom() + d.textSize*0.7
	case player == adversarial.Chance:
		c.Disc(box.Centre(), box.W/2, fill)
		c.Ring(box.Centre(), box.W/2, edge, color)
	default:
		angle, towardsBase := -math.Pi/2, box.H*0.18
		if player == adversarial.Min {
			angle, towardsBase = -angle, -towardsBase
		}
		base := box.W * 1.15
		c.Wedge(box.Centre(), box.H, base, angle, 0, fill)
		c.Wedge(box.Centre(), box.H, base, angle, edge, color)
		nameAt.Y += towardsBase
	}
	return nameAt
}

// roomForWindows returns the largest type in which α and β fit beside every inner node.
// They share the gap between two nodes with the value of the left one.
func (d *treeDrawing) roomForWindows(leftEdge float64) float64 {
	const windowWidth, valueWidth = 3, 3.5 // in sizes of the type
	size := d.boxes[0].H / 2
	rightmost := map[float64]float64{} // so far, by the height of the row
	for id, box := range d.boxes {
		room := (box.X - leftEdge) / windowWidth
		if neighbour, ok := rightmost[box.Y]; ok {
			room = (box.X - neighbour) / (windowWidth + valueWidth)
		}
		rightmost[box.Y] = box.Right()
		if len(d.story.Nodes[id].Children) > 0 {
			size = min(size, room)
		}
	}
	return size
}

// drawWindow writes α over β, to the left of a node.
func (d *treeDrawing) drawWindow(c *canvas.Canvas, id int) {
	box, l := d.boxes[id], d.looks[id]
	crowdedOut := l.finished && box.W < smallestLabelled
	if !l.hasWindow() || l.pruned || crowdedOut {
		return
	}

	style := canvas.Font(d.windowSize, c.Accent)
	if l.finished {
		style.Color = c.Dim
	}
	leading := style.Size * 1.15
	clearOfCorner := max(style.Size-canvas.TinyText, 2) // large type has room to stand off the triangle
	for i, text := range []string{l.alpha, l.beta} {
		x := box.X - c.Width(text, style)/2 - clearOfCorner
		y := box.Centre().Y + (float64(i)-0.9)*leading
		c.Tag(canvas.Pt(x, y), style, text)
	}
}

// WrittenTreeFilm films the search of a game tree.
func WrittenTreeFilm(t canvas.Theme, s match.TreeStory) canvas.Film {
	return canvas.Film{
		Steps:   len(s.Events),
		Aspect:  2.1,
		Legend:  WrittenTreeKeys(&t, s),
		Stage:   func(c *canvas.Canvas, r canvas.Rect, step int) { WrittenTree(c, r, s, canvas.Camera{}, step) },
		Caption: s.Explain,
		Figures: func(kind canvas.FigureKind) (canvas.Figure, error) { return Figure(s, kind) },
	}
}

// WrittenTreeKeys is the legend of a written tree. It has a key for chance only if the tree needs one.
func WrittenTreeKeys(t *canvas.Theme, s match.TreeStory) []canvas.Key {
	const height, base = 14, 16
	triangle := func(angle float64) canvas.Mark {
		return func(c *canvas.Canvas, at canvas.Point, color canvas.Color) {
			c.Wedge(at, height, base, angle, 0, color)
		}
	}
	disc := func(c *canvas.Canvas, at canvas.Point, color canvas.Color) { c.Disc(at, height/2, color) }
	isChance := func(n adversarial.Node[gametree.Position, int]) bool {
		return n.Children != nil && s.Game.Player(n.State) == adversarial.Chance
	}

	keys := []canvas.Key{
		{Mark: triangle(-math.Pi / 2), Color: t.Dim, Label: "MAX"},
		{Mark: triangle(math.Pi / 2), Color: t.Dim, Label: "MIN"},
	}
	if slices.ContainsFunc(s.Nodes, isChance) {
		keys = append(keys, canvas.Key{Mark: disc, Color: t.Dim, Label: "chance"})
	}
	return append(keys, GameKeys(t)...)
}
