package searchview

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// The sizes of a node of a tree.
const (
	shortestNode   = 2.5
	tallestNode    = 38.0
	tallestPicture = 70.0
	widestNode     = 86
)

// The least room in which each detail of a tree is drawn.
const (
	heightForDashes = 12
	heightForName   = 13
	slotForNumber   = 26
	rowForNumber    = 44
	rowForAction    = 60
)

// A treeDrawing is the first nodes of a search tree, placed on a canvas.
type treeDrawing struct {
	*Trace
	frame  search.Frame
	end    search.NodeID  // the first node that is not drawn
	places []canvas.Point // of each node, from the root on
	onPath []bool         // likewise

	slot, row     float64 // the room that a node has
	width, height float64 // and the most that it takes
}

// DrawTree draws the search tree, and returns a function that finds the node under a point.
// A nil view shows the tree whole.
func (t *Trace) DrawTree(
	c *canvas.Canvas, area canvas.Rect, v *TreeView, step int,
) func(canvas.Point) search.NodeID {
	const overhang = 40 // a node whose centre is this far outside may still show
	defer c.Clip(area)()
	if v == nil {
		v = &TreeView{Whole: true, Lit: NoHighlight()}
	}
	f := t.At(step)
	d := t.newTreeDrawing(area, v, f)

	pathEnd, pathColor := t.shown(f), c.Accent
	if v.Lit.Node != search.None {
		pathEnd, pathColor = v.Lit.Node, c.Text
	} else if f.Status == search.Solved {
		pathColor = c.Goal
	}
	d.markPath(pathEnd)

	d.drawBranches(c, pathColor)
	if d.row >= rowForAction {
		d.drawActions(c)
	}
	for id := f.Root; id < d.end; id++ {
		if area.Inset(-overhang, -overhang).Has(d.where(id)) {
			d.drawNode(c, id, t.IsLit(v.Lit, id))
		}
	}
	if d.end < f.End {
		all := words.Plural(int(f.End-f.Root), "node")
		footnote(c, area, "The first "+words.Count(len(d.places))+" of "+all)
	}
	return d.nodeAt
}

func (t *Trace) newTreeDrawing(area canvas.Rect, v *TreeView, f search.Frame) *treeDrawing {
	places, cell := t.place(area, v, f)
	tallest := tallestNode
	if t.Picture != nil {
		tallest = tallestPicture
	}
	height := canvas.Clamp(min(cell.X*0.86, cell.Y*0.52), shortestNode, tallest)

	return &treeDrawing{
		Trace:  t,
		frame:  f,
		end:    f.Root + search.NodeID(len(places)),
		places: places,
		onPath: make([]bool, len(places)),
		slot:   cell.X,
		row:    cell.Y,
		width:  canvas.Clamp(cell.X-canvas.TightGap, height, widestNode),
		height: height,
	}
}

func (d *treeDrawing) where(id search.NodeID) canvas.Point { return d.places[id-d.frame.Root] }

// markPath marks the path to a node, if that node is drawn.
func (d *treeDrawing) markPath(to search.NodeID) {
	if to >= d.end {
		return
	}
	for id := to; id != search.None; id = d.Tree.Node(id).Parent {
		d.onPath[id-d.frame.Root] = true
	}
}

// nodeAt returns the node that is under a point, or whose action is named there, or else None.
func (d *treeDrawing) nodeAt(p canvas.Point) search.NodeID {
	const smallestTarget, widestTarget, actionRise, actionHeight = 8, 40, 8, 20
	height := max(d.height, smallestTarget)
	width := max(min(d.width, widestTarget), height)
	for id := d.frame.Root; id < d.end; id++ {
		at := d.where(id)
		action := at.Sub(canvas.Pt(0, d.height/2+actionRise)).Around(d.height, actionHeight)
		onAction := d.row >= rowForAction && action.Has(p)
		if at.Around(width, height).Has(p) || onAction {
			return id
		}
	}
	return search.None
}

func (d *treeDrawing) drawBranches(c *canvas.Canvas, pathColor canvas.Color) {
	const pathWidth, dashWidth, dashPeriod = 3, 1.2, 7
	plainWidth := arcWidth
	if c.Colorless {
		plainWidth = hairWidth
	}

	for id := d.frame.Root + 1; id < d.end; id++ {
		parent := d.Tree.Node(id).Parent
		if parent == search.None {
			continue
		}
		from, to := d.where(parent), d.where(id)
		switch {
		case d.onPath[id-d.frame.Root]:
			c.Segment(from, to, min(d.height/2, pathWidth), pathColor)
		case dropped(d.frame.Fate(id)) && d.height >= heightForDashes:
			c.Dashes(from, to, dashWidth, dashPeriod, canvas.Fade(c.Pruned, 0.7))
		default:
			c.Segment(from, to, min(d.height/4, plainWidth), lineColor(c, 0.3))
		}
	}
}

