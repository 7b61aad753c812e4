package searchview

import (
	"math"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/grid"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
)

// The parts of a cell's side.
const (
	shadedSide  = 0.94
	shadeCorner = 0.11
	trailWidth  = 0.08
)

const (
	pathTint         = 0.34 // how much of the path's colour its cells have
	backwardTint     = 0.15 // with no colours, how grey the cells of the search from the goal are
	smallestNumbered = 30   // the least side of a cell that holds a number
	smallestHatched  = 4    // and of one that has marks, where there are no colours
	mostTintedCells  = 20_000
	longestFineTrail = 4000 // on a fine board, a longer path is only pixels
)

// shadeColor fades an explored cell's colour out and in again, so that equal costs show as ripples.
func shadeColor(c *canvas.Canvas, shade uint8) (color canvas.Color, opacity float64) {
	const frontierOpacity, faintest, perBand = 0.62, 0.16, 0.042
	backward := shade == onBackwardFrontier || shade >= firstBand+bands
	explored, waiting := sideColors(c, backward)
	if shade < firstBand {
		return waiting, frontierOpacity
	}
	band := float64((shade - firstBand) % bands)
	return explored, faintest + perBand*math.Abs(band-bands/2)
}

// MazeTraces draws one search of a maze, or a race, and returns where each board is.
func MazeTraces(
	c *canvas.Canvas, r canvas.Rect, traces []*Trace, camera canvas.Camera, step int,
) []mazeview.Board {
	var boards []mazeview.Board
	for i, pane := range lanes(c, r, traces, mazeview.Aspect(traces[0].Problem.Maze), step) {
		boards = append(boards, traces[i].drawMaze(c, pane, camera, step))
	}
	return boards
}

// drawMaze rewinds the search to a step, works out each cell's shade, and draws the board.
func (t *Trace) drawMaze(c *canvas.Canvas, area canvas.Rect, camera canvas.Camera, step int) mazeview.Board {
	defer c.Clip(area)()
	b := mazeview.Place(t.Problem.Maze, area, camera)
	f := t.At(step)
	t.markCells(f)

	pathColor := c.Agent
	if f.Status == search.Solved {
		pathColor = c.Goal
	}
	pellets := t.cells.pellets
	if t.Pellets != nil && f.Current != search.None {
		pellets = t.Pellets(f.Current)
	}

	if b.Detailed() || (c.Colorless && b.Size >= smallestHatched) {
		t.drawCells(c, b, pathColor)
	} else {
		t.drawPixels(c, b, pellets, pathColor)
	}
	mazeview.Ends(c, b, pellets, t.cells.goals, b.Start)
	if id := t.met(f); id != search.None {
		diamond(c, b.Centre(grid.Cell(t.Place(id))), max(b.Size*0.55, smallestDiamond), c.Text)
	}
	return b
}

// pixelInputs is all that a board's pixels depend on.
type pixelInputs struct {
	frame search.Frame
	board mazeview.Board
	theme canvas.Theme
}

// drawPixels draws a board whose cells are too small to be shapes.
func (t *Trace) drawPixels(c *canvas.Canvas, b mazeview.Board, pellets []grid.Cell, pathColor canvas.Color) {
	const casingWidth, lineWidth = 5.5, 3
	trail := t.cells.trail
	bright := canvas.Mix(pathColor, c.Text, 0.65) // so that it differs from the frontier in grey, too

	if inputs := (pixelInputs{t.cells.frame, b, c.Theme}); inputs != t.painted {
		t.painted = inputs
		var palette []canvas.Color
		for shade := range uint8(firstBand + 2*bands) {
			palette = append(palette, c.Tint(shadeColor(c, shade)))
		}
		t.pixels.Fill(c, b, t.cells.shades, palette)
		t.pixels.Crowd(c, b, pellets, t.cells.goals)
		for _, cell := range trail {
			t.pixels.Plot(b, cell, bright)
		}
	}

	t.pixels.Draw(c, b)
	if len(trail) < longestFineTrail {
		drawTrail(c, b, trail, casingWidth, c.Background)
		drawTrail(c, b, trail, lineWidth, bright)
	}
}

func drawTrail(c *canvas.Canvas, b mazeview.Board, trail []grid.Cell, width float64, color canvas.Color) {
	if len(trail) > 0 {
		mazeview.Trail(b, b.Centre(trail[0]), trail, func(from, to canvas.Point) {
			c.Segment(from, to, width, color)
		})
	}
}

