package searchview

import (
	"fmt"
	"math"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
)

// A cell's shade: untouched, on a frontier, or explored, in one of some bands of g. A search from the goal has its own.
const (
	untouched = iota
	onFrontier
	onBackwardFrontier
	firstBand
	bands = 16
)

// cellMarks is what a search has made of each cell by some step.
type cellMarks struct {
	frame   search.Frame
	shades  []uint8
	node    []search.NodeID // the one that speaks for the cell, if it is not untouched
	waiting []int32         // how many of its nodes are on the frontier
	open    []search.NodeID // the frontier
	branch  []search.NodeID // from the root to the node that is shown
	path    []grid.Cell     // and its cells
	trail   []grid.Cell     // as many of those as need drawing

	pellets, goals []grid.Cell
}

// mark brings the cells to a frame. Going forward it reads only the old frontier, and what is new.
func (t *Trace) mark(f search.Frame) {
	m, maze := &t.cells, t.Problem.Maze
	if f == m.frame {
		return
	} else if m.shades == nil {
		n := len(maze.Terrain)
		m.shades, m.node, m.waiting = make([]uint8, n), make([]search.NodeID, n), make([]int32, n)
		m.pellets, m.goals = maze.Find(grid.Pellet), maze.Find(grid.Goal)
	}
	perBand := 1 / float64(max((maze.W+maze.H)/40, 1))
	from, open := m.frame.End, m.open
	m.open = m.open[:0]
	if f.Explored < m.frame.Explored || f.Root != m.frame.Root || f.Explored == m.frame.Explored && (f.End < from || f.Frontier > m.frame.Frontier) {
		from, open = f.Root, nil
		clear(m.shades)
		clear(m.waiting)
	}
	for _, id := range open {
		cell := t.Place(id)
		m.waiting[cell] = 0
		if m.shades[cell] < firstBand {
			m.shades[cell] = untouched
		}
	}
	read := func(id search.NodeID) {
		switch fate := f.Fate(id); fate {
		case search.Waiting:
			m.open = append(m.open, id)
		case search.Expanded, search.AtLimit, search.Goal:
			if cell := t.Place(id); m.shades[cell] < firstBand || id > m.node[cell] {
				node := t.Tree.Node(id)
				m.node[cell], m.shades[cell] = id, uint8(firstBand+int(node.G*perBand)%bands)+bands*sideOf(node)
			}
		}
	}
	for _, id := range open {
		read(id)
	}
	for id := from; id < f.End; id++ {
		read(id)
	}
	for _, id := range m.open {
		cell := t.Place(id)
		m.waiting[cell]++
		if m.shades[cell] == untouched {
			m.node[cell], m.shades[cell] = id, onFrontier+sideOf(t.Tree.Node(id))
		}
	}
	m.frame = f
	t.follow(t.shown(f))
	m.trail = m.path
	if t.Repeats == search.NoCheck {
		m.trail = untilRetraced(m.path)
	}
}

// untilRetraced cuts a path after its last new move. Tree search may go round one loop a million times.
func untilRetraced(path []grid.Cell) []grid.Cell {
	made, end := map[[2]grid.Cell]bool{}, min(len(path), 1)
	for i := 1; i < len(path); i++ {
		if move := [2]grid.Cell{path[i-1], path[i]}; !made[move] {
			made[move], end = true, i+1
		}
	}
	return path[:end]
}

// follow makes the path end at a node. It climbs only as far as the old path, which may be a million cells long.
func (t *Trace) follow(id search.NodeID) {
	m := &t.cells
	if id == search.None || t.Algorithm.Needs != algo.Nothing && t.Problem.Maze.Diagonal { // jumps pass over cells
		m.branch, m.path = nil, t.Cells(id)
		return
	}
	old, n := len(m.branch), int(t.Tree.Node(id).Depth)+1
	m.branch, m.path = slices.Grow(m.branch, max(n-old, 0))[:n], slices.Grow(m.path, max(n-old, 0))[:n]
	for i := n - 1; i >= old || i >= 0 && m.branch[i] != id; i-- {
		m.branch[i], m.path[i], id = id, grid.Cell(t.Place(id)), t.Tree.Node(id).Parent
	}
}

// shadeColor fades an explored cell's colour out and in again, so that equal costs show as ripples.
func shadeColor(c *canvas.Canvas, shade uint8) (color canvas.Color, opacity float64) {
	explored, waiting := sideColors(c, shade == onBackwardFrontier || shade >= firstBand+bands)
	if shade < firstBand {
		return waiting, 0.62
	}
	return explored, 0.16 + 0.042*math.Abs(float64((shade-firstBand)%bands)-bands/2)
}

