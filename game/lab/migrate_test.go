package lab

import (
	"strings"
	"testing"

	"searchlab/game/config"
)

func TestMigrationLeavesWhatStillMeansTheSame(t *testing.T) {
	romania, _ := New().Open(config.Spec{Source: config.Source{Problem: "romania"}})
	for _, old := range []config.Spec{
		{
			Source: config.Source{Text: "S A 2\nA G 3\n", Ways: "one", Estimates: "S 4\nA 3\nG 0\n"},
			Search: config.Search{Heuristic: "h.txt"},
		},
		{Source: config.Source{Text: "#####\n#A B#\n#####\n"}},
		{Source: config.Source{Text: "1 2 3\n4 5 6\n7 0 8\n"}},
		{Source: config.Source{Text: romania.Graph.DOT()}},
		{Scene: "gametree", Source: config.Source{Text: "[[1,0,1],[0,0,0],[1,0,1]]"}},
		{Source: config.Source{Text: "S A far\nA G 3\nS G 4\n"}},
	} {
		if got := Migrate(old); got.Text != old.Text || got.Estimates != old.Estimates {
			t.Errorf("%q became %q", old.Text, got.Text)
		}
	}
}

func TestMigrationReachesChanges(t *testing.T) {
	old := config.Spec{Progress: config.Progress{Changes: []config.Change{{Spec: config.Spec{Source: config.Source{Text: "digraph { S -> G [label=0.0000001] }"}}}}}}
	p, err := New().Open(Migrate(old).Changes[0].Spec)
	if err != nil || p.Graph.Arcs[0].Cost != 0 || !strings.Contains(old.Changes[0].Text, "0.0000001") {
		t.Errorf("the change opens as %+v, %v", p.Graph, err)
	}
}

func TestADemoNamesNoFolder(t *testing.T) {
	for _, folder := range []string{"/home/secret/", `C:\Users\secret\`, `\\secret\share\`, "c:/secret/", "secret/"} {
		spec := config.Spec{
			Source: config.Source{Problem: folder + "a.txt", Text: "S G 1", Estimates: "S 1"},
			Search: config.Search{Heuristic: folder + "h.txt"},
		}
		spec.Changes = []config.Change{{Spec: spec}, {Spec: config.Spec{Source: config.Source{Problem: spec.Problem}}}}
		if demo := config.Demo(spec); strings.Contains(demo, "secret") || !strings.Contains(demo, `"h.txt"`) {
			t.Error(demo)
		}
	}
	plain := config.Spec{
		Source: config.Source{Problem: "puzzle:1,2,3/4,5,6/7,0,8"},
		Search: config.Search{Heuristic: "dx/2"},
	}
	if got := plain.WithoutFolders(); got.Problem != plain.Problem || got.Heuristic != plain.Heuristic {
		t.Errorf("slashes that are no folders: %+v", got)
	}
}

func BenchmarkMigratingOurOwnDOT(b *testing.B) {
	const head = "digraph {\n  searchlab=1; map=false; rankdir=LR\n"
	old := config.Spec{Source: config.Source{Text: head + strings.Repeat(`  "n12345" -> "n54321" [label=12.5]`+"\n", 200_000) + "}\n"}}
	b.SetBytes(int64(len(old.Text)))
	for b.Loop() {
		Migrate(old)
	}
}

func TestDemo3AndLink2Open(t *testing.T) {
	for _, path := range []string{"testdata/version3.demo", "testdata/version2.link"} {
		spec, err := New().Load(config.Spec{Source: config.Source{Problem: path}})
		if err != nil || spec.Algo != "ucs" || spec.Step != 2 || spec.Line != 1 {
			t.Fatalf("%s: %+v, %v", path, spec, err)
		}
		if p, err := New().Open(spec); err != nil || len(p.Graph.Arcs) != 3 || p.Graph.Arcs[2].Cost != 9 {
			t.Errorf("%s: %+v, %v", path, p.Graph, err)
		}
	}
}
