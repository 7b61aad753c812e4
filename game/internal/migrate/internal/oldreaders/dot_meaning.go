package oldreaders

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/graph"
)

// A figure is a number in a label, such as 5 in "5 km" or "c=5", but not in the name "A5".
const figure = `[-−]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`

// finish makes the graph that Graphviz would draw from the statements read.
func (r *reader) finish() error {
	if version := r.own["searchlab"]; version != "" && version != "1" && version != "2" {
		return errRefused
	}

	r.dropInvisible()
	if err := r.readArcs(); err != nil {
		return err
	}
	if err := r.readStates(); err != nil {
		return err
	}
	if r.own["searchlab"] == "" { // our own files name their roles
		r.assumeEnds()
	}

	r.graph.Map = r.own["map"] == "true"
	if !r.readPositions() {
		r.graph.Lay()
	}
	return nil
}

func (a attributes) invisible() bool { return strings.Contains(strings.ToLower(a["style"]), "invis") }

// dropInvisible keeps an invisible node only where lines run through it.
func (r *reader) dropInvisible() {
	r.edges = slices.DeleteFunc(r.edges, func(e edge) bool { return e.attributes().invisible() })
	lines := make([]int, len(r.nodes))
	for _, e := range r.edges {
		lines[e.from]++
		lines[e.to]++
	}

	kept := 0
	renumbered := make([]int, len(r.nodes))
	for i, attrs := range r.nodes {
		if attrs.invisible() && lines[i] < 2 {
			renumbered[i] = -1
			continue
		}
		renumbered[i] = kept
		r.graph.States[kept] = r.graph.States[i]
		r.nodes[kept] = attrs
		kept++
	}
	r.graph.States = r.graph.States[:kept]
	r.nodes = r.nodes[:kept]

	for i, e := range r.edges {
		r.edges[i].from = renumbered[e.from]
		r.edges[i].to = renumbered[e.to]
	}
	r.edges = slices.DeleteFunc(r.edges, func(e edge) bool { return e.from < 0 || e.to < 0 })
}

func (r *reader) readArcs() error {
	g := r.graph
	figures := regexp.MustCompile(`(?:^|[^\pL\d_.])(` + figure + `|∞|(?i:inf(?:inity)?)\b)`)
	for _, e := range r.edges {
		attrs := e.attributes()
		text, err := attrs.costText(figures)
		arc := graph.Arc{From: e.from, To: e.to, Cost: 1}
		if err == nil && text != "" {
			arc.Cost, err = parseAmount(text)
		}
		if err != nil {
			return errRefused
		}

		head, tail := attrs.arrows(e.directed)
		arc.Both = head == tail
		if tail && !head {
			arc.From, arc.To = arc.To, arc.From
		}

		action := attrs["action"]
		if label := attrs["label"]; action == "" && label != text && !figures.MatchString(label) {
			action = strings.Join(strings.Fields(strings.ReplaceAll(label, ownName, "")), " ")
		}
		if action != "" {
			unnamed := make([]string, len(g.Arcs)-len(g.Actions))
			g.Actions = append(append(g.Actions, unnamed...), action)
		}
		g.Arcs = append(g.Arcs, arc)
	}
	return nil
}

// costText returns the figure in the first attribute that can give a cost and holds one, or "".
func (a attributes) costText(figures *regexp.Regexp) (string, error) {
	for _, key := range []string{"cost", "label", "weight", "xlabel", "length"} {
		text := a[key]
		if text != "" && strings.Trim(text, "0123456789") == "" { // the usual case, and quick
			return text, nil
		}
		switch found := figures.FindAllStringSubmatch(text, 2); len(found) {
		case 1:
			return found[0][1], nil
		case 2:
			return found[1][1], errRefused
		}
	}
	return a["cost"], nil // words there are a mistake
}

// arrows reports which ends of an edge Graphviz draws an arrowhead on.
func (a attributes) arrows(directed bool) (head, tail bool) {
	dir := strings.ToLower(a["dir"])
	isForwardByDefault := directed && dir != "back" && dir != "none"
	head = dir == "forward" || dir == "both" || isForwardByDefault
	tail = dir == "back" || dir == "both"
	return head && a["arrowhead"] != "none", tail && a["arrowtail"] != "none"
}

