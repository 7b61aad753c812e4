package format

import (
	"fmt"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/internal/prose"
	"searchlab/game/textfile"
)

// AddEstimates reads a name and its h on each line. With several columns of h, a header names them.
func AddEstimates(g *graph.Graph, f textfile.File) error {
	t, find := newTable(textfile.File{Name: f.Name, Text: strings.NewReplacer("sep=", "sep=", "=", " ", ":", " ").Replace(f.Text)}), g.Finder()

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
	given, stranger := map[int]bool{}, error(nil)
	for _, r := range rows {
		words := len(r.fields) - len(columns)
		if words < 1 {
			return f.Errorf(r.line, 0, "expected a state's name and its h, as in A 4")
		}
		name := strings.Join(r.fields[:words], " ")
		state := find(name)
		switch {
		case state < 0 && stranger == nil:
			stranger = f.Errorf(r.line, 0, "the graph has no state %q", name)
		case given[state]:
			return f.Errorf(r.line, 0, "%s is listed twice", name)
		}
		for i := 0; state >= 0 && i < len(columns); i++ {
			h, err := t.amount(r.line, r.fields[words+i], "h of "+name)
			if err != nil {
				return err
			}
			given[state] = true
			g.SetH(columns[i], state, h)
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
		if g.SetH(column, i, 0); !s.Goal {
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
