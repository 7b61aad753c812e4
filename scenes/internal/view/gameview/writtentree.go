package gameview

import (
	"maps"
	"math"
	"slices"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/gametree"
	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
)

// placeTree returns a square for each node of a written game tree.
func placeTree(r canvas.Rect, s match.TreeStory, camera canvas.Camera) []canvas.Rect {
	children := make([][]int, len(s.Nodes))
	for id, n := range s.Nodes {
		children[id] = n.Children
	}
	at, size := canvas.Tidy(children)
	r = camera.Apply(r.Inset(0, 8))
	slot, row := min(r.W/size.X, 110*camera.Zoom()), min(r.H/size.Y, 160*camera.Zoom())
	side := min(slot*0.8, row*0.42, 54)
	corner := r.Centre().Sub(canvas.Pt(slot*(size.X-1)/2, row*(size.Y-1)/2))
	boxes := make([]canvas.Rect, len(at))
	for id, p := range at {
		boxes[id] = corner.Add(canvas.Pt(p.X*slot, p.Y*row)).Around(side, side)
	}
	return boxes
}

// WrittenTree draws a game tree at a step of its search, and returns where each node is.
func WrittenTree(c *canvas.Canvas, r canvas.Rect, s match.TreeStory, camera canvas.Camera, step int) []canvas.Rect {
	looks := make([]GameNode, len(s.Nodes))
	for id, n := range s.Nodes {
		looks[id] = LookAt(s, id, step)
		if n.Parent >= 0 && looks[n.Parent].Pruned {
			looks[id].Pruned = true
		}
	}
	return drawTree(c, r, s, camera, looks)
}

// WorkedTree draws a game tree with someone's own values and cuts.
func WorkedTree(c *canvas.Canvas, r canvas.Rect, s match.TreeStory, camera canvas.Camera, w match.Working) []canvas.Rect {
	looks := make([]GameNode, len(s.Nodes))
	for id, n := range s.Nodes {
		looks[id].Pruned = w.Cuts[id] || n.Parent >= 0 && looks[n.Parent].Pruned
		if value, ok := w.Values[id]; ok {
			looks[id].Label = [...]string{"", "≥ ", "≤ "}[w.Bounds[id]] + s.Number(value)
		}
		if given, ok := w.Windows[id]; ok {
			looks[id].Window, looks[id].Left = window(s, given[0], given[1]), true
		}
		looks[id].Reached = !looks[id].Pruned
	}
	return drawTree(c, r, s, camera, looks)
}

func drawTree(c *canvas.Canvas, r canvas.Rect, s match.TreeStory, camera canvas.Camera, looks []GameNode) []canvas.Rect {
	defer c.Clip(r)()
	labels := r.CutLeft(44)
	boxes := placeTree(r, s, camera)
	size := min(max(boxes[0].W*0.36, 10), 17)
	nameLayers(c, labels, s, boxes)
	for id := 1; id < len(s.Nodes); id++ {
		n := s.Nodes[id]
		from, to := BranchEnds(boxes, s, id)
		Branch(c, from, to, looks[id])
		if looks[id].Pruned && !looks[n.Parent].Pruned {
			c.Cross(from.Lerp(to, 0.55), size*0.4, 2.5, c.Pruned)
		} else if above := s.Nodes[n.Parent].State; s.Game.Player(above) == adversarial.Chance && boxes[id].W >= 12 {
			c.Tag(from.Lerp(to, 0.72), canvas.Font(size*0.8, c.Explored), above.Chance(n.Action))
		}
	}
	for id := range s.Nodes {
		drawNode(c, boxes[id], s, id, looks[id], size)
	}
	for id, look := range looks {
		if look.Window == "" || look.Pruned || look.Left && boxes[id].W < 12 {
			continue
		}
		style := canvas.Font(min(size*0.85, 14), c.Accent)
		if look.Left {
			style.Color = c.Dim
		}
		for i, text := range strings.Split(look.Window, "  ") {
			at := canvas.Pt(boxes[id].X-c.Width(text, style)/2-2, boxes[id].Centre().Y+(float64(i)-0.9)*style.Size*1.15)
			c.Tag(at, style, text)
		}
	}
	return boxes
}

