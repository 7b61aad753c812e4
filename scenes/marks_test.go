//go:build !window

package scenes

import (
	"archive/zip"
	"encoding/csv"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/scenes/internal/canvas"
)

func weekTwo(t testing.TB, seed uint64) *assignment.Assignment {
	skills := []assignment.Skill{
		assignment.DFS, assignment.UCS, assignment.AStar, assignment.Consistent, assignment.Values, assignment.Cuts,
	}
	a, _, err := assignment.New(assignment.Plan{Title: "Week 2", Seed: seed, Skills: skills, Count: len(skills)})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// answersOf writes a student's file, which is right but for the questions whose numbers are given.
func answersOf(t testing.TB, a *assignment.Assignment, student string, wrong ...int) string {
	questions, err := a.Questions(student)
	if err != nil {
		t.Fatal(err)
	}

	answers := assignment.Answers{Assignment: a.ID(), Student: student}
	for _, q := range questions {
		typed := q.Answer()
		if slices.Contains(wrong, q.Number) {
			typed = spoilt(q)
		}
		answers.Typed = append(answers.Typed, typed)
	}
	return answers.File()
}

func spoilt(q assignment.Question) string {
	parts := strings.Split(q.Answer(), ", ")
	switch q.Skill.Form() {
	case assignment.YesOrNo:
		return map[string]string{"yes": "no", "no": "yes"}[q.Answer()]
	case assignment.LeafSet:
		return "none"
	case assignment.ValueList:
		parts[0] = "99"
		return strings.Join(parts, ", ")
	}
	return strings.Join(parts[:3], ", ")
}

// smallClass has scores of 6, 5, 4 and 5, and one file that holds no answers.
func smallClass(t *testing.T, a *assignment.Assignment) map[string]string {
	return map[string]string{
		"a.txt":     answersOf(t, a, "s1024"),
		"b.txt":     answersOf(t, a, "s1027", 3),
		"c.txt":     answersOf(t, a, "=1+1", 3, 6),
		"d.txt":     answersOf(t, a, "<b>", 3),
		"essay.txt": "I forgot.",
	}
}

const smallSummary = "4 of 5 marked · mean 5.0 of 6 · 1 file needs a look"

// instructor is on the marks screen, and has set some assignments.
func instructor(t *testing.T, settingsFile string, set ...*assignment.Assignment) *user {
	u := userWith(t, settingsFile, config.Spec{Scene: "marks"})
	for _, a := range set {
		u.app.Settings().KeepAssignment(a.File())
	}
	return u
}

// saveMarks returns the rows of the table that the screen saves, by the cell in one column.
func (u *user) saveMarks(column string) map[string][]string {
	u.t.Helper()
	path := filepath.Join(u.t.TempDir(), "marks.csv")
	u.click("Save marks")
	u.saveAs(path)
	u.see(path)

	data, _ := os.ReadFile(path)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\ufeff"))).ReadAll()
	if err != nil {
		u.t.Fatal(err)
	}
	byCell := map[string][]string{}
	for _, row := range rows[1:] {
		byCell[row[slices.Index(rows[0], column)]] = row
	}
	return byCell
}

// clickScaled is click for any size of text.
func (u *user) clickScaled(label string) { u.tap(u.find(label).Mul(u.app.UI().Scale)) }

func (u *user) clickCell(student, heading string) {
	u.t.Helper()
	table := canvas.Rc(0, 0, 640, 800)
	u.tap(canvas.Pt(u.findIn(table, heading).X, u.findIn(table, student).Y))
}

func TestAClassOfAnswersIsMarkedAndSaved(t *testing.T) {
	t.Parallel()
	a := weekTwo(t, 1)
	u := instructor(t, "", a, weekTwo(t, 2))
	u.click("← Back", "Mark a class")
	u.see("Drop your class's zip")
	u.click("← Back") // the page for teachers takes a class too
	u.dropAll(saveZip(t, smallClass(t, a)))
	u.see(smallSummary)
	u.see("score essay.txt") // it needs a look, so it comes first
	u.see("This is not an answers file.")

	u.clickCell("s1027", "A*")
	u.see("s1027, question 3")
	u.see("The right answer is:")
	u.press("Left")
	u.see("s1027, question 2 The answer is right.")

	rows := u.saveMarks("student")
	for student, score := range map[string]string{"s1024": "6", "s1027": "5", "'=1+1": "4", "<b>": "5", "essay.txt": ""} {
		if row := rows[student]; row == nil || row[1] != score {
			t.Errorf("the row of %s is %q, want the score %q", student, row, score)
		}
	}

	path := filepath.Join(t.TempDir(), "feedback.zip")
	u.click("Save feedback")
	u.saveAs(path)
	u.see(path)
	pages, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer pages.Close()
	own, _ := fs.ReadFile(pages, "feedback-s1027.html")
	if len(pages.File) != 5 || !strings.Contains(string(own), "s1027") || strings.Contains(string(own), "s1024") {
		t.Errorf("the zip has %d pages, and that of s1027 is %.200q", len(pages.File), own)
	}
}

func TestMarkingAsksForTheInstructorsOwnCopy(t *testing.T) {
	t.Parallel()
	a := weekTwo(t, 1)
	files := smallClass(t, a)
	files["week2.lesson"] = a.File()
	address, err := a.Link(link.LocalSite)
	if err != nil {
		t.Fatal(err)
	}

	for way, bring := range map[string]func(*user){
		"file":        func(u *user) { u.openFile(write(t, "week2.lesson", a.File())) },
		"pasted link": func(u *user) { u.copyCode(address); u.press("Ctrl+V") },
		"typed link":  func(u *user) { u.click("Or paste its link"); u.enter(address) },
	} {
		t.Log(way)
		u := instructor(t, "")
		u.dropAll(saveZip(t, files))
		u.see("Which assignment is this?")
		u.dropAll(write(t, "other.lesson", weekTwo(t, 2).File()))
		u.see("no file answers")
		u.click("OK")

		bring(u)
		u.see(smallSummary)
	}
}

func TestAFolderLooseFilesAndABrowsersZipGiveTheSameMarks(t *testing.T) {
	t.Parallel()
	a, folder := weekTwo(t, 1), t.TempDir()
	var paths []string
	for name, text := range smallClass(t, a) {
		paths = append(paths, filepath.Join(folder, name))
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}

	u := instructor(t, "", a)
	u.openFile(folder)
	u.click("Open this whole folder")
	u.see(smallSummary)

	for _, dropped := range [][]string{paths, {saveZip(t, smallClass(t, a))}} {
		u = instructor(t, "", a)
		u.app.OnPage(fakePage{})
		u.dropAll(dropped...)
		u.see(smallSummary)
	}
}

func TestMarksThatAreNotSavedAreNeverReplacedUnasked(t *testing.T) {
	t.Parallel()
	a := weekTwo(t, 1)
	u := instructor(t, "", a)
	first := saveZip(t, smallClass(t, a))
	second := saveZip(t, map[string]string{"late.txt": answersOf(t, a, "s2048")})
	u.dropAll(first)
	u.see(smallSummary)

	for _, bad := range []string{write(t, "torn.zip", "PK"), saveZip(t, map[string]string{"a.pdf": "%PDF"})} {
		u.dropAll(bad)
		u.see("That was not marked")
		u.click("OK")
	}
	u.dropAll(second)
	u.click("Keep them")
	u.click("Save marks", "Cancel")
	u.see(smallSummary)

	u.dropAll(second)
	u.click("Replace")
	u.see("1 handed in")

	u.saveMarks("student")
	u.dropAll(first)
	u.see(smallSummary)
}

func TestAClassesZipIsMarkedFromAnyScene(t *testing.T) {
	t.Parallel()
	a := weekTwo(t, 1)
	for _, scene := range []string{"home", "graph", "set-homework", "print"} {
		u := instructor(t, filepath.Join(t.TempDir(), "settings.json"), a)
		u.app.Turn(scene)
		u.dropAll(saveZip(t, smallClass(t, a)))
		u.see(smallSummary)
		u.expectScene("marks")
	}
}

func TestAMistakeBecomesASlideAndNoNameIsKept(t *testing.T) {
	t.Parallel()
	a, settings := weekTwo(t, 1), filepath.Join(t.TempDir(), "settings.json")
	u := instructor(t, settings, a)
	u.dropAll(saveZip(t, smallClass(t, a)))
	u.see(smallSummary)
	u.clickCell("s1027", "A*")
	u.click("Add to deck", "Add to deck")
	u.see("It is now slide 2.")

	u.press("Ctrl+C")
	u.see("Copied")
	demo, _ := u.app.Clipboard.Read()
	u.click("More", "Copy the homework's link", "Copy")
	u.see("Copied the link")
	address, _ := u.app.Clipboard.Read()
	linked, err := link.Unpack(address)
	if err != nil {
		t.Fatal(err)
	}

	u.click("Present")
	u.see("Cuts: ")
	if !u.app.Presenting() {
		t.Error("the deck is not being presented")
	}
	slide := u.page()
	u.press("Escape")
	u.see("s1027, question 3")

	u.app.Close()
	kept, _ := os.ReadFile(settings)
	if !strings.Contains(string(kept), "Mistakes in Week 2") {
		t.Errorf("the deck is not in the settings: %s", kept)
	}
	for _, text := range []string{demo, linked, slide, string(kept)} {
		for _, private := range []string{"s1024", "s1027", "=1+1", "essay", "p1.zip", "handed in"} {
			if strings.Contains(text, private) {
				t.Errorf("%q is in %s", private, text)
			}
		}
	}
}

func largeClass(t *testing.T, a *assignment.Assignment, students int) map[string]string {
	files := map[string]string{}
	for i := range students {
		id := fmt.Sprint("s", 1000+i)
		files[id+".txt"] = answersOf(t, a, id, 1+i%7, 1+i%11)
	}
	return files
}

func TestOnlyTheRowsInViewAreDrawnAndTheKeysReachTheRest(t *testing.T) {
	t.Parallel()
	a := weekTwo(t, 1)
	u := instructor(t, "", a)
	u.dropAll(saveZip(t, largeClass(t, a, 100)))
	u.see("100 handed in")
	if strings.Contains(u.page(), "s1050") {
		t.Error("a row that is out of view is drawn")
	}

	u.press("End", "PageUp", "Down")
	u.see("s1090, question 1")
	u.find("s1095")
}

func TestTheMarksFitEveryScreen(t *testing.T) {
	t.Parallel()
	a := weekTwo(t, 1)
	for _, d := range smallDisplays() {
		u := userAt(t, d, config.Spec{Scene: "marks"})
		u.expectClearScene(d.name + ", empty")
		u.dropAll(saveZip(t, smallClass(t, a)))
		u.see("Which assignment")
		u.expectClearScene(d.name + ", asking")
		u.dropAll(write(t, "week2.lesson", a.File()))
		u.see(smallSummary)
		u.expectClearScene(d.name + ", the table")

		u.press("End", "Enter")
		for question := 1; question <= a.Len(); question++ {
			u.see(fmt.Sprint("s1027, question ", question))
			u.expectClearScene(fmt.Sprint(d.name, ", question ", question))
			u.press("Right")
		}
		u.press("Escape")
		if !strings.Contains(u.page(), "GOT WRONG") {
			u.clickScaled("Mistakes")
		}
		u.see("Add to deck")
		u.expectClearScene(d.name + ", the mistakes")
	}
}

func TestMarkAClassAsksForAClassAndKeepsTheLastMarks(t *testing.T) {
	t.Parallel()
	a := weekTwo(t, 1)
	u := instructor(t, "", a)
	u.dropAll(saveZip(t, smallClass(t, a)))
	u.see(smallSummary)

	u.click("← Back", "Mark a class")
	u.see("Drop your class's zip")
	u.click("Show the last marks", "Save marks")
	u.see("Week-2-marks.csv")
}