func sideOf(n search.Node) uint8 {
	if n.Backward {
		return 1
	}
	return 0
}

// MazeTraces draws one search of a maze, or a race, and returns where each board is.
func MazeTraces(c *canvas.Canvas, r canvas.Rect, traces []*Trace, camera canvas.Camera, step int) []mazeview.Board {
	var boards []mazeview.Board
	for i, pane := range Lanes(c, r, traces, mazeview.Aspect(traces[0].Problem.Maze), step) {
		boards = append(boards, traces[i].drawMaze(c, pane, camera, step))
	}
	return boards
}

func (t *Trace) drawMaze(c *canvas.Canvas, area canvas.Rect, camera canvas.Camera, step int) mazeview.Board {
	defer c.Clip(area)()
	b, f := mazeview.Place(t.Problem.Maze, area, camera), t.At(step)
	t.mark(f)
	path, color := t.cells.trail, c.Agent
	if f.Status == search.Solved {
		color = c.Goal
	}

	pellets := t.cells.pellets
	if t.Pellets != nil && f.Current != search.None {
		pellets = t.Pellets(f.Current)
	}
	if b.Detailed() {
		t.drawCells(c, b, path, color)
	} else {
		t.drawPixels(c, b, pellets, path, color)
	}
	mazeview.Ends(c, b, pellets, t.cells.goals, b.Start)
	if id := t.met(f); id != search.None {
		diamond(c, b.Centre(grid.Cell(t.Place(id))), max(b.Size*0.55, 8), c.Text)
	}
	return b
}

// A sight is all that a board's pixels depend on.
type sight struct {
	frame search.Frame
	board mazeview.Board
	theme canvas.Theme
}

func (t *Trace) drawPixels(c *canvas.Canvas, b mazeview.Board, pellets, path []grid.Cell, color canvas.Color) {
	bright := canvas.Mix(color, c.Text, 0.65) // so that it differs from the frontier in grey, too
	if now := (sight{t.cells.frame, b, c.Theme}); now != t.painted {
		t.painted = now
		var palette []canvas.Color
		for shade := range uint8(firstBand + 2*bands) {
			palette = append(palette, c.Tint(shadeColor(c, shade)))
		}
		t.pixels.Fill(c, b, t.cells.shades, palette)
		t.pixels.Crowd(c, b, pellets, t.cells.goals)
		for _, cell := range path {
			t.pixels.Plot(b, cell, bright)
		}
	}
	t.pixels.Draw(c, b)
	if len(path) > 0 && len(path) < 4000 {
		for i, ink := range []canvas.Color{c.Background, bright} {
			mazeview.Trail(b, b.Centre(path[0]), path, func(from, to canvas.Point) { c.Segment(from, to, 5.5-2.5*float64(i), ink) })
		}
	}
}

func (t *Trace) drawCells(c *canvas.Canvas, b mazeview.Board, path []grid.Cell, color canvas.Color) {
	m, radius := &t.cells, b.Size*0.17
	solved, current := m.frame.Status == search.Solved, grid.Nowhere
	if len(path) > 0 && !solved {
		current = m.path[len(m.path)-1]
	}
	mazeview.Water(c, b)
	b.Each(func(cell grid.Cell) {
		if shade := m.shades[cell]; shade >= firstBand {
			c.Fill(b.Square(cell, 0.94), radius, canvas.Fade(shadeColor(c, shade)))
		}
	})
	numbered := b.Size >= 30 && t.Estimate != nil && !t.Secret
	for _, cell := range path[max(len(path)-20000, 0):] {
		c.Fill(b.Square(cell, 0.94), radius, c.Tint(color, 0.34))
	}
	mazeview.Ripples(c, b)
	mazeview.Walls(c, b)
	line := c.Accent
	if solved {
		line = c.Goal
	}
	if len(path) > 0 {
		mazeview.Trail(b, b.Centre(path[0]), path, func(from, to canvas.Point) { c.Segment(from, to, max(b.Size*0.08, 2), line) })
	}
	behind := map[grid.Cell]canvas.Color{} // hides the line under a number
	if numbered {
		for _, cell := range path {
			behind[cell] = c.Tint(color, 0.34)
		}
	}
	if current != grid.Nowhere && current != b.Start {
		c.Fill(b.Square(current, 0.94), radius, c.Agent)
		c.Outline(b.Square(current, 1), radius, max(b.Size*0.08, 2), c.Text) // in grey, yellow is like explored
	}
	b.Each(func(cell grid.Cell) {
		if shade := m.shades[cell]; shade != untouched && shade < firstBand || m.waiting[cell] > 0 && t.Pellets == nil {
			_, color := sideColors(c, shade == onBackwardFrontier || t.Strategy.From == search.FromGoals)
			c.Outline(b.Square(cell, 0.94), radius, max(b.Size*0.05, 1.5), color)
		}
		if numbered && b.Open(cell) && cell != b.Start && b.Items[cell] == grid.Empty {
			t.drawNumber(c, b, cell, cell == current, behind[cell])
		}
	})
}