func (r *reader) readStates() error {
	g := r.graph
	// In a label, written matches h=4, h(A)=4 and (h: 4).
	const withEquals = `[hH](?:\([^()]*\))?\s*=\s*([^\s()\[\]{}|;]*[^\s()\[\]{}|;,])`
	const without = `h[:\s]\s*(` + figure + `)`
	written := regexp.MustCompile(`[(\[]?\s*\b(?:` + withEquals + `|` + without + `)\s*[)\]]?`)

	for i, attrs := range r.nodes {
		s := &g.States[i]
		h := attrs["h"]
		label := strings.ReplaceAll(attrs["label"], ownName, s.Name)
		if r.own["searchlab"] == "" {
			if found := written.FindStringSubmatch(label + "\n" + attrs["xlabel"]); found != nil {
				h = cmp.Or(h, found[1], found[2])
				label = written.ReplaceAllString(label, " ")
			}
			label = strings.Trim(strings.Join(strings.Fields(label), " "), " ,;:{}|")
		}

		if label != "" && label != s.Name {
			if g.Labels == nil {
				g.Labels = map[string]string{}
			}
			g.Labels[s.Name] = label
		}

		var err error
		if s.H, err = parseAmount(cmp.Or(h, "0")); err != nil {
			return errRefused
		}
		if err := cmp.Or(r.readRoles(i, attrs["role"]), r.readHeuristics(i, attrs)); err != nil {
			return err
		}
	}
	return nil
}

// readHeuristics takes h1, h2 and so on, and h_NAME.
func (r *reader) readHeuristics(state int, attrs attributes) error {
	var keys []string
	for key := range attrs {
		isNumbered := len(key) > 1 && strings.TrimRight(key, "0123456789") == "h"
		if isNumbered || strings.HasPrefix(key, "h_") {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)

	g := r.graph
	for _, key := range keys {
		name := strings.TrimPrefix(key, "h_")
		value, err := parseAmount(attrs[key])
		if !slices.ContainsFunc(g.Heuristics, func(h graph.Heuristic) bool { return h.Name == name }) {
			err = cmp.Or(err, g.CheckHeuristicName(name))
		}
		if err != nil {
			return errRefused
		}
		g.SetH(name, state, value)
	}
	return nil
}

func (r *reader) readRoles(state int, roles string) error {
	g, s := r.graph, &r.graph.States[state]
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' }
	for role := range strings.FieldsFuncSeq(strings.ToLower(roles), isSeparator) {
		switch {
		case role == "goal":
			s.Goal = true
		case role != "start" || g.Start >= 0:
			return errRefused
		default:
			g.Start = state
		}
	}
	return nil
}

// assumeEnds takes what the picture calls S and G, or else the nodes with those ids.
func (r *reader) assumeEnds() {
	g := r.graph
	called := func(name string) (states []int) {
		for i := range g.States {
			if g.Title(i) == name {
				states = append(states, i)
			}
		}
		i := slices.IndexFunc(g.States, func(s graph.State) bool { return s.Name == name })
		if states == nil && i >= 0 {
			return []int{i}
		}
		return states
	}

	if starts := called("S"); g.Start < 0 && len(starts) == 1 {
		g.Start = starts[0]
	}
	if len(g.Goals()) == 0 {
		for _, goal := range called("G") {
			g.States[goal].Goal = true
		}
	}
}

// readPositions reports whether every state has one.
func (r *reader) readPositions() bool {
	for i, attrs := range r.nodes {
		xs, ys, _ := strings.Cut(strings.TrimSuffix(attrs["pos"], "!"), ",")
		x, errX := strconv.ParseFloat(strings.TrimSpace(xs), 64)
		y, errY := strconv.ParseFloat(strings.TrimSpace(ys), 64)
		isOnPage := math.Abs(x)+math.Abs(y) < 1e12 // which NaN is not
		if errX != nil || errY != nil || !isOnPage {
			return false
		}
		r.graph.States[i].X, r.graph.States[i].Y = x, 0-y // a plain -y would make 0 into -0
	}
	return true
}
