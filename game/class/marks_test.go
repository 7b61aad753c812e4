package class

import (
	"context"
	"encoding/csv"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/python/pythontest"
)

func TestScores(t *testing.T) {
	points := Points{"dfs": 3, "bfs": 0.1, "ucs": 0.2}
	right := homework.Check{Name: "dfs", Verdict: homework.Right}
	supplied := homework.Check{Name: "given", Verdict: homework.Right, Supplied: true}
	for _, c := range []struct {
		checks []homework.Check
		err    error
		want   string
		passed bool
	}{
		{[]homework.Check{right, supplied}, nil, "3/3", true},
		{[]homework.Check{supplied}, nil, "0/0", false},
		{[]homework.Check{{Name: "dfs", Verdict: homework.Wasteful}}, nil, "1.5/3", false},
		{[]homework.Check{{Name: "bfs", Verdict: homework.Right}, {Name: "ucs", Verdict: homework.Right}}, nil, "0.3/0.3", true},
		{[]homework.Check{{Name: "winner", Verdict: homework.Wrong}, {Name: "terminal", Verdict: homework.Wrong, CausedBy: "winner"}},
			nil, "1/2", false},
		{[]homework.Check{right, {Name: "astar", Verdict: homework.Untested}}, nil, "/4", false},
		{nil, errors.New("it did not load"), "/", false},
	} {
		result := newResult("search.py", c.checks, c.err, points)
		if score, outOf := result.Cells(); score+"/"+outOf != c.want || result.Passed != c.passed {
			t.Errorf("%+v: %s/%s, passed %v", c.checks, score, outOf, result.Passed)
		}
	}
}