// drawCells draws a board whose cells are large enough to be shapes, from the floor up.
func (t *Trace) drawCells(c *canvas.Canvas, b mazeview.Board, pathColor canvas.Color) {
	m := &t.cells
	corner := b.Size * shadeCorner
	pathFill := c.Tint(pathColor, pathTint)
	if c.Colorless {
		pathFill = c.Background
	}

	mazeview.ShadedGround(c, b, func() {
		if c.Colorless {
			t.hatchExplored(c, b)
			return
		}
		b.Each(func(cell grid.Cell) {
			if shade := m.shades[cell]; shade >= firstBand {
				mazeview.Shade(c, b, cell, canvas.Fade(shadeColor(c, shade)))
			}
		})
		for _, cell := range m.trail[max(len(m.trail)-mostTintedCells, 0):] {
			mazeview.Shade(c, b, cell, pathFill)
		}
	})

	current, lineColor := grid.Nowhere, c.Accent
	if m.frame.Status == search.Solved {
		lineColor = c.Goal
	} else if len(m.path) > 0 {
		current = m.path[len(m.path)-1]
	}
	lineWidth := max(b.Size*trailWidth, 2)
	drawTrail(c, b, m.trail, lineWidth, lineColor)
	showsCurrent := current != grid.Nowhere && current != b.Start
	if showsCurrent && c.Colorless { // a black square would be a wall
		c.Disc(b.Centre(current), b.Size*shadedSide/2, c.Agent)
	} else if showsCurrent {
		c.Fill(b.Square(current, shadedSide), corner, c.Agent)
		c.Outline(b.Square(current, 1), corner, lineWidth, c.Text) // printed in grey, the fill looks explored
	}

	numbered := b.Size >= smallestNumbered && t.Estimate != nil && !t.Secret
	behind := map[grid.Cell]canvas.Color{} // hides the line under a number
	if numbered {
		for _, cell := range m.trail {
			behind[cell] = pathFill
		}
	}
	b.Each(func(cell grid.Cell) {
		t.outlineIfWaiting(c, &b, cell)
		if numbered && b.Open(cell) && cell != b.Start && b.Items[cell] == grid.Empty {
			t.drawNumber(c, b, cell, cell == current, behind[cell])
		}
	})
}

// hatchExplored marks the explored cells with no colour.
func (t *Trace) hatchExplored(c *canvas.Canvas, b mazeview.Board) {
	b.Each(func(cell grid.Cell) {
		shade := t.cells.shades[cell]
		if shade >= firstBand+bands && t.Strategy.From == search.FromBoth {
			c.Fill(b.Square(cell, 1), 0, c.Tint(c.Goal, backwardTint))
		} else if shade >= firstBand {
			c.Hatch(b.Square(cell, 1), c.Line)
		}
	})
}

func (t *Trace) outlineIfWaiting(c *canvas.Canvas, b *mazeview.Board, cell grid.Cell) {
	shade := t.cells.shades[cell]
	onlyWaiting := shade == onFrontier || shade == onBackwardFrontier
	waitingAgain := t.cells.waiting[cell] > 0 && t.Pellets == nil // with pellets, one cell is many states
	if onlyWaiting || waitingAgain {
		_, color := sideColors(c, shade == onBackwardFrontier || t.Strategy.From == search.FromGoals)
		side := shadedSide
		if c.Colorless { // so that it stands clear of the walls
			side = 0.8
		}
		c.Outline(b.Square(cell, side), b.Size*shadeCorner, max(b.Size*0.05, 1.5), color)
	}
}

// drawNumber writes a cell's number, on a patch of colour if behind is not clear.
func (t *Trace) drawNumber(
	c *canvas.Canvas, b mazeview.Board, cell grid.Cell, current bool, behind canvas.Color,
) {
	const largestSize = 17
	text := t.cellNumber(cell)
	if text == "" {
		return
	}

	style := canvas.Font(min(b.Size*0.29, largestSize), c.Text)
	if current {
		style.Color = c.Ink
	} else if t.cells.shades[cell] == untouched && b.Terrain[cell] == grid.Floor {
		style.Color = c.Dim
	}
	if c.Colorless { // it hides the hatching
		behind = c.Background
	}
	if !current && behind.A > 0 {
		width := min(c.Width(text, style)+canvas.TightGap, b.Size*0.9)
		c.Fill(b.Centre(cell).Around(width, style.Size*1.2), canvas.TagCorner, behind)
	}
	c.Squeeze(b.Square(cell, 0.88), canvas.Centre, style, text)
}

// cellNumber returns what the search orders a cell by: g, h, both, or nothing yet.
func (t *Trace) cellNumber(cell grid.Cell) string {
	if t.cells.shades[cell] == untouched {
		if t.Strategy.Informed {
			return tenths(t.Estimate(cell))
		}
		return ""
	}

	switch n := t.Node(t.cells.node[cell]); {
	case t.Algorithm.Order == algo.ByH:
		return tenths(n.H)
	case t.Strategy.Informed && n.H < 0:
		return tenths(n.G) + "−" + tenths(-n.H)
	case t.Strategy.Informed:
		return tenths(n.G) + "+" + tenths(n.H)
	default:
		return tenths(n.G)
	}
}

// tenths writes a number with one decimal at most, since a cell has room for no more.
func tenths(x float64) string { return words.Number(math.Round(x*10) / 10) }

// Numbers says what the numbers are in cells of some side, or nothing if such cells show none.
func (t *Trace) Numbers(cellSide float64) string {
	switch {
	case t.Secret:
		return ""
	case t.Estimate == nil:
		return "A state is a cell and the pellets left"
	case cellSide < smallestNumbered:
		return ""
	case t.Algorithm.Order == algo.ByH:
		return "A cell shows h"
	case t.Strategy.Informed:
		return "Reached cells show g + h. Others show h"
	case !t.UsesG():
		return "A cell shows the cost to reach it"
	}
	return "A cell shows g, the cost so far"
}
