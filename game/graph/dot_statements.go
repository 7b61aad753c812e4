package graph

import (
	"maps"
	"slices"

	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"searchlab/game/textfile"
)

// A reader gathers the nodes and edges that Graphviz would make of a file's statements.
type reader struct {
	file     textfile.File
	costKey  string // the attribute that the user says is the cost, or ""
	strict   bool
	directed bool
	graph    *Graph
	own      attributes // the graph's

	index   map[string]int // of each node, by its name
	ids     []string       // each node's identity
	nodes   []attributes
	edges   []edge
	written int             // how many edges the file names, repeats included
	named   map[edgeKey]int // the edges that a later statement can name again
}

// An edge is an arc as it is written.
type edge struct {
	from, to int
	attrs    attributes
}

// An edgeKey names an edge: by its ends alone in a strict graph, and with its key in any other.
type edgeKey struct {
	from, to int
	key      string
}

// defaults are what node [...] and edge [...] have set.
type defaults struct{ node, edge attributes }

// A scope is the graph or a subgraph. One with a name can be opened again, and is then as it was left.
type scope struct {
	parent   *scope
	children map[string]*scope
	members  []int // its states, in file order; the graph itself keeps none
	isMember map[int]bool
	set      defaults // in this scope
	inForce  defaults // those, laid over its parent's
}

// open returns a subgraph, ready for its statements.
func (s *scope) open(name string) *scope {
	child := s.children[name]
	if child == nil {
		child = &scope{parent: s, children: map[string]*scope{}, isMember: map[int]bool{}}
	}
	if name != "" {
		s.children[name] = child
	}
	child.inForce.node = laidOver(s.inForce.node, child.set.node)
	child.inForce.edge = laidOver(s.inForce.edge, child.set.edge)
	return child
}

func laidOver(base, changes attributes) attributes {
	if len(changes) == 0 {
		return base
	}
	merged := attributes{}
	maps.Copy(merged, base)
	maps.Copy(merged, changes)
	return merged
}

// admit makes a state a member of a subgraph, and of those around it.
func (s *scope) admit(state int) {
	for ; s.parent != nil && !s.isMember[state]; s = s.parent {
		s.isMember[state] = true
		s.members = append(s.members, state)
	}
}

func (r *reader) statements(list []ast.Stmt, in *scope) error {
	for _, statement := range list {
		if err := r.statement(statement, in); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) statement(statement ast.Stmt, in *scope) error {
	switch s := statement.(type) {
	case *ast.NodeStmt:
		state, err := r.state(s.Node.ID, in)
		if err != nil {
			return err
		}
		r.nodes[state] = r.nodes[state].with(s.Attrs)
	case *ast.Subgraph:
		return r.statements(s.Stmts, in.open(identity(s.ID)))
	case *ast.EdgeStmt:
		return r.chain(s, in)
	case *ast.Attr:
		r.setDefaults(ast.GraphKind, []*ast.Attr{s}, in)
	case *ast.AttrStmt:
		r.setDefaults(s.Kind, s.Attrs, in)
	}
	return nil
}

func (r *reader) setDefaults(kind ast.Kind, attrs []*ast.Attr, in *scope) {
	switch {
	case kind == ast.NodeKind:
		in.set.node = in.set.node.with(attrs)
		in.inForce.node = in.inForce.node.with(attrs)
	case kind == ast.EdgeKind:
		in.set.edge = in.set.edge.with(attrs)
		in.inForce.edge = in.inForce.edge.with(attrs)
	case in.parent == nil:
		r.own = r.own.with(attrs)
	}
}

// state finds the state with an id, or adds it.
func (r *reader) state(id string, in *scope) (int, error) {
	name := unquote(id)
	state, known := r.index[name]
	if !known {
		state = len(r.nodes)
		r.index[name] = state
		r.ids = append(r.ids, identity(id))
		r.nodes = append(r.nodes, in.inForce.node)
		r.graph.States = append(r.graph.States, State{Name: name})
	}
	if r.ids[state] != identity(id) {
		return 0, r.file.Errorf(locate(r.file, id), 0, "two nodes are both drawn as %s: rename one", name)
	}

	in.admit(state)
	return state, OverLimit(r.file, len(r.nodes), 0)
}

// An operand is one end of an edge: a subgraph, or else a state.
type operand struct {
	subgraph *scope
	state    int
}

func (o operand) states() []int {
	if o.subgraph != nil {
		return o.subgraph.members
	}
	return []int{o.state}
}

func (r *reader) operand(v ast.Vertex, in *scope) (operand, error) {
	if subgraph, ok := v.(*ast.Subgraph); ok {
		inner := in.open(identity(subgraph.ID))
		return operand{subgraph: inner}, r.statements(subgraph.Stmts, inner)
	}
	state, err := r.state(v.(*ast.Node).ID, in)
	return operand{state: state}, err
}

// chain reads A -> B -> {C D}. As Graphviz does, it reads every operand before it joins any.
func (r *reader) chain(s *ast.EdgeStmt, in *scope) error {
	first, err := r.operand(s.From, in)
	if err != nil {
		return err
	}
	operands := []operand{first}
	for e := s.To; e != nil; e = e.To {
		if r.directed && !e.Directed {
			return r.file.Errorf(locate(r.file, "--"), 0,
				"-- needs a plain graph; in a digraph, an arc that goes both ways is A -> B [dir=both]")
		}
		next, err := r.operand(e.Vertex, in)
		if err != nil {
			return err
		}
		operands = append(operands, next)
	}

	for i, to := range operands[1:] {
		if err := r.joinAll(operands[i].states(), to.states(), s.Attrs, in); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) joinAll(from, to []int, list []*ast.Attr, in *scope) error {
	r.written += len(from) * len(to)
	if err := OverLimit(r.file, 0, r.written); err != nil {
		return err
	}

	attrs := in.inForce.edge.with(list)
	hasKey := slices.ContainsFunc(list, func(a *ast.Attr) bool { return unquote(a.Key) == "key" })
	for _, a := range from {
		for _, b := range to {
			e := edge{a, b, attrs}
			if !r.strict && !hasKey {
				r.edges = append(r.edges, e)
			} else if err := r.addOrChange(e, list, hasKey); err != nil {
				return err
			}
		}
	}
	return nil
}

// addOrChange adds an edge or, if the file has named it before, gives that one a list of attributes.
func (r *reader) addOrChange(e edge, list []*ast.Attr, hasKey bool) error {
	name := edgeKey{from: e.from, to: e.to}
	if !r.directed {
		name = edgeKey{from: min(e.from, e.to), to: max(e.from, e.to)}
	}
	if !r.strict {
		name.key = e.attrs["key"]
	}

	i, again := r.named[name]
	switch {
	case !again:
		r.named[name] = len(r.edges)
		r.edges = append(r.edges, e)
	case hasKey && r.edges[i].attrs["key"] != e.attrs["key"]:
		return r.edgeError(e, "key", "%s is given again with another key, but a strict graph has only one such arc",
			r.edgeName(e))
	default:
		r.edges[i].attrs = r.edges[i].attrs.with(list)
	}
	return nil
}

func (r *reader) edgeName(e edge) string {
	return r.graph.States[e.from].Name + " -> " + r.graph.States[e.to].Name
}

// lineOf finds the line that has an edge's ends and some text.
func (r *reader) lineOf(e edge, text string) int {
	return locateEdge(r.file, r.graph.States[e.from].Name, r.graph.States[e.to].Name, text)
}

func (r *reader) edgeError(e edge, text, format string, args ...any) error {
	return r.file.Errorf(r.lineOf(e, text), 0, format, args...)
}
