package lesson

import (
	"testing"

	"searchlab/game/config"
	"searchlab/game/textfile"
)

func TestAPageSetsTheHybridSizeAndTheRole(t *testing.T) {
	t.Parallel()
	for _, scene := range []string{
		`show: scene=graph problem=romania algo=hybrid hybrid=9 you=frontier`,
		`demo: {"scene": "graph", "problem": "romania", "algo": "hybrid", "hybrid": 9, "you": "frontier"}`,
	} {
		l, err := Parse(textfile.File{Text: "searchlab lesson 4\n# Hybrid\n\n## Turn\n" + scene + "\nWatch it turn.\n"})
		if err != nil {
			t.Fatal(err)
		}
		if spec := l.Pages[0].Spec; spec.Parameters[config.HybridSize] != 9 || spec.You != config.Frontier {
			t.Errorf("%s gives %+v", scene, spec)
		}
	}
}
