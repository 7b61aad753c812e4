package worksheet

import (
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/words"
)

func TestAKeyNamesEveryFaultOfHAndNoNeedlessSeed(t *testing.T) {
	const dot = `digraph { S [h=9]; A [h=6]; B [h=1]; D [h=7]; G [h=0]
		S -> A [label=1]; A -> B [label=2, dir=both]; B -> G [label=2]; S -> D [label=2] }`
	problem := config.Spec{Source: config.Source{Problem: "mine.dot", Text: dot}}
	sheet, err := New(lab.New(), Options{Seed: 987654, Problems: []config.Spec{problem}})
	if err != nil {
		t.Fatal(err)
	}
	key, err := sheet.HTML(true)
	if err != nil {
		t.Fatal(err)
	}

	for _, want := range []string{
		"A 4, B 2, D (no path), G 0, S 5.",
		"too high at A (h is 6, true cost 4) and S (h is 9, true cost 5).",
		"too much from A to B (drop 5, cost 2) and from S to A (drop 3, cost 1).",
		"DFS moves it to the top of the stack",
	} {
		if !strings.Contains(string(key), want) {
			t.Errorf("the key lacks %q", want)
		}
	}
	if strings.Contains(string(key), "987654") {
		t.Error("the key shows a seed that made nothing")
	}
}

func TestAKeyJudgesHAtEveryStateThatTheSheetShows(t *testing.T) {
	for name, dot := range map[string]string{
		"before the start": `digraph { S [h=1]; X [h=9]; X -> S [label=1]; S -> G [label=2] }`,
		"past the goal":    `digraph { S [h=1]; X [h=9]; S -> G [label=2]; G -> X [label=1]; X -> G [label=3] }`,
	} {
		sheet, err := ownSheet("mine.dot", dot, "")
		if err != nil {
			t.Fatal(err)
		}
		key, _ := sheet.HTML(true)
		if e := sheet.Heuristics[0]; e.Admissible || e.Consistent || !strings.Contains(string(key), "X (h is 9, true cost 3)") {
			t.Errorf("%s: %+v", name, e)
		}
	}
}

func TestAKeyTakesTheLargestHAtADeadEnd(t *testing.T) {
	sheet, err := ownSheet("mine.dot", `digraph { S [h=1]; D [h=1000000000]; S -> D; S -> G }`, "")
	if err != nil {
		t.Fatal(err)
	}
	if e := sheet.Heuristics[0]; !e.Admissible || !e.Consistent {
		t.Errorf("%+v", e)
	}
}

func TestPracticeGivesTheTrueCostsOnlyWhereTheyMatter(t *testing.T) {
	for seed := range uint64(6) {
		admissible := Question(lab.New(), words.Info{Name: "admissible"}, 0, seed)
		if !strings.Contains(admissible, "The true costs") || strings.Contains(admissible, "list") {
			t.Error(admissible)
		}

		consistent := Question(lab.New(), words.Info{Name: "consistent"}, 0, seed)
		for _, unwanted := range []string{"true cost", " arc ", "→"} {
			if strings.Contains(consistent, unwanted) {
				t.Errorf("%q is in %s", unwanted, consistent)
			}
		}
	}
}
