package graph

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// version returns that of a file which we saved, and "" for any other.
func (r *reader) version() string { return r.own["searchlab"] }

// finish makes the graph that Graphviz would draw from the statements read.
func (r *reader) finish() error {
	if !slices.Contains([]string{"", "1", "2", "3"}, r.version()) {
		return r.file.Errorf(locate(r.file, "searchlab"), 0, "this file needs a newer Searchlab. This release reads searchlab=1 to 3")
	}

	r.dropInvisible()
	if err := r.readArcs(); err != nil {
		return err
	}
	if err := r.readStates(); err != nil {
		return err
	}
	if r.version() == "" { // our own files name their roles
		r.assumeEnds()
	}

	r.graph.Map = r.own["map"] == "true"
	if !r.readPositions() {
		r.graph.Lay()
	}
	return nil
}

// dropInvisible keeps an invisible node only where lines run through it.
func (r *reader) dropInvisible() {
	r.edges = slices.DeleteFunc(r.edges, func(e edge) bool { return e.attrs.invisible() })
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

// These patterns find an h that is written in a node's label.
const (
	hValue      = `[^\s()\[\]{}|;]*[^\s()\[\]{}|;,]`
	hWithEquals = `[hH](?:\([^()]*\))?\s*=\s*(` + hValue + `)`
	hWithColon  = `h[:\s]\s*(` + figure + `(?:` + hValue + `)?)`
)

var (
	// writtenH matches h=4, h(A)=4 and (h: 4). One of its two groups is the number.
	writtenH = regexp.MustCompile(`[(\[]?\s*\b(?:` + hWithEquals + `|` + hWithColon + `)\s*[)\]]?`)

	// bareNumber matches a number that is alone on the last line, or in brackets.
	bareNumber = regexp.MustCompile(`[\n(\[]\s*` + figure + `[\s)\]]*$`)
)

// readStates gives each state its label, its estimates and its roles.
func (r *reader) readStates() error {
	g := r.graph
	hasUnreadNumber := false
	for i, attrs := range r.nodes {
		s := &g.States[i]
		text := r.readNodeText(s.Name, attrs)
		hasUnreadNumber = hasUnreadNumber || text.hasUnreadNumber

		if text.label != "" && text.label != s.Name {
			if g.Labels == nil {
				g.Labels = map[string]string{}
			}
			g.Labels[s.Name] = text.label
		}

		var err error
		if s.H, err = ParseAmount(cmp.Or(text.h, "0"), "h of "+s.Name); err != nil {
			return r.file.Errorf(locate(r.file, s.Name, text.h), 0, "%w", err)
		}
		if err := cmp.Or(r.readRoles(i, attrs["role"]), r.readHeuristics(i, attrs)); err != nil {
			return err
		}
	}

	if hasUnreadNumber {
		g.Notes = append(g.Notes, "a node has a number with no name, which is not read as its h. To give h, write it as in h=4")
	}
	return nil
}

// A nodeText is what is written on a node, with its h taken out of its label.
type nodeText struct {
	label, h        string
	hasUnreadNumber bool // it has no h, but has a number that may have been meant as one
}

func (r *reader) readNodeText(name string, attrs attributes) nodeText {
	text := nodeText{label: r.shown(attrs["label"], "N", name), h: attrs["h"]}
	if attrs["label"] == "" && entity.MatchString(name) {
		text.label = r.withoutEntities(name)
	}
	if r.version() != "" { // in our own files, a label is only a label
		return text
	}

	aside := r.shown(attrs["xlabel"], "N", name)
	if found := writtenH.FindStringSubmatch(text.label + "\n" + aside); found != nil {
		text.h = cmp.Or(text.h, found[1], found[2])
		text.label = writtenH.ReplaceAllString(text.label, " ")
	}
	if text.h == "" {
		text.hasUnreadNumber = bareNumber.MatchString(text.label) || bareNumber.MatchString("\n"+aside)
	}
	text.label = strings.Trim(strings.Join(strings.Fields(text.label), " "), " ,;:{}|")
	return text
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
		value, err := ParseAmount(attrs[key], key+" of "+g.States[state].Name)
		if g.heuristic(name) == nil {
			err = cmp.Or(err, g.CheckHeuristicName(name))
		}
		if err != nil {
			return r.file.Errorf(locate(r.file, g.States[state].Name, key), 0, "%w", err)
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
		case role != "start":
			return r.file.Errorf(locate(r.file, s.Name, roles), 0, "the role of %s is %q: choose from start, goal", s.Name, role)
		case g.Start >= 0:
			return r.file.Errorf(locate(r.file, s.Name, "role"), 0, "both %s and %s are the start", g.States[g.Start].Name, s.Name)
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
		if i := slices.IndexFunc(g.States, func(s State) bool { return s.Name == name }); states == nil && i >= 0 {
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
		r.graph.States[i].X, r.graph.States[i].Y = x, flip(y)
	}
	return true
}
