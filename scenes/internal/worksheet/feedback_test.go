package worksheet

import (
	"strings"
	"testing"

	"searchlab/game/class"
	"searchlab/game/homework"
)

func TestFeedbackOnCodeDrawsTheCaseAndHoldsOnlyOneStudent(t *testing.T) {
	checks := []homework.Check{
		{Function: "bfs", Verdict: homework.Wrong, Reason: "It gave <x>.", Counterexample: "digraph { S -> G }"},
		{Function: "minimax", Verdict: homework.Wrong, Counterexample: "[[1,2],[3,4]]"},
		{Function: "winner", Verdict: homework.Wrong, Counterexample: "XXX<....."},
	}
	checks[0].Diagnosis = "Your frontier is a stack."
	checks[0].Walkthrough = homework.Walkthrough{Steps: []homework.Step{{Line: 7}}, Seen: "It takes G."}
	result := class.Result{InOrder: checks, Mark: class.Mark{Score: new(0.0), OutOf: 3}}
	pages := FeedbackOnCode([]class.Row{
		{Student: class.Student{Name: "a/student1", ID: "11"}, Done: true, Results: []class.Result{result}},
		{Student: class.Student{Name: "student2"}, Done: true, Skipped: "There is no file."},
		{Student: class.Student{Name: "student3"}},
	})
	if len(pages) != 2 || pages[0].Name != "feedback-a-student1-11.html" {
		t.Fatal(pages)
	}

	data, err := pages[0].HTML()
	page := string(data)
	if err != nil || strings.Count(page, "<svg") != 2 || strings.Contains(page, "student2") {
		t.Fatal(err, page)
	}
	for _, want := range []string{
		"0 of 3", "It gave &lt;x&gt;.", "<pre>XXX&lt;.....</pre>",
		"Your frontier is a stack.", "Where to look, at line 7: It takes G.",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if data, err := pages[1].HTML(); err != nil || !strings.Contains(string(data), "There is no file.") {
		t.Error(err, string(data))
	}
}
