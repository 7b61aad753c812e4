package format

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

// A finder returns the state with a name, or -1.
type finder = func(name string) int

// An estimateColumn is a column of h, and the name of its heuristic: "" for the states' own.
type estimateColumn struct {
	column    int
	heuristic string
}

// An estimateLayout says where a table of h keeps its names and its numbers.
type estimateLayout struct {
	state   int
	width   int
	columns []estimateColumn
}

// AddEstimates reads a name and its h on each line, or in JSON. A header may name several columns of h.
// Only the h of the start and of a goal may be left out, and is then 0.
func AddEstimates(g *graph.Graph, f textfile.File) error {
	t, rows, err := estimateRows(f)
	if err != nil {
		return err
	}
	find := g.Finder()
	l, rows, err := findEstimates(g, f, rows, find)
	if err != nil {
		return err
	}

	given := make([]bool, len(g.States))
	var stranger error // about the first name that the graph lacks
	for _, r := range rows {
		fields := l.joinName(r.fields, t.separator)
		name := fieldAt(fields, l.state)
		state := find(name)
		switch {
		case len(fields) > l.width:
			return estimateTable.misfit(File{File: f}, r.line, "it should have only two columns, a state and its h")
		case state < 0:
			stranger = cmp.Or(stranger, f.Errorf(r.line, 0, "the graph has no state %q", name))
			continue
		case given[state]:
			return f.Errorf(r.line, 0, "%s is listed twice", name)
		}

		given[state] = true
		for _, c := range l.columns {
			text := fieldAt(fields, c.column)
			if text == "" && !isEndState(g, state) {
				return f.Errorf(r.line, 0, "%s has no h, but every state needs one, except the start and the goals", name)
			}
			h, err := t.number(r.line, cmp.Or(text, "0"), "h of "+name, graph.ParseAmount)
			if err != nil {
				return err
			}
			g.SetH(c.heuristic, state, h)
		}
	}

	g.Map = false // its h is no longer a straight line
	return settleGaps(g, f, given, l.columns[0].heuristic, stranger)
}

func isEndState(g *graph.Graph, state int) bool { return state == g.Start || g.States[state].Goal }

// estimateRows turns each way of writing h into rows: a table, JSON, or h(A) = 4, h(B) = 2.
func estimateRows(f textfile.File) (table, []row, error) {
	t := newTable(f)
	var rows []row
	if isJSON(f) {
		top, err := parseObject(File{File: f})
		lines := keyLines(f)
		for _, m := range top {
			value := cmp.Or(scalar(m.value), string(m.value))
			rows = append(rows, row{line: lines[m.key], fields: []string{m.key, value}})
		}
		t.decimals.marks = func() string { return "." }
		return t, rows, err
	}

	const (
		// h(A) = 4, B: 2
		signed = `\s*(?:[hH] ?\((.+?)\)\s*[=:]?|([^=:,;]+?)\s*[=:])\s*([^\s,;]+(?:,\d+)?)[,;]?`
		// A 4, B 2
		spaced = `()(\pL[^\s,;]*) ([\d.]+)(?:[,;] +|$)`
	)
	patterns := []*regexp.Regexp{regexp.MustCompile(signed), regexp.MustCompile(spaced)}

	isRead := map[int]bool{}
	for number, line := range t.lines() {
		for _, pair := range pairsOn(line, patterns) {
			rows = append(rows, row{line: number, fields: pair})
			isRead[number] = true
		}
	}
	for r := range t.rows() {
		if !isRead[r.line] {
			rows = append(rows, r)
		}
	}
	slices.SortStableFunc(rows, func(a, b row) int { return a.line - b.line })
	return t, rows, nil
}

// pairsOn returns each name and its h, if the matches of one pattern make up a whole line.
// A pattern has three groups: a name inside h( ), a bare name, and the h.
func pairsOn(line string, patterns []*regexp.Regexp) (pairs [][]string) {
	if !strings.ContainsAny(line, "=:(") && !strings.Contains(line, ", ") && !strings.Contains(line, "; ") {
		return nil
	}

	for _, pattern := range patterns {
		if pattern.ReplaceAllString(line, "") != "" {
			continue
		}
		for _, match := range pattern.FindAllStringSubmatch(line, -1) {
			pairs = append(pairs, []string{cmp.Or(match[1], match[2]), match[3]})
		}
		break
	}
	return pairs
}

