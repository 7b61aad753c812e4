package graph

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/textfile"
)

const (
	digits = "0123456789"
	figure = `[-−]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`

	// A caption comes before a cost: "c=", "walk:", "cost ", "walk (", or a line of words.
	caption = `[\pL_][\pL\d_ ]*(?:[=:\n]|\s\()|(?:cost|weight|distance|length)\s`
)

var (
	// wholeCost matches all of a text such as 5, "5 km", "c=5" or "$5". Its groups are money, figure and unit.
	wholeCost = regexp.MustCompile(`(?i)^(?:` + caption + `)?[\s(\[]*(` + money + `)?\s*\+?(` + figure +
		`|∞|inf(?:inity)?)\s*(` + units + `|` + money + `)?[\s)\]]*$`)

	// someNumber finds a number that is not part of a name such as A5.
	someNumber = regexp.MustCompile(`(?:^|[^\pL\d_.])\.?\pN|[√π∞]`)
)

// An offer is an attribute that may give an arc's cost.
type offer struct {
	key, text    string
	number, unit string // number is "" if the text is not simply a cost
}

func (o offer) String() string { return fmt.Sprintf("%s=%q", o.key, o.text) }

// isUsual reports whether the attribute is one in which costs are commonly written.
func (o offer) isUsual() bool {
	return slices.Contains([]string{"cost", "label", "weight", "xlabel", "length"}, o.key)
}

// readOffer reports whether an attribute's text has a number in it.
func readOffer(key, text string) (o offer, hasNumber bool) {
	o = offer{key: key, text: text}
	if strings.Trim(text, digits+".") == "" { // the usual case, and quick
		o.number = text
		return o, strings.ContainsAny(text, digits)
	}
	if parts := wholeCost.FindStringSubmatch(strings.TrimSpace(textfile.CleanSpaces(text))); parts != nil {
		o.number = parts[2]
		o.unit = spellUnit(parts[1] + parts[3])
		return o, true
	}
	return o, someNumber.MatchString(text)
}

// edgeText returns an attribute's value, or for a label what is drawn.
func (r *reader) edgeText(e edge, key string) string {
	text := e.attrs[key]
	if !isLabel(key) || !strings.ContainsAny(text, `"<`) {
		return text
	}
	from := r.graph.States[e.from].Name
	to := r.graph.States[e.to].Name
	return r.shown(text, "T", from, "H", to, "E", from+"->"+to)
}

// offers lists all that could be an edge's cost.
// One that the user names, or that is called cost, has no rival.
func (r *reader) offers(e edge) (found []offer) {
	if r.costKey == textfile.NoCost {
		return nil
	}
	key := cmp.Or(r.costKey, "cost")
	if _, has := e.attrs[key]; !has {
		key = strings.ToLower(key)
	}
	if text := r.edgeText(e, key); text != "" {
		o, hasNumber := readOffer(key, text)
		if !hasNumber {
			o.number = text // which is refused as no number
		}
		return []offer{o}
	}

	if r.costKey != "" {
		return nil
	}

	var remarks []offer // such as road="Route 66"
	for key := range e.attrs {
		if key == "action" || isForDrawing(strings.ToLower(key)) {
			continue
		}
		switch o, hasNumber := readOffer(key, r.edgeText(e, key)); {
		case hasNumber && (o.number != "" || o.isUsual()):
			found = append(found, o)
		case hasNumber:
			remarks = append(remarks, o)
		}
	}
	if found == nil {
		found = remarks
	}
	slices.SortFunc(found, func(a, b offer) int { return strings.Compare(a.key, b.key) })
	return found
}

// A costReader reads the costs of a graph's edges in turn, and checks that they are of one kind.
type costReader struct {
	*reader
	first    offer // the first cost
	measured offer // the first with a unit
	asides   int   // how many edges have had an xlabel in another unit than their label
}

// read returns an edge's cost and where it is written. The key is "" if there is none.
func (c *costReader) read(e edge) (float64, offer, error) {
	found := c.withoutAside(c.offers(e))
	if len(found) == 0 {
		return 1, offer{}, nil
	}

	o := found[0]
	for _, rival := range found[1:] {
		if !sameAmount(o, rival) {
			return 0, o, c.ask(e, found)
		}
		if rival.isUsual() && !o.isUsual() {
			o = rival
		}
	}
	if o.number == "" {
		return 0, o, c.edgeError(e, o.text, "the cost of %s is %q, which is not one plain number: give one, as in cost=1.5",
			c.edgeName(e), o.text)
	}

	parse := ParseCost
	if c.version() != "" { // a graph that we saved may hold a cost that rounds to 0
		parse = ParseAmount
	}
	cost, err := parse(o.number, "the cost of "+c.edgeName(e))
	if err != nil {
		return 0, o, c.edgeError(e, o.text, "%w", err)
	}
	return cost, o, c.checkKind(e, o)
}

