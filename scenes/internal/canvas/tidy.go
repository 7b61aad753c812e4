package canvas

import "slices"

// Tidy lays out a tree after Reingold and Tilford (1981): each subtree is pushed
// as near to its left neighbour as their outlines allow, and each parent is
// centred over its children. Node 0 is the root, and children have larger
// numbers than their parent. The results are in slots and rows, from 0.
func Tidy(children [][]int) (at []Point, size Point) {
	at = make([]Point, len(children))
	outlines := make([]outline, len(children))

	// From the leaves up, each node is placed relative to its parent.
	for node, below := range slices.Backward(children) {
		var o outline
		for _, child := range below {
			at[child].X = o.join(outlines[child])
		}
		if len(below) > 0 {
			middle := at[below[len(below)-1]].X / 2
			for _, child := range below {
				at[child].X -= middle
			}
			o.shift -= middle
		}
		o.rows = append(o.rows, [2]float64{-o.shift, -o.shift})
		outlines[node] = o
	}

	// From the root down, those offsets add up to places.
	whole := outlines[0]
	for row := range whole.rows {
		at[0].X = max(at[0].X, -whole.edge(row, left))
	}
	for node, below := range children {
		for _, child := range below {
			at[child] = at[node].Add(Pt(at[child].X, 1))
		}
		size = Pt(max(size.X, at[node].X+1), max(size.Y, at[node].Y+1))
	}
	return at, size
}

// An outline is the leftmost and rightmost node in each row of some subtrees, the deepest row first.
type outline struct {
	rows  [][2]float64
	shift float64 // is added to them all
}

// The sides of a row.
const left, right = 0, 1

// edge returns where one side of a row is. Rows count from the top.
func (o outline) edge(row, side int) float64 { return o.rows[len(o.rows)-1-row][side] + o.shift }

// join adds a subtree on the right, and returns how far it had to move.
func (o *outline) join(next outline) (moved float64) {
	shared := min(len(o.rows), len(next.rows))
	for row := range shared {
		moved = max(moved, o.edge(row, right)+1-next.edge(row, left))
	}
	next.shift += moved

	// The deeper outline is kept, and takes the other's outer side in the rows that they share.
	deeper, other := *o, next
	side := right
	if len(next.rows) > len(o.rows) {
		deeper, other = next, *o
		side = left
	}
	for row := range shared {
		deeper.rows[len(deeper.rows)-1-row][side] = other.edge(row, side) - deeper.shift
	}
	*o = deeper
	return moved
}
