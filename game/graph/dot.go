package graph

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/scanner"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"searchlab/game/textfile"
)

const (
	maxArcs    = 2_000_000
	maxNesting = 64
)

// IsDOT reports whether a file is meant to be a Graphviz graph.
func IsDOT(f textfile.File) bool {
	opening := regexp.MustCompile(`(?im)^\s*(strict\s+)?(di)?graph\b[^{]{0,200}\{`)
	return f.Ext() == ".dot" || f.Ext() == ".gv" || opening.MatchString(f.Text[:min(len(f.Text), 4000)])
}

// ParseDOT reads a Graphviz graph. It may lack a start or a goal.
func ParseDOT(f textfile.File) (*Graph, error) {
	text := strings.NewReplacer("\u00a0", " ", "\x1a", "").Replace(f.Unix())
	if !strings.Contains(text, `"`) { // a word processor has curled them all
		text = strings.NewReplacer("“", `"`, "”", `"`).Replace(text)
	}
	if err := screen(f, text); err != nil {
		return nil, err
	}
	file, err := dot.ParseString(text + "\n")
	if err != nil {
		return nil, syntaxError(f, err)
	}
	if len(file.Graphs) != 1 {
		return nil, f.Errorf(0, 0, "the file holds %d graphs: keep one", len(file.Graphs))
	}
	r := &reader{file: f, source: file.Graphs[0], graph: &Graph{Start: -1}, index: map[string]int{}, arcs: map[[2]int]int{}}
	if _, err := r.statements(r.source.Stmts, attributes{}, attributes{}); err != nil {
		return nil, err
	}
	return r.graph, r.finish()
}

// screen refuses a file that is far over a limit, before the parser spends seconds and gigabytes on it.
func screen(f textfile.File, text string) error {
	var s scanner.Scanner
	s.Init(strings.NewReader(text))
	s.Mode, s.Error = s.Mode&^scanner.ScanChars&^scanner.ScanRawStrings, func(*scanner.Scanner, string) {}
	words, depth := map[string]bool{}, map[rune]int{}
	for token := s.Scan(); token != scanner.EOF; token = s.Scan() {
		switch {
		case token == '{' || token == '[':
			depth[token]++
		case token == '}' || token == ']':
			depth[token-2]-- // its opening bracket
		case depth['['] == 0:
			words[s.TokenText()] = true
		}
		if depth['{'] > maxNesting+1 {
			return f.Errorf(s.Line, s.Column, "subgraphs are nested over the limit of %d deep", maxNesting)
		} else if len(words) > 2*maxStates {
			return f.Errorf(0, 0, "the graph is over the limit of 100,000 nodes")
		}
	}
	return nil
}

// syntaxError words the parser's error, whose type is private.
func syntaxError(f textfile.File, err error) error {
	if m := regexp.MustCompile(`(?s)(\d+):(\d+): error: .*got: (.*)`).FindStringSubmatch(err.Error()); m != nil {
		line, _ := strconv.Atoi(m[1])
		column, _ := strconv.Atoi(m[2])
		return f.Errorf(line, column, "not valid DOT: %s is not expected here", strings.TrimPrefix(m[3], "unknown/invalid token "))
	}
	if strings.Contains(err.Error(), "directed edge") {
		return f.Errorf(locate(f, "->"), 0, "-> needs a digraph; a plain graph joins nodes with --")
	}
	return f.Errorf(0, 0, "not valid DOT: %w", err)
}

// locate finds the first line with all of some words, or failing that with the
// last of them. The parser keeps no positions.
func locate(f textfile.File, words ...string) int {
	for lines := f.Lines(); len(words) > 0; words = words[1:] {
		if i := slices.IndexFunc(lines, func(line string) bool {
			return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(line, word) })
		}); i >= 0 {
			return i + 1
		}
	}
	return 0
}

type attributes map[string]string

func (a attributes) with(list []*ast.Attr) attributes {
	if len(list) == 0 {
		return a
	}
	merged := attributes{}
	maps.Copy(merged, a)
	for _, attr := range list {
		merged[strings.ToLower(unquote(attr.Key))] = unquote(attr.Val)
	}
	return merged
}

type reader struct {
	file   textfile.File
	source *ast.Graph
	graph  *Graph
	index  map[string]int
	nodes  []attributes
	arcs   map[[2]int]int // in a strict graph, the arc between two states
	own    attributes     // the graph's
}

// statements reads a graph or subgraph under some defaults, and returns the states that it names.
func (r *reader) statements(list []ast.Stmt, node, edge attributes) (named []int, err error) {
	vertex := func(v ast.Vertex) (states []int) {
		if sub, ok := v.(*ast.Subgraph); ok && err == nil {
			states, err = r.statements(sub.Stmts, node, edge)
			states = distinct(states)
		} else if err == nil {
			states = []int{r.state(unquote(v.(*ast.Node).ID), node)}
		}
		named = append(named, states...)
		return states
	}
	for _, statement := range list {
		switch s := statement.(type) {
		case *ast.NodeStmt:
			i := vertex(s.Node)[0]
			r.nodes[i] = r.nodes[i].with(s.Attrs)
		case *ast.Subgraph:
			vertex(s)
		case *ast.Attr:
			r.own = r.own.with([]*ast.Attr{s})
		case *ast.AttrStmt:
			defaults := map[ast.Kind]*attributes{ast.NodeKind: &node, ast.EdgeKind: &edge, ast.GraphKind: &r.own}[s.Kind]
			*defaults = defaults.with(s.Attrs)
		case *ast.EdgeStmt:
			from, attrs := vertex(s.From), edge.with(s.Attrs)
			for e := s.To; e != nil && err == nil; e = e.To {
				to := vertex(e.Vertex)
				err = cmp.Or(err, r.join(from, to, e.Directed, attrs))
				from = to
			}
		}
		if len(r.nodes) > maxStates {
			err = r.file.Errorf(0, 0, "the graph is over the limit of 100,000 nodes")
		}
		if err != nil {
			return nil, err
		}
	}
	return named, nil
}

