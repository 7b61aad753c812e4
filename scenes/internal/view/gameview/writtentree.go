package gameview

import (
	"math"

	"searchlab/ai/adversarial"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/games"
)

// placeTree returns a square for each node of a written game tree.
func placeTree(r canvas.Rect, s games.TreeStory, camera canvas.Camera) []canvas.Rect {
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
func WrittenTree(c *canvas.Canvas, r canvas.Rect, s games.TreeStory, camera canvas.Camera, step int) []canvas.Rect {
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
func WorkedTree(c *canvas.Canvas, r canvas.Rect, s games.TreeStory, camera canvas.Camera, w games.Working) []canvas.Rect {
	looks := make([]GameNode, len(s.Nodes))
	for id, n := range s.Nodes {
		looks[id].Pruned = w.Cuts[id] || n.Parent >= 0 && looks[n.Parent].Pruned
		if value, ok := w.Values[id]; ok {
			looks[id].Label = [...]string{"", "≥ ", "≤ "}[w.Bounds[id]] + s.Number(value)
		}
		looks[id].Reached = !looks[id].Pruned
	}
	return drawTree(c, r, s, camera, looks)
}

func drawTree(c *canvas.Canvas, r canvas.Rect, s games.TreeStory, camera canvas.Camera, looks []GameNode) []canvas.Rect {
	defer c.Clip(r)()
	labels := r.CutLeft(44)
	boxes := placeTree(r, s, camera)
	size := min(max(boxes[0].W*0.36, 10), 17)
	named := map[float64]bool{}
	for id, n := range s.Nodes {
		if y := boxes[id].Centre().Y; len(n.Children) > 0 && !named[y] && boxes[id].H > 6 {
			named[y] = true
			LayerName(c, canvas.Pt(labels.X+8, y), n.State.Mover)
		}
		if n.Parent >= 0 {
			from, to := BranchEnds(boxes, s, id)
			Branch(c, from, to, looks[id])
			if looks[id].Pruned && !looks[n.Parent].Pruned {
				c.Cross(from.Lerp(to, 0.55), size*0.4, 2.5, c.Pruned)
			}
		}
	}
	for id, n := range s.Nodes {
		box, look := boxes[id], looks[id]
		color, ink := look.color(&c.Theme), c.Text
		if look.Pruned {
			color, ink = canvas.Fade(c.Pruned, 0.6), c.Pruned
		} else if !look.Reached {
			color = canvas.Mix(c.Line, c.Dim, 0.5)
		}
		if len(n.Children) == 0 {
			c.Fill(box, box.W/6, c.Panel)
			c.Outline(box, box.W/6, min(2, box.W/4), color)
			if box.W >= 12 {
				c.Squeeze(box.Inset(2, 0), canvas.Centre, canvas.Font(min(box.W*0.5, 22), ink).In(canvas.Bold), s.Number(n.State.Value))
			}
			continue
		}
		angle := map[adversarial.Player]float64{adversarial.Max: -math.Pi / 2, adversarial.Min: math.Pi / 2}[n.State.Mover]
		c.Wedge(box.Centre(), box.H, box.W*1.15, angle, 0, c.Tint(color, 0.22))
		c.Wedge(box.Centre(), box.H, box.W*1.15, angle, min(2.5, box.W/4), color)
		if style := canvas.Font(size, c.Text).In(canvas.Bold); look.Label != "" && !look.Pruned && box.W >= 12 {
			c.Tag(canvas.Pt(box.Right()+c.Width(look.Label, style)/2+5, box.Centre().Y), style, look.Label)
		}
	}
	for id, look := range looks {
		if style := canvas.Font(min(size, 14), c.Accent); look.Window != "" && len(s.Nodes[id].Children) > 0 {
			c.Tag(canvas.Pt(max(boxes[id].Centre().X, r.X+40), boxes[id].Y-12), style, look.Window)
		}
	}
	return boxes
}

// BranchEnds returns the ends of the edge down to a node.
func BranchEnds(boxes []canvas.Rect, s games.TreeStory, id int) (from, to canvas.Point) {
	above := boxes[s.Nodes[id].Parent]
	return canvas.Pt(above.Centre().X, above.Bottom()), canvas.Pt(boxes[id].Centre().X, boxes[id].Y)
}

// WrittenTreeFilm films the search of a game tree.
func WrittenTreeFilm(t canvas.Theme, s games.TreeStory) canvas.Film {
	return canvas.Film{Steps: len(s.Events), Aspect: 2.1, Legend: WrittenTreeKeys(&t), Caption: s.Explain,
		Stage: func(c *canvas.Canvas, r canvas.Rect, step int) { WrittenTree(c, r, s, canvas.Camera{}, step) }}
}

// WrittenTreeKeys is its legend.
func WrittenTreeKeys(t *canvas.Theme) []canvas.Key {
	triangle := func(angle float64) canvas.Mark {
		return func(c *canvas.Canvas, at canvas.Point, color canvas.Color) { c.Wedge(at, 14, 16, angle, 0, color) }
	}
	return append([]canvas.Key{{Mark: triangle(-math.Pi / 2), Color: t.Dim, Label: "MAX"}, {Mark: triangle(math.Pi / 2), Color: t.Dim, Label: "MIN"}}, GameKeys(t)...)
}
