package assignment

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"searchlab/game/class"
	"searchlab/game/config"
)

// handedIn is a student's file with the right answers, but for some changes by the question's number.
func handedIn(t testing.TB, a *Assignment, student string, changes map[int]string) string {
	answers := Answers{Assignment: a.ID(), Student: student}
	for _, q := range questionsOf(t, a, student) {
		typed, isChanged := changes[q.Number]
		if !isChanged {
			typed = q.Answer()
		}
		answers.Typed = append(answers.Typed, typed)
	}
	return answers.File()
}

func zipOf(files map[string]string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		file, _ := archive.Create(name) // writing to memory cannot fail
		_, _ = file.Write([]byte(text))
	}
	_ = archive.Close()
	return data.String()
}

func markZip(t testing.TB, a *Assignment, data string) Marks {
	t.Helper()
	listing, err := class.ListZip(strings.NewReader(data), int64(len(data)), "in")
	if err != nil {
		t.Fatal(err)
	}
	files, err := listing.Files(t.Context(), LargestAnswers)
	if err != nil {
		t.Fatal(err)
	}
	return a.MarkAll(t.Context(), files, nil)
}

// rowsOf writes each result as who, their name in the download, and their score or trouble. A ? is a doubt.
func rowsOf(marks Marks) string {
	var rows []string
	for _, r := range marks.Results {
		outcome := string(r.Trouble)
		if r.Scored() {
			outcome = fmt.Sprint(r.Score())
		}
		if r.Scored() && r.Doubtful {
			outcome += "?"
		}
		rows = append(rows, oneLine(r.Who()+" "+r.Name+" "+outcome))
	}
	return strings.Join(rows, ", ")
}

