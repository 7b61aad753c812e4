package grader

import (
	"testing"

	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
	"searchlab/game/python/pythontest"
)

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
			runtime, program := homeworktest.Prepare(t, "a.py", homeworktest.Files{"a.py": c.first + "\n" + pythontest.Search()})
			checks, err := Grade(t.Context(), runtime, program, homework.Options{}, func(float64) {})
			if len(checks) != 4 || (err != nil) != c.ownFault {
				t.Fatal(checks, err)
			}
			for _, got := range checks {
				homeworktest.Expect(t, got, homework.Untested, c.says)
			}
		})
	}
}

func TestAFileWithAnotherNameIsKnownByWhatItHolds(t *testing.T) {
	t.Parallel()
	for want, text := range map[string]string{
		"search.py":       pythontest.Search(),
		"multiAgents.py":  pythontest.MultiAgents(),
		"tictactoe.py":    pythontest.TicTacToe(),
		"searchAgents.py": "def myHeuristic(state, problem): return 0",
		"degrees.py":      "def shortest_path(source, target): pass\ndef neighbors_for_person(person): pass",
		"":                "def greet(): pass",
	} {
		file := homeworktest.Load(t, "mine.py", homeworktest.Files{"mine.py": text})
		if kind, _ := KindOf(file.Name(), file.Contents); kind.File != want {
			t.Errorf("a file like %q is taken for %q", want, kind.File)
		}
	}
}

func TestOurStandInsHaveWhatTheCoursesOffer(t *testing.T) {
	t.Parallel()
	homeworktest.Load(t, "a.py", homeworktest.Files{"a.py": `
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
	runtime, program := homeworktest.Prepare(b, "search.py", homeworktest.Files{"search.py": pythontest.Search()})
	for b.Loop() {
		if _, err := Grade(b.Context(), runtime, program, homework.Options{}, func(float64) {}); err != nil {
			b.Fatal(err)
		}
	}
}
