//go:build !window

package scenes

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/python"
	"searchlab/game/python/pythontest"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// earlySeen is a uniform-cost search that marks a state as seen when it adds it.
const earlySeen = `import util

def uniformCostSearch(problem):
    fringe = util.PriorityQueue()
    start = problem.getStartState()
    fringe.push((start, [], 0), 0)
    seen = {start}
    while not fringe.isEmpty():
        at, plan, g = fringe.pop()
        print("popped", at)
        if problem.isGoalState(at):
            return plan
        for to, act, c in problem.getSuccessors(at):
            if to not in seen:
                seen.add(to)
                fringe.push((to, plan + [act], g + c), g + c)
    return []
`

const (
	earlySeenHeadline = "It returns S → G, which costs 3"

	sumOfDistances = `def foodHeuristic(state, problem):
    (x, y), food = state
    return sum(abs(x - a) + abs(y - b) for a, b in food.asList())
`
	rightDFS = `def dfs(problem):
    stack, done = [(problem.getStartState(), [])], set()
    while stack:
        at, plan = stack.pop()
        if problem.isGoalState(at):
            return plan
        if at not in done:
            done.add(at)
            stack += [(to, plan + [act]) for to, act, _ in problem.getSuccessors(at)]
`
	endlessSearch = "def depthFirstSearch(problem):\n    while True: pass\n"
)

// student starts at the door of Check my code. It skips the test if there is no Python.
func student(t *testing.T, settingsFile string) *user {
	pythontest.Save(t, "search.py", "")
	u := firstLaunch(t, settingsFile, config.Spec{})
	u.click("Check my code")
	return u
}

func (u *user) copyCode(text string) {
	if err := u.app.Clipboard.Write(text); err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) dropAll(paths ...string) {
	u.hands.(*scripted).in.Dropped = paths
	u.pass()
}

// pasteAgain pastes on the screen of checks, which asks again only where there is no confinement.
func (u *user) pasteAgain(text string) {
	u.copyCode(text)
	version := u.app.Yours().Version
	u.press("Ctrl+V")
	u.agreeIfAsked(version)
}

func (u *user) agreeIfAsked(version int) {
	u.until("the new code", func() bool {
		if strings.Contains(u.page(), "cannot be confined") {
			u.click("Run it")
		}
		return u.app.Yours().Version > version
	})
}

// litLine returns the code that is drawn as the running line.
func (u *user) litLine() (line string) {
	u.pass()
	for _, op := range u.app.UI().Ops {
		if op.Kind == canvas.Text && op.Face == canvas.Mono && op.Color == u.app.UI().Accent {
			line += op.Text
		}
	}
	return strings.TrimSpace(line)
}

