package graph

import (
	"testing"

	"searchlab/game/textfile"
)

func TestNamedHeuristicsSurviveSavingAndEditing(t *testing.T) {
	f, _ := textfile.Read("testdata/version2.dot")
	g, err := ParseDOT(f, textfile.Answers{})
	if err != nil || g.DOT() != f.Text || g.H("h2", 0) != 5 || g.H("given", 0) != 3 {
		t.Fatal(g, err)
	}
	edited := g.Clone()
	if edited.Remove(0); edited.H("rough", 0) != 0.5 || g.H("rough", 0) != 1 {
		t.Errorf("after an edit it has %v, and the original %v", edited.Heuristics, g.Heuristics)
	}
}
