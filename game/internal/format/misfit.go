package format

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"searchlab/game/textfile"
)

// A shape is a way to write a graph, with three lines that show it.
type shape struct{ name, example string }

var (
	arcList       = shape{"a list of arcs", "S A 2\nA G 3\nS G 9"}
	arrowList     = shape{"a list of arcs with arrows", "S -> A: 2\nA -> G: 3\nS -> G: 9"}
	neighbourList = shape{"a list of states and their neighbours", "S: A 2, G 9\nA: G 3\nG:"}
	edgeList      = shape{"a list of arcs from networkx", "S A {'weight': 2}\nA G {'weight': 3}\nS G {'weight': 9}"}
	costMatrix    = shape{"a matrix of costs", ",S,G\nS,0,5\nG,0,0"}
	jsonGraph     = shape{"a graph in JSON", "{\"S\": {\"A\": 2, \"G\": 9},\n\"A\": {\"G\": 3},\n\"G\": {}}"}
	estimateTable = shape{"a table of h", "S 4\nA 3\nG 0"}
)

// misfit is the error of a line that spoils a file of this shape.
func (s shape) misfit(f File, line int, why string) error {
	fault := f.Errorf(line, 0, "this looks like %s, but line %d does not fit, because %s", s.name, line, why)
	return &textfile.Misfit{Fault: fault, Example: s.example}
}

// looksLikeGraph reports whether most of the first lines are varied names and numbers, as no maze's are.
func looksLikeGraph(f File) bool {
	t := newTable(f.File)
	head := t.head(sampleRows)
	seen := map[string]bool{}
	wordy := 0
	linked := false // prose is wordy too, but it has no numbers, and its lines share few names
	for _, r := range head {
		line := strings.Join(r.fields, " ")
		words := strings.FieldsFunc(line, func(r rune) bool { return !isAlphanumeric(r) })
		hasWall := slices.ContainsFunc(words, isWallRun) || strings.ContainsAny(line, "#%█")
		if len(words) < 2 || words[0] == words[1] || hasWall || strings.Trim(line, "01 ") == "" {
			continue
		}

		wordy++
		hasColumns := t.separator != ' ' && len(r.fields) > 1
		if hasColumns || seen[words[0]] || strings.ContainsFunc(line, unicode.IsDigit) {
			linked = true
		}
		for _, word := range words {
			seen[word] = true
		}
	}
	return linked && 2*wordy > len(head) && !t.isMaze()
}

// isWallRun reports whether a word is one letter several times, such as XXX.
func isWallRun(word string) bool {
	return len(word) > 2 && !isNumber(word) && strings.Trim(word, word[:1]) == ""
}

// explainMisfit is the error of a file that no reader takes. It names the likeliest kind.
func explainMisfit(f File) error {
	if _, err := digitDrawing(f); err != nil && !errors.Is(err, errUnfit) {
		return err
	}

	head := newTable(f.File).head(sampleRows)
	if !looksLikeGraph(f) {
		line := 0
		if len(head) > 0 {
			line = head[0].line
		}
		fault := f.Errorf(line, 0, "Searchlab does not know this kind of file. It can open a maze (text, thin walls, .lay, .map or PNG), "+
			"a graph (Graphviz, a list of arcs, a matrix or JSON) or a sliding puzzle. The window can also open a game tree, a lesson or a demo")
		return &textfile.Misfit{Fault: fault, Example: arcList.example}
	}

	width := usualWidth(head)
	isOddAndLong := func(r row) bool { return len(r.fields) > 3 && len(r.fields) != width }
	isMatrix := width > 3 && allNumbers(head[len(head)-1].fields[1:]) && len(head) >= width-1
	switch {
	case strings.Contains(f.Text, "->"):
		return arrowList.misfit(f, firstMisfit(head, func(fields []string) bool {
			_, fits := cutLine(strings.Join(fields, " "))
			return fits
		}), "it is not two states with an arrow between them")
	case slices.ContainsFunc(head, isOddAndLong):
		return neighbourList.misfit(f, firstMisfit(head, func(fields []string) bool {
			return hasNeighbours(fields, true) || hasNeighbours(fields, false)
		}), "it should name a state and then its neighbours. Each neighbour may have a cost")
	case isMatrix:
		return costMatrix.misfit(f, head[0].line, "the names in the top row must be the same as the names in the left column")
	case len(head) == 1:
		return arcList.misfit(f, head[0].line, "there is no other line")
	}
	return arcList.misfit(f, firstMisfit(head, func(fields []string) bool {
		return len(fields) <= 3 && isArc(fields, width > 2)
	}), "it should name two states, with or without a cost. Other columns need a header that names from, to and cost")
}

// firstMisfit returns the line of the first row that does not fit, or else of the first row.
func firstMisfit(rows []row, fits func(fields []string) bool) int {
	i := slices.IndexFunc(rows, func(r row) bool { return !fits(plain(r.fields)) })
	return rows[max(i, 0)].line
}