func saveZip(t *testing.T, files map[string]string) (path string) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		file, err := archive.Create(name)
		if err == nil {
			_, err = file.Write([]byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}

	path = filepath.Join(t.TempDir(), "p1.zip")
	if err := errors.Join(archive.Close(), os.WriteFile(path, data.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func skipUnlessConfined(t *testing.T) {
	pythontest.Save(t, "search.py", "")
	runtime, err := python.Find(t.Context(), python.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer runtime.Close()
	if !runtime.Confined() {
		t.Skip("skipped, since a zip is run only where code can be confined")
	}
}

func TestAFaultOpensAtTheFirstCallThatCannotBeRight(t *testing.T) {
	t.Parallel()
	u := student(t, "")
	u.copyCode(earlySeen)
	u.click("Paste code", "Run it")
	for _, words := range []string{
		earlySeenHeadline, "WHERE TO LOOK", "successors of A", "YOUR FRONTIER (FRINGE)", "A RIGHT ONE 2 S → A → G is next",
		"the cheapest", "yours", "seen {'A', 'G', 'S'}", "popped A",
		"1 is wrong and 3 are not written yet.", "The lit line is running. The fault may be elsewhere.",
	} {
		u.see(words)
	}
	if line := u.litLine(); !strings.Contains(line, "problem.getSuccessors(at)") {
		t.Errorf("the lit line is %q", line)
	}

	u.press(",")
	u.see("successors of S")
	if strings.Contains(u.page(), "popped A") {
		t.Error("a step shows what is printed after it")
	}
	u.click("Go to the fault")
	u.see("successors of A")

	u.press("Home", " ")
	u.click("Depth-first") // while it plays
	u.see("Your depthFirstSearch is not there.")
	u.click("Uniform-cost")
	if controls := u.app.Tab().Controls(); controls.Playing || controls.At != 1 {
		t.Errorf("the fault opened again at step %d, playing: %v", controls.At, controls.Playing)
	}
}

func TestPastingAgainOrClosingInTheMiddleOfACheck(t *testing.T) {
	t.Parallel()
	u := student(t, "")
	u.copyCode("S A 1\nA G 1")
	u.click("Paste code")
	u.see("That text has no Python function.")

	u.copyCode(endlessSearch)
	u.press("Ctrl+V")
	u.click("Run it")
	u.see("Searchlab is testing your depthFirstSearch.")
	u.pasteAgain(earlySeen + ")")
	u.see("pasted.py:18: SyntaxError")
	if line := u.litLine(); line != ")" {
		t.Errorf("the lit line is %q", line)
	}

	u.pasteAgain(earlySeen)
	u.see(earlySeenHeadline)
	u.pasteAgain(endlessSearch)
	u.see("Searchlab is testing")
	u.click("Close")
	u.see("Graph: Romania")
	u.expectAbsent("pasted.py")
}

func TestSavingWhileItPlaysKeepsTheChosenCheck(t *testing.T) {
	t.Parallel()
	u := student(t, "")
	path := pythontest.Save(t, "search.py", earlySeen)
	u.dropAll(path)
	u.click("Run it")
	u.see(earlySeenHeadline)
	u.click("Uniform-cost")
	u.press("Home", " ")

	pythontest.Write(t, path, pythontest.Search())
	u.see("Your uniformCostSearch is right.")
	u.see("It runs again when you save.")
}

func TestAZipsFilesAreSwitchedBetween(t *testing.T) {
	t.Parallel()
	skipUnlessConfined(t)
	u := student(t, "")
	u.dropAll(saveZip(t, map[string]string{"p1/search.py": earlySeen, "p1/searchAgents.py": sumOfDistances}))
	u.click("Run it")
	u.see(earlySeenHeadline)

	u.click("search.py", "searchAgents.py")
	u.see("It is not admissible")
	u.click("searchAgents.py", "search.py")
	u.see(earlySeenHeadline)

	u.dropAll(saveZip(t, map[string]string{"report.pdf": ""}))
	u.see("holds no answers files and no Python")
}

func TestAZipIsNotRunWithoutConfinement(t *testing.T) {
	t.Parallel()
	u := student(t, "")
	u.app.Python = python.Options{Python: pythontest.Leaky(t)}
	u.dropAll(saveZip(t, map[string]string{"search.py": earlySeen}))
	u.see("runs a zip only where it can confine")
	u.click("OK")

	u.copyCode(earlySeen)
	u.click("Paste code", "Run it")
	u.see(earlySeenHeadline)
	u.click("Paste code")
	u.see("It cannot be confined")
}

// A fakePage is a browser's page that was opened with no link.
type fakePage struct{ host.Page }

func (fakePage) OnLeave(func())               {}
func (fakePage) AskBeforeLeaving(func() bool) {}
func (fakePage) Link() string                 { return "" }
func (fakePage) WasPresenting() bool          { return false }

func TestOnAPageSeveralFilesAreReadOnceAndKeptNowhere(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	u := student(t, filepath.Join(folder, "settings.json"))
	main := pythontest.Save(t, "search.py", "import helper\n"+earlySeen)
	helper := pythontest.Save(t, "helper.py", "")
	u.app.OnPage(fakePage{})
	u.see("You do not need to install anything.")

	u.dropAll(helper, main)
	u.see("Run these 2 files?")
	pythontest.Write(t, main, strings.Replace(earlySeen, "seen = {start}", "seen = {start}; 1/0", 1))
	u.click("Run it")
	u.see(earlySeenHeadline)

	version := u.app.Yours().Version
	u.dropAll(helper, main)
	u.agreeIfAsked(version)
	u.see("ZeroDivisionError")

	u.press("Ctrl+C")
	u.see("Copied")
	u.app.Close()
	kept, _ := u.app.Clipboard.Read()
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(path)
		kept += string(text)
		return err
	})
	if err != nil || strings.Contains(kept, "fringe") {
		t.Errorf("the code was kept in %s: %v", kept, err)
	}
}

func TestAPhoneThatLendsNoClipboardOffersABox(t *testing.T) {
	t.Parallel()
	u := student(t, "")
	u.app.OnPage(fakePage{})
	u.app.Clipboard.Read = func() (string, error) { return "", errors.New("it was refused") }
	script := u.hands.(*scripted)
	script.in = ui.Input{Fingers: []canvas.Point{u.find("Paste code")}}
	u.see("Hold your finger on the text box")

	script.in.Retyped = new(earlySeen)
	u.click("Check it", "Run it")
	u.see(earlySeenHeadline)
}

func TestWithNoPythonBothWaysAreOffered(t *testing.T) {
	t.Parallel()
	for site, words := range map[string]string{
		"":                        "Ask your teacher for its address.",
		"https://example.edu/ai/": "Open https://example.edu/ai/ in a browser.",
	} {
		u := firstLaunch(t, "", config.Spec{})
		u.app.Python = python.Options{Python: filepath.Join(t.TempDir(), "python")}
		u.app.Settings().Site = site
		u.click("Check my code", "Try the example")
		u.see("python.org")
		u.see(words)
	}
}

func TestWhatCS188WouldRefuseShowsWithoutAClick(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{})
	u.app.RunYours(pythontest.Save(t, "multiAgents.py", pythontest.MultiAgents("low < alpha", "low <= alpha")))
	u.see("3 of 3 are right, but CS188's autograder would refuse AlphaBetaAgent.")
	u.see("CS188 refuses it")
	u.see("no cut on equality")
}

func TestAFailingTreeNamesTheActionsFromItsRoot(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{})
	u.app.RunYours(pythontest.Save(t, "multiAgents.py", pythontest.MultiAgents("low < alpha", "low > alpha")))
	u.see("Your agent returns")
	u.see("North South A RIGHT ONE")
}

