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
		c.typing, c.before = field, c.of
	}
	c.problem = err
	if err != nil {
		edit = func(*graph.Graph) {}
	}
	if !c.recorded {
		e.History().Edit()
	}
	e.amend(c.before, edit)
	c.of, c.recorded = e.Graph, true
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
	enter := func(field int) func(string) { return func(text string) { e.entered(c, field, text) } }
	amount := func(field int, name string, value float64, set func(*graph.Graph, float64)) ui.Field {
		return ui.Field{Name: name, Value: strconv.FormatFloat(value, 'f', -1, 64), Enter: enter(field), Change: func(text string) {
			x, err := graph.ParseAmount(text, "the "+name)
			e.alter(c, name, err, func(g *graph.Graph) { set(g, x) })
		}}
	}
	if c.arc >= 0 {
		return []ui.Field{amount(0, "cost", c.of.Arcs[c.arc].Cost, func(g *graph.Graph, x float64) { g.Arcs[c.arc].Cost = x })}
	}
	named := e.heuristic
	if !slices.ContainsFunc(c.of.Heuristics, func(h graph.Heuristic) bool { return h.Name == named }) {
		named = ""
	}
	h := amount(1, cmp.Or(named, "h"), c.of.H(named, c.state), func(g *graph.Graph, x float64) { g.SetH(named, c.state, x) })

	return []ui.Field{{Name: "name", Value: c.of.Title(c.state), Enter: enter(0), Change: func(text string) {
		name := strings.TrimSpace(text)
		var err error
		if other := slices.IndexFunc(c.of.States, func(s graph.State) bool { return s.Name == name || c.of.Labels[s.Name] == name }); name == "" {
			err = errors.New("a state needs a name")
		} else if other >= 0 && other != c.state {
			err = fmt.Errorf("another state is called %s", name)
		}
		e.alter(c, "name", err, func(g *graph.Graph) {
			delete(g.Labels, g.States[c.state].Name)
			g.States[c.state].Name = name
			if name == "G" && len(g.Goals()) == 0 {
				g.SetGoals(c.state)
			}
		})
	}}, h}
}

func (e *graphEditor) cardChips(c *card) []ui.Item {
	chip := func(label string, on bool, edit func(*graph.Graph)) ui.Item {
		return ui.Item{Label: label, On: on, Do: func() { e.alter(c, "", nil, edit) }}
	}
	remove := ui.Item{Label: "Erase", Do: func() { e.erase(c.state, c.arc) }}
	if c.arc >= 0 {
		a := c.of.Arcs[c.arc]
		return []ui.Item{chip("Two-way", a.Both, func(g *graph.Graph) { g.Arcs[c.arc].Both, e.twoWay = !a.Both, !a.Both }), remove}
	}
	goal, others := c.of.States[c.state].Goal, slices.DeleteFunc(c.of.Goals(), func(s int) bool { return s == c.state })
	if !goal {
		others = append(others, c.state)
	}
	return []ui.Item{chip("Start", c.of.Start == c.state, func(g *graph.Graph) { g.Start = c.state }),
		chip("Goal", goal, func(g *graph.Graph) { g.SetGoals(others...) }), remove}
}

// drawCard puts the card beside the graph, where it hides nothing that is being drawn.
func (e *graphEditor) drawCard(d searchview.Diagram, stage canvas.Rect) {
	u, c := e.Shell.UI(), e.card
	var anchor canvas.Point
	if c.arc >= 0 {
		anchor = d.Middle(c.arc)
	} else {
		anchor = d.At(c.state)
	}
	fields := e.fields(c)
	height := 56 + 38*float64(len(fields))
	if c.problem != nil {
		height += 44
	}
	r := canvas.Rc(min(d.Area.Right()+8, stage.Right()-214),
		max(min(anchor.Y-height/2, stage.Bottom()-height-4), stage.Y+4), 210, height)
	c.rect = r
	u.Dashes(anchor, canvas.Pt(r.X, r.Centre().Y), 1, 8, u.Dim)
	u.Ring(anchor, max(d.Radius+3, 13), 2, u.Text)
	u.Fill(r, 12, u.Panel)
	u.Outline(r, 12, 1, u.Dim)
	r = r.Inset(12, 12)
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
