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

// The parts of a board's width.
const (
	boardRim    = 0.025
	boardCorner = 0.05
)

// boardMargin is the room left around a board that shares its stage.
const boardMargin = 6

// homeTint is how much of the goal's colour a tile has when it is in its place.
const homeTint = 0.3

// TileCell returns one cell of a puzzle drawn in r.
func TileCell(r canvas.Rect, side, cell int) canvas.Rect {
	r = r.Inset(r.W*boardRim, r.W*boardRim)
	size := r.W / float64(side)
	return canvas.Rc(r.X+size*float64(cell%side), r.Y+size*float64(cell/side), size, size)
}

// Tiles draws a position on its way from another: glide runs from 0 to 1.
func Tiles(c *canvas.Canvas, r canvas.Rect, p puzzle.Puzzle, before, now puzzle.Tiles, glide float64) {
	const tileSide = 0.93 // of its cell
	c.Fill(r, r.W*boardCorner, c.Panel)
	for cell := range p.Side * p.Side {
		tile := now.At(cell)
		if tile == 0 {
			continue
		}
		from := TileCell(r, p.Side, before.Find(tile))
		to := TileCell(r, p.Side, cell)
		at := from.Centre().Lerp(to.Centre(), canvas.Ease(glide))
		drawTile(c, at, to.W*tileSide, tile, p.To.At(cell) == tile)
	}
}

func drawTile(c *canvas.Canvas, at canvas.Point, side float64, tile int, atHome bool) {
	const smallestNumberedTile, smallestText = 11, 8
	box, corner := at.Around(side, side), side*0.13
	c.Fill(box, corner, c.Line)
	if atHome {
		c.Fill(box, corner, c.Tint(c.Goal, homeTint))
		c.Outline(box, corner, max(side*0.025, 1), c.Goal)
	}
	if side >= smallestNumberedTile {
		c.Label(at, canvas.Font(max(side*0.44, smallestText), c.Text).In(canvas.Bold), strconv.Itoa(tile))
	}
}

// squares fits n squares into r, in rows, each with a strip for a few words under it.
func squares(r canvas.Rect, n int, largest, strip float64) []canvas.Rect {
	rowsFor := func(columns int) float64 { return math.Ceil(float64(n) / float64(columns)) }
	side, columns := 0.0, 1
	for tried := 1; tried <= n; tried++ {
		if fits := min(r.W/float64(tried), r.H/rowsFor(tried)-strip, largest); fits >= side {
			side, columns = fits, tried
		}
	}

	block := r.Centre().Around(side*float64(columns), (side+strip)*rowsFor(columns))
	margin := side * 0.06
	boxes := make([]canvas.Rect, n)
	for i := range boxes {
		x := block.X + side*float64(i%columns)
		y := block.Y + (side+strip)*float64(i/columns)
		boxes[i] = canvas.Rc(x, y, side, side).Inset(margin, margin)
	}
	return boxes
}

// PuzzleLayout divides a stage into the large board and the room beside it.
func PuzzleLayout(r canvas.Rect) (board, beside canvas.Rect) {
	const ofWidth, ofHeight, margin, largestSide = 0.46, 0.72, 14, 420
	room := r.CutAlong(ofWidth, ofHeight).Inset(margin, margin)
	side := min(room.W, room.H, largestSide)
	return room.Centre().Around(side, side), r.Inset(boardMargin, boardMargin)
}

// Storyboard draws the page of a path's positions that holds a step.
// It returns the first step on that page, and where each position is.
func Storyboard(
	c *canvas.Canvas, r canvas.Rect, p puzzle.Puzzle, path []puzzle.Tiles, step int,
) (first int, boxes []canvas.Rect) {
	const smallestSide, largestSide = 62, 120
	perPage := max(int(r.W/smallestSide)*int(r.H/smallestSide), 1)
	first = step / perPage * perPage
	boxes = squares(r, min(len(path), perPage), largestSide, 0)
	boxes = boxes[:min(len(path)-first, perPage)]

	for i, box := range boxes {
		position := path[first+i]
		Tiles(c, box, p, position, position, 1)
		if first+i == step {
			c.Halo(box, canvas.TagCorner, 2, 2, c.Accent)
		}
	}
	return first, boxes
}

// SolutionCaption explains one move of a path.
func SolutionCaption(path []puzzle.Tiles, step int) string {
	if step == 0 {
		return "The start. " + words.Plural(len(path)-1, "move") + " to go."
	}
	oldBlank := path[step-1].Find(0)
	return fmt.Sprintf("Move %d of %d: slide tile %d.", step, len(path)-1, path[step].At(oldBlank))
}

// SolutionFilm films the moves of a path.
func SolutionFilm(p puzzle.Puzzle, path []puzzle.Tiles, ending string) canvas.Film {
	return canvas.Film{
		Steps:  len(path) - 1,
		Aspect: 2,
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
		},
	}
}

// PuzzleTraces draws the position that each search has just explored. One
// search has the head of its frontier beside it.
func PuzzleTraces(c *canvas.Canvas, r canvas.Rect, traces []*Trace, step int) {
	const laneAspect = 1.25
	for i, pane := range lanes(c, r, traces, laneAspect, step) {
		t, board := traces[i], pane.Inset(boardMargin, boardMargin).Fit(1, 1)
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
		c.Outline(board, board.W*boardCorner, 2, c.Accent)
	}
}

func (t *Trace) drawFrontier(c *canvas.Canvas, r canvas.Rect, f search.Frame) {
	const shown, titleHeight, largestSide, strip = 9, 24, 140, 18
	title := canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold)
	c.Write(r.CutTop(titleHeight), canvas.Centre, title, "FRONTIER, NEXT FIRST")

	boxes := squares(r, shown, largestSide, strip)
	for i, id := range t.Next(f, shown) {
		n, box := t.Node(id), boxes[i]
		Tiles(c, box, *t.Problem.Puzzle, t.Tiles(id), t.Tiles(id), 1)
		c.Outline(box, box.W*boardCorner, 1.5, c.Frontier)

		text := "g " + words.Number(n.G)
		if !t.UsesG() {
			text = "depth " + words.Count(int(n.Depth))
		} else if t.UsesH() {
			text += "  h " + words.Number(n.H)
		}
		under := canvas.Rc(box.X, box.Bottom(), box.W, strip+2)
		c.Squeeze(under, canvas.Centre, canvas.Font(canvas.LabelText, c.Dim), text)
	}
}
