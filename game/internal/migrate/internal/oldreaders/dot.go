package oldreaders

import (
	"cmp"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"searchlab/game/graph"
	"searchlab/game/textfile"
)

// isDOT reports whether a file is meant to be a Graphviz graph.
func isDOT(f textfile.File) bool {
	opening := regexp.MustCompile(`(?im)^\s*(strict\s+)?(di)?graph\b[^{]{0,200}\{`)
	return f.Ext() == ".dot" || f.Ext() == ".gv" || opening.MatchString(f.Text[:min(len(f.Text), 4000)])
}

// parseDOT reads a Graphviz graph. It may lack a start or a goal.
func parseDOT(f textfile.File) (*graph.Graph, error) {
	text := plainText(f.Text)
	if !strings.Contains(text, `"`) { // a word processor has curled them all
		text = strings.NewReplacer("“", `"`, "”", `"`).Replace(text)
	}
	if err := graph.CheckLimits(f, text); err != nil {
		return nil, err
	}

	file, err := dot.ParseString(text + "\n")
	if err != nil || len(file.Graphs) != 1 {
		return nil, errRefused
	}

	r := &reader{
		file:   f,
		strict: file.Graphs[0].Strict,
		graph:  &graph.Graph{Start: -1},
		index:  map[string]int{},
		joined: map[[2]int]int{},
		own:    attributes{},
	}
	if _, err := r.statements(file.Graphs[0].Stmts, attributes{}, attributes{}); err != nil {
		return nil, err
	}
	if err := r.finish(); err != nil {
		return nil, err
	}
	return r.graph, nil
}

type attributes map[string]string

func (a attributes) with(list []*ast.Attr) attributes {
	if len(list) == 0 {
		return a
	}
	merged := maps.Clone(a)
	for _, attr := range list {
		key := strings.ToLower(unquote(attr.Key))
		merged[key] = unquote(attr.Val)
		if strings.HasSuffix(key, "label") {
			merged[key] = shown(attr.Val)
		}
	}
	return merged
}

type reader struct {
	file   textfile.File
	strict bool
	graph  *graph.Graph
	index  map[string]int
	nodes  []attributes
	edges  []edge
	joined map[[2]int]int // in a strict graph, the edge between two states
	own    attributes     // the graph's
}

// An edge is an arc as it is written.
type edge struct {
	from, to int
	directed bool
	attrs    []*ast.Attr
	defaults attributes
}

func (e edge) attributes() attributes { return e.defaults.with(e.attrs) }

// statements reads a graph or subgraph under some defaults, and returns the states that it names.
func (r *reader) statements(list []ast.Stmt, node, edge attributes) (named []int, err error) {
	for _, statement := range list {
		var states []int
		switch s := statement.(type) {
		case *ast.NodeStmt:
			i := r.state(unquote(s.Node.ID), node)
			r.nodes[i] = r.nodes[i].with(s.Attrs)
			states = []int{i}
		case *ast.Subgraph:
			states, err = r.operand(s, node, edge)
		case *ast.EdgeStmt:
			states, err = r.chain(s, node, edge)
		case *ast.Attr:
			r.own = r.own.with([]*ast.Attr{s})
		case *ast.AttrStmt:
			switch s.Kind {
			case ast.NodeKind:
				node = node.with(s.Attrs)
			case ast.EdgeKind:
				edge = edge.with(s.Attrs)
			case ast.GraphKind:
				r.own = r.own.with(s.Attrs)
			}
		}
		if err = cmp.Or(err, graph.OverLimit(r.file, len(r.nodes), 0)); err != nil {
			return nil, err
		}
		named = append(named, states...)
	}
	return named, nil
}

// chain reads A -> B -> {C D}, and returns the states that it names.
func (r *reader) chain(s *ast.EdgeStmt, node, edge attributes) ([]int, error) {
	from, err := r.operand(s.From, node, edge)
	named := slices.Clone(from)
	for e := s.To; e != nil && err == nil; e = e.To {
		var to []int
		if to, err = r.operand(e.Vertex, node, edge); err == nil {
			err = r.join(from, to, e.Directed, s.Attrs, edge)
		}
		from = to
		named = append(named, to...)
	}
	return named, err
}

// operand reads a node or a subgraph, and returns its states, each once.
func (r *reader) operand(v ast.Vertex, node, edge attributes) ([]int, error) {
	if n, ok := v.(*ast.Node); ok {
		return []int{r.state(unquote(n.ID), node)}, nil
	}
	states, err := r.statements(v.(*ast.Subgraph).Stmts, node, edge)
	seen := map[int]bool{}
	return slices.DeleteFunc(states, func(s int) bool {
		again := seen[s]
		seen[s] = true
		return again
	}), err
}

func (r *reader) state(name string, defaults attributes) int {
	i, ok := r.index[name]
	if !ok {
		i = len(r.nodes)
		r.index[name] = i
		r.graph.States = append(r.graph.States, graph.State{Name: name})
		r.nodes = append(r.nodes, defaults)
	}
	return i
}

func (r *reader) join(from, to []int, directed bool, attrs []*ast.Attr, defaults attributes) error {
	if err := graph.OverLimit(r.file, 0, len(r.edges)+len(from)*len(to)); err != nil {
		return err
	}
	for _, a := range from {
		for _, b := range to {
			ends := [2]int{a, b}
			if !directed {
				ends = [2]int{min(a, b), max(a, b)}
			}
			if i, again := r.joined[ends]; again {
				r.edges[i].defaults = r.edges[i].attributes()
				r.edges[i].attrs = attrs
				continue
			}
			if r.strict {
				r.joined[ends] = len(r.edges)
			}
			r.edges = append(r.edges, edge{a, b, directed, attrs, defaults})
		}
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

// shown returns the text that Graphviz draws for a label, with a line end for each break.
func shown(label string) string {
	if strings.HasPrefix(label, "<") {
		var text strings.Builder
		for part := range strings.SplitSeq(unquote(label), "<") {
			tag, rest, isTag := strings.Cut(part, ">")
			tag = strings.ToLower(tag)
			if !isTag {
				rest = part
			} else if strings.HasPrefix(tag, "br") || tag == "/td" {
				text.WriteString("\n")
			}
			text.WriteString(rest)
		}
		return html.UnescapeString(text.String())
	}
	if !strings.Contains(label, `\`) {
		return unquote(label)
	}

	escapes := strings.NewReplacer(
		`\\`, `\`, `\"`, `"`, "\\\n", "",
		`\n`, "\n", `\l`, "\n", `\r`, "\n",
		`\N`, ownName,
	)
	return escapes.Replace(label[1 : len(label)-1])
}

// ownName stands for \N, which Graphviz replaces with a node's name. No text file holds it.
const ownName = "\x00"
