package format

import (
	"cmp"
	"fmt"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/internal/prose"
	"searchlab/game/textfile"
)

// AddEstimates reads a name and its h on each line. With several columns of h, a header names them.
func AddEstimates(g *graph.Graph, f textfile.File) error {
	// A=4 and A: 4 become A 4, but Excel's hint sep= stays whole.
	text := strings.NewReplacer("sep=", "sep=", "=", " ", ":", " ").Replace(f.Text)
	t, find := newTable(textfile.File{Name: f.Name, Text: text}), g.Finder()
	rows, columns := t.head(-1), []string{""}
	if len(rows) > 1 && !isNumber(rows[0].fields[len(rows[0].fields)-1]) && find(rows[0].fields[0]) < 0 {
		if header, next := rows[0].fields, rows[1].fields; len(header) > 2 && len(next) == len(header) && isNumber(next[1]) {
			columns = nil
			for _, name := range header[1:] {
				name = strings.ToLower(strings.Join(strings.Fields(name), "_"))
				if err := g.CheckHeuristicName(name); err != nil {
					return f.Errorf(rows[0].line, 0, "%w", err)
				}
				columns, g.Heuristics = append(columns, name), append(g.Heuristics, graph.Heuristic{Name: name})
			}
		}
		rows = rows[1:]
	}
	given := map[int]bool{}
	var stranger error // about the first name that the graph lacks
	for _, r := range rows {
		words := len(r.fields) - len(columns)
		if words < 1 {
			return f.Errorf(r.line, 0, "expected a state's name and its h, as in A 4")
		}
		name := strings.Join(r.fields[:words], " ")
		state := find(name)
		if state < 0 {
			stranger = cmp.Or(stranger, f.Errorf(r.line, 0, "the graph has no state %q", name))
			continue
		}
		if given[state] {
			return f.Errorf(r.line, 0, "%s is listed twice", name)
		}
		given[state] = true
		for i, column := range columns {
			h, err := t.amount(r.line, r.fields[words+i], "h of "+name)
			if err != nil {
				return err
			}
			g.SetH(column, state, h)
		}
	}
	return settleGaps(g, f, given, columns[0], stranger)
}

// settleGaps gives h = 0 to the states that a file leaves out. If it also names a stranger, that is likely a slip.
func settleGaps(g *graph.Graph, f textfile.File, given map[int]bool, column string, stranger error) error {
	var missing []string
	for i, s := range g.States {
		if given[i] {
			continue
		}
		g.SetH(column, i, 0)
		if !s.Goal {
			missing = append(missing, g.Title(i))
		}
	}
	switch {
	case stranger != nil && (missing != nil || len(given) == 0):
		return stranger
	case len(given) == 0:
		return f.Errorf(0, 0, "expected a state's name and its h on each line, as in A 4")
	case stranger != nil:
		g.Notes = append(g.Notes, stranger.Error()+", so that line is left out")
	case missing != nil:
		g.Notes = append(g.Notes, fmt.Sprintf("%s gives no h for %s, such as %s, so there it is 0", f.Name, prose.Plural(len(missing), "state"), missing[0]))
	}
	g.Map = false // its h is no longer a straight line
	return nil
}
