package classic_test

import (
	"strings"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/lab"
)

// TestEveryExampleKeepsItsPromises audits each heuristic, and marks the search's own trace.
func TestEveryExampleKeepsItsPromises(t *testing.T) {
	t.Parallel()
	l := lab.New()
	for _, d := range l.Domains {
		if d.Example == "" {
			continue
		}
		r := solve(t, d.Name+":"+d.Example, "astar")
		for _, h := range domain.HeuristicsOf(r.Problem) {
			a, err := l.Audit(t.Context(), r.Problem, config.Spec{Search: config.Search{Heuristic: h.Name, MaxNodes: 100_000}}, nil)
			if r.Optimal() && h == r.Heuristic && (err != nil || a.Overestimate != nil || a.Violation != nil) {
				t.Errorf("%s, %s: %v, %v", d.Name, h.Name, a.Findings(), err)
			}
		}
		r, _ = l.Search(r.Problem, config.Spec{}, search.NoHistory)
		var order []string
		for !r.Done() {
			r.Step()
			order = append(order, r.Label(r.Now().Current))
		}
		if c, err := l.Check(r.Problem, config.Spec{}, strings.Join(order, "; ")); !c.Correct {
			t.Errorf("%s: %v is marked %+v, %v", d.Name, order, c, err)
		}
		if _, err := l.Open(config.Spec{Source: config.Source{Problem: d.Name + ":nonsense"}}); err == nil {
			t.Errorf("%s takes nonsense", d.Name)
		}
	}
}
