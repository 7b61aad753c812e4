package migrate

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/internal/migrate/internal/oldreaders"
	"searchlab/game/textfile"
)

// withGraph migrates a graph, its From and To, and its table of h. old is the graph as its text was read.
func withGraph(spec config.Spec, old *graph.Graph, open Opener) config.Spec {
	posed := old.Clone()
	named, ok := placeEnds(posed, spec)
	if !ok {
		return spec
	}
	if spec.Estimates != "" {
		if oldreaders.AddEstimates(posed, textfile.File{Text: spec.Estimates}) != nil {
			return spec
		}
		old = posed // the table goes into the graph's own text
	}

	today, err := open(spec)
	if err == nil && today.Graph != nil && sameGraph(today.Graph, posed) {
		return spec
	}

	for i, arc := range old.Arcs {
		if math.Round(arc.Cost*graph.Unit) == 0 { // it was searched as 0, and is now refused
			old.Arcs[i].Cost = 0
		}
	}
	named.Text = old.DOT()
	named.Estimates = ""
	if spec.Estimates != "" && !hasHeuristic(old, spec.Heuristic) {
		named.Heuristic = "" // it was the name of the table's file
	}
	return named
}

// placeEnds applies From and To as they were found then, and returns the Spec with those states' exact names.
func placeEnds(g *graph.Graph, spec config.Spec) (named config.Spec, found bool) {
	if spec.From == "" && spec.To == "" {
		return spec, true
	}
	find := oldreaders.Finder(g)
	if spec.From != "" {
		if g.Start = find(spec.From); g.Start < 0 {
			return spec, false
		}
		spec.From = g.States[g.Start].Name
	}
	if spec.To != "" {
		goal := find(spec.To)
		if goal < 0 {
			return spec, false
		}
		g.SetGoals(goal)
		spec.To = g.States[goal].Name
	}
	return spec, true
}

// hasHeuristic reports whether a Spec's Heuristic chooses one of a graph's.
func hasHeuristic(g *graph.Graph, name string) bool {
	names := []string{"given", "zero"}
	for _, h := range g.Heuristics {
		names = append(names, h.Name)
	}
	return slices.Contains(names, strings.ToLower(strings.TrimSpace(name)))
}

// sameGraph compares all but the notes.
func sameGraph(a, b *graph.Graph) bool {
	sameHeuristic := func(x, y graph.Heuristic) bool { return x.Name == y.Name && slices.Equal(x.H, y.H) }
	sameStates := a.Start == b.Start && slices.Equal(a.States, b.States) && maps.Equal(a.Labels, b.Labels)
	sameArcs := slices.Equal(a.Arcs, b.Arcs) && slices.Equal(a.Actions, b.Actions)
	sameH := a.Map == b.Map && slices.EqualFunc(a.Heuristics, b.Heuristics, sameHeuristic)
	return sameStates && sameArcs && sameH
}

// isPlainOwnDOT reports whether a text is as we wrote it, with nothing that is now read in another way:
// an entity, an escape, or a cost that may round to 0.
func isPlainOwnDOT(text string) bool {
	body, isOurs := strings.CutPrefix(text, "digraph {\n  searchlab=")
	if !isOurs || strings.ContainsAny(text, `&\`) || strings.Contains(text, "[label=0.000000") {
		return false
	}
	const (
		name  = `"[^"]*"`
		state = `\[pos="[^"]*"[^\]]*\]`
		arc   = `-> ` + name + ` \[label=[\d.]+(?:, (?:action=` + name + `|dir=both))*\]`
	)
	statement := regexp.MustCompile(`^  ` + name + ` (?:` + state + `|` + arc + `)\n$`)

	_, body, _ = strings.Cut(body, "\n")
	for line := range strings.Lines(strings.TrimSuffix(body, "}\n")) {
		if !statement.MatchString(line) {
			return false
		}
	}
	return true
}
