package lab

import (
	"testing"

	"searchlab/game/config"
)

// FuzzMigrate checks that what the old readers accepted is rewritten as something that opens today.
func FuzzMigrate(f *testing.F) {
	f.Add("S;A;1,200\nA;G;950", "A 3")
	f.Add("digraph { S -> A [label=2]; A -> G }", "")
	f.Add("%%%%%\n%P G%\n%%%%%", "")
	f.Add("+--+--+\n|S  G |\n+--+--+", "")
	f.Add("1 2 3\n4 5 6\n7 0 8", "")
	f.Add(`{"S": {"A": 2}, "A": ["G"]}`, "")

	l := New()
	f.Fuzz(func(t *testing.T, text, estimates string) {
		old := config.Spec{Source: config.Source{Problem: "old.txt", Text: text, Estimates: estimates, Ways: "one"}}
		migrated := Migrate(old)
		if migrated.Text == old.Text {
			return
		}

		texts := config.Source{Problem: migrated.Problem, Text: migrated.Text}
		if _, err := l.read(config.Spec{Source: texts}); err != nil {
			t.Errorf("%q becomes %q: %v", text, migrated.Text, err)
		}
	})
}

func TestAnOldDemoKeepsItsDecimalComma(t *testing.T) {
	const demo = `{"searchlab_demo": 2, "problem": "a.csv", "text": "S;A;1,200\nA;G;950", "ways": "one"}`
	spec, err := New().Load(config.Spec{Source: config.Source{Text: demo}})
	if err != nil {
		t.Fatal(err)
	}
	if p, err := New().Open(spec); err != nil || p.Graph.Arcs[0].Cost != 1.2 {
		t.Errorf("%+v, %v", p.Graph, err)
	}
}
