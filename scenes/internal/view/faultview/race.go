package faultview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/homework/searchcheck"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/searchview"
)

// The measures of a frontier's list.
const (
	frontierTitleHeight = 26
	frontierRowHeight   = 32
	mostFrontierRows    = 5
)

// racePicture shows their plan and a right one on the smallest graph, above the two frontiers.
func racePicture(race searchcheck.Race) Picture {
	g, err := graph.ParseDOT(textfile.File{Name: "counterexample.dot", Text: race.DOT}, textfile.Answers{})
	if err != nil || len(race.Moments) == 0 {
		return Picture{}
	}
	momentAt := func(step int) searchcheck.Moment { return race.Moments[min(step, len(race.Moments)-1)] }

	p := Picture{Draw: func(c *canvas.Canvas, r canvas.Rect, step int) {
		searchview.ComparePlans(c, r, g, comparison(&c.Theme, race, momentAt(step)))
	}}
	if rows := frontierRows(race.Moments); rows > 0 {
		p.BelowHeight = frontierTitleHeight + float64(rows)*frontierRowHeight
		p.Below = func(c *canvas.Canvas, r canvas.Rect, step int) { drawFrontiers(c, r, momentAt(step)) }
	}
	return p
}

func comparison(theme *canvas.Theme, race searchcheck.Race, now searchcheck.Moment) searchview.Comparison {
	right := searchview.Plan{States: race.RightPlan, Label: race.Rival(), Color: theme.Goal}
	theirs := searchview.Plan{States: race.Plan, Label: "yours", Color: theme.Pruned}
	plans := []searchview.Plan{right, theirs}
	if slices.Equal(race.Plan, race.RightPlan) { // the fault is in how it searches
		theirs.Color = theme.Goal
		plans = []searchview.Plan{theirs}
	}

	var waiting []string
	for _, node := range now.Theirs.Nodes {
		waiting = append(waiting, node.State)
	}
	return searchview.Comparison{
		Plans:    plans,
		Current:  now.Expanding,
		Explored: now.Expanded,
		Waiting:  waiting,
		ShowH:    race.Algorithm == "astar",
	}
}

// frontierRows is the same at every step, so that the graph stays put. It is 0 if no frontier is ever known.
func frontierRows(moments []searchcheck.Moment) (rows int) {
	for _, moment := range moments {
		if moment.Theirs.Known || moment.Right.Known {
			rows = max(rows, 1, len(moment.Theirs.Nodes), len(moment.Right.Nodes))
		}
	}
	return min(rows, mostFrontierRows)
}

// A frontierList is one of the two frontiers, as it is drawn.
type frontierList struct {
	searchcheck.Frontier
	titles    []string // of which the first that fits is used
	ifUnknown string
	mark      canvas.Color // round a node that differs
}

func drawFrontiers(c *canvas.Canvas, r canvas.Rect, now searchcheck.Moment) {
	name := "Your frontier"
	if variable := now.Theirs.Variable; variable != "" && !strings.EqualFold(variable, "frontier") {
		name += " (" + variable + ")"
	}
	theirs := frontierList{
		Frontier:  now.Theirs,
		titles:    []string{name + " after this step", name, "Your frontier"},
		ifUnknown: "Searchlab cannot see it.",
		mark:      c.Pruned,
	}
	right := frontierList{
		Frontier:  now.Right,
		titles:    []string{"A right one"},
		ifUnknown: "No right search gets here.",
		mark:      c.Goal,
	}

	between := min(r.W/24, 2*canvas.Margin)
	theirs.draw(c, r.CutLeft((r.W-between)/2))
	r.CutLeft(between)
	right.draw(c, r)
}

func (f frontierList) draw(c *canvas.Canvas, r canvas.Rect) {
	titleStyle := canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold)
	var title string
	for _, candidate := range f.titles {
		title = strings.ToUpper(candidate)
		if c.Width(title, titleStyle) <= r.W {
			break
		}
	}
	c.Squeeze(r.CutTop(frontierTitleHeight), canvas.Left, titleStyle, title)

	note := func(text string) {
		c.Paragraph(r.CutTop(frontierRowHeight), canvas.Left, canvas.Font(canvas.LabelText, c.Dim), text)
	}
	switch {
	case !f.Known:
		note(f.ifUnknown)
	case len(f.Nodes) == 0:
		note("It is empty.")
	}

	shown := f.shown()
	for _, i := range shown {
		f.drawNode(c, r.CutTop(frontierRowHeight).Inset(0, 2), i)
	}
	if hidden := len(f.Nodes) - len(shown); hidden > 0 {
		note(fmt.Sprintf("It has %d more.", hidden))
	}
}

// shown lists the nodes that there is room for. One that differs is the last to be left out.
func (f frontierList) shown() (nodes []int) {
	for i := range f.Nodes {
		nodes = append(nodes, i)
	}
	if len(nodes) <= mostFrontierRows {
		return nodes
	}

	for i := len(nodes) - 1; i > 0 && len(nodes) >= mostFrontierRows; i-- {
		if !f.Nodes[i].Differs {
			nodes = slices.Delete(nodes, i, i+1)
		}
	}
	return nodes[:mostFrontierRows-1]
}

func (f frontierList) drawNode(c *canvas.Canvas, r canvas.Rect, i int) {
	node := f.Nodes[i]
	style := canvas.Font(canvas.LeadText, c.Text)
	c.Fill(r, canvas.RowCorner, c.Background)
	if node.Differs {
		c.Outline(r, canvas.RowCorner, 1.5, f.mark)
		style = style.In(canvas.Bold)
	}

	r = r.Inset(min(r.W/24, canvas.WideGap), 0)
	if node.HasPriority {
		r.CutRight(c.Write(r, canvas.Right, style, words.Number(node.Priority)) + canvas.Gap)
	}

	path := cmp.Or(strings.Join(node.Path, " → "), node.State)
	if c.Width(path, style) > r.W {
		path = cmp.Or(strings.Join(node.Path, " "), node.State)
	}
	c.Squeeze(r, canvas.Left, style, path)

	const next = "is next"
	small := canvas.Font(canvas.SmallText, c.Dim)
	r.CutLeft(c.Width(path, style) + canvas.Gap)
	if i == 0 && f.Ordered && c.Width(next, small) <= r.W {
		c.Write(r, canvas.Left, small, next)
	}
}