func distinct(states []int) []int {
	seen := map[int]bool{}
	return slices.DeleteFunc(states, func(s int) (again bool) {
		again, seen[s] = seen[s], true
		return again
	})
}

func (r *reader) state(name string, defaults attributes) int {
	i, ok := r.index[name]
	if !ok {
		i, r.index[name] = len(r.nodes), len(r.nodes)
		r.graph.States, r.nodes = append(r.graph.States, State{Name: name}), append(r.nodes, defaults)
	}
	return i
}

func (r *reader) join(from, to []int, directed bool, attrs attributes) error {
	g := r.graph
	if len(g.Arcs)+len(from)*len(to) > maxArcs {
		return r.file.Errorf(0, 0, "the graph is over the limit of 2,000,000 arcs")
	}
	for _, a := range from {
		for _, b := range to {
			names := []string{g.States[a].Name, g.States[b].Name}
			text, given := costText(attrs)
			cost, err := ParseAmount(text, "the cost of "+names[0]+" -> "+names[1])
			if err != nil {
				return r.file.Errorf(locate(r.file, append(names, text)...), 0, "%w", err)
			}
			arc, ends := Arc{a, b, cost, !directed || attrs["dir"] == "both" || attrs["dir"] == "none"}, [2]int{a, b}
			if !directed {
				ends = [2]int{min(a, b), max(a, b)}
			}
			if i, again := r.arcs[ends]; again && given {
				g.Arcs[i].Cost = cost
			} else if !again {
				if r.source.Strict {
					r.arcs[ends] = len(g.Arcs)
				}
				g.Arcs = append(g.Arcs, arc)
			}
		}
	}
	return nil
}

// costText picks the attribute that gives an arc's cost.
func costText(attrs attributes) (text string, given bool) {
	if cost, ok := attrs["cost"]; ok {
		return cost, true
	}
	// A label like 1,5 is meant as a number too, and is then refused rather than ignored.
	label := strings.TrimSpace(strings.NewReplacer(",", ".", "−", "-").Replace(attrs["label"]))
	if _, err := strconv.ParseFloat(label, 64); err == nil && strings.ContainsAny(label, "0123456789") {
		return attrs["label"], true
	}
	weight, ok := attrs["weight"]
	return cmp.Or(weight, "1"), ok
}

// finish reads what the nodes' attributes came to.
func (r *reader) finish() error {
	g, placed := r.graph, true
	if version := r.own["searchlab"]; version != "" && version != "1" {
		return r.file.Errorf(locate(r.file, "searchlab"), 0, "this release reads searchlab=1; the file needs a newer one")
	}
	for i, attrs := range r.nodes {
		s := &g.States[i]
		var err error
		if s.H, err = ParseAmount(cmp.Or(attrs["h"], "0"), "h of "+s.Name); err != nil {
			return r.file.Errorf(locate(r.file, s.Name, attrs["h"]), 0, "%w", err)
		}
		for role := range strings.FieldsFuncSeq(strings.ToLower(attrs["role"]), func(r rune) bool { return r == ',' || r == ' ' }) {
			switch {
			case role == "goal":
				s.Goal = true
			case role != "start":
				return r.file.Errorf(locate(r.file, s.Name, attrs["role"]), 0,
					"the role of %s is %q: choose from start, goal", s.Name, role)
			case g.Start >= 0:
				return r.file.Errorf(locate(r.file, s.Name, "role"), 0, "both %s and %s are the start",
					g.States[g.Start].Name, s.Name)
			default:
				g.Start = i
			}
		}
		xs, ys, _ := strings.Cut(strings.TrimSuffix(attrs["pos"], "!"), ",")
		x, errX := strconv.ParseFloat(strings.TrimSpace(xs), 64)
		y, errY := strconv.ParseFloat(strings.TrimSpace(ys), 64)
		s.X, s.Y = x, 0-y
		placed = placed && errors.Join(errX, errY) == nil && math.Abs(x)+math.Abs(y) < 1e12
	}
	if r.own["searchlab"] == "" { // our own files name their roles
		if s, ok := r.index["S"]; ok && g.Start < 0 {
			g.Start = s
		}
		if goal, ok := r.index["G"]; ok && len(g.Goals()) == 0 {
			g.States[goal].Goal = true
		}
	}
	g.Map = r.own["map"] == "true"
	if !placed {
		g.Lay()
	}
	return nil
}

func unquote(id string) string {
	if len(id) >= 2 && (id[0] == '"' || id[0] == '<') {
		id = id[1 : len(id)-1]
		if strings.Contains(id, `\`) {
			return strings.NewReplacer(`\\`, `\`, `\"`, `"`, "\\\n", "").Replace(id)
		}
	}
	return id
}
