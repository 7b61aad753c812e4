package format

import (
	"cmp"
	"encoding/json"
	"strings"

	"searchlab/game/run"
)

// readEdgeList reads lines such as S A {'weight': 2}, which networkx writes.
func readEdgeList(f File) (run.Problem, error) {
	var links []link
	for number, line := range newTable(f.File).lines() {
		before, after, _ := strings.Cut(line, "{")
		ends := strings.FieldsFunc(before, isBreak)
		var attributes object
		isLink := len(ends) == 2 && after != "" && json.Unmarshal([]byte(requoteDict("{"+after)), &attributes) == nil
		switch {
		case isLink:
			links = append(links, link{from: ends[0], to: ends[1], attributes: attributes, line: number})
		case links == nil:
			return run.Problem{}, errUnfit
		default:
			return run.Problem{}, edgeList.misfit(f, number, "it is not two states and their attributes")
		}
	}
	if links == nil {
		return run.Problem{}, errUnfit
	}

	r := jsonReader{newBuilder(f)}
	for _, l := range links {
		r.state(l.line, l.from)
		r.state(l.line, l.to)
	}
	if err := cmp.Or(r.withinLimits(), r.checkTwins()); err != nil {
		return run.Problem{}, err
	}
	return r.join(links, unsaid)
}

// requoteDict is a quick fromPython for one flat dict.
func requoteDict(text string) string {
	for _, pair := range [][2]string{{"'", `"`}, {": True", ": true"}, {": False", ": false"}, {": None", ": null"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}
