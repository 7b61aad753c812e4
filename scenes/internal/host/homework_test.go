package host

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestTwoWindowsKeepEachOthersHomework(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	first, second := &Store{Path: path}, &Store{Path: path}
	inFirst, _ := first.Load()
	inSecond, _ := second.Load()
	one := AnswerKey{Assignment: "a", Student: "s1024", Question: 1}
	two := AnswerKey{Assignment: "a", Student: "s1024", Question: 2}

	inFirst.KeepAssignment("week 1")
	inFirst.KeepAssignment("week 2")
	inFirst.KeepAssignment("week 2")
	inFirst.PutAnswer(one, "S, G")
	inSecond.KeepAssignment("week 3")
	inSecond.PutAnswer(two, "yes")
	for _, err := range []error{first.Write(inFirst, nil).Err, second.Write(inSecond, nil).Err, first.Write(inFirst, nil).Err} {
		if err != nil {
			t.Fatal(err)
		}
	}

	got, err := (&Store{Path: path}).Load()
	if want := []string{"week 3", "week 2", "week 1"}; err != nil || !slices.Equal(got.Assignments, want) {
		t.Errorf("the assignments are %q (%v), want %q", got.Assignments, err, want)
	}
	if got.Answer(one) != "S, G" || got.Answer(two) != "yes" {
		t.Errorf("the answers are %q", got.Answers)
	}
}