func TestWhatIsLeftOutCountsInTheTotal(t *testing.T) {
	for _, c := range []struct {
		points Points
		others int // students who hand in everything
		handed string
		want   string
	}{
		{nil, 2, "search.py:dfs", "1/3 searchAgents.py is missing."},
		{nil, 2, "search.py:dfs searchAgents.py:cornersHeuristic", "2/3 searchAgents.py has no foodHeuristic."},
		{nil, 1, "search.py:dfs", "1/1 "},
		{Points{"foodHeuristic": 4}, 0, "search.py:dfs", "1/5 searchAgents.py is missing."},
		{Points{"foodHeuristic": 4}, 0, "searchAgents.py:food_heuristic", "4/4 "},
		{Points{"ids": 2}, 0, "search.py:dfs", "1/3 search.py has no ids."},
		{Points{"cornersHeuristic": 0, "foodHeuristic": 0}, 2, "search.py:dfs", "1/1 "},
		{Points{"minimax": 4}, 0, "search.py:dfs", "1/5 tictactoe.py is missing."},
		{Points{"minimax": 4}, 0, "multiAgents.py:alphabeta", "1/5 multiAgents.py has no minimax."},
	} {
		newRow := func(handed string) (row Row) {
			for item := range strings.FieldsSeq(handed) {
				file, name, _ := strings.Cut(item, ":")
				result := newResult(file, []homework.Check{{Name: name, Verdict: homework.Right}}, nil, c.points)
				result.courseName = file
				row.Results = append(row.Results, result)
			}
			row.Done = true
			return row
		}
		const everything = "search.py:dfs search.py:ids searchAgents.py:cornersHeuristic searchAgents.py:foodHeuristic"
		rows := append([]Row{newRow(c.handed)}, slices.Repeat([]Row{newRow(everything)}, c.others)...)
		markGaps(rows, c.points)

		score, outOf := rows[0].Total().Cells()
		got := score + "/" + outOf + " " + rows[0].Reason()
		isWhole := score == outOf
		if got != c.want || rows[0].Passed() != isWhole || NewReport(rows, nil).AllPass() != isWhole {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAFolderAroundTheClassMergesNobody(t *testing.T) {
	for _, paths := range [][]string{
		{"submissions/submission_1/search.py", "submissions/submission_2/search.py"},
		{"export/hw/submission1/search.py", "export/hw/submission2/search.py"},
		{"hw/Ai/search.py", "hw/Mai/search.py"},
	} {
		class := files{paths[0]: writtenSearch, paths[1]: writtenSearch}
		if students := readFolder(t, class.folder()).Students; len(students) != 2 {
			t.Errorf("%v: %+v", paths, students)
		}
	}
}

func TestPointsTakeAnySpellingOfACheckAndNothingElse(t *testing.T) {
	got, err := ParsePoints("DFS=3, uniform_cost_search = 2.5,foodheuristic=0,")
	if want := (Points{"dfs": 3, "ucs": 2.5, "foodHeuristic": 0}); err != nil || !maps.Equal(got, want) {
		t.Error(got, err)
	}
	for _, text := range []string{"dsf=1", "dfs", "dfs=-1", "dfs=NaN", "dfs=Inf", "dfs=1,5", "=1", "dfs=1,depthFirstSearch=2"} {
		if _, err := ParsePoints(text); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestGradescopeGetsNoFalseZero(t *testing.T) {
	checks := []homework.Check{{Verdict: homework.Right}, {Verdict: homework.Untested}}
	text := string(Gradescope(newResult("search.py", checks, nil, nil), nil))
	if strings.Count(text, `"score"`) != 1 || strings.Contains(text, "failed") || !strings.Contains(text, "must look") {
		t.Error(text)
	}
}

func TestANoteOnEveryCheckIsShownOnce(t *testing.T) {
	checks := []homework.Check{
		{Verdict: homework.Wrong, Notes: []string{"shared", "own"}, Also: []string{"second"}, Counterexample: "XO......."},
		{Verdict: homework.Right, Notes: []string{"shared"}},
	}
	text := newResult("search.py", checks, nil, nil).Text()
	for _, part := range []string{"shared", "own", "second", "XO.......", "1 out of 2"} {
		if strings.Count(text, part) != 1 {
			t.Errorf("%q is not there once:\n%s", part, text)
		}
	}
}

func TestTheTableHasEveryoneAndOnlyText(t *testing.T) {
	right := func(name string) Result {
		return newResult(name+".py", []homework.Check{{Name: name, Verdict: homework.Right}}, nil, nil)
	}
	text := string(Spreadsheet([]Row{
		{Student: Student{Name: "é", ID: "7"}, Results: []Result{right("dfs"), right("minimax")}, Done: true},
		{Student: Student{Name: " =1+1", Path: "@a"}, Skipped: "red\x1b[31m\r\nnext", Done: true},
		{Student: Student{Name: "s3"}},
	}))

	text, hasMark := strings.CutPrefix(text, "\xef\xbb\xbf")
	got, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	want := [][]string{
		{"file", "passed", "dfs", "minimax", "reason", "student", "id", "score", "out_of", "notes"},
		{"dfs.py; minimax.py", "true", "right", "right", "", "é", "7", "2", "2", ""},
		{"'@a", "false", "", "", `red\u001b[31m next`, "'=1+1", "", "", "", ""},
		{"", "false", "", "", stoppedReason, "s3", "", "", "", ""},
	}
	if !hasMark || err != nil || !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("%v: %q", err, got)
	}
}

func TestTheMostFrequentFaultIsFirst(t *testing.T) {
	var results []Result
	for _, brief := range []string{"crashes", "too long", "too long"} {
		checks := []homework.Check{{Name: "bfs", Verdict: homework.Wrong, Brief: brief}, {Name: "dfs", Verdict: homework.Right}}
		results = append(results, newResult("search.py", checks, nil, nil))
	}
	if got := commonFaults(results); len(got) != 2 || got[0].Brief != "too long" || got[0].Count != 2 {
		t.Error(got)
	}
}

func newMarker(t *testing.T) Marker {
	pythontest.Save(t, "empty.py", "") // which skips the test if there is no Python
	runtime, err := python.Find(t.Context(), python.Options{})
	if err == nil && runtime.NoConfinement() != nil {
		runtime.Close()
		runtime, err = python.Find(t.Context(), python.Options{Unconfined: true})
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(runtime.Close)
	return Marker{Runtime: runtime}
}

const (
	blankSearch   = "import util\ndef depthFirstSearch(problem):\n    util.raiseNotDefined()\n"
	writtenSearch = "def depthFirstSearch(problem):\n    return ['nowhere']\n"
)

func TestABlankStarterLosesAndTheStudentsOwnFilesWin(t *testing.T) {
	t.Parallel()
	marker := newMarker(t)
	marker.With = CourseFiles{"given.py": []byte("x = 1"), "mine.py": []byte("x = 1")}
	class := files{
		"sa_1_91_search.py":   "import given, mine\nassert mine.x == 2\n" + writtenSearch,
		"sa_1_92_search-1.py": blankSearch,
		"sa_1_93_mine-1.py":   "x = 2",
	}

	rows, err := marker.Class(t.Context(), readFolder(t, class.folder()).Students, Watcher{})
	if err != nil || len(rows) != 1 || len(rows[0].Results) != 1 {
		t.Fatal(rows, err)
	}
	result := rows[0].Results[0]
	if !strings.HasSuffix(result.File, "91_search.py") || result.Checks["dfs"].Verdict != homework.Wrong {
		t.Errorf("%+v", result)
	}
	if len(result.Notes) != 1 || !strings.Contains(result.Notes[0], "search-1.py (blank)") {
		t.Error(result.Notes)
	}
}

func TestAClassMayHandInDegrees(t *testing.T) {
	t.Parallel()
	const code = "people, movies = {}, {}\ndef shortest_path(source, target):\n    return []\n"
	class := files{"sa_1_91_degrees-1.py": code, "sb_2_92_degrees.zip": files{"degrees/degrees.py": code}.zip()}

	rows, err := newMarker(t).Class(t.Context(), readFolder(t, class.folder()).Students, Watcher{})
	if err != nil || len(rows) != 2 {
		t.Fatal(rows, err)
	}
	for _, row := range rows {
		if len(row.Results) != 1 || row.Results[0].Checks["shortest_path"].Verdict != homework.Wrong {
			t.Errorf("%+v", row)
		}
	}
}

func TestStoppingKeepsTheRowsThatAreDone(t *testing.T) {
	t.Parallel()
	class := files{"s0/search.py": blankSearch}
	for _, name := range strings.Fields("s1 s2 s3") {
		class[name+"/search.py"] = "import time\ntime.sleep(1000)"
	}

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	watcher := Watcher{Row: func(int, Row) { stop() }}
	rows, err := newMarker(t).Class(ctx, readFolder(t, class.folder()).Students, watcher)
	if report := NewReport(rows, nil); err != nil || report.Graded != 1 || len(report.NotMarked) != 3 {
		t.Errorf("%v: %+v", err, report)
	}
}
