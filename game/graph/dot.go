package graph

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"

	"searchlab/game/textfile"
)

// IsDOT reports whether a file is meant to be a Graphviz graph.
func IsDOT(f textfile.File) bool {
	opening := regexp.MustCompile(`(?im)^\s*(strict\s+)?(di)?graph\b[^{]{0,200}\{`)
	return f.Ext() == ".dot" || f.Ext() == ".gv" || opening.MatchString(f.Text[:min(len(f.Text), 4000)])
}

// ParseDOT reads a Graphviz graph. It may lack a start or a goal.
// If several attributes could be the cost, and the answers do not say which,
// the error is a *textfile.Question.
func ParseDOT(f textfile.File, answers textfile.Answers) (*Graph, error) {
	text := textfile.CleanSpaces(f.Unix())
	if !strings.Contains(text, `"`) { // a word processor has curled them all
		text = strings.NewReplacer("“", `"`, "”", `"`).Replace(text)
	}
	if err := CheckLimits(f, text); err != nil {
		return nil, err
	}
	file, err := dot.ParseString(text + "\n")
	if err != nil {
		return nil, syntaxError(f, err)
	}
	if len(file.Graphs) != 1 {
		return nil, f.Errorf(0, 0, "the file holds %d graphs: keep one", len(file.Graphs))
	}

	whole := file.Graphs[0]
	r := &reader{
		file:     f,
		costKey:  answers.Cost,
		strict:   whole.Strict,
		directed: whole.Directed,
		graph:    &Graph{Start: -1},
		index:    map[string]int{},
		named:    map[edgeKey]int{},
	}
	if err := r.statements(whole.Stmts, &scope{children: map[string]*scope{}}); err != nil {
		return nil, err
	}
	if err := r.finish(); err != nil {
		return nil, err
	}
	return r.graph, nil
}

// syntaxError words the parser's error, whose type is private.
func syntaxError(f textfile.File, err error) error {
	placeAndToken := regexp.MustCompile(`(?s)(\d+):(\d+): error: .*got: (.*)`)
	if m := placeAndToken.FindStringSubmatch(err.Error()); m != nil {
		line, _ := strconv.Atoi(m[1])
		column, _ := strconv.Atoi(m[2])
		return f.Errorf(line, column, "not valid DOT: %s is not expected here", strings.TrimPrefix(m[3], "unknown/invalid token "))
	}
	if strings.Contains(err.Error(), "directed edge") {
		return f.Errorf(locate(f, "->"), 0, "-> needs a digraph: begin the file with digraph, or join the nodes with --")
	}
	return f.Errorf(0, 0, "not valid DOT: %w", err)
}

// locate finds the first line with all of some words, or failing that with the
// last of them. The parser keeps no positions.
func locate(f textfile.File, words ...string) int {
	for lines := f.Lines(); len(words) > 0; words = words[1:] {
		for i, line := range lines {
			missing := func(word string) bool { return !strings.Contains(line, word) }
			if !slices.ContainsFunc(words, missing) {
				return i + 1
			}
		}
	}
	return 0
}

// locateEdge is locate for an edge. It prefers a line that joins the two names directly.
func locateEdge(f textfile.File, from, to, text string) int {
	joined := regexp.QuoteMeta(from) + `"?\s*-[->]\s*"?` + regexp.QuoteMeta(to)
	if direct, err := regexp.Compile(`(^|[^\pL\d_])` + joined + `($|[^\pL\d_])`); err == nil {
		for i, line := range f.Lines() {
			if strings.Contains(line, to) && strings.Contains(line, text) && direct.MatchString(line) {
				return i + 1
			}
		}
	}

	isEmpty := func(word string) bool { return word == "" }
	return locate(f, slices.DeleteFunc([]string{from, to, text}, isEmpty)...)
}
