package gameview

import (
	"slices"
	"strings"

	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
)

// A Spot is where a node of a tree was drawn.
type Spot struct {
	Node int
	canvas.Rect
	Unfolded bool // its children are drawn too
}

// BoardTree draws three layers of a search. If the third will not fit, only
// the part under one child is drawn: the one chosen, or else the one that matters now.
func BoardTree[S any](c *canvas.Canvas, r canvas.Rect, s match.Story[S, int], step, chosen int,
	draw func(r canvas.Rect, state S, opacity float64)) []Spot {
	labels := r.CutLeft(40)
	r = r.Inset(6, 6)
	children := s.Nodes[0].Children
	unfolded := slices.DeleteFunc(slices.Clone(children), func(id int) bool {
		_, reached := s.At(id, step)
		return !reached || len(s.Nodes[id].Children) == 0
	})
	all := 0
	for _, id := range children {
		all += len(s.Nodes[id].Children)
	}
	if float64(all)*44 > r.W {
		if chosen <= 0 && step > 0 {
			e := s.Events[step-1]
			chosen = e.Node
			if chosen > 0 && s.Nodes[chosen].Parent > 0 {
				chosen = s.Nodes[chosen].Parent
			} else if chosen == 0 && step == len(s.Events) {
				chosen = e.Best
			} else if chosen == 0 {
				chosen = e.Child
			}
		}
		unfolded = slices.DeleteFunc(unfolded, func(id int) bool { return id != chosen })
	}
	var grandchildren []int
	for _, id := range unfolded {
		grandchildren = append(grandchildren, s.Nodes[id].Children...)
	}

	var spots []Spot
	where := map[int]canvas.Rect{}
	for layer, ids := range [][]int{{0}, children, grandchildren} {
		slot := min(r.W/float64(max(len(ids), 1)), []float64{200, 150, 84}[layer])
		side := min(slot-5, r.H*0.16, []float64{84, 72, 60}[layer])
		y := r.Y + r.H*[]float64{0.11, 0.47, 0.83}[layer]
		x := r.Centre().X - slot*float64(len(ids))/2
		if layer == 2 && len(unfolded) == 1 {
			x = min(max(where[unfolded[0]].Centre().X-slot*float64(len(ids))/2, r.X), r.Right()-slot*float64(len(ids)))
		}
		for i, id := range ids {
			where[id] = canvas.Pt(x+slot*(float64(i)+0.5), y).Around(side, side)
			spots = append(spots, Spot{id, where[id], id == 0 || slices.Contains(unfolded, id)})
		}
		if len(ids) > 0 {
			LayerName(c, canvas.Pt(labels.X+10, y), s.Game.Player(s.Nodes[ids[0]].State))
		}
	}

	size := min(max(r.H/34, 10), 14)
	for _, spot := range spots[1:] {
		above := where[s.Nodes[spot.Node].Parent]
		Branch(c, canvas.Pt(above.Centre().X, above.Bottom()+size*1.6), canvas.Pt(spot.Centre().X, spot.Y), LookAt(s, spot.Node, step))
	}
	for _, spot := range spots {
		look, opacity := LookAt(s, spot.Node, step), 0.4
		if look.Reached || spot.Node == 0 {
			opacity = 1
		}
		c.Fill(spot.Rect, spot.W/9, c.Background)
		c.Outline(spot.Rect, spot.W/9, 1.5, look.color(&c.Theme))
		draw(spot.Inset(spot.W/11, spot.W/11), s.Nodes[spot.Node].State, opacity)
		Verdict(c, canvas.Pt(spot.Centre().X, spot.Bottom()+size*0.9), min(size, max(spot.W/3.4, 8)), look)
		if style := canvas.Font(size, c.Text); look.Left && spot.Node > 0 {
			alpha, beta, _ := strings.Cut(look.Window, "  ")
			for i, text := range []string{beta, alpha} {
				c.Tag(canvas.Pt(spot.Centre().X, spot.Y-8-12*float64(i)), canvas.Font(canvas.TinyText, c.Dim), text)
			}
		} else if look.Window != "" && spot.Node == 0 {
			c.Write(canvas.Rc(spot.Right()+10, spot.Y, r.Right()-spot.Right()-10, spot.H), canvas.Left, style, look.Window)
		} else if look.Window != "" {
			width := c.Width(look.Window, style) + 12
			pill := canvas.Rc(min(max(spot.Centre().X-width/2, r.X), r.Right()-width), spot.Y-size*1.9, width, size*1.5)
			c.Fill(pill, size, c.Chip)
			c.Write(pill, canvas.Centre, style, look.Window)
		}
	}
	return spots
}
