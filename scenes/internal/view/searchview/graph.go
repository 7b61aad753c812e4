package searchview

import (
	"math"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// Limits that keep a frame quick, however large the graph.
const (
	mostArcShapes   = 18_000
	mostStateShapes = 24_000
)

// When there is room for labels.
const (
	smallestLabelledRadius = 5.5
	smallestRadiusWithH    = 8.5 // below it, h shows only where the search has been
	mostAlwaysLabelled     = 40  // states
	mostLabelledArcs       = 6000
	widestLabel            = 130
)

// The measures of a graph's lines and marks.
const (
	hairWidth    = 1
	arcWidth     = 1.5
	pathArcWidth = 3.5
	startOffset  = 10 // from the start's rim to the middle of the arrow that points at it
)

// A graphDrawing is a diagram, and what a search has made of it.
type graphDrawing struct {
	Diagram
	looks     []look       // of each state
	path      map[int]bool // the arcs to draw in pathColor
	pathColor canvas.Color
	showH     bool

	labels canvas.LabelRoom
}

// Graph draws a graph on which no search is running.
func Graph(c *canvas.Canvas, d Diagram) {
	drawing := graphDrawing{Diagram: d, looks: make([]look, len(d.States)), showH: true}
	drawing.draw(c)
}

func (d *graphDrawing) draw(c *canvas.Canvas) {
	defer c.Clip(d.Area)()
	limit := len(c.Ops) + mostArcShapes
	for i := 0; i < len(d.Arcs) && len(c.Ops) < limit; i++ {
		d.drawArc(c, i, d.plainWidth(), lineColor(c, 0.45))
	}
	cutShort := len(c.Ops) >= limit
	for i := range d.Arcs {
		if d.path[i] {
			d.drawArc(c, i, pathArcWidth, d.pathColor)
		}
	}

	d.labels = canvas.LabelRoom{Area: d.Area}
	if d.showLabels() {
		d.drawCosts(c)
	}
	d.reserveStates()

	d.showH = d.showH && d.hasEstimates()
	for i := 0; i < len(d.States) && len(c.Ops) < limit+mostStateShapes; i++ {
		d.drawState(c, i)
	}
	if cutShort {
		footnote(c, d.Area, "The graph is too large to draw. Zoom in")
	}
}

func (d *Diagram) plainWidth() float64 {
	if d.forPaper {
		return hairWidth
	}
	return arcWidth
}

// showLabels reports whether there is room for every name and cost.
func (d *Diagram) showLabels() bool {
	largeStates := d.Radius >= smallestLabelledRadius
	fewStates := len(d.States) <= mostAlwaysLabelled
	return (largeStates || fewStates || d.forPaper) && len(d.Arcs) < mostLabelledArcs
}

// labelSize follows the size of the states, but stays readable for as long as it can.
func (d *Diagram) labelSize() float64 {
	const smallest, largest = 8, 17
	if d.forPaper {
		return canvas.FigureText
	}

	inProportion := d.Radius * 0.7
	readable := min(d.Radius*1.7, canvas.TinyText)
	if len(d.States) <= mostAlwaysLabelled {
		const shareOfRoom = 0.025
		inProportion = max(inProportion, min(math.Sqrt(d.Area.W*d.Area.H)*shareOfRoom, canvas.BodyText))
	}
	return canvas.Clamp(max(inProportion, readable), smallest, largest)
}

func (d *Diagram) hasEstimates() bool {
	for i := range d.States {
		if d.H(d.heuristic, i) != 0 {
			return true
		}
	}
	return false
}

// drawArc draws a line from each of an arc's states to its middle.
func (d *Diagram) drawArc(c *canvas.Canvas, arc int, width float64, color canvas.Color) {
	const longestHead = 11
	a, middle := d.Arcs[arc], d.Middle(arc)
	if a.From == a.To {
		bottom := d.At(a.From).Y - d.Radius*0.6
		drawLoop(c, middle, bottom, width, color)
		return
	}

	head := min(d.Radius*0.5+3, longestHead)
	if d.forPaper {
		head = longestHead + width - 2 // a thick line must not swallow it
	}
	for _, state := range []int{a.From, a.To} {
		outwards := middle.Sub(d.At(state)).Angle()
		end := d.At(state).Add(canvas.Polar(d.rim(state), outwards))
		hasHead := state == a.To
		if a.Both {
			hasHead = d.directed
		}
		if hasHead {
			c.Wedge(end.Add(canvas.Polar(head/2, outwards)), head, head*0.85, outwards+math.Pi, 0, color)
			end = end.Add(canvas.Polar(head*0.8, outwards))
		}
		c.Segment(end, middle, width, color)
	}
}

// rim returns how far from a state's centre its arcs end.
func (d *Diagram) rim(state int) float64 {
	switch {
	case !d.forPaper:
		return d.Radius + 1
	case d.States[state].Goal:
		return d.Radius + paperGoalReach
	}
	return d.Radius
}

// drawLoop draws an arc from a state to itself, as a ring with an arrowhead on its right.
func drawLoop(c *canvas.Canvas, top canvas.Point, bottom, width float64, color canvas.Color) {
	const headLength, headBase, headAngle = 9, 8, 1.8
	radius := (bottom - top.Y) / 2
	centre := canvas.Pt(top.X, (top.Y+bottom)/2)
	c.Ring(centre, radius, width, color)
	c.Wedge(centre.Add(canvas.Pt(radius-1, 3)), headLength, headBase, headAngle, 0, color)
}

// drawCosts writes the cost of each arc, unless they are all 1, and keeps the labels off the arcs.
func (d *graphDrawing) drawCosts(c *canvas.Canvas) {
	const spot, fromRim = 8, 10
	const middleWeight, endWeight = 0.1, 0.15 // a label may cover a line, though it would rather not
	const costWeight = canvas.TextWeight      // a covered cost cannot be guessed
	size := d.labelSize()
	style := canvas.Font(size-0.5, canvas.Mix(c.Dim, c.Text, 0.5))
	weighted := slices.ContainsFunc(d.Arcs, func(a graph.Arc) bool { return a.Cost != 1 })

	for i, a := range d.Arcs {
		middle := d.Middle(i)
		d.labels.Take(middle.Around(spot, spot), middleWeight)
		if weighted {
			cost := words.Number(a.Cost)
			at := d.CostAt(i)
			c.Tag(at, style, cost)
			d.labels.Take(at.Around(c.Width(cost, style)+canvas.TightGap, size), costWeight)
		}
		for _, state := range []int{a.From, a.To} {
			outwards := middle.Sub(d.At(state)).Angle()
			nearEnd := d.At(state).Add(canvas.Polar(d.Radius+fromRim, outwards))
			d.labels.Take(nearEnd.Around(spot, spot), endWeight)
			if d.forPaper {
				d.reserveLine(nearEnd, middle)
			}
		}
	}
}

// reserveStates keeps the labels off the states, and off the arrow at the start.
func (d *graphDrawing) reserveStates() {
	const arrowSide = 14
	if d.showLabels() {
		side := 2*d.Radius + canvas.TightGap
		for i := range d.States {
			d.labels.Take(d.At(i).Around(side, side), 1)
		}
	}
	if at, ok := d.Where(d.Start); ok {
		d.labels.Take(at.Sub(canvas.Pt(d.Radius+startOffset, 0)).Around(arrowSide, arrowSide), 1)
	}
}

func (d *graphDrawing) drawState(c *canvas.Canvas, state int) {
	const arrowLength, arrowBase = 12, 13
	at, l := d.At(state), d.looks[state]
	l.goal = d.States[state].Goal
	if l.goal && d.forPaper {
		c.Ring(at, d.rim(state), hairWidth, c.Goal)
	} else if l.goal && d.pictures == nil {
		c.Ring(at, d.Radius+goalReach, goalWidth, c.Goal)
	}
	if state == d.Start {
		c.Wedge(at.Sub(canvas.Pt(d.Radius+startOffset, 0)), arrowLength, arrowBase, 0, 0, c.Accent)
	}

	box := at.Around(2*d.Radius, 2*d.Radius)
	if d.pictures != nil {
		drawPicture(c, box, d.pictures[state], l)
		return
	}
	ink := drawBead(c, box, l)

	// With little room, only the states that the search has come to are labelled.
	touched := l != look{}
	worthALabel := touched && !d.inside && len(d.States) <= mostAlwaysLabelled
	if d.Area.Has(at) && (d.showLabels() || worthALabel) {
		d.labelState(c, state, ink, touched)
	}
}

// labelState writes a state's name, in it or beside it, and its h.
func (d *graphDrawing) labelState(c *canvas.Canvas, state int, ink canvas.Color, touched bool) {
	type line struct {
		text  string
		style canvas.Style
	}
	at, size := d.At(state), d.labelSize()

	var beside []line
	if name := d.Title(state); d.inside {
		style := canvas.Font(d.Radius*0.85, ink).In(canvas.Bold)
		if d.forPaper {
			style.Size = size
		}
		c.Squeeze(at.Around(1.75*d.Radius, 0), canvas.Centre, style, name)
	} else if name != "" {
		style := canvas.Font(size, c.Text)
		for _, part := range d.nameLines(c, name, style) {
			beside = append(beside, line{part, style})
		}
	}
	roomForH := touched || d.Radius >= smallestRadiusWithH || d.inside || d.forPaper
	if d.showH && d.showLabels() && roomForH {
		h := "h " + words.Number(d.H(d.heuristic, state))
		if d.forPaper {
			h = "h=" + words.Number(d.H(d.heuristic, state))
		}
		beside = append(beside, line{h, canvas.Font(size-1, c.Explored)})
	}

	width, leading := 0.0, size*1.1
	for _, l := range beside {
		width = max(width, c.Width(l.text, l.style))
	}
	box := d.labels.Beside(at, d.Radius+goalReach, width, leading*float64(len(beside)))
	for _, l := range beside {
		c.Tag(box.CutTop(leading).Centre(), l.style, l.text)
	}
}

// nameLines breaks a name at its first space if it would take much of the picture's width.
func (d *Diagram) nameLines(c *canvas.Canvas, name string, style canvas.Style) []string {
	const mostOfWidth = 0.16
	if !d.forPaper {
		name = c.Shorten(name, style, widestLabel)
	}
	if c.Width(name, style) <= d.Area.W*mostOfWidth {
		return []string{name}
	}
	return strings.SplitN(name, " ", 2)
}
