package homework

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"searchlab/game/python"
	"searchlab/game/python/pythontest"
)

// files are texts by their names.
type files map[string]string

// prepare uses no disk, since scenes/web also runs every test of this package in a browser.
func prepare(t testing.TB, name string, all files) (*python.Runtime, python.Program) {
	t.Helper()
	pythontest.Need(t)
	program := python.Program{Main: name, Files: map[string][]byte{}}
	for other, text := range all {
		program.Files[other] = []byte(text)
	}

	runtime, err := python.Find(t.Context(), python.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(runtime.Close)
	return runtime, program
}

// onlyOnADesktop skips in a browser a test that has no Python file of its own.
func onlyOnADesktop(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "js" {
		t.Skip("it has no file whose verdict a browser could change")
	}
}

func load(t testing.TB, name string, all files) *python.File {
	t.Helper()
	runtime, program := prepare(t, name, all)
	f, err := python.Load(t.Context(), runtime, program, 0)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// check makes one check of a file.
func check(t testing.TB, f *python.File, name string, options Options) Check {
	t.Helper()
	tasks := Tasks(f.Name(), f.Contents)
	i := slices.IndexFunc(tasks, func(task Task) bool { return task.Name == name })
	if i < 0 {
		t.Fatalf("there is no check %s in %v", name, tasks)
	}
	return tasks[i].Run(t.Context(), f, options, func(float64) {})
}

// expect fails unless a check has a verdict, and says something in its reasons or its notes.
func expect(t *testing.T, got Check, verdict Verdict, says string) {
	t.Helper()
	if got.Verdict != verdict || !strings.Contains(fmt.Sprint(got.Reason, got.Also, got.Notes), says) {
		t.Fatalf("want %s and %q, got %+v", verdict, says, got)
	}
	if got.Faulty() != (got.Counterexample != "") {
		t.Errorf("a fault, and only a fault, comes with a case: %+v", got)
	}
}

func TestAFileThatDoesNotLoadIsUntested(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		first, says string
		ownFault    bool
	}{
		{`print "hello"`, "a.py:1: this is Python 2", false},
		{"for i in xrange(3): pass", "needs Python 2", false},
		{"import no_such_module", "No module named 'no_such_module'", false},
		{"from util import Heap", "'Heap'", false},
		{"def oops(:", "a.py:1: SyntaxError", true},
		{"1 / 0", "a.py:1: ZeroDivisionError", true},
	} {
		t.Run(c.first, func(t *testing.T) {
			t.Parallel()
			runtime, program := prepare(t, "a.py", files{"a.py": c.first + "\n" + pythontest.Search()})
			checks, err := Grade(t.Context(), runtime, program, Options{}, func(float64) {})
			if len(checks) != 4 || (err != nil) != c.ownFault {
				t.Fatal(checks, err)
			}
			for _, got := range checks {
				expect(t, got, Untested, c.says)
			}
		})
	}
}

func TestOurStandInsHaveWhatTheCoursesOffer(t *testing.T) {
	t.Parallel()
	load(t, "a.py", files{"a.py": `
import util, layout, pacman
from util import Node, QueueFrontier, StackFrontier, manhattan_distance
from game import Actions, Directions, Grid

counts = util.Counter()
counts.increment_all("abb", 2)
assert counts.sortedKeys() == ["b", "a"] and counts.argMax() == "b" and counts.totalCount() == 6
assert (counts + counts)["b"] == 8 and (counts - counts)["a"] == 0 and counts * counts == 20 and counts["c"] == 0
assert util.normalize([1, 3]) == [0.25, 0.75] and manhattan_distance((0, 0), (2, -3)) == 5

waiting = util.PriorityQueue()
for item, priority in ("a", 3), ("b", 2), ("a", 1), ("b", 9):
    waiting.update(item, priority)
assert [waiting.pop(), waiting.pop(), waiting.is_empty()] == ["a", "b", True]
for frontier, first in (QueueFrontier(), 1), (StackFrontier(), 2):
    frontier.add(Node(1, None, None))
    frontier.add(Node(state=2, parent=None, action=None))
    assert frontier.contains_state(2) and frontier.remove().state == first and not frontier.empty()

assert Actions.vectorToDirection((-1, 0)) == Directions.WEST and Actions.direction_to_vector("North") == (0, 1)
assert Actions.vectorToDirection((0, 0)) == "Stop" and Directions.LEFT["North"] == "West"

game = pacman.GameState()
game.initialize(layout.Layout(["%%%%", "%P.%", "%.%%", "%%%%"]), 0)
food = game.getFood()
less = food.deepCopy()
less[2][2] = False
assert food.asList() == [(1, 1), (2, 2)] and less.count() == 1 and food.copy() == food != less
assert len({food, food.copy(), less}) == 2 and game.getPacmanPosition() == (1, 2)
assert game.getLegalActions() == ["South", "East", "Stop"] and game.generateSuccessor(0, "East").getFood() == less
`})
}

func BenchmarkSearchFile(b *testing.B) {
	runtime, program := prepare(b, "search.py", files{"search.py": pythontest.Search()})
	for b.Loop() {
		if _, err := Grade(b.Context(), runtime, program, Options{}, func(float64) {}); err != nil {
			b.Fatal(err)
		}
	}
}
