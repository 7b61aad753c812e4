package searchview

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// DrawTree draws the search tree, and returns a function that finds the node under a point. A nil view shows it whole.
func (t *Trace) DrawTree(c *canvas.Canvas, area canvas.Rect, v *TreeView, step int) func(canvas.Point) search.NodeID {
	defer c.Clip(area)()
	if v == nil {
		v = &TreeView{Whole: true, Lit: Highlight{Node: search.None}}
	}
	f, h := t.At(step), v.Lit
	places, cell := t.place(area, v, f)
	n, slot, row, tallest := len(places), cell.X, cell.Y, 38.0
	if t.Picture != nil {
		tallest = 70
	}
	where := func(id search.NodeID) canvas.Point { return places[id-f.Root] }
	height := min(max(min(slot*0.86, row*0.52), 2.5), tallest)
	width := min(max(slot-4, height), 86)

	end, color := t.shown(f), c.Accent
	if h.Node != search.None {
		end, color = h.Node, c.Text
	} else if f.Status == search.Solved {
		color = c.Goal
	}
	onPath := make([]bool, n)
	for id := end; id != search.None && int(end-f.Root) < n; id = t.Tree.Node(id).Parent {
		onPath[id-f.Root] = true
	}
	last := f.Root + search.NodeID(n)
	for id := f.Root + 1; id < last; id++ {
		if t.Tree.Node(id).Parent == search.None {
			continue
		}
		switch from, to := where(t.Tree.Node(id).Parent), where(id); {
		case onPath[id-f.Root]:
			c.Segment(from, to, min(height/2, 3), color)
		case dropped(f.Fate(id)) && height >= 12:
			c.Dashes(from, to, 1.2, 7, canvas.Fade(c.Pruned, 0.7))
		default:
			c.Segment(from, to, min(height/4, 1.5), canvas.Mix(c.Line, c.Dim, 0.3))
		}
	}
	if row >= 60 {
		t.drawActions(c, f.Root, onPath, height, where)
	}
	for id := f.Root; id < last; id++ {
		if at := where(id); area.Inset(-40, -40).Has(at) {
			t.drawNode(c, at.Around(width, height), &f, id,
				id == h.Node || h.State != "" && t.Label(id) == h.State, row >= 44 && slot >= 26)
		}
	}
	if total := int(f.End - f.Root); total > n {
		c.Tag(canvas.Pt(area.Centre().X, area.Bottom()-14), canvas.Font(canvas.LabelText, c.Dim), "The first "+words.Count(n)+" of "+words.Plural(total, "node"))
	}
	return func(p canvas.Point) search.NodeID {
		for id := f.Root; id < last; id++ {
			if where(id).Around(max(min(width, 40), height, 8), max(height, 8)).Has(p) ||
				row >= 60 && where(id).Sub(canvas.Pt(0, height/2+8)).Around(height, 20).Has(p) { // or on the name of its action
				return id
			}
		}
		return search.None
	}
}

func (t *Trace) drawNode(c *canvas.Canvas, r canvas.Rect, f *search.Frame, id search.NodeID, lit, numbered bool) {
	style, name, fate := canvas.Font(min(r.H*0.56, 16), c.Pruned), "", f.Fate(id)
	l := look{explored: fate != search.Waiting && !dropped(fate), waiting: fate == search.Waiting, current: id == t.shown(*f), lit: lit,
		backward: t.Node(id).Backward || fate == search.Joined, dropped: dropped(fate), goal: fate == search.Goal}
	if r.H >= 13 && t.Picture == nil {
		name = t.Title(id)
		if c.Width(name, style) > r.W-6 {
			style.Size = min(style.Size, 12)
		}
		name = c.Shorten(name, style, r.W-4)
		if name == "…" {
			name = string([]rune(t.Title(id))[:1])
		}
	}
	r = r.Centre().Around(min(max(c.Width(name, style)+10, r.H), r.W), r.H)
	if t.Picture != nil && r.H >= 13 {
		drawPicture(c, r, t.Picture(id), l)
	} else if l.dropped {
		c.Fill(r, r.H/2, c.Tint(c.Pruned, 0.14))
		if lit {
			c.Outline(r.Inset(-3, -3), r.H, 2, c.Text)
		}
		c.Segment(canvas.Pt(r.X+r.W*0.1, r.Bottom()-r.H*0.1), canvas.Pt(r.Right()-r.W*0.1, r.Y+r.H*0.1), 1, canvas.Fade(c.Pruned, 0.75))
	} else {
		if fate == search.Goal {
			c.Outline(r.Inset(-4, -4), r.H, 2.5, c.Goal)
		}
		style.Color = bead(c, r, l)
	}
	if name != "" {
		c.Label(r.Centre(), style, name)
	}
	if id == t.met(*f) {
		diamond(c, r.Centre(), r.H*0.7+6, c.Text)
	}
	if n := t.Node(id); fate == search.Joined || t.Heuristic.Name == "zero" && t.Algorithm.Order == algo.ByItsOwnRule {
		return
	} else if numbered && t.Algorithm.Order >= algo.ByG || numbered && t.Strategy.Informed {
		key, _ := t.Algorithm.Order.Priority(n)
		if t.Algorithm.Order == algo.ByNewest { // IDA* compares f with its bound
			key = n.G + n.H
		}
		text := words.Number(key)
		if t.Algorithm.Order == algo.ByItsOwnRule || t.Strategy.LowestHFirst {
			text = "h " + words.Number(n.H)
		}
		c.Tag(canvas.Pt(r.Centre().X, r.Bottom()+9), canvas.Font(canvas.SmallText, c.Dim), text)
	}
}

// drawActions names the arcs that have a name and room for it, those on the path first. A name sits over the node that it leads to.
func (t *Trace) drawActions(c *canvas.Canvas, root search.NodeID, onPath []bool, height float64, where func(search.NodeID) canvas.Point) {
	style, taken := canvas.Font(canvas.TinyText, c.Dim), []canvas.Rect{}
	for _, first := range []bool{true, false} {
		for i := 1; i < len(onPath) && len(taken) < 200; i++ {
			id := root + search.NodeID(i)
			at := where(id).Sub(canvas.Pt(0, height/2+10))
			if onPath[i] != first || !c.Visible().Has(at) || t.Tree.Node(id).Parent == search.None {
				continue
			}
			name := t.Action(id)
			for range 2 {
				box := at.Around(c.Width(name, style)+4, 12)
				if name != "to "+t.Title(id) && !slices.ContainsFunc(taken, func(r canvas.Rect) bool { o := r.Intersect(box); return o.W*o.H > 0 }) {
					taken = append(taken, box)
					c.Tag(at, style, name)
					break
				}
				at.Y -= 13
			}
		}
	}
}
