package searchview

import (
	"strings"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
)

func TestAFullStopInANameDoesNotCutALineShort(t *testing.T) {
	t.Parallel()
	const text = `digraph { "St. Paul" -> "St. Louis" }`
	spec := config.Spec{
		Source: config.Source{Problem: "cities.dot", Text: text, From: "St. Paul", To: "St. Louis"},
		Search: config.Search{Algo: "ucs"},
	}
	l := lab.New()
	p, err := l.Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	r, err := l.Search(p, spec, search.KeepDropped)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(10)

	trace := &Trace{Run: r}
	trace.Hold(1, len(trace.Beats(1))-2)
	if got := trace.ExplainBeat(); !strings.HasPrefix(got, "UCS picks St. Paul, which has ") {
		t.Errorf("the line that removes the start says %q", got)
	}
}
