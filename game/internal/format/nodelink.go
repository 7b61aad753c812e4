package format

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"searchlab/game/graph"
	"searchlab/game/run"
)

// nodeLink reads the lists of nodes and links that networkx and D3 write.
func (r jsonReader) nodeLink(top object) (run.Problem, error) {
	var nodes, listed []object
	nodesErr := json.Unmarshal(top.get("nodes"), &nodes)
	linksErr := json.Unmarshal(top.get("links", "edges"), &listed)
	if nodesErr != nil || linksErr != nil {
		const example = `{"id": "S"} and {"source": "S", "target": "A"}`
		return run.Problem{}, r.errorAt("nodes", `"nodes" and "links" should be lists of objects, as in `+example)
	}
	if top.get("links") != nil && top.get("edges") != nil {
		return run.Problem{}, r.errorAt("edges", `there are both "links" and "edges": put all the arcs in one of them`)
	}
	if err := r.addNodes(nodes); err != nil {
		return run.Problem{}, err
	}

	var ends []json.RawMessage
	for _, l := range listed {
		ends = append(ends, l.get("source", "from"), l.get("target", "to"))
	}
	names, err := r.nameEnds(nodes, ends)
	if err != nil {
		return run.Problem{}, err
	}

	links := make([]link, len(listed))
	for i, attributes := range listed {
		links[i] = link{from: names[2*i], to: names[2*i+1], attributes: attributes}
	}
	directions := map[string]direction{"true": oneWay, "false": undirected}
	return r.join(links, directions[string(top.get("directed"))])
}

// addNodes adds a state for each node, in order. If any has an h, all but the ends must.
func (r jsonReader) addNodes(nodes []object) error {
	var lackH []string
	hasH := false
	for i, node := range nodes {
		name := cmp.Or(scalar(node.get("id", "name")), strconv.Itoa(i))
		if r.state(0, name) != i {
			return r.errorAt(name, "the node %s is listed twice", name)
		}
		if err := r.withinLimits(); err != nil {
			return err
		}

		if value := node.get("h"); value != nil {
			h, err := graph.ParseAmount(scalar(value), "h of "+name)
			if err != nil {
				return r.errorAt(name, "%w", err)
			}
			r.graph.States[i].H = h
			hasH = true
		} else if !isEndState(r.graph, i) {
			lackH = append(lackH, name)
		}
	}

	if hasH && lackH != nil {
		return missingEstimates(r.file.File, lackH)
	}
	return nil
}

// nameEnds returns the state at each end of a link. Either all ends are names, or all count the nodes from 0.
func (r jsonReader) nameEnds(nodes []object, ends []json.RawMessage) ([]string, error) {
	var byName, byPlace []string
	stranger := -1 // the first end that names no node
	for i, end := range ends {
		name := scalar(end)
		byName = append(byName, name)
		if stranger < 0 && r.find(name) < 0 {
			stranger = i
		}
		if place, err := strconv.Atoi(string(end)); err == nil && 0 <= place && place < len(nodes) {
			byPlace = append(byPlace, r.graph.Title(place))
		}
	}

	hasID := func(node object) bool { return node.get("id") != nil }
	hasNumberAsID := func(node object) bool { return isNumber(string(node.get("id"))) }
	couldCount := len(byPlace) == len(ends) && !slices.ContainsFunc(nodes, hasNumberAsID)
	switch {
	case couldCount && (stranger >= 0 || !slices.ContainsFunc(nodes, hasID)):
		return byPlace, nil
	case couldCount && !slices.Equal(byName, byPlace):
		return nil, r.errorAt("nodes", "the numbers in the links could be the nodes' ids or their places in the list: put the ids in quotation marks")
	case stranger >= 0 && len(nodes) > 0:
		return nil, r.errorAt(byName[stranger], "link %d has the end %q, which is not among the nodes", stranger/2+1, byName[stranger])
	}
	return byName, nil
}
