package homework

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/game/python/pythontest"
)

func check(t *testing.T, file, text, name string, budget time.Duration) Check {
	t.Helper()
	f, err := load(t, pythontest.Save(t, file, text))
	if err != nil {
		t.Fatal(err)
	}
	tasks := Tasks(f, budget)
	return tasks[slices.IndexFunc(tasks, func(task Task) bool { return task.Name == name })].Run(t.Context(), func(float64) {})
}

func TestEachFaultOfASearchShrinksToItsSmallestGraph(t *testing.T) {
	t.Parallel()
	const push = "            waiting.push((there"
	for _, c := range []struct {
		name, old, new string
		verdict        Verdict
		states         int
		says           string
	}{
		{"dfs", "", "", Right, 0, "CS188's"},
		{"bfs", "    while not", "    problem.getSuccessors(problem.getStartState())\n    while not", Right, 0, "With no path, it returns None"},
		{"astar", "", "", Right, 0, "No fault in 1,200"},
		{"ucs", push, "            if problem.isGoalState(there): return plan + [action]\n" + push, Wrong, 3, "costs 3, but S → A → G costs 2"},
		{"astar", "g + heuristic", "heuristic", Wrong, 3, "costs"},
		{"bfs", "g: age", "g: g", Wrong, 3, "has 2 steps, but S → G has 1"},
		{"bfs", "done.add(here)", "pass", Wasteful, 3, "more than once"},
		{"dfs", "done.add(here)", "pass", Wrong, 3, "never ends"},
		{"dfs", "return plan", "return plan or None", Wrong, 1, "The start is a goal"},
		{"dfs", "return plan", "return plan[::-1]", Wrong, 3, "is no action at S"},
		{"ucs", `"took", here`, `"took " + here`, Wrong, 1, "search.py:8: TypeError"},
		{"bfs", `print("took", here)`, "while True: pass", Wrong, 1, "search.py:8: it was still running"},
		{"bfs", `print("took", here)`, "raise SystemExit", Wrong, 1, "sys.exit"},
		{"dfs", "rank):\n    waiting, done = util.PriorityQueue(), set()", "rank, done=set()):\n    waiting = util.PriorityQueue()", Wrong, 2, "keeps something"},
		{"dfs", "    while not", "    util.raiseNotDefined()\n    while not", Missing, 0, "not written"},
	} {
		t.Run(c.name+" "+c.says, func(t *testing.T) {
			t.Parallel()
			got := check(t, "search.py", pythontest.Search(c.old, c.new), c.name, 0)
			if got.Verdict != c.verdict || got.States != c.states || !strings.Contains(fmt.Sprint(got.Reason, got.Notes), c.says) {
				t.Fatalf("%+v", got)
			}
			if p, err := lab.New().Open(lab.Spec{Problem: "a.dot", Text: got.Counterexample}); c.states > 0 && (err != nil || len(p.Graph.States) != c.states) {
				t.Errorf("%v in %s", err, got.Counterexample)
			}
		})
	}
}

func TestAReplayHasTheCountsAndThePathOfTheSearchThatItCopies(t *testing.T) {
	t.Parallel()
	f, err := load(t, pythontest.Save(t, "search.py", pythontest.Search()))
	if err != nil {
		t.Fatal(err)
	}
	l := f.Extend(lab.New())
	problems := []lab.Spec{{Problem: "lagoon"}, {Problem: "scatter:70x50"}, {Problem: "crumbs"}, {Problem: "jugs:4,3,2"}, {Problem: "jugs:4,2,3"}}
	for _, trial := range trials(40) {
		problems = append(problems, lab.Spec{Problem: "a.dot", Text: trial.dot(true)})
	}
	for _, spec := range problems {
		for _, name := range python.Searches() {
			var results [2]string
			for i, algorithm := range []string{name, "your-" + name} {
				p, _ := l.Open(spec)
				r, err := l.Search(p, lab.Spec{Algo: algorithm, Course: "cs188"}, search.KeepDropped)
				if err != nil {
					t.Fatal(err)
				}
				for r.Step() {
				}
				results[i] = fmt.Sprint(r.Status(), r.Err, r.Labels(r.Goal()), r.Counts().Expanded, r.Counts().Explored, r.Counts().Generated)
			}
			if results[0] != results[1] {
				t.Errorf("%s on %s%s: ours %s, theirs %s", name, spec.Problem, spec.Text, results[0], results[1])
			}
		}
	}
}

