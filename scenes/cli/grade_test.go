package cli

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/game/class"
	"searchlab/game/python"
	"searchlab/game/python/pythontest"
	"searchlab/scenes/internal/terminal"
)

const wrongSearch = "def depthFirstSearch(problem):\n    return ['nowhere']\n"

// classFolder makes a class whose first student, s1, has a search.py with this text.
// It skips the test where a class would be refused.
func classFolder(t *testing.T, text string) string {
	t.Helper()
	folder := filepath.Dir(filepath.Dir(pythontest.Save(t, "s1/search.py", text)))
	runtime, err := python.Find(t.Context(), python.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer runtime.Close()
	if runtime.NoConfinement() != nil {
		t.Skip("this test needs confinement:", runtime.NoConfinement())
	}
	return folder
}

// column returns the cells under a heading.
func column(t *testing.T, table, heading string) []string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(table, "\ufeff"))).ReadAll()
	if err != nil || len(rows) == 0 || !slices.Contains(rows[0], heading) {
		t.Fatalf("%v: %s", err, table)
	}

	var cells []string
	for _, row := range rows[1:] {
		cells = append(cells, row[slices.Index(rows[0], heading)])
	}
	return cells
}

func TestOneBadFileDoesNotStopAClass(t *testing.T) {
	t.Parallel()
	folder := classFolder(t, "import os; os._exit(0)")
	pythontest.Write(t, filepath.Join(folder, "s2/search.py"), `raise ValueError("\x1b[2J")`)
	pythontest.Write(t, filepath.Join(folder, "s3/search.py"), pythontest.Search())
	pythontest.Write(t, filepath.Join(folder, "s4.rar"), "")
	marks := filepath.Join(folder, "marks.csv")
	pythontest.Write(t, marks, string(class.Spreadsheet(nil))) // from an earlier run

	out, status := command(t, "grade", folder, "--csv", "-o", marks, "--points", "dfs=3")
	if status != 1 || contents(t, marks) != "\ufeff"+out || strings.Contains(out, "\x1b") {
		t.Errorf("status %d: %q", status, out)
	}
	if got := column(t, out, "score"); !slices.Equal(got, []string{"", "", "6", ""}) {
		t.Errorf("the scores are %q", got)
	}
}

func TestEachStudentsVerdictsComeBeforeTheTable(t *testing.T) {
	t.Parallel()
	out, _ := command(t, "grade", classFolder(t, wrongSearch))
	if want := "1 of 1  s1  dfs wrong, bfs missing, ucs missing, astar missing\nstudent"; !strings.HasPrefix(out, want) {
		t.Errorf("got %q, want it to begin with %q", out, want)
	}
}

func TestWithoutConfinementAClassIsRefusedAndOneFileRuns(t *testing.T) {
	t.Parallel()
	path := pythontest.Save(t, "s1/search.py", wrongSearch)
	folder := filepath.Dir(filepath.Dir(path))
	leaky := pythontest.Leaky(t)

	if out, status := command(t, "grade", folder, "--python", leaky); status != 2 || !strings.Contains(out, "--unconfined") {
		t.Errorf("status %d: %s", status, out)
	}
	for _, args := range [][]string{{"grade", path}, {"grade", folder, "--unconfined"}} {
		if out, status := command(t, append(args, "--python", leaky)...); status != 1 {
			t.Errorf("%q: status %d: %s", args, status, out)
		}
	}
}

func TestOneFileGivesGradescopesResultsOrATable(t *testing.T) {
	t.Parallel()
	path := pythontest.Save(t, "search.py", pythontest.Search("g: g)", "g: age)"))
	results := filepath.Join(t.TempDir(), "results.json")
	command(t, "grade", path, "-o", results)
	var scored struct {
		Score float64
		Tests []struct{ Name, Status string }
	}
	data := contents(t, results)
	if err := json.Unmarshal([]byte(data), &scored); err != nil || scored.Score != 3 || scored.Tests[2].Status != "failed" {
		t.Errorf("%v: %s", err, data)
	}

	marks := filepath.Join(t.TempDir(), "marks.CSV")
	command(t, "grade", pythontest.Save(t, "search.py", wrongSearch), "-o", marks)
	if got := column(t, contents(t, marks), "dfs"); !slices.Equal(got, []string{"wrong"}) {
		t.Error(got)
	}
}

func TestGradeRefusesBadInputAndLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	kept := []string{"class/s1/search.py", "class/s1/util.py", "class/s1/data.csv", "starter/game.py", "bad.zip", "results.json"}
	for _, path := range kept {
		pythontest.Write(t, path, "# kept")
	}

	for line, want := range map[string]string{
		"class/s1/search.py -o class/s1/search.py":             "would write over",
		"class/s1/search.py -o class/s1/util.py":               "would write over",
		"class/s1/search.py --with starter -o starter/game.py": "would write over",
		"class -o class/s1/data.csv":                           "would write over",
		"bad.zip -o bad.zip":                                   "would write over",
		"serach.py -o results.json":                            "serach.py",
		"class -o results.json":                                "ends in .csv",
		"class -o nowhere/marks.csv":                           "no folder nowhere",
		"class --points dsf=2":                                 "choose from dfs",
		"class --with nowhere":                                 "needs a folder",
		"starter --with starter":                               "each other's files",
		"bad.zip":                                              "not a zip",
	} {
		out, status := command(t, strings.Fields("grade "+line)...)
		if status != 2 || !strings.Contains(out, want) {
			t.Errorf("%s: status %d: %s", line, status, out)
		}
	}
	for _, path := range kept {
		if contents(t, path) != "# kept" {
			t.Errorf("%s was changed", path)
		}
	}
}

func TestAStoppedClassLeavesEarlierMarksAlone(t *testing.T) {
	t.Parallel()
	marks := filepath.Join(t.TempDir(), "marks.csv")
	pythontest.Write(t, marks, "complete")
	rows := []class.Row{{Results: []class.Result{{File: "s1/search.py"}}, Done: true}, {}}

	var notes bytes.Buffer
	s := &session{err: terminal.NewOutput(&notes)}
	if err := s.saveMarks(marks, rows, class.NewReport(rows, nil)); err != nil {
		t.Fatal(err)
	}
	partial := filepath.Join(filepath.Dir(marks), "marks-partial-1.csv")
	reasons := column(t, contents(t, partial), "reason")
	if contents(t, marks) != "complete" || !strings.Contains(reasons[1], "not marked") {
		t.Error(reasons)
	}
	if !strings.Contains(notes.String(), partial) {
		t.Error(notes.String())
	}
}

// A slowTerminal takes longer over each write than a stopped command is usually given.
type slowTerminal struct{ text bytes.Buffer }

func (s *slowTerminal) Write(data []byte) (int, error) {
	time.Sleep(300 * time.Millisecond)
	return s.text.Write(data)
}

func TestWorkWithResultsToKeepIsNotLeftBehind(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	var slow slowTerminal
	s := &session{ctx: ctx, out: terminal.NewOutput(&slow)}

	err := s.stoppable(func() error {
		s.finishing.Lock()
		defer s.finishing.Unlock()
		stop()
		s.printf("the rows")
		return ctx.Err()
	})
	if err != context.Canceled || slow.text.String() != "the rows" {
		t.Errorf("%v: %q", err, &slow.text)
	}
}
