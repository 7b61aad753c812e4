package oldreaders

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/run"
)

// An object is a JSON object with its members in order, which is the order of the successors.
type object []member

type member struct {
	key   string
	value json.RawMessage
}

func (o *object) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return errRefused
	}
	for decoder.More() {
		key, _ := decoder.Token() // Unmarshal has checked the syntax
		m := member{key: fmt.Sprint(key)}
		if err := decoder.Decode(&m.value); err != nil {
			return err
		}
		*o = append(*o, m)
	}
	return nil
}

// get returns the first of some members that is there, or nil.
func (o object) get(keys ...string) json.RawMessage {
	for _, key := range keys {
		if i := slices.IndexFunc(o, func(m member) bool { return m.key == key }); i >= 0 {
			return o[i].value
		}
	}
	return nil
}

func (o object) cost() json.RawMessage { return o.get("weight", "cost", "value") }

// scalar returns a string or a number as text, or "".
func scalar(value json.RawMessage) (text string) {
	if json.Unmarshal(value, &text) != nil && isNumber(string(value)) {
		return string(value)
	}
	return text
}

type jsonReader struct{ *builder }

func readJSON(f File) (run.Problem, error) {
	if !strings.HasPrefix(strings.TrimSpace(f.Text), "{") {
		return run.Problem{}, errUnfit
	}

	var top object
	if err := json.Unmarshal([]byte(strings.ReplaceAll(f.Text, "\x1a", "")), &top); err != nil {
		return run.Problem{}, errRefused
	}

	r := jsonReader{newBuilder(f)}
	if top.get("nodes") != nil && top.get("links", "edges") != nil {
		return r.nodeLink(top)
	}

	seen := map[string]bool{}
	for _, m := range top {
		if seen[m.key] {
			return run.Problem{}, errRefused
		}
		seen[m.key] = true
		if err := cmp.Or(r.successors(m.key, m.value), r.withinLimits()); err != nil {
			return run.Problem{}, err
		}
	}
	return r.finish("one")
}

// successors reads {name: cost}, [names] or [[name, cost]].
func (r jsonReader) successors(from string, value json.RawMessage) error {
	r.state(from)
	var costs object
	var list []json.RawMessage
	if json.Unmarshal(value, &list) != nil && json.Unmarshal(value, &costs) != nil {
		return errRefused
	}

	for _, item := range list {
		var pair []json.RawMessage
		if json.Unmarshal(item, &pair) != nil || len(pair) != 2 {
			pair = []json.RawMessage{item, nil}
		}
		costs = append(costs, member{scalar(pair[0]), pair[1]})
	}

	for _, to := range costs {
		var attributes object
		hasAttributes := json.Unmarshal(to.value, &attributes) == nil && string(to.value) != "null"
		if hasAttributes { // as networkx writes it
			to.value = attributes.cost()
			if to.value == nil && len(attributes) > 0 {
				return errRefused
			}
		}
		if err := r.join(from, to.key, to.value); err != nil {
			return err
		}
	}
	return nil
}

func (r jsonReader) join(from, to string, cost json.RawMessage) (err error) {
	amount := 1.0
	if from == "" || to == "" {
		err = errRefused
	} else if cost != nil {
		amount, err = parseAmount(cmp.Or(scalar(cost), string(cost)))
	}
	if err != nil {
		return errRefused
	}
	return r.arc(from, to, amount)
}

// nodeLink reads networkx's format. With no ids, as in D3's examples, a link counts the nodes from 0.
func (r jsonReader) nodeLink(top object) (run.Problem, error) {
	var nodes, links []object
	if json.Unmarshal(top.get("nodes"), &nodes) != nil || json.Unmarshal(top.get("links", "edges"), &links) != nil {
		return run.Problem{}, errRefused
	}

	byPlace := map[string]string{}
	for i, node := range nodes {
		name := cmp.Or(scalar(node.get("id", "name")), strconv.Itoa(i))
		state := r.state(name)
		if text := node.get("h"); text != nil {
			h, err := parseAmount(scalar(text))
			if err != nil {
				return run.Problem{}, errRefused
			}
			r.graph.States[state].H = h
		}
		byPlace[strconv.Itoa(i)] = name
	}

	end := func(value json.RawMessage) string {
		if _, named := r.index[scalar(value)]; !named {
			return cmp.Or(byPlace[string(value)], scalar(value))
		}
		return scalar(value)
	}
	for _, link := range links {
		from := end(link.get("source", "from"))
		to := end(link.get("target", "to"))
		if err := r.join(from, to, link.cost()); err != nil {
			return run.Problem{}, err
		}
	}

	waysIfDirected := map[string]string{"true": "one", "false": "two"} // and "" if it does not say
	return r.finish(waysIfDirected[string(top.get("directed"))])
}
