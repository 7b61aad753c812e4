package lesson

import (
	"context"
	"strings"
	"testing"
	"time"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/textfile"
)

func TestVersion1Opens(t *testing.T) {
	t.Parallel()
	f, _ := textfile.Read("testdata/version1.lesson")
	l, err := Parse(f)
	if err != nil || l.Title != "My lesson" || len(l.Pages) != 2 {
		t.Fatal(l, err)
	}
	s, err := l.Pages[0].Work(t.Context(), lab.New())
	if err != nil || s.Text != "BFS explores 5 nodes here, and DFS 5.\nA second paragraph." || s.Then != "It is 4." {
		t.Errorf("%+v, %v", s, err)
	}
	if right, _ := s.Mark(" 4 "); !right {
		t.Error("4 is marked wrong")
	}
	if right, reason := s.Mark("3"); right || reason != "Not quite. The answer is more than 3. Count the steps." {
		t.Error(reason)
	}

	task, _ := l.Pages[1].Work(t.Context(), lab.New())
	before, _ := task.Judge(t.Context(), lab.New(), task.Spec, task.Spec)
	after, reason := task.Judge(t.Context(), lab.New(), task.Spec, config.Spec{Source: config.Source{Problem: "romania"}})
	if before || !after {
		t.Error(before, after, reason)
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]string{
		"show: scene=maze\nIt takes {seconds}.": `l:4: there is no fact "seconds"`,
		"show: scene=maze agent_command=rm":     `l:3: "agent_command=rm" is not a setting`,
		"show: scene=maze depth=deep":           `l:3: "depth=deep" is not a setting`,
		"Words only.":                           "l:2: the page needs a line",
		"show: scene=maze\nask: What?":          "l:2: an ask: line goes with",
		"goal: cost>3":                          "l:3: a goal compares two things",
	} {
		_, err := Parse(textfile.File{Name: "l", Text: "searchlab lesson 1\n## Page\n" + body})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v; want %s", body, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, b := range lab.Builtins("lessons")[:4] {
		f.Add(b.File.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := Parse(textfile.File{Name: "l", Text: text})
		if err != nil {
			return
		}
		ctx, stop := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer stop()
		for _, page := range l.Pages {
			if s, err := page.Work(ctx, lab.New()); err == nil {
				if right, _ := s.Mark("no such answer"); right {
					t.Error("nonsense is marked right")
				}
				s.Judge(ctx, lab.New(), s.Spec, s.Spec)
			}
		}
	})
}

func TestVersion2KeepsASettingFromBeingTheAnswer(t *testing.T) {
	t.Parallel()
	f, _ := textfile.Read("testdata/version2.lesson")
	l, err := Parse(f)
	if err != nil {
		t.Fatal(err)
	}
	sheet := Sheet{Page: l.Pages[0]}
	cheat, fair := sheet.Spec, sheet.Spec
	cheat.MinFirst, fair.Text = true, "[[2,3],[1,4]]"
	if right, reason := sheet.Judge(t.Context(), lab.New(), sheet.Spec, cheat); right || !strings.Contains(reason, "who moves first") {
		t.Error("with MIN first:", reason)
	}
	if right, reason := sheet.Judge(t.Context(), lab.New(), sheet.Spec, fair); !right {
		t.Error(reason)
	}
}

func TestVersion3HasPagesOfTextAndReasonsForSlips(t *testing.T) {
	t.Parallel()
	f, _ := textfile.Read("testdata/version3.lesson")
	l, err := Parse(f)
	if err != nil || l.Was != "Old name" || l.Pages[0].Text != "- One\n- Two" || l.Pages[0].Formula != "b^m" || !l.Pages[1].Bare || l.Pages[1].Spec.Step != 2 {
		t.Fatal(l, err)
	}
	sheet, _ := l.Pages[1].Work(t.Context(), lab.New())
	if _, reason := sheet.Mark("11.0"); reason != "Not quite. That is greedy's, in 3 steps." || sheet.Answer() != "9" {
		t.Error(reason, sheet.Answer())
	}
	if again, err := ReadDeck(f.Text).WithWords(0, "Changed", "Three").Lesson(); err != nil || again.Pages[0].Text != "Three" || again.Pages[1].Source != l.Pages[1].Source {
		t.Error(again, err)
	}
}

func TestACapitalDoesNotGiveAMysteryAway(t *testing.T) {
	t.Parallel()
	l, err := Parse(textfile.File{Text: "searchlab lesson 3\n## Page\nshow: scene=maze problem=lagoon algo=bfs\nask: Which is it?\nanswer: Which algo=dfs|bfs"})
	if err != nil || !l.Pages[0].Mystery() {
		t.Error("the scene would name its search", err)
	}
}

func TestAnAssignmentIsNoLessonThoughItIsNamedLikeOne(t *testing.T) {
	if Is(textfile.File{Name: "week2.lesson", Text: "searchlab assignment 1\n"}) {
		t.Error("an assignment was taken for a lesson")
	}
}
