//go:build !window

package scenes

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"searchlab/game/config"
)

const raisesItsOwnName = "def depthFirstSearch(problem):\n    raise ValueError('by student4')\n"

func codeClass() map[string]string {
	return map[string]string{
		"student1/search.py": rightDFS + earlySeen,
		"student2/search.py": earlySeen,
		"student3/search.py": "def (",
		"student4/search.py": raisesItsOwnName,
		"student5/work.rar":  "Rar!",
	}
}

func TestAClassOfCodeWaitsForTheButtonAndTakesPoints(t *testing.T) {
	t.Parallel()
	skipUnlessConfined(t)
	u := instructor(t, "")
	u.dropAll(saveZip(t, codeClass()))
	u.see("Run the code of 5 students?")
	u.press("Enter")

	u.click("For example")
	u.enter("dfs=3,usc=2")
	u.see(`There is no check "usc"`)
	u.click("Run and mark it")
	u.see("Nothing has run yet.")

	u.click("dfs=3,usc=2")
	u.press("Ctrl+A")
	u.enter("dfs=3")
	u.click("Run and mark it")
	u.see("3 of 5 marked · mean 1.0 of 6 · 2 need a look")
	u.see("score student3 A file did not load.")
	u.clickCell("student2", "ucs")
	u.see(earlySeenHeadline)
	u.see("A RIGHT ONE")

	rows := u.saveMarks("student")
	if row := rows["student1"]; len(rows) != 5 || !slices.Equal(row[len(row)-3:], []string{"3", "6", ""}) {
		t.Errorf("the rows are %q", rows)
	}
}

func TestEachKindOfFaultInCodeBecomesASlideWithNothingOfTheStudents(t *testing.T) {
	t.Parallel()
	skipUnlessConfined(t)
	const alwaysX = "X, O, EMPTY = 'X', 'O', None\ndef player(board):\n    return X\n"
	for _, c := range []struct{ file, code, scene string }{
		{"search.py", earlySeen, "graph"},
		{"search.py", raisesItsOwnName, "graph"},
		{"searchAgents.py", sumOfDistances, "maze"},
		{"tictactoe.py", alwaysX, "tictactoe"},
		{"degrees.py", "people, movies = {}, {}\ndef shortest_path(source, target):\n    return []\n", "graph"},
	} {
		u := instructor(t, "")
		u.dropAll(saveZip(t, map[string]string{"student4/" + c.file: c.code, "student5/work.rar": ""}))
		u.click("Run and mark it")
		u.see("1 of 2 marked · ")
		u.click("Add to deck", "Present")
		u.expectScene("lessons")
		if shown := u.shown(); shown.Scene != c.scene || shown.Text == "" {
			t.Errorf("the slide for %s shows %+v", c.file, shown)
		}
		for _, deck := range u.app.Settings().Decks {
			if strings.Contains(deck, "student4") || strings.Contains(deck, "fringe") {
				t.Errorf("the deck holds a student's words: %s", deck)
			}
		}
	}
}

func TestMarkingCodeSurvivesLeavingAnotherZipAndStop(t *testing.T) {
	t.Parallel()
	skipUnlessConfined(t)
	files := map[string]string{"a/work.rar": ""}
	for _, student := range strings.Fields("b c d e f g h i j k l m n o p q") {
		files[student+"/search.py"] = "import time\ntime.sleep(600)\n"
	}
	u := instructor(t, "")
	u.dropAll(saveZip(t, files))
	u.click("Run and mark it")
	u.see("There is nothing to mark.")

	u.click("← Back")
	u.expectScene("home")
	u.app.Turn("marks")
	u.see("Searchlab is marking.")

	u.dropAll(saveZip(t, codeClass()))
	u.click("Run and mark it", "Keep them", "Stop")
	u.see("0 of 17 marked · 17 need a look")
	u.see("The marking was stopped first.")
	if rows := u.saveMarks("student"); len(rows) != len(files) {
		t.Errorf("%d of %d students have a row", len(rows), len(files))
	}

	u.click("More", "Mark this class again", "Run and mark it")
	u.see("There is nothing to mark.")
	u.dropAll(saveZip(t, codeClass()))
	u.click("Run and mark it", "Replace")
	u.see("3 of 5 marked · mean")
}

func TestTheMarksOfCodeFitEveryScreen(t *testing.T) {
	t.Parallel()
	skipUnlessConfined(t)
	a := weekTwo(t, 1)
	files := map[string]string{"student1/search.py": earlySeen, "student2/answers.txt": answersOf(t, a, "s1024")}
	for _, d := range smallDisplays() {
		u := userAt(t, d, config.Spec{Scene: "marks"})
		u.dropAll(saveZip(t, files))
		u.see("Do you want to mark the")
		u.clickScaled("The code")
		u.find("Run and mark it")
		u.expectClearText(d.name + ", asking")
		u.clickScaled("Run and mark it")
		u.see("1 of 2 marked · ")
		u.expectClearScene(d.name + ", the table")

		u.press("End", "Right", "Right", "Enter")
		u.see("student1, ucs")
		u.expectClearScene(d.name + ", a failing case")
	}
}

func TestTheMarksScreenSuppliesStarterFiles(t *testing.T) {
	t.Parallel()
	skipUnlessConfined(t)
	const helper = "ANSWER = 42\n"
	download := saveZip(t, map[string]string{
		"student1/search.py": "import helper\n" + rightDFS,
		"student2/search.py": "import helper\n" + rightDFS,
	})
	loose := write(t, "helper.py", helper)
	zipped := saveZip(t, map[string]string{"search/helper.py": helper, "__MACOSX/search/._helper.py": "?"})

	u := instructor(t, "")
	u.dropAll(download)
	u.click("Add starter files")
	u.dropAll(download)
	u.see("students would get each other's files")
	u.click("OK", "Go back", "Run and mark it")
	u.see("0 of 2 marked · 2 need a look")

	u.click("More", "Mark this class again")
	for _, starter := range []string{loose, filepath.Dir(loose), zipped} {
		u.click("Add starter files")
		u.dropAll(starter)
		u.see("unless they have their own: helper.py.")
		if starter != zipped {
			u.click("Remove them")
		}
	}
	u.click("Run and mark it", "Replace")
	u.see("2 students · mean 1.0")
}

func TestTheMarksOfCodeExplainHalfMarksAndNoScore(t *testing.T) {
	t.Parallel()
	skipUnlessConfined(t)
	const wasteful = `def depthFirstSearch(problem):
    stack = [(problem.getStartState(), [], [])]
    while stack:
        state, actions, path = stack.pop()
        if problem.isGoalState(state):
            return actions
        for after, action, _ in problem.getSuccessors(state):
            if after not in path + [state]:
                stack.append((after, actions + [action], path + [state]))
`
	const old = "def depthFirstSearch(problem):\n    return {}.has_key(1)\n"
	u := instructor(t, "")
	u.dropAll(saveZip(t, map[string]string{"student1/search.py": wasteful, "student2/search.py": old}))
	u.click("Run and mark it")

	u.see("1 of 2 marked · mean 0.5 of")
	u.see("earns half marks")
	u.see("Mark their file by hand")
	if page := u.page(); strings.Count(page, "has_key") != 1 {
		t.Errorf("the error is not there exactly once: %s", page)
	}
	u.click("Save marks")
	u.see("search-marks.csv")
}