// ask returns the question of which of an edge's attributes is its cost.
func (c *costReader) ask(e edge, found []offer) error {
	question := textfile.Question{Topic: textfile.Cost, Ask: "Which attribute is the cost?"}
	var written []string
	for _, o := range found {
		written = append(written, o.String())
		if o.number != "" {
			question.Choices = append(question.Choices, textfile.Choice{Label: o.key, Answer: o.key})
		}
	}
	question.Choices = append(question.Choices, textfile.Choice{Label: "Each arc costs 1", Answer: textfile.NoCost})
	question.Why = c.edgeName(e) + " has a number in " + strings.Join(written, " and in ")
	return c.file.Ask(c.lineOf(e, found[0].text), question)
}

// withoutAside drops an xlabel of "9 min" beside a label of "4 km". If every edge has one, it could be the cost.
func (c *costReader) withoutAside(found []offer) []offer {
	if len(found) != 2 {
		return found
	}
	label, aside := found[0], found[1]
	inTwoUnits := label.unit != "" && aside.unit != "" && label.unit != aside.unit
	if label.key != "label" || aside.key != "xlabel" || !inTwoUnits {
		return found
	}
	c.asides++
	if c.asides == len(c.edges) {
		return found
	}
	return found[:1]
}

func sameAmount(a, b offer) bool {
	x, errX := ParseAmount(a.number, "")
	y, errY := ParseAmount(b.number, "")
	return errX == nil && errY == nil && x == y
}

// checkKind refuses to add distances to times, or metres to kilometres.
func (c *costReader) checkKind(e edge, o offer) error {
	if c.first.key == "" {
		c.first = o
	}
	if c.measured.unit == "" {
		c.measured = o
	}

	switch {
	case o.unit != "" && o.unit != c.measured.unit:
		return c.edgeError(e, o.text, "the cost of %s is %q, but another is %q: give all costs in one unit",
			c.edgeName(e), o.text, c.measured.text)
	case o.key != c.first.key && !(o.isUsual() && c.first.isUsual()):
		return c.edgeError(e, o.text, "%s has %s, but another arc has %s: write every cost as cost=",
			c.edgeName(e), o, c.first)
	}
	return nil
}

// readArcs makes an arc of each edge. Either all have a cost, or none has and each costs 1.
func (r *reader) readArcs() error {
	g := r.graph
	costs := costReader{reader: r}
	uncosted := -1
	for i, e := range r.edges {
		cost, source, err := costs.read(e)
		if err != nil {
			return err
		}
		if source.key == "" && uncosted < 0 {
			uncosted = i
		}

		head, tail := e.attrs.arrows(r.directed)
		arc := Arc{From: e.from, To: e.to, Cost: cost, Both: head == tail}
		if tail && !head {
			arc.From, arc.To = arc.To, arc.From
		}
		if action := r.action(e); action != "" {
			unnamed := make([]string, len(g.Arcs)-len(g.Actions))
			g.Actions = append(append(g.Actions, unnamed...), action)
		}
		g.Arcs = append(g.Arcs, arc)
	}

	switch {
	case costs.first.key == "" && r.costKey != "" && r.costKey != textfile.NoCost:
		return r.file.Errorf(0, 0, "no arc has an attribute called %q", r.costKey)
	case costs.first.key == "":
	case uncosted >= 0:
		e := r.edges[uncosted]
		return r.edgeError(e, "", "%s has no cost, though other arcs have one: give it one, as in cost=1", r.edgeName(e))
	case !costs.first.isUsual():
		g.Notes = append(g.Notes, fmt.Sprintf("each arc's %s is taken as its cost", costs.first.key))
	}
	return nil
}

// action returns an edge's action, or else its label if that holds no number.
func (r *reader) action(e edge) string {
	if action := e.attrs["action"]; action != "" {
		return action
	}
	label := r.edgeText(e, "label")
	if _, hasNumber := readOffer("label", label); hasNumber {
		return ""
	}
	return strings.Join(strings.Fields(label), " ")
}