func TestEveryoneInADownloadGetsARow(t *testing.T) {
	a := sampleAssignment(t)
	right := func(student string) string { return handedIn(t, a, student, nil) }
	slip := func(student string) string { return handedIn(t, a, student, map[int]string{2: "yes"}) }
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(right("s2"))

	for want, files := range map[string]map[string]string{
		"s1 6, s2 6, s3 5, S4 6": {
			"x": right("s1"), "deep/er/readme.txt": wide, "y.zip": zipOf(map[string]string{"a.csv": slip("s3")}),
			"z": strings.ToUpper(right("s4")), "w.lesson": a.File(), "marks.csv": "student,score", ".DS_Store": "?",
			"out/feedback-s1.html": class.FeedbackMark,
		},
		"empty not-answers, essay.pdf not-answers, s1 other-assignment, s3 unclear, s4 5?, s5 6?, s1 6, s2 5": {
			"a": right("s1"), "b": handedIn(t, set(t, Plan{Skills: Skills(), Count: 6}), "s1", nil),
			"c": handedIn(t, a, "s2", map[int]string{6: ""}), "d": right("s3") + "2: yes",
			"e": handedIn(t, a, "s4", map[int]string{1: "S, Z"}), "f": right("s5") + "7: no",
			"essay.pdf": "%PDF\x00\xff", "empty": "",
		},
		"s1 shared-id, S1 shared-id, s2 6": {"a-1.txt": right("s1"), "a-2.txt": slip("S1"), "c": right("s2")},
		"s1 6, s2 6":                       {".answers": right("s1"), ".txt": right("s2"), ".gitignore": "?", ".git/a": right("s3")},
		"s1. 6?":                           {"a": right("s1.")},
		"s1 shared-id, s1 unclear":         {"a": right("s1"), "b": right("s1") + "2: yes"},
		"s1 alpha 6?, s1 beta 5?":          {"alpha_11_501_a.txt": right("s1"), "beta_12_502_a.txt": slip("s1")},
		"s1 shared-id, s1 alpha shared-id": {"alpha_11_501_a.txt": right("s1"), "a.txt": slip("s1")},
		"s1 alpha 5":                       {"alpha_11_99_a.txt": right("s1"), "alpha_LATE_11_100_a-1.txt": slip("s1")},
		"s1 one 6?, s1 two 5?":             {"class/one/a.txt": right("s1"), "class/two/a.txt": slip("s1")},
		"s1 shared-id, s1 shared-id":       {"old/a.txt": right("s1"), "late/a.txt": slip("s1")},
		"Beta B Beta B not-answers, s1 Alpha A 6?": {
			"Alpha A_11_assignsubmission_file/a.txt":    right("s1"),
			"Alpha A_11_assignsubmission_file/work.jpg": "\xff\xd8",
			"Beta B_12_assignsubmission_file/":          "",
		},
	} {
		if got := rowsOf(markZip(t, a, zipOf(files))); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestTheCommonestMistakeComesFirstAndNamesNobody(t *testing.T) {
	a := sampleAssignment(t)
	marks := markZip(t, a, zipOf(map[string]string{
		"a": handedIn(t, a, "student1", map[int]string{1: "S A G", 2: "yes"}),
		"b": handedIn(t, a, "student2", map[int]string{1: "s,a,g", 4: "4"}),
		"c": handedIn(t, a, "student3", map[int]string{1: "SAG", 4: "none", 3: "I am student3"}),
	}))

	var ranked []string
	for _, mistake := range marks.Common() {
		ranked = append(ranked, fmt.Sprint(mistake.Headline, " ", mistake.Count))
		if page := mistake.Sentence + config.Demo(mistake.Example); strings.Contains(page, "student") {
			t.Errorf("the example names a student: %s", page)
		}
	}
	want := []string{
		"A*: stopped when the goal joined the frontier 3",
		"Cuts: read a leaf that α ≥ β rules out 2",
		"Consistent: called an admissible h consistent 1",
	}
	if !slices.Equal(ranked, want) || marks.Common()[0].Example.Step != 2 {
		t.Errorf("%q, at step %d", ranked, marks.Common()[0].Example.Step)
	}
	if got := marks.Summary(); got != "3 handed in · mean 3.7 of 6 · 1 file needs a look" {
		t.Error(got)
	}
}

func TestTheTableKeepsNamesAsText(t *testing.T) {
	a := set(t, Plan{Skills: []Skill{Cuts}, Count: 1})
	marks := a.MarkAll(t.Context(), []class.File{
		{Path: "a", Data: []byte(handedIn(t, a, "=1+1", nil))},
		{Path: "b", Data: []byte(handedIn(t, a, "<b>é", map[int]string{1: "none"}))},
		{Path: "@c", Data: []byte("hello")},
	}, nil)

	want := "\ufeffstudent,score,out_of,q1_cuts,needs_a_look,notes,name,id,file\n" +
		`'@c,,1,,yes,"This is not an answers file, whose first line is ""searchlab answers 1"".",,,'@c` + "\n" +
		"<b>é,0,1,0,no,,,,b\n'=1+1,1,1,1,no,,,,a\n"
	if got := string(marks.Table().Spreadsheet()); got != want {
		t.Error(got)
	}
}

func TestAStoppedMarkingDropsNobody(t *testing.T) {
	a := sampleAssignment(t)
	folder := fstest.MapFS{}
	for _, student := range []string{"s1", "s2", "s3"} {
		folder[student] = &fstest.MapFile{Data: []byte(handedIn(t, a, student, nil))}
	}
	listing, _ := class.ListFolder(t.Context(), folder, "in")
	files, _ := listing.Files(t.Context(), LargestAnswers)

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	marks := a.MarkAll(ctx, files, func(_ Result, done, total int) {
		if done != 1 || total != 3 {
			t.Errorf("%d of %d are done", done, total)
		}
		stop()
	})
	if got := rowsOf(marks); got != "s2 stopped, s3 stopped, s1 6" {
		t.Error(got)
	}

	unread := a.MarkAll(ctx, files, nil)
	if got := rowsOf(unread); got != "s1 stopped, s2 stopped, s3 stopped" || unread.Results[0].Student != "" {
		t.Errorf("after Stop, the files are still read: %s", got)
	}
}

// BenchmarkMark1000 marks a zip of 1,000 files with one question for each skill. Every answer is wrong.
func BenchmarkMark1000(b *testing.B) {
	a := set(b, Plan{Skills: Skills(), Count: len(Skills())})
	wrong := map[int]string{1: "S A G", 2: "S A G", 3: "S A G", 4: "S A G", 5: "S A G", 8: "1 1 1 1 1 1 1", 9: "none"}
	files := map[string]string{}
	for i := range 1000 {
		student := fmt.Sprint("s", i)
		for _, q := range questionsOf(b, a, student)[5:7] {
			wrong[q.Number] = yesOrNo(!q.holds())
		}
		files[fmt.Sprintf("student_%d_%d_answers.txt", i, i)] = handedIn(b, a, student, wrong)
	}
	data := zipOf(files)

	for b.Loop() {
		if mean, scored := markZip(b, a, data).Mean(); mean != 0 || scored != 1000 {
			b.Fatal(mean, scored)
		}
	}
}