func TestFaultsOfTicTacToe(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, old, new string
		verdict        Verdict
		says           string
	}{
		{"minimax", "", "", Right, "all 5,478 positions"},
		{"result", "", "", Right, "all 5,478 positions"},
		{"minimax", "    if not terminal(board):", "    if board[0] == [X, EMPTY, EMPTY] and len(actions(board)) == 8: return 0, 1\n    if not terminal(board):", Wrong,
			"On X........ it plays (0, 1), which loses, but (1, 1) draws"},
		{"winner", ", (2, 2)]", "]", Wrong, "returns None, and should return 'X'"},
		{"result", "list(row)", "row", Wrong, "changes the board"},
		{"result", "assert action in", "action in", Wrong, "which is taken"},
		{"player", "return [O, X]", "raise NotImplementedError #", Missing, "not written"},
	} {
		t.Run(c.name+" "+c.says, func(t *testing.T) {
			t.Parallel()
			if got := check(t, "tictactoe.py", pythontest.TicTacToe(c.old, c.new), c.name, time.Hour); got.Verdict != c.verdict || !strings.Contains(got.Reason, c.says) {
				t.Errorf("%+v", got)
			}
		})
	}
	if got := check(t, "tictactoe.py", pythontest.TicTacToe(), "minimax", 0); got.Untried != 5478 {
		t.Errorf("with no time: %+v", got)
	}
}

func TestAHeuristicIsAuditedOnTheCoursesClass(t *testing.T) {
	t.Parallel()
	path := pythontest.Save(t, "searchAgents.py", `
class CornersProblem:
    def __init__(self, game): self.width = len(game.rows[0])
    def getStartState(self): return (1, 1), "far"
    def isGoalState(self, state): return state[0][0] == self.width - 2
    def getSuccessors(self, state): return [] if self.isGoalState(state) else [(((state[0][0] + 1, 1), "far"), "East", 1)]

def cornersHeuristic(state, problem):
    return 2 * (problem.width - 2 - state[0][0])
`)
	pythontest.Write(t, filepath.Join(filepath.Dir(path), "layout.py"), "Layout = list")
	pythontest.Write(t, filepath.Join(filepath.Dir(path), "pacman.py"), "class GameState:\n    def initialize(self, layout, ghosts): self.rows = layout")
	f, err := load(t, path)
	if err != nil {
		t.Fatal(err)
	}
	got := Tasks(f, 0)[0].Run(t.Context(), func(float64) {})
	if !strings.Contains(got.Reason, "at 1,3 as ((1, 1), 'far'), h is 4 but the true cost is 2") || !slices.Equal(got.Cells, []int{16}) {
		t.Errorf("%+v", got)
	}
	if left, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "__pycache__")); left != nil {
		t.Error(left)
	}
}

func BenchmarkSearchFile(b *testing.B) {
	path := pythontest.Save(b, "search.py", pythontest.Search())
	for b.Loop() {
		f, _ := load(b, path)
		for _, task := range Tasks(f, 0) {
			task.Run(b.Context(), func(float64) {})
		}
		f.Close()
	}
}

func load(t testing.TB, path string) (*python.File, error) {
	program, _ := python.ReadSubmission(path)
	runtime, _ := python.Find(t.Context(), python.Options{})
	return python.Load(t.Context(), runtime, program, 0)
}
