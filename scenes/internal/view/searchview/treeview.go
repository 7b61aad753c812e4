package searchview

import (
	"math"
	"slices"
	"sort"
	"time"

	"searchlab/ai/search"
	"searchlab/scenes/internal/canvas"
)

const maxTreeNodes = 6000

// A TreeView is how a search tree is looked at. Its zero value keeps the nodes readable, and follows the current one.
type TreeView struct {
	Whole   bool // fit it all in, and then move by the camera
	Camera  canvas.Camera
	Lit     Highlight
	Elapsed time.Duration // since the last frame; nodes glide to their places

	Large  bool // is set if the whole tree would be too small to read
	Moving bool // and this while nodes are on their way
	at     []canvas.Point
	of     *Trace
	root   search.NodeID
}

// A Highlight picks out a node with its path, or every node of a state.
type Highlight struct {
	Node  search.NodeID
	State string
}

// A tidyTree is the layout of one round's first nodes, in slots and rows.
type tidyTree struct {
	root search.NodeID
	at   []canvas.Point
	size canvas.Point
}

func (t *Trace) layOut(tree *tidyTree, root search.NodeID, n int) {
	if tree.root == root && len(tree.at) == n {
		return
	}
	children := make([][]int, n+1) // the first is above them all, since a search from both ends has several roots
	for i := range n {
		parent := max(t.Tree.Node(root+search.NodeID(i)).Parent-root+1, 0)
		children[parent] = append(children[parent], i+1)
	}
	if t.Strategy.Reverse { // draw them as listed, not as pushed
		for _, below := range children {
			slices.Reverse(below)
		}
	}
	at, size := canvas.Tidy(children)
	for i := range at {
		at[i].Y--
	}
	*tree = tidyTree{root, at[1:], size.Sub(canvas.Pt(0, 1))}
}

// spacing returns the least and the most room for a node.
func (t *Trace) spacing() (least, most canvas.Point) {
	switch {
	case t.Picture != nil:
		return canvas.Pt(58, 96), canvas.Pt(114, 130)
	case len(t.Title(0)) > 3:
		return canvas.Pt(54, 52), canvas.Pt(90, 100)
	}
	return canvas.Pt(28, 46), canvas.Pt(84, 110)
}

// place returns where each node goes, and the room that one has.
func (t *Trace) place(area canvas.Rect, v *TreeView, f search.Frame) (at []canvas.Point, cell canvas.Point) {
	room, n := area.Inset(8, 6), min(int(f.End-f.Root), maxTreeNodes)
	least, most := t.spacing()
	fit := func(tree *tidyTree) canvas.Point { return canvas.Pt(room.W/tree.size.X, room.H/tree.size.Y) }
	readable := func(tree *tidyTree) bool { return fit(tree).X >= least.X && fit(tree).Y >= least.Y }

	// If the round's whole tree fits, its nodes never move. Otherwise the tree is laid out as it stands.
	last := sort.Search(t.Steps()+1, func(step int) bool { return t.Tree.At(step).Root > f.Root }) - 1
	tree := &t.final
	t.layOut(tree, f.Root, min(int(t.Tree.At(last).End-f.Root), 300))
	if len(tree.at) < max(n, 2) || len(tree.at) == 300 || !readable(tree) {
		tree = &t.tree
		t.layOut(tree, f.Root, n)
	}
	v.Large = !readable(tree)
	zoom, focus := v.Camera.Zoom(), int(max(t.shown(f), f.Root)-f.Root)
	cell = canvas.Pt(min(fit(tree).X, most.X), min(fit(tree).Y, most.Y))
	if v.Whole || focus >= n {
		cell = canvas.Pt(min(fit(tree).X*zoom, most.X*max(zoom/4, 1)), min(fit(tree).Y*zoom, most.Y*max(zoom/4, 1)))
	} else {
		cell = canvas.Pt(max(cell.X, least.X), max(cell.Y, least.Y))
	}
	full := v.Camera.Apply(room)
	corner := canvas.Pt(full.Centre().X-cell.X*(tree.size.X-1)/2, full.Y+cell.Y*0.4)
	if !v.Whole && focus < n {
		hidden := canvas.Pt(cell.X*tree.size.X-room.W, cell.Y*tree.size.Y-room.H)
		if hidden.X > 0 {
			corner.X = room.X + cell.X/2 - min(max((tree.at[focus].X+0.5)*cell.X-room.W/2, 0), hidden.X)
		}
		corner.Y -= max(min((tree.at[focus].Y+2)*cell.Y-room.H*0.9, hidden.Y), 0)
	}
	for _, p := range tree.at[:n] {
		at = append(at, corner.Add(canvas.Pt(p.X*cell.X, p.Y*cell.Y)))
	}
	return v.glide(t, f.Root, at), cell
}

// glide moves each node part of the way from where it was last drawn. A new one comes out of its parent.
func (v *TreeView) glide(t *Trace, root search.NodeID, to []canvas.Point) []canvas.Point {
	v.Moving = false
	if v.of == t && v.root == root && !v.Whole && len(to)-len(v.at) < 40 {
		for i := range to {
			if parent := t.Tree.Node(root + search.NodeID(i)).Parent; i == len(v.at) && parent != search.None {
				v.at = append(v.at, v.at[parent-root])
			}
			if i < len(v.at) && v.at[i].Sub(to[i]).Len() > 0.5 {
				to[i], v.Moving = to[i].Lerp(v.at[i], math.Exp(-14*v.Elapsed.Seconds())), true
			}
		}
	}
	v.of, v.root, v.at = t, root, to
	return to
}

// TreeZoom returns how many doublings make the nodes of the tree last drawn readable.
func (t *Trace) TreeZoom(area canvas.Rect) float64 {
	return min(math.Ceil(math.Log2(max(t.tree.size.X*60/area.W, t.tree.size.Y*60/area.H, 1))), 12)
}
