package format

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/run"
)

// A link is an arc as JSON gives it, before it is known which attribute is its cost.
type link struct {
	from, to   string
	attributes object
	line       int // if it is known
}

// bareCost stands for the name of a cost that has none, as in {"A": 2}.
const bareCost = "weight"

// maxAttributes is how many different attributes are considered as the cost.
const maxAttributes = 1000

type jsonReader struct{ *builder }

// readJSON reads each state's successors, or else lists of nodes and links.
func readJSON(f File) (run.Problem, error) {
	if !isJSON(f.File) {
		return run.Problem{}, errUnfit
	}
	top, err := parseObject(f)
	if err != nil {
		return run.Problem{}, err
	}

	r := jsonReader{newBuilder(f)}
	if top.get("nodes") != nil && top.get("links", "edges") != nil {
		return r.nodeLink(top)
	}
	if len(top) > 0 && !slices.ContainsFunc(top, func(m member) bool { return !isNumber(string(m.value)) }) {
		return run.Problem{}, f.Errorf(0, 0, "%w", ErrEstimates)
	}

	var links []link
	listed := map[int]bool{}
	for _, m := range top {
		state := r.state(0, m.key)
		if listed[state] {
			return run.Problem{}, r.errorAt(m.key, "%s is listed twice", m.key)
		}
		listed[state] = true

		successors, err := r.successors(m.key, m.value)
		if err := cmp.Or(err, r.withinLimits()); err != nil {
			return run.Problem{}, err
		}
		for _, l := range successors {
			r.state(0, l.to)
		}
		links = append(links, successors...)
	}
	return r.join(links, oneWay)
}

// lineOf returns the line that has a name as a key, or else the first that holds it.
func (r jsonReader) lineOf(name string) int {
	holdsName := func(line string) bool { return strings.Contains(line, `"`+name+`"`) }
	return cmp.Or(keyLines(r.file.File)[name], slices.IndexFunc(r.file.Lines(), holdsName)+1, 1)
}

func (r jsonReader) errorAt(name, format string, args ...any) error {
	return r.file.Errorf(r.lineOf(name), 0, format, args...)
}

// successors reads {name: cost}, {name: {attributes}}, [names] or [[name, cost]].
func (r jsonReader) successors(from string, value json.RawMessage) (links []link, err error) {
	misfit := func() error {
		return jsonGraph.misfit(r.file, r.lineOf(from), from+` should give its successors, as {"A": 2} or ["A"]`)
	}

	var list []json.RawMessage
	if json.Unmarshal(value, &list) == nil {
		for _, item := range list {
			var pair []json.RawMessage
			switch {
			case item[0] == '[' && json.Unmarshal(item, &pair) == nil && len(pair) == 2:
				links = append(links, link{from: from, to: scalar(pair[0]), attributes: object{{bareCost, pair[1]}}})
			case isNumber(string(item)) && !isNumber(from): // as in ["A", 2], where it is likely a cost
				return nil, misfit()
			default:
				links = append(links, link{from: from, to: scalar(item)})
			}
		}
		return links, nil
	}

	var members object
	if json.Unmarshal(value, &members) != nil {
		return nil, misfit()
	}
	listed := map[string]bool{}
	for _, m := range members {
		if listed[m.key] {
			return nil, r.errorAt(from, "%s lists %s twice", from, m.key)
		}
		listed[m.key] = true

		var attributes object
		isMeasure := func(m member) bool { return measureHeading.matches(m.key) }
		if m.value[0] != '{' || json.Unmarshal(m.value, &attributes) != nil {
			attributes = object{{bareCost, m.value}}
		} else if len(attributes) > 0 && r.file.Answers.Cost == "" && !slices.ContainsFunc(attributes, isMeasure) {
			return nil, jsonGraph.misfit(r.file, r.lineOf(from), "the arc from "+from+" to "+m.key+" has no weight or cost")
		}
		links = append(links, link{from: from, to: m.key, attributes: attributes})
	}
	return links, nil
}

// join adds the arcs. If any has a cost, each must.
func (r jsonReader) join(links []link, way direction) (run.Problem, error) {
	key, err := r.costKey(links)
	if err != nil {
		return run.Problem{}, err
	}

	for _, l := range links {
		cost, err := l.cost(key)
		if err != nil {
			return run.Problem{}, r.file.Errorf(r.lineOfLink(l), 0, "%w", err)
		}
		if err := r.arc(l.line, l.from, l.to, cost); err != nil {
			return run.Problem{}, err
		}
	}
	return r.finish(way)
}

func (r jsonReader) lineOfLink(l link) int {
	if l.line > 0 {
		return l.line
	}
	return r.lineOf(l.from)
}

// cost reads the attribute with a key. With no key it is 1.
func (l link) cost(key string) (float64, error) {
	value := l.attributes.get(key)
	switch {
	case strings.TrimSpace(l.from) == "" || strings.TrimSpace(l.to) == "":
		return 0, fmt.Errorf("an arc of %s has an end that is not a name", cmp.Or(l.from, l.to, "the graph"))
	case key == "":
		return 1, nil
	case value == nil:
		return 0, fmt.Errorf("the arc from %s to %s has no %s, but other arcs have one: give one to every arc, or to none", l.from, l.to, key)
	}
	return graph.ParseCost(cmp.Or(scalar(value), string(value)), "the cost of "+l.from+" to "+l.to)
}

// costKey returns the attribute that holds the costs, or "" if there are none.
func (r jsonReader) costKey(links []link) (string, error) {
	var candidates []candidate
	settled := map[string]bool{"source": true, "target": true, "from": true, "to": true}
	for _, l := range links {
		for _, m := range l.attributes {
			if settled[m.key] || len(settled) > maxAttributes {
				continue
			}
			isAmount := startsWithNumber(scalar(m.value))
			mayBeMeasure := strings.Contains(string(measureHeading), m.key) // much quicker than matches
			if !isAmount && !mayBeMeasure {
				continue
			}
			settled[m.key] = true
			if indexHeading.matches(m.key) {
				continue
			}
			if measureHeading.matches(m.key) || isAmount {
				candidates = append(candidates, candidate{name: m.key, column: noColumn})
			}
		}
	}

	if len(candidates) == 1 && r.file.Answers.Cost == "" && !measureHeading.matches(candidates[0].name) {
		return "", askCost(r.file, 0, "the numbers under "+candidates[0].name+" may or may not be the costs", candidates)
	}
	chosen, err := chooseCost(r.file, 0, candidates)
	return chosen.name, err
}
