package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"searchlab/game/assignment"
)

func replyOf[T any](t *testing.T, args ...string) (reply T) {
	t.Helper()
	out, _ := command(t, append(args, "--json")...)
	if err := json.Unmarshal([]byte(out[max(strings.Index(out, `{"`), 0):]), &reply); err != nil {
		t.Fatal(out)
	}
	return reply
}

func TestHomeworkIsSetAnsweredAndMarked(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "roads.txt", "S A 1\nS B 4\nA B 2\nA G 6\nB G 1\n")
	save(t, "tree.txt", "[[3,5],[2,9]]")
	set := replyOf[assignReply](t,
		"assign", "roads.txt", "tree.txt", "--one-way", "--skills=ucs,cuts", "--count=2", "--title=<i>", "-o", "w.lesson")
	if set.Questions != 4 || set.File != "w.lesson" {
		t.Fatal(set)
	}

	if err := os.Mkdir("in", 0o755); err != nil {
		t.Fatal(err)
	}
	for file, student := range map[string]string{"a": "s1024", "b": "../<b>", "c": "b", "d": "s1025", "e": "S1025"} {
		sheet := replyOf[studentSheetReply](t, "worksheet", set.Link, "--student", student, "-o", "sheet.html")
		answers := assignment.Answers{Assignment: set.ID, Student: student}
		for _, q := range sheet.Questions {
			answers.Typed = append(answers.Typed, q.Answer)
		}
		if strings.Contains(contents(t, "sheet.html"), "S, A, B, G") || !strings.Contains(contents(t, "sheet-key.html"), "S, A, B, G") {
			t.Error("the key must show the answer, and the sheet must not")
		}
		if file == "a" {
			answers.Typed[0] = "s a g"
		}
		save(t, filepath.Join("in", file), answers.File())
	}

	for range 2 { // what the first marking writes is nobody's work
		marks := replyOf[answersReply](t, "grade", "in", "--assignment=w.lesson", "-o", "in/m.csv", "--feedback=in/out")
		last := marks.Results[len(marks.Results)-1]
		if marks.Graded != 3 || len(marks.Skipped) != 2 || !slices.Equal(last.Right, []bool{false, true, true, true}) {
			t.Fatalf("%+v", marks)
		}
	}
	if rows := strings.Count(contents(t, "in/m.csv"), "\n"); rows != 6 {
		t.Errorf("the table has %d rows", rows)
	}

	for name, want := range map[string]string{
		"s1024": "Step 3 is wrong", "b": "../&lt;b&gt;", "b_2": "4 of 4", "s1025": "no score", "S1025_2": "no score",
	} {
		page := contents(t, "in/out/feedback-"+name+".html")
		namesAnother := name != "s1024" && strings.Contains(page, "s1024") || strings.Contains(page, "in/")
		if !strings.Contains(page, want) || strings.Contains(page, "<i>") || namesAnother {
			t.Errorf("the page for %s is wrong", name)
		}
	}

	save(t, "in/out/feedback-b.html", "mine")
	out, status := command(t, "grade", "in", "--assignment=w.lesson", "--feedback=in/out")
	if status != 2 || contents(t, "in/out/feedback-b.html") != "mine" {
		t.Error(out)
	}
}

func TestAnAssignmentThatIsReplacedIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	first := replyOf[assignReply](t, "assign")
	text := contents(t, first.File)
	if second := replyOf[assignReply](t, "assign"); second.File != "homework-2.lesson" || second.ID == first.ID {
		t.Error(second)
	}

	replyOf[assignReply](t, "assign", "-o", first.File)
	if contents(t, "homework-"+first.ID+".lesson") != text {
		t.Error("the first assignment was lost")
	}
}

func TestMistakesWithHomeworkAreExplained(t *testing.T) {
	t.Chdir(t.TempDir())
	command(t, "assign", "-o", "w.lesson")
	save(t, "talk.lesson", "searchlab lesson 4\n## Hello\n")
	for args, want := range map[string]string{
		"assign --skills astra":            `there is no skill "astra"`,
		"assign --count 0":                 "at least one question",
		"assign --count 101":               "limit of 100",
		"assign lagoon":                    "not a graph or a game tree",
		"assign romania --skills cuts":     "romania suits none of the skills",
		"assign -o w.txt":                  "must end in .lesson",
		"worksheet w.lesson --student=":    "ID is empty",
		"worksheet --student s1":           "needs one assignment",
		"grade . --assignment talk.lesson": "not an assignment",
		"grade gone --assignment w.lesson": "gone",
		"solve w.lesson":                   "this file is homework",
	} {
		if out, status := command(t, strings.Fields(args)...); status != 2 || !strings.Contains(out, want) {
			t.Errorf("%s: %d, %s", args, status, out)
		}
	}
}
