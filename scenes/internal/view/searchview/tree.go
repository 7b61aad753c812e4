package searchview

import (
	"slices"
	"sort"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
)

const maxTreeNodes = 6000

// A tidyTree is the layout of one round's first nodes. It looks a little
// beyond the step on show, so that nodes seldom move as the tree grows.
type tidyTree struct {
	root search.NodeID
	at   []canvas.Point
	size canvas.Point
}

func (t *Trace) layOut(f search.Frame) {
	horizon := 64
	for horizon < int(f.End-f.Root) && horizon < maxTreeNodes {
		horizon = min(horizon*2, maxTreeNodes)
	}
	last := sort.Search(t.Steps()+1, func(step int) bool { return t.Tree.At(step).Root > f.Root }) - 1
	n := min(horizon, int(t.Tree.At(last).End-f.Root))
	if t.tree.root == f.Root && len(t.tree.at) == n {
		return
	}
	children := make([][]int, n)
	for i := 1; i < n; i++ {
		parent := t.Node(f.Root+search.NodeID(i)).Parent - f.Root
		children[parent] = append(children[parent], i)
	}
	if t.Strategy.Reverse { // draw them as listed, not as pushed
		for _, below := range children {
			slices.Reverse(below)
		}
	}
	t.tree.root = f.Root
	t.tree.at, t.tree.size = canvas.Tidy(children)
}

// A Highlight picks out a node with its path, or every node of a state.
type Highlight struct {
	Node  search.NodeID
	State string
}

// TreeZoom returns how many doublings make the nodes of the tree last drawn readable.
func (t *Trace) TreeZoom(area canvas.Rect) float64 {
	doublings := 0.0
	for need := max(t.tree.size.X*60/area.W, t.tree.size.Y*60/area.H); need > 1 && doublings < 12; need /= 2 {
		doublings++
	}
	return doublings
}

// DrawTree draws the search tree, and returns a function that finds the node under a point.
func (t *Trace) DrawTree(c *canvas.Canvas, area canvas.Rect, camera canvas.Camera, step int, h Highlight) func(canvas.Point) search.NodeID {
	defer c.Clip(area)()
	f := t.At(step)
	t.layOut(f)
	n, room := min(int(f.End-f.Root), len(t.tree.at)), area.Inset(8, 6)
	full := camera.Apply(room)
	scale, tallest := max(camera.Zoom()/4, 1), 28.0
	if t.Picture != nil {
		scale, tallest = 1.5*scale, 64
	}
	slot, row := min(full.W/t.tree.size.X, 76*scale), min(full.H/t.tree.size.Y, 78*scale)
	corner := canvas.Pt(full.Centre().X-slot*(t.tree.size.X-1)/2, full.Y+row*0.4)
	where := func(id search.NodeID) canvas.Point {
		p := t.tree.at[id-f.Root]
		return corner.Add(canvas.Pt(p.X*slot, p.Y*row))
	}
	height := min(max(min(slot*0.86, row*0.52), 2.5), tallest)
	width := min(max(slot-4, height), 70)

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
		switch from, to := where(t.Tree.Node(id).Parent), where(id); {
		case onPath[id-f.Root]:
			c.Segment(from, to, min(height/2, 3), color)
		case f.Fate(id) >= search.Replaced && height >= 12:
			c.Dashes(from, to, 1.2, 7, canvas.Fade(c.Pruned, 0.7))
		default:
			c.Segment(from, to, min(height/4, 1.5), canvas.Mix(c.Line, c.Dim, 0.3))
		}
	}
	if row >= 60 {
		t.drawActions(c, f.Root, onPath, where)
	}
	for id := f.Root; id < last; id++ {
		if at := where(id); area.Inset(-40, -40).Has(at) {
			t.drawNode(c, at.Around(width, height), &f, id,
				id == h.Node || h.State != "" && t.Label(id) == h.State, row >= 44 && slot >= 26)
		}
	}
	if total := int(f.End - f.Root); total > n {
		c.Tag(canvas.Pt(area.Centre().X, area.Bottom()-14), canvas.Font(13, c.Dim), "The first "+lab.Count(n)+" of "+lab.Plural(total, "node"))
	}
	return func(p canvas.Point) search.NodeID {
		for id := f.Root; id < last; id++ {
			if where(id).Around(max(min(width, 40), height, 8), max(height, 8)).Has(p) {
				return id
			}
		}
		return search.None
	}
}

func (t *Trace) drawNode(c *canvas.Canvas, r canvas.Rect, f *search.Frame, id search.NodeID, lit, numbered bool) {
	style, name, fate := canvas.Font(min(r.H*0.56, 14), c.Pruned), "", f.Fate(id)
	if r.H >= 13 && t.Picture == nil {
		letters := []rune(t.Title(id))
		for len(letters) > 1 && c.Width(string(letters), style) > r.W-6 {
			letters = letters[:min(len(letters)-1, 12)]
		}
		name = string(letters)
	}
	r = r.Centre().Around(min(max(c.Width(name, style)+10, r.H), r.W), r.H)
	if t.Picture != nil && r.H >= 13 {
		drawPicture(c, r, t.Picture(id), fate, id == t.shown(*f), lit)
	} else if fate >= search.Replaced {
		c.Fill(r, r.H/2, c.Tint(c.Pruned, 0.14))
		if lit {
			c.Outline(r.Inset(-3, -3), r.H, 2, c.Text)
		}
		c.Segment(canvas.Pt(r.X+r.W*0.1, r.Bottom()-r.H*0.1), canvas.Pt(r.Right()-r.W*0.1, r.Y+r.H*0.1), 1, canvas.Fade(c.Pruned, 0.75))
	} else {
		if fate == search.Goal {
			c.Outline(r.Inset(-4, -4), r.H, 2.5, c.Goal)
		}
		style.Color = bead(c, r, look{fate != search.Waiting, fate == search.Waiting, id == t.shown(*f), lit})
	}
	if name != "" {
		c.Label(r.Centre(), style, name)
	}
	if n := t.Node(id); numbered && t.Algorithm.Order >= lab.ByG || numbered && t.Strategy.Informed {
		key := map[lab.Order]float64{lab.ByG: n.G, lab.ByH: n.H, lab.ByF: n.G + n.H, lab.ByNewest: n.G + n.H}[t.Algorithm.Order]
		text := lab.Number(key)
		if t.Algorithm.Order == lab.ByItsOwnRule {
			text = "h " + lab.Number(n.H)
		}
		c.Tag(canvas.Pt(r.Centre().X, r.Bottom()+9), canvas.Font(11, c.Dim), text)
	}
}

// drawActions names the arcs that have a name and room for it, those on the path first.
func (t *Trace) drawActions(c *canvas.Canvas, root search.NodeID, onPath []bool, where func(search.NodeID) canvas.Point) {
	style, taken := canvas.Font(11, c.Dim), []canvas.Rect{}
	for _, first := range []bool{true, false} {
		for i := 1; i < len(onPath) && len(taken) < 200; i++ {
			id := root + search.NodeID(i)
			at := where(t.Tree.Node(id).Parent).Lerp(where(id), 0.6)
			if onPath[i] != first || !c.Visible().Has(at) || slices.ContainsFunc(taken, func(r canvas.Rect) bool { return r.Has(at) }) {
				continue
			}
			name := t.Action(id)
			taken = append(taken, at.Around(2*c.Width(name, style)+12, 24))
			if name != "to "+t.Title(id) {
				c.Tag(at, style, name)
			}
		}
	}
}
