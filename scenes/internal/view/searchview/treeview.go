package searchview

import (
	"math"
	"slices"
	"sort"
	"time"

	"searchlab/ai/search"
	"searchlab/scenes/internal/canvas"
)

const (
	maxTreeNodes  = 6000 // no more are drawn
	maxStillNodes = 300  // a round that ends with fewer may be laid out once, as it will end
)

// A TreeView is how a search tree is looked at.
// Its zero value keeps the nodes readable, and follows the current one.
type TreeView struct {
	Whole   bool // fit it all in, and then move by the camera
	Camera  canvas.Camera
	Lit     Highlight
	Elapsed time.Duration // since the last frame; nodes glide to their places

	Large  bool // is set if the whole tree would be too small to read
	Moving bool // and this while nodes are on their way

	// Where the nodes were last drawn, and of which search and round.
	at   []canvas.Point
	of   *Trace
	root search.NodeID
}

// A Highlight picks out a node with its path, or every node of a state.
type Highlight struct {
	Node  search.NodeID
	State string
}

// NoHighlight picks out nothing.
func NoHighlight() Highlight { return Highlight{Node: search.None} }

// IsLit reports whether a highlight picks out a node.
func (t *Trace) IsLit(h Highlight, id search.NodeID) bool {
	return id == h.Node || (h.State != "" && t.Label(id) == h.State)
}

// A tidyTree is the layout of one round's first nodes, in slots and rows.
type tidyTree struct {
	root search.NodeID
	at   []canvas.Point
	size canvas.Point
}

// cellIn returns the room that each node has if the whole tree fills a rectangle.
func (tree *tidyTree) cellIn(r canvas.Rect) canvas.Point {
	return canvas.Pt(r.W/tree.size.X, r.H/tree.size.Y)
}

// layOut makes a tree the layout of n nodes from a root on, unless it already is.
func (t *Trace) layOut(tree *tidyTree, root search.NodeID, n int) {
	if tree.root == root && len(tree.at) == n {
		return
	}

	// An extra node stands above them all, since a search from both ends has several roots.
	children := make([][]int, n+1)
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
	case len(t.Title(0)) > longestInsideName:
		return canvas.Pt(54, 52), canvas.Pt(90, 100)
	}
	return canvas.Pt(slotForNumber, 46), canvas.Pt(84, 110)
}

// readable reports whether every node has its least room when a whole tree fills a rectangle.
func (t *Trace) readable(tree *tidyTree, room canvas.Rect) bool {
	least, _ := t.spacing()
	cell := tree.cellIn(room)
	return cell.X >= least.X && cell.Y >= least.Y
}

// layoutFor returns a layout of at least n nodes of a frame's round.
// If the round's final tree fits, that is the one, and so the nodes never move.
func (t *Trace) layoutFor(f search.Frame, n int, room canvas.Rect) *tidyTree {
	nextRound := sort.Search(t.Steps()+1, func(step int) bool { return t.Tree.At(step).Root > f.Root })
	finalNodes := int(t.Tree.At(nextRound-1).End - f.Root)
	if finalNodes >= max(n, 2) && finalNodes < maxStillNodes {
		t.layOut(&t.finalTree, f.Root, finalNodes)
		if t.readable(&t.finalTree, room) {
			return &t.finalTree
		}
	}

	t.layOut(&t.tree, f.Root, n)
	return &t.tree
}

// place returns where each node goes, and the room that one has.
func (t *Trace) place(area canvas.Rect, v *TreeView, f search.Frame) (at []canvas.Point, cell canvas.Point) {
	const marginY, overRoot = 6, 0.4
	room := area.Inset(canvas.Gap, marginY)
	n := min(int(f.End-f.Root), maxTreeNodes)
	tree := t.layoutFor(f, n, room)
	v.Large = !t.readable(tree, room)

	focus := int(max(t.shown(f), f.Root) - f.Root)
	following := !v.Whole && focus < n
	least, most := t.spacing()
	cell = tree.cellIn(room)
	if following {
		cell = canvas.Pt(canvas.Clamp(cell.X, least.X, most.X), canvas.Clamp(cell.Y, least.Y, most.Y))
	} else {
		zoom := v.Camera.Zoom()
		most = most.Mul(max(zoom/4, 1))
		cell = canvas.Pt(min(cell.X*zoom, most.X), min(cell.Y*zoom, most.Y))
	}

	full := v.Camera.Apply(room)
	corner := canvas.Pt(full.Centre().X-cell.X*(tree.size.X-1)/2, full.Y+cell.Y*overRoot)
	if following {
		corner = tree.scrollTo(focus, corner, cell, room)
	}
	for _, p := range tree.at[:n] {
		at = append(at, corner.Add(canvas.Pt(p.X*cell.X, p.Y*cell.Y)))
	}
	return v.glide(t, f.Root, at), cell
}

// scrollTo moves the corner of a tree that is too large for its room, so that a node and its children show.
func (tree *tidyTree) scrollTo(node int, corner, cell canvas.Point, room canvas.Rect) canvas.Point {
	if hidden := cell.X*tree.size.X - room.W; hidden > 0 {
		toCentre := (tree.at[node].X+0.5)*cell.X - room.W/2
		corner.X = room.X + cell.X/2 - canvas.Clamp(toCentre, 0, hidden)
	}

	hidden := max(cell.Y*tree.size.Y-room.H, 0)
	toShowChildren := (tree.at[node].Y+2)*cell.Y - room.H*0.9
	corner.Y -= canvas.Clamp(toShowChildren, 0, hidden)
	return corner
}

// glide moves each node part of the way from where it was last drawn. A new one comes out of its parent.
func (v *TreeView) glide(t *Trace, root search.NodeID, to []canvas.Point) []canvas.Point {
	const mostNewNodes, speed, nearEnough = 40, 14, 0.5
	v.Moving = false
	sameTree := v.of == t && v.root == root
	if sameTree && !v.Whole && len(to)-len(v.at) < mostNewNodes {
		wayLeft := math.Exp(-speed * v.Elapsed.Seconds())
		for i := range to {
			parent := t.Tree.Node(root + search.NodeID(i)).Parent
			if i == len(v.at) && parent != search.None {
				v.at = append(v.at, v.at[parent-root])
			}
			if i < len(v.at) && v.at[i].Sub(to[i]).Len() > nearEnough {
				to[i] = to[i].Lerp(v.at[i], wayLeft)
				v.Moving = true
			}
		}
	}

	v.of = t
	v.root = root
	v.at = to
	return to
}

// TreeZoom returns how many doublings make the nodes of the tree last drawn readable.
func (t *Trace) TreeZoom(area canvas.Rect) float64 {
	const readableCell, mostDoublings = 60, 12
	zoom := max(t.tree.size.X*readableCell/area.W, t.tree.size.Y*readableCell/area.H, 1)
	return min(math.Ceil(math.Log2(zoom)), mostDoublings)
}