// findEstimates reads any titles and header, adds the heuristics that they name, and returns the rows below.
func findEstimates(g *graph.Graph, f textfile.File, rows []row, find finder) (estimateLayout, []row, error) {
	var header row
	for range maxTitles + 1 {
		if len(rows) < 2 || !isAboveEstimates(rows[0], find) {
			break
		}
		header, rows = rows[0], rows[1:]
	}

	l := estimateLayout{width: 2, columns: []estimateColumn{{column: 1}}}
	isFullRow := func(r row) bool { return len(r.fields) == len(header.fields) }
	namesColumns := slices.ContainsFunc(rows, isFullRow) || isHeaderOfEstimates(header)
	if len(header.fields) < 2 || !namesColumns {
		return l, rows, nil
	}

	state := slices.IndexFunc(header.fields, stateHeading.matches)
	if state == noColumn {
		state = max(slices.IndexFunc(rows[0].fields, func(field string) bool { return find(field) >= 0 }), 0)
	}
	columns := estimateColumns(header, rows, state)
	if len(columns) == 0 {
		return l, rows, nil
	}

	l = estimateLayout{state: state, width: len(header.fields)}
	for _, column := range columns {
		name := ""
		if len(columns) > 1 {
			name = strings.ToLower(strings.Join(strings.Fields(header.fields[column]), "_"))
			if err := g.CheckHeuristicName(name); err != nil {
				return l, nil, f.Errorf(header.line, 0, "%w", err)
			}
			g.Heuristics = append(g.Heuristics, graph.Heuristic{Name: name})
		}
		l.columns = append(l.columns, estimateColumn{column, name})
	}
	return l, rows, nil
}

// isAboveEstimates reports whether a row at the top is a title or a header.
func isAboveEstimates(r row, find finder) bool {
	if find(r.fields[0]) >= 0 {
		return isHeaderOfEstimates(r)
	}
	return !isNumber(r.fields[0]) && !isNumber(r.fields[len(r.fields)-1]) && !isNumber(fieldAt(r.fields, 1))
}

func isHeaderOfEstimates(r row) bool {
	return slices.ContainsFunc(r.fields, estimateHeading.matches) &&
		slices.ContainsFunc(r.fields, stateHeading.matches)
}

// estimateColumns returns the columns that hold amounts. One that is called h comes first, as the default.
func estimateColumns(header row, rows []row, state int) (columns []int) {
	for column, name := range header.fields {
		holdsAmount := func(r row) bool { return startsWithNumber(fieldAt(r.fields, column)) }
		switch {
		case column == state, indexHeading.matches(name), name == "" && column < state:
		case estimateHeading.matches(name):
			columns = slices.Insert(columns, 0, column)
		case slices.ContainsFunc(rows, holdsAmount):
			columns = append(columns, column)
		}
	}
	return columns
}

// joinName mends a name that spaces have split, as in Old Mill 4.
func (l estimateLayout) joinName(fields []string, separator rune) []string {
	extra := len(fields) - l.width
	if extra <= 0 || separator != ' ' {
		return fields
	}
	end := l.state + extra + 1
	return slices.Concat(fields[:l.state], []string{strings.Join(fields[l.state:end], " ")}, fields[end:])
}

// settleGaps refuses a table that leaves a state out. If it also names a stranger, that is likely the slip.
func settleGaps(g *graph.Graph, f textfile.File, given []bool, heuristic string, stranger error) error {
	var missing []string
	for state := range g.States {
		if given[state] {
			continue
		}
		g.SetH(heuristic, state, 0)
		if !isEndState(g, state) {
			missing = append(missing, g.Title(state))
		}
	}

	lacksStart := g.Start >= 0 && !given[g.Start]
	switch {
	case stranger != nil && (missing != nil || lacksStart || !slices.Contains(given, true)):
		return stranger
	case !slices.Contains(given, true):
		return estimateTable.misfit(File{File: f}, 1, "it does not give a state and its h")
	case missing != nil:
		return missingEstimates(f, missing)
	case stranger != nil:
		g.Notes = append(g.Notes, stranger.Error()+", so that line is left out")
	case lacksStart:
		g.Notes = append(g.Notes, fmt.Sprintf("%s gives no h for the start, so its h is 0", f.Name))
	}
	return nil
}

func missingEstimates(f textfile.File, missing []string) error {
	const named = 5
	if len(missing) > named {
		missing = append(missing[:named], words.Plural(len(missing)-named, "other state"))
	}
	return f.Errorf(0, 0, "there is no h for %s, but every state needs one, except the start and the goals", words.List(missing))
}
