package graph

import (
	"fmt"
	"regexp"
	"slices"
)

// A Heuristic is a named h for each state, by its index. H may be shorter than States: the rest are 0.
type Heuristic struct {
	Name string
	H    []float64
}

// heuristic returns the one with a name, or nil.
func (g *Graph) heuristic(name string) *Heuristic {
	if i := slices.IndexFunc(g.Heuristics, func(h Heuristic) bool { return h.Name == name }); i >= 0 {
		return &g.Heuristics[i]
	}
	return nil
}

// ZeroHeuristic names the heuristic that every graph has, whose h is always 0.
const ZeroHeuristic = "zero"

// HasH reports whether any state's own h is more than 0.
func (g *Graph) HasH() bool {
	return slices.ContainsFunc(g.States, func(s State) bool { return s.H != 0 })
}

// H returns a state's estimate under one of the Heuristics, or under the ZeroHeuristic.
// For any other name, it returns the state's own H.
func (g *Graph) H(heuristic string, state int) float64 {
	switch h := g.heuristic(heuristic); {
	case heuristic == ZeroHeuristic:
		return 0
	case h == nil:
		return g.States[state].H
	case state < len(h.H):
		return h.H[state]
	}
	return 0
}

// SetH changes an estimate. It adds a heuristic of that name if need be; "" is the state's own.
func (g *Graph) SetH(heuristic string, state int, value float64) {
	if heuristic == "" {
		g.States[state].H = value
		return
	}
	if g.heuristic(heuristic) == nil {
		g.Heuristics = append(g.Heuristics, Heuristic{Name: heuristic})
	}
	h := g.heuristic(heuristic)
	h.H = append(h.H, make([]float64, max(state+1-len(h.H), 0))...)
	h.H[state] = value
}

// CheckHeuristicName reports why a graph cannot have another heuristic with a name.
func (g *Graph) CheckHeuristicName(name string) error {
	const mostHeuristics = 20
	switch {
	case len(g.Heuristics) >= mostHeuristics:
		return fmt.Errorf("a graph is limited to %d heuristics", mostHeuristics)
	case !regexp.MustCompile(`^[a-z0-9_]{1,20}$`).MatchString(name):
		return fmt.Errorf("%.20q cannot name a heuristic: use up to 20 of a to z, 0 to 9 and _", name)
	case name == "given" || name == ZeroHeuristic || g.heuristic(name) != nil:
		return fmt.Errorf("there is already a heuristic called %s", name)
	}
	return nil
}
