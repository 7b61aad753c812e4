package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

// A direction is which way the arcs of a file go.
type direction string

const (
	unsaid     direction = ""
	oneWay     direction = textfile.OneWay
	twoWay     direction = textfile.TwoWay // an arc is added back where none is listed
	undirected direction = "undirected"    // every arc goes both ways, whatever else is listed
)

// A builder makes a graph from arcs between names, within the limits.
type builder struct {
	file      File
	graph     *graph.Graph
	spellings map[string]int // each name as it was written, to save folding it again
	folded    map[string]int
	lines     []int // where each state is first named
}

func newBuilder(f File) *builder {
	return &builder{
		file:      f,
		graph:     &graph.Graph{Start: -1},
		spellings: map[string]int{},
		folded:    map[string]int{},
	}
}

// find returns the state with a name in any spelling, or -1.
func (b *builder) find(name string) int {
	if i, known := b.spellings[name]; known {
		return i
	}
	if i, known := b.folded[graph.Fold(name)]; known {
		return i
	}
	return -1
}

// state finds a state or adds it. It keeps the spelling that came first.
func (b *builder) state(line int, name string) int {
	if i, known := b.spellings[name]; known {
		return i
	}

	key := graph.Fold(name)
	i, known := b.folded[key]
	if !known {
		i = len(b.graph.States)
		b.folded[key] = i
		b.lines = append(b.lines, line)
		b.graph.States = append(b.graph.States, graph.State{Name: graph.Respell(name), Goal: key == "G"})
	}
	if key == "S" {
		b.graph.Start = i
	}
	b.spellings[name] = i
	return i
}

func (b *builder) arc(line int, from, to string, cost float64) error {
	b.graph.Arcs = append(b.graph.Arcs, graph.Arc{From: b.state(line, from), To: b.state(line, to), Cost: cost})
	return b.withinLimits()
}

func (b *builder) withinLimits() error {
	return graph.OverLimit(b.file.File, len(b.graph.States), len(b.graph.Arcs))
}

// checkSkipped refuses a line that was taken for a title, if it begins as an arc of this graph would.
func (b *builder) checkSkipped(rows []row) error {
	for _, r := range rows {
		if len(r.fields) == 1 && isNumber(r.fields[0]) { // a count
			continue
		}
		var names []string
		for _, field := range r.fields[:min(len(r.fields), 2)] {
			names = append(names, field)
			if isArc(r.fields, true) { // a name such as Saint-Denis may have been read below as an arc
				names = append(names, strings.Split(field, "-")...)
			}
		}
		for _, name := range names {
			if b.find(name) >= 0 {
				return b.file.Errorf(r.line, 0, "this line could be a title, or an arc of %s: write it as the other arcs are, or put # before it", name)
			}
		}
	}
	return nil
}

// twins returns the first two states whose names are one letter in its two cases.
func (b *builder) twins() (first, second int, found bool) {
	for i, s := range b.graph.States {
		if utf8.RuneCountInString(s.Name) > 1 {
			continue
		}
		for _, other := range []string{strings.ToUpper(s.Name), strings.ToLower(s.Name)} {
			if j := b.find(other); j >= 0 && j < i {
				return j, i, true
			}
		}
	}
	return 0, 0, false
}

// checkTwins refuses a beside A, which in a typed list is as likely a slip as not.
func (b *builder) checkTwins() error {
	first, second, found := b.twins()
	if !found {
		return nil
	}
	return b.file.Errorf(b.lines[second], 0, "%s here and %s on line %d could be one state or two: spell them the same, or rename one",
		b.graph.Title(second), b.graph.Title(first), b.lines[first])
}

// finish settles which way the arcs go, given what the file itself says.
func (b *builder) finish(way direction) (run.Problem, error) {
	g := b.graph
	back := arcsBack(g.Arcs)
	way, err := b.chooseDirection(way, back)
	if err != nil {
		return run.Problem{}, err
	}
	addReverses(g, way, back)
	joinPairs(g, back)

	if first, second, found := b.twins(); found {
		g.Notes = append(g.Notes, g.Title(first)+" and "+g.Title(second)+" are read as two states")
	}
	g.Lay()
	note := ", two-way"
	if way == oneWay {
		note = ", one-way as written"
	}
	return run.Problem{Graph: g, ReadAs: note, WaysMatter: true}, b.withinLimits()
}

// chooseDirection goes by the user, then by what the file says, and then by its arcs. Or else it asks.
func (b *builder) chooseDirection(said direction, back []int) (direction, error) {
	told := direction(b.file.Ways)
	agrees := told == twoWay && said == undirected
	switch {
	case told != unsaid && !agrees:
		return told, nil
	case said != unsaid:
		return said, nil
	}

	for i, a := range b.graph.Arcs {
		if a.From != a.To && back[i] >= 0 { // whoever lists an arc both ways means each to go one way
			return oneWay, nil
		}
	}
	return unsaid, b.file.Ask(0, textfile.Question{
		Topic: textfile.Ways,
		Why:   "no arc is listed in both directions, so a line such as S A 2 could be a one-way arc or a two-way road",
		Ask:   "Which way do the arcs go?",
		Choices: []textfile.Choice{
			{Label: "One-way", Answer: textfile.OneWay},
			{Label: "Two-way", Answer: textfile.TwoWay},
		},
	})
}

// isPaired reports whether an arc has one that goes back at the same cost.
func isPaired(arcs []graph.Arc, back []int, arc int) bool {
	return back[arc] >= 0 && arcs[back[arc]].Cost == arcs[arc].Cost
}

// addReverses makes arcs go both ways, where the direction calls for an arc back that is not listed.
func addReverses(g *graph.Graph, way direction, back []int) {
	for i := range g.Arcs {
		a := &g.Arcs[i]
		switch way {
		case twoWay:
			a.Both = a.Both || back[i] < 0
		case undirected:
			a.Both = !isPaired(g.Arcs, back, i)
		}
	}
}

// joinPairs draws each pair of equal arcs as one two-way arc, unless that would change a search.
func joinPairs(g *graph.Graph, back []int) {
	var joined []graph.Arc
	for i, a := range g.Arcs {
		switch {
		case !isPaired(g.Arcs, back, i) || back[i] == i:
			joined = append(joined, a)
		case back[i] > i:
			joined = append(joined, graph.Arc{From: a.From, To: a.To, Cost: a.Cost, Both: true})
		}
	}

	if len(joined) < len(g.Arcs) && sameSuccessors(g, joined) {
		g.Arcs = joined
	}
}

// arcsBack returns, for each arc, the index of the last one that goes the other way, or -1.
func arcsBack(arcs []graph.Arc) []int {
	listed := make(map[[2]int]int, len(arcs))
	for i, a := range arcs {
		listed[[2]int{a.From, a.To}] = i + 1
	}

	back := make([]int, len(arcs))
	for i, a := range arcs {
		back[i] = listed[[2]int{a.To, a.From}] - 1
	}
	return back
}

// sameSuccessors reports whether other arcs would give every state the same successors, in the same order.
func sameSuccessors(g *graph.Graph, arcs []graph.Arc) bool {
	p, q := graph.NewProblem(g), graph.NewProblem(&graph.Graph{States: g.States, Arcs: arcs})
	for s := range g.States {
		if !slices.Equal(p.AppendEdges(nil, s), q.AppendEdges(nil, s)) {
			return false
		}
	}
	return true
}
