package graphtab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A card holds the fields of one state or arc.
type card struct {
	state, arc int // one is -1
	of         *graph.Graph
	rect       canvas.Rect
	problem    error
	recorded   bool // all its changes are one step of undo

	typing string       // the field being typed in
	before *graph.Graph // and the graph before that began
}

func (e *graphEditor) openCard(state, arc int) {
	e.card = &card{state: state, arc: arc, of: e.Graph}
	e.Shell.UI().Edit(e.fields(e.card)[0])
}

// alter makes a change from a card, which stays open. Each keystroke in a field
// starts again from the graph as it was before the first, so a refused text leaves nothing behind.
func (e *graphEditor) alter(c *card, field string, err error, edit func(*graph.Graph)) {
	if c.of != e.Graph {
		return
	}

	if field == "" || field != c.typing {
		c.typing = field
		c.before = c.of
	}
	c.problem = err
	if err != nil {
		edit = func(*graph.Graph) {}
	}

	if !c.recorded {
		e.History().Edit()
	}
	e.amend(c.before, edit)
	c.of = e.Graph
	c.recorded = true
}

// entered goes on from a field, unless there is a complaint about it.
func (e *graphEditor) entered(c *card, field int, text string) {
	switch fields := e.fields(c); {
	case c.problem != nil && c.typing == fields[field].Name:
		fields[field].Value = text
		e.Shell.UI().Mend(fields[field])
	case field+1 < len(fields):
		e.Shell.UI().Edit(fields[field+1])
	default:
		e.card = nil
	}
}

func (e *graphEditor) fields(c *card) []ui.Field {
	if c.arc >= 0 {
		setCost := func(g *graph.Graph, cost float64) { g.Arcs[c.arc].Cost = cost }
		return []ui.Field{e.amountField(c, 0, "cost", c.of.Arcs[c.arc].Cost, setCost)}
	}

	heuristic := "" // This is the graph's first, which has no name.
	if heuristicIndex(c.of, e.heuristic) >= 0 {
		heuristic = e.heuristic
	}
	setH := func(g *graph.Graph, h float64) { g.SetH(heuristic, c.state, h) }
	hField := e.amountField(c, 1, cmp.Or(heuristic, "h"), c.of.H(heuristic, c.state), setH)
	return []ui.Field{e.nameField(c), hField}
}

// amountField holds a cost or an h. place counts the card's fields from 0.
func (e *graphEditor) amountField(c *card, place int, name string, value float64,
	set func(*graph.Graph, float64)) ui.Field {
	return ui.Field{
		Name:  name,
		Value: strconv.FormatFloat(value, 'f', -1, 64),
		Enter: func(text string) { e.entered(c, place, text) },
		Change: func(text string) {
			amount, err := graph.ParseAmount(text, "the "+name)
			e.alter(c, name, err, func(g *graph.Graph) { set(g, amount) })
		},
	}
}

func (e *graphEditor) nameField(c *card) ui.Field {
	return ui.Field{
		Name:  "name",
		Value: c.of.Title(c.state),
		Enter: func(text string) { e.entered(c, 0, text) },
		Change: func(text string) {
			name := strings.TrimSpace(text)
			e.alter(c, "name", checkName(c.of, c.state, name), func(g *graph.Graph) { rename(g, c.state, name) })
		},
	}
}

// checkName says why a state cannot have a name.
func checkName(g *graph.Graph, state int, name string) error {
	if name == "" {
		return errors.New("a state needs a name")
	}
	hasIt := func(s graph.State) bool { return s.Name == name || g.Labels[s.Name] == name }
	if other := slices.IndexFunc(g.States, hasIt); other >= 0 && other != state {
		return fmt.Errorf("another state is called %s", name)
	}
	return nil
}

// rename also makes a state called G the goal, if there is none yet.
func rename(g *graph.Graph, state int, name string) {
	delete(g.Labels, g.States[state].Name)
	g.States[state].Name = name
	if name == "G" && len(g.Goals()) == 0 {
		g.SetGoals(state)
	}
}

func (e *graphEditor) cardChips(c *card) []ui.Item {
	chip := func(label string, on bool, edit func(*graph.Graph)) ui.Item {
		return ui.Item{Label: label, On: on, Do: func() { e.alter(c, "", nil, edit) }}
	}
	erase := ui.Item{Label: "Erase", Do: func() { e.erase(c.state, c.arc) }}

	if c.arc >= 0 {
		both := c.of.Arcs[c.arc].Both
		flip := func(g *graph.Graph) {
			g.Arcs[c.arc].Both = !both
			e.twoWay = !both
		}
		return []ui.Item{chip("Two-way", both, flip), erase}
	}

	isGoal := c.of.States[c.state].Goal
	goalsAfterClick := slices.DeleteFunc(c.of.Goals(), func(s int) bool { return s == c.state })
	if !isGoal {
		goalsAfterClick = append(goalsAfterClick, c.state)
	}
	return []ui.Item{
		chip("Start", c.of.Start == c.state, func(g *graph.Graph) { g.Start = c.state }),
		chip("Goal", isGoal, func(g *graph.Graph) { g.SetGoals(goalsAfterClick...) }),
		erase,
	}
}

// The sizes of a card's parts, in points.
const (
	cardWidth       = 210
	emptyCardHeight = 56
	fieldHeight     = 38
	complaintHeight = 44
)

// drawCard puts the card beside the graph, where it hides nothing that is being drawn.
func (e *graphEditor) drawCard(d searchview.Diagram, stage canvas.Rect) {
	u, c := e.Shell.UI(), e.card
	var anchor canvas.Point
	if c.arc >= 0 {
		anchor = d.CostAt(c.arc)
	} else {
		anchor = d.At(c.state)
	}

	fields := e.fields(c)
	height := emptyCardHeight + fieldHeight*float64(len(fields))
	if c.problem != nil {
		height += complaintHeight
	}
	room := stage.Inset(canvas.TightGap, canvas.TightGap)
	left := min(d.Area.Right()+canvas.Gap, room.Right()-cardWidth)
	top := max(min(anchor.Y-height/2, room.Bottom()-height), room.Y)
	c.rect = canvas.Rc(left, top, cardWidth, height)

	u.Dashes(anchor, canvas.Pt(left, c.rect.Centre().Y), 1, 8, u.Dim)
	u.Ring(anchor, max(d.Radius+3, arcRingRadius), 2, u.Text)
	u.Fill(c.rect, canvas.PanelCorner, u.Panel)
	u.Outline(c.rect, canvas.PanelCorner, 1, u.Dim)

	r := c.rect.Inset(canvas.WideGap, canvas.WideGap)
	for _, f := range fields {
		row := r.CutTop(ui.ChipHeight)
		r.CutTop(6)
		u.Write(row.CutLeft(48), canvas.Left, canvas.Font(canvas.BodyText, u.Dim), f.Name)
		u.TextField(row, f)
	}
	u.Row(r.CutBottom(ui.ChipHeight), canvas.Left, e.cardChips(c)...)
	if c.problem != nil {
		u.Paragraph(r, canvas.Left, canvas.Font(canvas.LabelText, u.Pruned), words.Sentence(c.problem.Error())+".")
	}
}