func TestEveryKindOfVerdictFitsEveryDisplay(t *testing.T) {
	t.Parallel()
	askingTwice := strings.Replace(rightDFS, "done.add(at)", "done.add(at); problem.getSuccessors(at)", 1)
	returningATuple := strings.Replace(rightDFS, "return plan", "return tuple(plan)", 1)
	for name, file := range map[string]struct{ name, text, shows string }{
		"wrong":     {"search.py", earlySeen, "WHERE TO LOOK"},
		"right":     {"search.py", rightDFS, "Your dfs is right."},
		"refused":   {"search.py", returningATuple, "CS188 refuses it"},
		"tree":      {"multiAgents.py", pythontest.MultiAgents("low < alpha", "low > alpha"), "Your agent returns"},
		"wasteful":  {"search.py", askingTwice, "more than once"},
		"crash":     {"search.py", strings.Replace(earlySeen, "g + c), g", "g + c), gg", 1), "NameError"},
		"untested":  {"search.py", "def dfs(problem):\n    problem.getWeather()\n", "could not be tested"},
		"missing":   {"search.py", "def dfs(problem):\n    pass\n", "not written yet"},
		"unloaded":  {"search.py", earlySeen + "\tdef (", "search.py did not run."},
		"heuristic": {"searchAgents.py", sumOfDistances, "not admissible"},
		"game":      {"tictactoe.py", "def player(board):\n    return 'X'\n", "It is given the board"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, config.Spec{})
			u.app.RunYours(pythontest.Save(t, file.name, file.text))
			u.see(file.shows)

			for _, d := range smallDisplays() {
				u.hands.(*scripted).size = d.size
				u.app.Settings().TextSize = d.textSize
				u.app.UI().ScrollToTop("python's case")
				u.pass()
				u.expectClearScene(d.name)
			}
		})
	}
}

func TestAFaultIsReachedByKeyboardAlone(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{})
	long := strings.Replace(earlySeen, "    start =", strings.Repeat("    # A remark.\n", 40)+"    start =", 1)
	u.app.RunYours(pythontest.Save(t, "search.py", long))
	u.see(earlySeenHeadline)
	tabTo := func(name string) {
		u.until(name, func() bool {
			u.press("Tab")
			return u.app.UI().HasFocus(name)
		})
	}
	inView := func(words string) bool {
		u.pass()
		for _, op := range u.textsInView() {
			if strings.Contains(op.Text, words) {
				return true
			}
		}
		return false
	}

	if !inView("getSuccessors") || inView("def uniformCostSearch") {
		t.Error("the code is not scrolled to the running line")
	}
	tabTo("python's code")
	u.until("the function's first line", func() bool {
		u.press("Up")
		return inView("def uniformCostSearch")
	})

	tabTo("A*")
	u.press("Enter")
	u.see("Your aStarSearch is not there.")
}
