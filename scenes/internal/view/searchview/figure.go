package searchview

import (
	"errors"
	"fmt"
	"math"

	"searchlab/ai/search"
	"searchlab/game/graph"
	"searchlab/game/grid"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
)

// The most that a figure holds. More could not be read on any page.
const (
	mostFigureStates = 150
	mostFigureArcs   = 600
	mostFigureNodes  = 500
)

// paperGoalReach is how far outside a goal its second ring is, in a figure.
const paperGoalReach = 3.5

// figuresOf gives a film its figures. A puzzle has none.
func figuresOf(traces []*Trace) func(canvas.FigureKind) (canvas.Figure, error) {
	if traces[0].Problem.Puzzle != nil {
		return nil
	}
	return func(kind canvas.FigureKind) (canvas.Figure, error) {
		if len(traces) > 1 && kind != canvas.QuestionFigure {
			return nil, errors.New("a race has several answers and several trees, and a figure shows only one search")
		}
		return traces[0].figure(kind)
	}
}

// figure draws the search's problem, its answer or its tree, as far as it has run.
// The question is the same for every search of one problem.
func (t *Trace) figure(kind canvas.FigureKind) (canvas.Figure, error) {
	p := t.Problem
	answered := kind == canvas.AnswerFigure && t.Status() == search.Solved
	switch {
	case kind == canvas.TreeFigure:
		return t.treeFigure()
	case p.Maze != nil:
		var path []grid.Cell
		if answered {
			path = t.Cells(t.Goal())
		}
		return mazeview.Figure(p.Maze, path)
	case TreeOnly(p):
		return nil, errors.New("this problem has too many states to draw, so its only figure is the search tree")
	}

	var path map[int]bool
	if answered {
		path = t.arcsTo(t.Goal(), p.Drawn().Arcs)
	}
	return graphFigure(p.Drawn(), t.drawnHeuristic(), path)
}

// GraphFigure draws a graph for a printed page, with its costs and its h.
func GraphFigure(g *graph.Graph) (canvas.Figure, error) { return graphFigure(g, "", nil) }

func graphFigure(g *graph.Graph, heuristic string, path map[int]bool) (canvas.Figure, error) {
	if len(g.States) == 0 {
		return nil, errors.New("this graph has no states to draw")
	}
	if len(g.States) > mostFigureStates || len(g.Arcs) > mostFigureArcs {
		return nil, fmt.Errorf("this graph has %s and %s, and a figure has room for at most %d states and %d arcs",
			words.Plural(len(g.States), "state"), words.Plural(len(g.Arcs), "arc"), mostFigureStates, mostFigureArcs)
	}

	return func(c *canvas.Canvas) {
		d := placeOnPaper(c, g)
		d.heuristic = heuristic
		looks := make([]look, len(g.States))
		drawing := graphDrawing{Diagram: d, looks: looks, path: path, pathColor: c.Goal, showH: true}
		drawing.draw(c)
	}, nil
}

// placeOnPaper keeps a graph's shape. It makes the graph as small as leaves its labels easy room.
// To fit a page it may crowd them, but no more than can still be read.
func placeOnPaper(c *canvas.Canvas, g *graph.Graph) Diagram {
	const (
		namedRadius, plainRadius = 14, 6
		easyDistance             = 104 // between the two nearest states
		leastDistance            = 46
		labelRoom                = 90 // that the labels at the edges take
		longestSide              = 4000
	)
	extent := Extent(g)
	nearest := nearestStates(g)
	fitting := min((canvas.FigureWidth-labelRoom)/extent.W, (canvas.FigureHeight-labelRoom/2)/extent.H)
	scale := canvas.Clamp(fitting, leastDistance/nearest, easyDistance/nearest)
	scale = min(scale, longestSide/max(extent.W, extent.H))

	d := PlaceGraph(g, extent, extent, canvas.Camera{})
	d.forPaper = true
	d.origin = canvas.Point{}
	d.scale = canvas.Pt(scale, scale)
	d.Area = extent.Centre().Mul(scale).Around(extent.W*scale+longestSide, extent.H*scale+longestSide)

	d.Radius = plainRadius
	if d.inside {
		d.Radius = namedRadius
		for i := range g.States {
			width := c.Width(g.Title(i), canvas.Font(canvas.FigureText, c.Text).In(canvas.Bold))
			d.Radius = max(d.Radius, width/1.7)
		}
	}
	return d
}

// nearestStates returns the least distance between two states that are not in one place.
func nearestStates(g *graph.Graph) float64 {
	nearest := Extent(g).W
	for i, a := range g.States {
		for _, b := range g.States[:i] {
			if distance := math.Hypot(a.X-b.X, a.Y-b.Y); distance > 0 {
				nearest = min(nearest, distance)
			}
		}
	}
	return nearest
}

// reserveLine keeps the labels off a line, if the graph is small enough for that to be quick.
func (d *graphDrawing) reserveLine(from, to canvas.Point) {
	const mostArcs, spot, spots, weight = 50, 8, 3, 2
	if len(d.Arcs) > mostArcs {
		return
	}
	for i := range spots {
		d.labels.Take(from.Lerp(to, float64(i)/spots).Around(spot, spot), weight)
	}
}

// treeFigure draws the last round of the search tree, with room for every name and number.
func (t *Trace) treeFigure() (canvas.Figure, error) {
	f := t.At(t.Steps())
	nodes := int(f.End - f.Root)
	if nodes > mostFigureNodes {
		return nil, fmt.Errorf("this search tree has %s, and a figure has room for at most %d",
			words.Plural(nodes, "node"), mostFigureNodes)
	}
	if nodes == 0 {
		return nil, errors.New("this search made no nodes, so it has no tree to draw")
	}

	return func(c *canvas.Canvas) {
		d := t.placeTreeOnPaper(c, f)
		if f.Status == search.Solved {
			d.markPath(t.Goal())
		}
		d.drawBranches(c, c.Goal)
		if t.Problem.Maze == nil { // a cell's name tells the move that led to it
			d.drawActions(c)
		}
		for id := f.Root; id < f.End; id++ {
			d.drawNode(c, id, false)
		}
	}, nil
}

func (t *Trace) placeTreeOnPaper(c *canvas.Canvas, f search.Frame) *treeDrawing {
	const height, padding, easySlot, plainRow, labelledRow = 24, 12, 56, 46, 64
	var tree tidyTree
	t.layOut(&tree, f.Root, int(f.End-f.Root))
	d := &treeDrawing{Trace: t, frame: f, end: f.End, row: plainRow, width: height, height: height}
	d.onPath = make([]bool, len(tree.at))

	style := canvas.Font(canvas.FigureText, c.Text)
	for id := f.Root; id < f.End; id++ {
		number := d.numberOf(id)
		d.width = max(d.width, c.Width(t.Title(id), style)+padding, c.Width(number, style))
		if number != "" || (id != f.Root && t.Problem.Maze == nil && t.NamesAction(id)) {
			d.row = labelledRow
		}
	}
	d.slot = max(min(canvas.FigureWidth/tree.size.X, easySlot), d.width+canvas.Gap)

	for _, at := range tree.at {
		d.places = append(d.places, canvas.Pt(at.X*d.slot, at.Y*d.row))
	}
	return d
}