// drawNumber writes what the search orders a cell by: g, h or both.
func (t *Trace) drawNumber(c *canvas.Canvas, b mazeview.Board, cell grid.Cell, current bool, behind canvas.Color) {
	short := func(x float64) string { return words.Number(float64(int64(x*10+0.5)) / 10) }
	style, text := canvas.Font(min(b.Size*0.29, 17), c.Text), ""
	switch n := t.cells.node[cell]; {
	case t.cells.shades[cell] == untouched && !t.Strategy.Informed:
		return
	case t.cells.shades[cell] == untouched:
		style.Color, text = c.Dim, short(t.Estimate(cell))
	case t.Algorithm.Order == algo.ByH:
		text = short(t.Node(n).H)
	case t.Strategy.Informed:
		text = short(t.Node(n).G) + "+" + short(t.Node(n).H)
	default:
		text = short(t.Node(n).G)
	}
	if current {
		style.Color = c.Ink
	} else if behind.A > 0 {
		c.Fill(b.Centre(cell).Around(min(c.Width(text, style)+4, b.Size*0.9), style.Size*1.2), 4, behind)
	}
	c.Squeeze(b.Square(cell, 0.88), canvas.Centre, style, text)
}

// Numbers says what the numbers in the cells are.
func (t *Trace) Numbers() string {
	switch {
	case t.Secret:
		return ""
	case t.Estimate == nil:
		return "A state is a cell and the pellets left"
	case t.Algorithm.Order == algo.ByH:
		return "Cells show h"
	case t.Strategy.Informed:
		return "Cells show g + h, or h until reached"
	}
	return "Cells show g, the cost so far"
}

// Describe tells what the search knew of a cell when it was last drawn.
func (t *Trace) Describe(cell grid.Cell) string {
	m := t.Problem.Maze
	if t.Secret || t.cells.shades == nil || t.cells.shades[cell] == untouched {
		return ""
	}
	id := t.cells.node[cell]
	n := t.Node(id)
	text := fmt.Sprintf("%s, %s: g = %s",
		m.Name(cell), []string{"on the frontier", "explored"}[min(t.cells.shades[cell]/firstBand, 1)], words.Number(n.G))
	if t.Strategy.Informed {
		text += ", h = " + words.Number(n.H)
	}
	if n.Backward {
		return text + "\nReached from the goal, so g is the cost to that"
	} else if n.Parent == search.None {
		return text + "\nThe start: it has no parent"
	}
	action := m.Heading(grid.Cell(t.Place(n.Parent)), cell).Word()
	return text + fmt.Sprintf("\nParent %s, action %s, step cost %s", t.Label(n.Parent), action, words.Number(n.G-t.Node(n.Parent).G))
}

// Flaws marks where an audit found fault, given where each place is drawn.
func Flaws(c *canvas.Canvas, a run.Audit, radius float64, where func(place int) (canvas.Point, bool)) {
	if v := a.Violation; v != nil {
		from, ok := where(v.Places[0])
		if to, both := where(v.Places[1]); ok && both {
			aside := canvas.Polar(min(to.Sub(from).Len()/4, 18), to.Sub(from).Angle()-math.Pi/2) // clear of the cost
			from, to = from.Add(aside), to.Add(aside)
			c.Segment(from.Lerp(to, 0.3), from.Lerp(to, 0.62), 5, c.Pruned)
			c.Wedge(from.Lerp(to, 0.68), 14, 16, to.Sub(from).Angle(), 0, c.Pruned)
		}
	}
	if o := a.Overestimate; o != nil {
		if at, ok := where(o.Place); ok {
			c.Ring(at, radius+5, 3, c.Pruned)
			c.Disc(at.Add(canvas.Polar(radius+4, -0.8)), 9, c.Pruned)
			c.Label(at.Add(canvas.Polar(radius+4, -0.8)), canvas.Font(canvas.BodyText, c.Background).In(canvas.Bold), "!")
		}
	}
}
