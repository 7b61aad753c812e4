package gameview

import (
	"slices"

	"searchlab/game/tictactoe"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/games"
)

// TicTacToeCell returns one of the nine squares of a board drawn in r.
func TicTacToeCell(r canvas.Rect, cell int) canvas.Rect {
	return canvas.Rc(r.X+r.W*float64(cell%3)/3, r.Y+r.H*float64(cell/3)/3, r.W/3, r.H/3)
}

// TicTacToe draws a board. The mark in the newest cell is grown by 0 to 1.
func TicTacToe(c *canvas.Canvas, r canvas.Rect, b tictactoe.Board, newest int, grown, opacity float64) {
	width, rule := max(r.W*0.017, 1), canvas.Fade(canvas.Mix(c.Line, c.Dim, 0.25), opacity)
	for _, t := range []float64{1.0 / 3, 2.0 / 3} {
		c.Segment(canvas.Pt(r.X+r.W*t, r.Y), canvas.Pt(r.X+r.W*t, r.Bottom()), width, rule)
		c.Segment(canvas.Pt(r.X, r.Y+r.H*t), canvas.Pt(r.Right(), r.Y+r.H*t), width, rule)
	}
	for cell := range 9 {
		size := 1.0
		if cell == newest {
			size = canvas.Ease(grown * 2)
		}
		TicTacToeMark(c, TicTacToeCell(r, cell), b.Mark(cell), size, opacity)
	}
	if from, to, won := b.Line(); won && grown > 0.4 {
		p, q := TicTacToeCell(r, from).Centre(), TicTacToeCell(r, to).Centre()
		p, q = p.Lerp(q, -0.14), p.Lerp(q, 1.14)
		c.Segment(p, p.Lerp(q, canvas.Ease((grown-0.4)/0.6)), max(r.W*0.028, 1.5), canvas.Fade(c.Text, opacity))
	}
}

// TicTacToeMark draws an X, an O or nothing.
func TicTacToeMark(c *canvas.Canvas, cell canvas.Rect, mark byte, size, opacity float64) {
	width := max(cell.W*0.1, 1.5)
	switch mark {
	case 'X':
		c.Cross(cell.Centre(), cell.W*0.25*size, width, canvas.Fade(c.Frontier, opacity))
	case 'O':
		c.Ring(cell.Centre(), cell.W*0.33*size, width, canvas.Fade(c.Explored, opacity))
	}
}

// A Spot is where a node of a tree was drawn.
type Spot struct {
	Node int
	canvas.Rect
	Unfolded bool // its children are drawn too
}

// TicTacToeTree draws three layers of a search. If the third will not fit, only
// the part under one child is drawn: the one chosen, or else the one that matters now.
func TicTacToeTree(c *canvas.Canvas, r canvas.Rect, s games.Story[tictactoe.Board, int], step, chosen int) []Spot {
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
		TicTacToe(c, spot.Inset(spot.W/11, spot.W/11), s.Nodes[spot.Node].State, -1, 1, opacity)
		Verdict(c, canvas.Pt(spot.Centre().X, spot.Bottom()+size*0.9), min(size, max(spot.W/3.4, 8)), look)
		if style := canvas.Font(size, c.Text); look.Window != "" && spot.Node == 0 {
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