// drawActions names the branches that have a name and room for it, those on the path first.
// A name sits over the node that it leads to, or one line higher if that place is taken.
func (d *treeDrawing) drawActions(c *canvas.Canvas) {
	const mostNames, rise, lineHeight = 200, 10, 12
	style := canvas.Font(canvas.TinyText, c.Dim)
	var taken []canvas.Rect
	write := func(at canvas.Point, name string) (fitted bool) {
		box := at.Around(c.Width(name, style)+canvas.TightGap, lineHeight)
		if slices.ContainsFunc(taken, box.Overlaps) {
			return false
		}
		taken = append(taken, box)
		c.Tag(at, style, name)
		return true
	}

	for _, onPath := range []bool{true, false} {
		for id := d.frame.Root + 1; id < d.end && len(taken) < mostNames; id++ {
			at := d.where(id).Sub(canvas.Pt(0, d.height/2+rise))
			isRoot := d.Tree.Node(id).Parent == search.None
			if d.onPath[id-d.frame.Root] != onPath || !c.Visible().Has(at) || isRoot {
				continue
			}
			if !d.NamesAction(id) {
				continue
			}
			if name := d.Action(id); !write(at, name) {
				write(at.Sub(canvas.Pt(0, lineHeight+1)), name)
			}
		}
	}
}

func (d *treeDrawing) lookOf(id search.NodeID, lit bool) look {
	fate := d.frame.Fate(id)
	return look{
		explored: fate != search.Waiting && !dropped(fate),
		waiting:  fate == search.Waiting,
		current:  id == d.shown(d.frame),
		lit:      lit,
		backward: d.Node(id).Backward || fate == search.Joined,
		dropped:  dropped(fate),
		goal:     fate == search.Goal,
	}
}

func (d *treeDrawing) drawNode(c *canvas.Canvas, id search.NodeID, lit bool) {
	const padding, numberDrop = 10, 9
	l := d.lookOf(id, lit)
	name, style := d.nameOf(c, id)
	r := d.where(id).Around(canvas.Clamp(c.Width(name, style)+padding, d.height, d.width), d.height)

	switch {
	case d.Picture != nil && d.height >= heightForName:
		drawPicture(c, r, d.Picture(id), l)
	case l.dropped && c.Colorless: // a black stroke would hide the name, so the dashed branch must do
		c.Fill(r, r.H/2, c.Background)
	case l.dropped:
		drawStruckOut(c, r, lit)
		style.Color = c.Pruned
	default:
		if l.goal {
			c.Halo(r, r.H, litReach, goalWidth, c.Goal)
		}
		style.Color = drawBead(c, r, l)
	}
	if name != "" && showsWhole(c, r.Centre(), style, name) {
		c.Label(r.Centre(), style, name)
	}
	if id == d.met(d.frame) {
		diamond(c, r.Centre(), r.H*0.7+meetingReach, c.Text)
	}

	if d.row < rowForNumber || d.slot < slotForNumber {
		return
	}
	below, small := canvas.Pt(r.Centre().X, r.Bottom()+numberDrop), canvas.Font(canvas.SmallText, c.Dim)
	if l.goal {
		below.Y += litReach
	}
	if number := d.numberOf(id); number != "" && showsWhole(c, below, small, number) {
		c.Tag(below, small, number)
	}
}

// showsWhole reports whether a label is clear of the sides of the view. Cut by a side, 21 would read as 1.
func showsWhole(c *canvas.Canvas, at canvas.Point, style canvas.Style, label string) bool {
	half := c.Width(label, style) / 2
	return at.X-half >= c.Visible().X && at.X+half <= c.Visible().Right()
}

// drawStruckOut draws a node that was dropped.
func drawStruckOut(c *canvas.Canvas, r canvas.Rect, lit bool) {
	c.Fill(r, r.H/2, c.Tint(c.Pruned, 0.14))
	if lit {
		c.Halo(r, r.H, litReach-1, litWidth, c.Text)
	}
	across := r.Inset(r.W/10, r.H/10)
	from, to := canvas.Pt(across.X, across.Bottom()), canvas.Pt(across.Right(), across.Y)
	c.Segment(from, to, 1, canvas.Fade(c.Pruned, 0.75))
}

// nameOf returns as much of a node's name as fits on it, which may be none, and the style that it fits in.
func (d *treeDrawing) nameOf(c *canvas.Canvas, id search.NodeID) (string, canvas.Style) {
	const easyPadding, leastPadding = 6, 4
	style := canvas.Font(min(d.height*0.56, canvas.CaptionText), c.Text)
	if d.height < heightForName || d.Picture != nil {
		return "", style
	}

	title := d.Title(id)
	if c.Width(title, style) > d.width-easyPadding {
		style.Size = min(style.Size, canvas.SmallText)
	}
	name := c.Shorten(title, style, d.width-leastPadding)
	if name == "…" {
		name = string([]rune(title)[:1])
	}
	return name, style
}

// numberOf returns the number that decides a node's turn, or nothing if no number does.
func (d *treeDrawing) numberOf(id search.NodeID) string {
	n, order := d.Node(id), d.Algorithm.Order
	unranked := order < algo.ByG && !d.Strategy.Informed
	ownRule := order == algo.ByItsOwnRule
	switch {
	case unranked || d.frame.Fate(id) == search.Joined:
		return ""
	case ownRule && d.Heuristic.Name == "zero":
		return ""
	case ownRule || d.Strategy.LowestHFirst:
		return "h " + words.Number(n.H)
	case order == algo.ByNewest: // IDA* compares f with its bound
		return words.Number(n.G + n.H)
	}
	priority, _ := order.Priority(n)
	return words.Number(priority)
}
