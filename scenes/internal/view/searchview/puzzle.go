package searchview

import (
	"fmt"
	"math"
	"strconv"

	"searchlab/ai/search"
	"searchlab/game/puzzle"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// TileCell returns one cell of a puzzle drawn in r.
func TileCell(r canvas.Rect, side, cell int) canvas.Rect {
	r = r.Inset(r.W*0.025, r.W*0.025)
	size := r.W / float64(side)
	return canvas.Rc(r.X+size*float64(cell%side), r.Y+size*float64(cell/side), size, size)
}

// Tiles draws a position on its way from another: glide runs from 0 to 1.
func Tiles(c *canvas.Canvas, r canvas.Rect, p puzzle.Puzzle, before, now puzzle.Tiles, glide float64) {
	c.Fill(r, r.W*0.05, c.Panel)
	for cell := range p.Side * p.Side {
		tile := now.At(cell)
		if tile == 0 {
			continue
		}
		box := TileCell(r, p.Side, cell)
		at := TileCell(r, p.Side, before.Find(tile)).Centre().Lerp(box.Centre(), canvas.Ease(glide))
		box = at.Around(box.W*0.93, box.W*0.93)
		c.Fill(box, box.W*0.13, c.Line)
		if p.To.At(cell) == tile {
			c.Fill(box, box.W*0.13, c.Tint(c.Goal, 0.3))
			c.Outline(box, box.W*0.13, max(box.W*0.025, 1), c.Goal)
		}
		if box.W >= 11 {
			c.Label(at, canvas.Font(max(box.W*0.44, 8), c.Text).In(canvas.Bold), strconv.Itoa(tile))
		}
	}
}

// squares fits n squares into r, in rows, each with a strip for a few words under it.
func squares(r canvas.Rect, n int, largest, strip float64) []canvas.Rect {
	side, cols := 0.0, 1
	for k := 1; k <= n; k++ {
		if s := min(r.W/float64(k), r.H/math.Ceil(float64(n)/float64(k))-strip, largest); s >= side {
			side, cols = s, k
		}
	}
	block := r.Centre().Around(side*float64(cols), (side+strip)*math.Ceil(float64(n)/float64(cols)))
	boxes := make([]canvas.Rect, n)
	for i := range boxes {
		boxes[i] = canvas.Rc(block.X+side*float64(i%cols),
			block.Y+(side+strip)*float64(i/cols), side, side).Inset(side*0.06, side*0.06)
	}
	return boxes
}

// PuzzleLayout divides a stage into the large board and the room beside it.
func PuzzleLayout(r canvas.Rect) (board, beside canvas.Rect) {
	left := r.CutAlong(0.46, 0.72).Inset(14, 14)
	side := min(left.W, left.H, 420)
	return left.Centre().Around(side, side), r.Inset(6, 6)
}

// Storyboard draws the positions of a path around the one at a step, and returns where each is.
func Storyboard(c *canvas.Canvas, r canvas.Rect, p puzzle.Puzzle, path []puzzle.Tiles, step int) (first int, boxes []canvas.Rect) {
	page := max(int(r.W/62)*int(r.H/62), 1)
	first = step / page * page
	boxes = squares(r, min(len(path), page), 120, 0)[:min(len(path)-first, page)]
	for i, box := range boxes {
		Tiles(c, box, p, path[first+i], path[first+i], 1)
		if first+i == step {
			c.Outline(box.Inset(-2, -2), 6, 2, c.Accent)
		}
	}
	return first, boxes
}

// SolutionCaption explains one move of a path.
func SolutionCaption(path []puzzle.Tiles, step int) string {
	if step == 0 {
		return "The start. " + words.Plural(len(path)-1, "move") + " to go."
	}
	return fmt.Sprintf("Move %d of %d: slide tile %d.", step, len(path)-1, path[step].At(path[step-1].Find(0)))
}

// SolutionFilm films the moves of a path.
func SolutionFilm(p puzzle.Puzzle, path []puzzle.Tiles, ending string) canvas.Film {
	return canvas.Film{Steps: len(path) - 1, Aspect: 2,
		Caption: func(step int) string {
			if step >= len(path)-1 {
				return ending
			}
			return SolutionCaption(path, step)
		},
		Stage: func(c *canvas.Canvas, r canvas.Rect, step int) {
			board, beside := PuzzleLayout(r)
			step = min(step, len(path)-1)
			Tiles(c, board, p, path[step], path[step], 1)
			Storyboard(c, beside, p, path, step)
		}}
}

// PuzzleTraces draws the position that each search has just explored. One
// search has the head of its frontier beside it.
func PuzzleTraces(c *canvas.Canvas, r canvas.Rect, traces []*Trace, step int) {
	for i, pane := range Lanes(c, r, traces, 1.25, step) {
		t, board := traces[i], pane.Inset(6, 6).Fit(1, 1)
		f, p := t.At(step), *t.Problem.Puzzle
		if len(traces) == 1 {
			var beside canvas.Rect
			board, beside = PuzzleLayout(pane)
			t.drawFrontier(c, beside, f)
		}
		now := p.From
		if f.Current != search.None {
			now = t.Tiles(f.Current)
		}
		Tiles(c, board, p, now, now, 1)
		c.Outline(board, board.W*0.05, 2, c.Accent)
	}
}

func (t *Trace) drawFrontier(c *canvas.Canvas, r canvas.Rect, f search.Frame) {
	const shown = 9
	c.Write(r.CutTop(24), canvas.Centre, canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold), "FRONTIER, NEXT FIRST")
	boxes := squares(r, shown, 140, 18)
	for i, id := range t.Next(f, shown) {
		n, box := t.Node(id), boxes[i]
		Tiles(c, box, *t.Problem.Puzzle, t.Tiles(id), t.Tiles(id), 1)
		c.Outline(box, box.W*0.05, 1.5, c.Frontier)
		text := "g " + words.Number(n.G)
		if t.Strategy.Informed {
			text += "  h " + words.Number(n.H)
		}
		c.Squeeze(canvas.Rc(box.X, box.Bottom(), box.W, 20), canvas.Centre, canvas.Font(canvas.LabelText, c.Dim), text)
	}
}
