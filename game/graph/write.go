package graph

import (
	"fmt"
	"strconv"
	"strings"
)

func quote(name string) string {
	return `"` + strings.ReplaceAll(strings.ReplaceAll(name, `\`, `\\`), `"`, `\"`) + `"`
}

// flip converts between our y, which runs down, and Graphviz's. A plain -y would make 0 into -0.
func flip(y float64) float64 { return 0 - y }

// version returns the oldest that can hold the graph. The third writes & in a label as &amp;.
func (g *Graph) version() int {
	for state := range g.States {
		if title := g.Title(state); strings.Contains(title, "&") && entity.MatchString(title) {
			return 3
		}
	}
	if len(g.Heuristics) > 0 {
		return 2
	}
	return 1
}

// DOT writes the graph so that both Graphviz and ParseDOT read it.
func (g *Graph) DOT() string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	version := g.version()
	var b strings.Builder
	fmt.Fprintf(&b, "digraph {\n  searchlab=%d; map=%t; rankdir=LR\n", version, g.Map)

	for i, s := range g.States {
		fmt.Fprintf(&b, `  %s [pos="%s,%s"`, quote(s.Name), number(s.X), number(flip(s.Y)))
		label := g.Labels[s.Name]
		if version == 3 {
			label = strings.ReplaceAll(g.Title(i), "&", "&amp;")
		}
		if label != "" {
			b.WriteString(", label=" + quote(label))
		}
		if s.H != 0 {
			fmt.Fprintf(&b, `, h=%s, xlabel="h=%[1]s"`, number(s.H))
		}
		for _, h := range g.Heuristics {
			fmt.Fprintf(&b, ", h_%s=%s", h.Name, number(g.H(h.Name, i)))
		}
		switch {
		case s.Goal && i == g.Start:
			b.WriteString(`, role="start,goal", style=bold, peripheries=2`)
		case s.Goal:
			b.WriteString(", role=goal, peripheries=2")
		case i == g.Start:
			b.WriteString(", role=start, style=bold")
		}
		b.WriteString("]\n")
	}

	for i, a := range g.Arcs {
		fmt.Fprintf(&b, "  %s -> %s [label=%s", quote(g.States[a.From].Name), quote(g.States[a.To].Name), number(a.Cost))
		if i < len(g.Actions) && g.Actions[i] != "" {
			b.WriteString(", action=" + quote(g.Actions[i]))
		}
		if a.Both {
			b.WriteString(", dir=both")
		}
		b.WriteString("]\n")
	}
	return b.String() + "}\n"
}
