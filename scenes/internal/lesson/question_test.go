package lesson

import (
	"strings"
	"testing"

	"searchlab/game/lab"
	"searchlab/game/textfile"
)

func worked(t *testing.T, show, problem, answer string) (Sheet, error) {
	t.Helper()
	text := "searchlab lesson 4\n## Page\nshow: " + show + "\n```\n" + problem + "\n```\nask: Well?\nanswer: " + answer
	l, err := Parse(textfile.File{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return l.Pages[0].Work(t.Context(), lab.New())
}

func TestAPageJudgesHAtEveryStateThatItShows(t *testing.T) {
	t.Parallel()
	const xIsOutOfReach = `digraph { S [h=1]; X [h=9]; X -> S [label=1]; S -> G [label=2] }`
	for _, property := range []string{"admissible", "consistent"} {
		if s, err := worked(t, "scene=graph", xIsOutOfReach, property); err != nil || s.Answer() != "No" {
			t.Errorf("%s: %q, %v", property, s.Answer(), err)
		}
	}
}

func TestAPageCanAskAboutASearchThatFindsNoPath(t *testing.T) {
	t.Parallel()
	const noPath = `digraph { S -> A; S -> B; A -> B; G -> A }`
	for _, search := range []string{"dfs", "bfs", "ucs", "ids"} {
		show := "scene=graph algo=" + search
		s, err := worked(t, show, noPath, "order")
		if err != nil {
			t.Fatal(err)
		}
		if right, reason := s.Mark(s.Answer()); !right || !strings.HasPrefix(s.Answer(), "S ") {
			t.Errorf("%s: %q: %s", search, s.Answer(), reason)
		}
		if _, err := worked(t, show+" step=99", noPath, "next"); err == nil {
			t.Errorf("%s has a step after its end", search)
		}
	}
}

func TestAPageReadsTheCutsAsHomeworkDoes(t *testing.T) {
	t.Parallel()
	s, err := worked(t, "scene=gametree algo=alphabeta", "[[4,8],[3,9,-7]]", "cuts")
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]bool{
		"9 -7": true, "−7 and 9.": true, "{9; -7}": true, "9": false, "none": false, "": false, "9 -7 3": false,
	} {
		if right, reason := s.Mark(typed); right != want || (reason == "") != want {
			t.Errorf("%q: %v, %s", typed, right, reason)
		}
	}
}