// nameLayers says who moves in each row, if that is the same all along it.
func nameLayers(c *canvas.Canvas, r canvas.Rect, s match.TreeStory, boxes []canvas.Rect) {
	rows := map[float64][]adversarial.Player{}
	for id, n := range s.Nodes {
		if y := boxes[id].Centre().Y; len(n.Children) > 0 && boxes[id].H > 6 {
			rows[y] = slices.Compact(append(rows[y], s.Game.Player(n.State)))
		}
	}
	for _, y := range slices.Sorted(maps.Keys(rows)) {
		if len(rows[y]) == 1 {
			LayerName(c, canvas.Pt(r.X+8, y), rows[y][0])
		}
	}
}

func drawNode(c *canvas.Canvas, box canvas.Rect, s match.TreeStory, id int, look GameNode, size float64) {
	state, color, ink := s.Nodes[id].State, look.color(&c.Theme), c.Text
	if look.Pruned {
		color, ink = canvas.Fade(c.Pruned, 0.6), c.Pruned
	} else if !look.Reached {
		color = canvas.Mix(c.Line, c.Dim, 0.5)
	}
	name, edge := box.Centre(), min(2.5, box.W/4)
	switch player := s.Game.Player(state); {
	case state.Children == nil:
		c.Fill(box, box.W/6, c.Panel)
		c.Outline(box, box.W/6, min(2, edge), color)
		name.Y = box.Bottom() + size*0.7
		if box.W >= 12 {
			c.Squeeze(box.Inset(2, 0), canvas.Centre, canvas.Font(min(box.W*0.5, 22), ink).In(canvas.Bold), s.Number(state.Value))
		}
	case player == adversarial.Chance:
		c.Disc(box.Centre(), box.W/2, c.Tint(color, 0.22))
		c.Ring(box.Centre(), box.W/2, edge, color)
	default:
		up := 1 - 2*float64(player)
		c.Wedge(box.Centre(), box.H, box.W*1.15, -up*math.Pi/2, 0, c.Tint(color, 0.22))
		c.Wedge(box.Centre(), box.H, box.W*1.15, -up*math.Pi/2, edge, color)
		name.Y += up * box.H * 0.18
	}
	if box.W >= 12 && state.Name != "" {
		c.Squeeze(name.Around(box.W*0.8, 0), canvas.Centre, canvas.Font(size*0.9, ink).In(canvas.Bold), state.Name)
	}
	if style := canvas.Font(size, c.Text).In(canvas.Bold); look.Label != "" && !look.Pruned && box.W >= 12 && state.Children != nil {
		c.Tag(canvas.Pt(box.Right()+c.Width(look.Label, style)/2+5, box.Centre().Y), style, look.Label)
	}
}

// BranchEnds returns the ends of the edge down to a node.
func BranchEnds(boxes []canvas.Rect, s match.TreeStory, id int) (from, to canvas.Point) {
	above := boxes[s.Nodes[id].Parent]
	return canvas.Pt(above.Centre().X, above.Bottom()), canvas.Pt(boxes[id].Centre().X, boxes[id].Y)
}

// WrittenTreeFilm films the search of a game tree.
func WrittenTreeFilm(t canvas.Theme, s match.TreeStory) canvas.Film {
	return canvas.Film{Steps: len(s.Events), Aspect: 2.1, Legend: WrittenTreeKeys(&t, s), Caption: s.Explain,
		Stage: func(c *canvas.Canvas, r canvas.Rect, step int) { WrittenTree(c, r, s, canvas.Camera{}, step) }}
}

// WrittenTreeKeys is its legend.
func WrittenTreeKeys(t *canvas.Theme, s match.TreeStory) []canvas.Key {
	triangle := func(angle float64) canvas.Mark {
		return func(c *canvas.Canvas, at canvas.Point, color canvas.Color) { c.Wedge(at, 14, 16, angle, 0, color) }
	}
	keys := []canvas.Key{{Mark: triangle(-math.Pi / 2), Color: t.Dim, Label: "MAX"}, {Mark: triangle(math.Pi / 2), Color: t.Dim, Label: "MIN"}}
	if slices.ContainsFunc(s.Nodes, func(n adversarial.Node[gametree.Position, int]) bool {
		return n.Children != nil && s.Game.Player(n.State) == adversarial.Chance
	}) {
		keys = append(keys, canvas.Key{Mark: func(c *canvas.Canvas, at canvas.Point, color canvas.Color) { c.Disc(at, 7, color) }, Color: t.Dim, Label: "chance"})
	}
	return append(keys, GameKeys(t)...)
}
