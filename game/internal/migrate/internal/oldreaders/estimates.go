package oldreaders

import (
	"strings"

	"searchlab/game/graph"
	"searchlab/game/textfile"
)

// AddEstimates reads a name and its h on each line. With several columns of h, a header names them.
func AddEstimates(g *graph.Graph, f textfile.File) error {
	// A=4 and A: 4 become A 4, but Excel's hint sep= stays whole.
	text := strings.NewReplacer("sep=", "sep=", "=", " ", ":", " ").Replace(f.Text)
	t := newTable(textfile.File{Name: f.Name, Text: text})
	find := Finder(g)
	rows := t.head(-1)

	columns := []string{""} // the name of each one's heuristic
	if len(rows) > 1 && !isNumber(rows[0].last()) && find(rows[0].fields[0]) < 0 {
		header, next := rows[0].fields, rows[1].fields
		if len(header) > 2 && len(next) == len(header) && isNumber(next[1]) {
			var err error
			if columns, err = addHeuristics(g, header[1:]); err != nil {
				return err
			}
		}
		rows = rows[1:]
	}

	given := map[int]bool{}
	hasStranger := false // a name that the graph lacks
	for _, r := range rows {
		words := len(r.fields) - len(columns)
		if words < 1 {
			return errRefused
		}
		name := strings.Join(r.fields[:words], " ")
		state := find(name)
		if state < 0 {
			hasStranger = true
			continue
		}
		if given[state] {
			return errRefused
		}

		given[state] = true
		for i, column := range columns {
			h, err := t.amount(r.fields[words+i])
			if err != nil {
				return err
			}
			g.SetH(column, state, h)
		}
	}
	return settleGaps(g, given, columns[0], hasStranger)
}

func (r row) last() string { return r.fields[len(r.fields)-1] }

// addHeuristics gives the graph a heuristic for each heading, and returns their names.
func addHeuristics(g *graph.Graph, headings []string) (names []string, err error) {
	for _, heading := range headings {
		name := strings.ToLower(strings.Join(strings.Fields(heading), "_"))
		if g.CheckHeuristicName(name) != nil {
			return nil, errRefused
		}
		names = append(names, name)
		g.Heuristics = append(g.Heuristics, graph.Heuristic{Name: name})
	}
	return names, nil
}

// settleGaps gives h = 0 to the states that a file leaves out, unless it also names a stranger.
func settleGaps(g *graph.Graph, given map[int]bool, column string, hasStranger bool) error {
	hasGap := false
	for i, s := range g.States {
		if !given[i] {
			g.SetH(column, i, 0)
			hasGap = hasGap || !s.Goal
		}
	}

	if len(given) == 0 || (hasStranger && hasGap) {
		return errRefused
	}
	g.Map = false // its h is no longer a straight line
	return nil
}

// Finder returns a function that gives the state with a name or a label, or else -1.
func Finder(g *graph.Graph) func(name string) int {
	type spelling struct {
		rank int // a name comes before a label, and either before its lower case
		text string
	}
	spellings := func(name, title string) [4]spelling {
		return [4]spelling{{0, name}, {1, title}, {2, strings.ToLower(name)}, {3, strings.ToLower(title)}}
	}

	index := make(map[spelling]int, 4*len(g.States))
	for i, s := range g.States {
		for _, key := range spellings(s.Name, g.Title(i)) {
			if _, shared := index[key]; shared {
				index[key] = -1
			} else {
				index[key] = i
			}
		}
	}

	return func(name string) int {
		for _, key := range spellings(name, name) {
			if state, ok := index[key]; ok {
				return state
			}
		}
		return -1
	}
}
