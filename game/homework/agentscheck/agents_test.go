package agentscheck

import (
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
	"searchlab/game/homework/internal/course"
	"searchlab/game/lab"
)

// searchAgents is a right file, with changes in pairs of some text and what replaces it.
func searchAgents(changes ...string) homeworktest.Files {
	return homeworktest.Files{"searchAgents.py": strings.NewReplacer(changes...).Replace(`from game import Actions
import util

def moves(walls, at):
    for action in "North", "South", "East", "West":
        x, y = map(int, Actions.getSuccessor(at, action))
        if not walls[x][y]:
            yield (x, y), action

def manhattanHeuristic(position, problem, info={}):
    return util.manhattanDistance(position, problem.goal)

def helperHeuristic(a, b):
    return util.manhattanDistance(a, b)

class CornersProblem:
    def __init__(self, game):
        self.walls, self.start = game.getWalls(), game.getPacmanPosition()
        self.corners = [(x, y) for x in (1, self.walls.width - 2) for y in (1, self.walls.height - 2)]
    def getStartState(self): return self.start, self.corners
    def isGoalState(self, state): return not state[1]
    def getSuccessors(self, state):
        return [((to, [c for c in state[1] if c != to]), action, 1) for to, action in moves(self.walls, state[0])]

def cornersHeuristic(state, problem):
    return max([helperHeuristic(state[0], corner) for corner in state[1]], default=0)

def foodHeuristic(state, problem):
    return state[1].copy().count()
`)}
}

func TestProblemsAndHeuristics(t *testing.T) {
	t.Parallel()
	const count = "state[1].copy().count()"
	const jumpy = count + " * (sum(state[0]) % 2)"
	for _, c := range []struct {
		name, old, new, course string
		verdict                homework.Verdict
		says                   string
	}{
		{"CornersProblem", "", "", "", homework.Right, "best tour"},
		{"CornersProblem", "not state[1]", "len(state[1]) < 4", "", homework.Wrong, "never reaches"},
		{"CornersProblem", "not state[1]", "False", "", homework.Wrong, "No state that can be reached"},
		{"CornersProblem", "action, 1)", "action, 2)", "", homework.Wrong, "costs 16, but the best tour of the corners costs 8"},
		{"CornersProblem", "return not state[1]", "util.raiseNotDefined()", "", homework.Missing, "not written"},
		{"CornersProblem", "return self.start, self.corners", `return type("State", (), {"__cmp__": None})()`, "", homework.Untested, "Python 2"},
		{"cornersHeuristic", "", "", "", homework.Right, "admissible and consistent"},
		{"cornersHeuristic", "return not state[1]", "util.raiseNotDefined()", "", homework.Missing, "CornersProblem, is not written"},
		{"cornersHeuristic", "max([", "sum([", "", homework.Wrong, "TypeError"},
		{"cornersHeuristic", "not state[1]", "len(state[1]) < 4", "", homework.Untested, "until CornersProblem is right"},
		{"manhattanHeuristic", "", "", "", homework.Right, "admissible and consistent"},
		{"foodHeuristic", count, "0", "", homework.Missing, "0 at every state"},
		{"foodHeuristic", count, "-5", "", homework.Wrong, "never below 0"},
		{"foodHeuristic", count, "1", "", homework.Wrong, "must be 0 at a goal"},
		{"foodHeuristic", count, "3 * " + count, "", homework.Wrong, "h is 3 but the true cost is 2"},
		{"foodHeuristic", count, "(2 + 1 / 3000) * " + count, "", homework.Wrong, "h is 2.00033333333 but the true cost is 2"},
		{"foodHeuristic", count, "(1 + 1 / 3000) * (state[0] == (1, 1) and " + count + " == 1)", "", homework.Wrong, "1.00033333333"},
		{"foodHeuristic", count, jumpy, "", homework.Wrong, "not consistent"},
		{"foodHeuristic", count, jumpy, "cs188", homework.Wrong, "not consistent"},
		{"foodHeuristic", count, jumpy, "cs188,reopen=yes", homework.Right, "not consistent"},
		{"foodHeuristic", count, "state[0] == (2, 1) and 1 / 0", "", homework.Wrong, "the state (2, 1) with food at [(3, 1)]. It crashes"},
		{"foodHeuristic", count, "state[0] == (2, 1) and __import__('os')._exit(7)", "", homework.Wrong, "the state (2, 1) with food at [(3, 1)]. It ends"},
		{"CornersProblem", "        return [((to", "        assert state[1]\n        return [((to", "", homework.Right, "on all 5 boards"},
		{"CornersProblem", "        return [((to", "        assert len(state[1]) > 1\n        return [((to", "", homework.Wrong, "AssertionError"},
		{"foodHeuristic", count, "state[1].centre()", "", homework.Untested, "Grid.centre"},
	} {
		t.Run(c.name+" "+c.says, func(t *testing.T) {
			t.Parallel()
			got := homeworktest.Check(t, Kind(), homeworktest.Load(t, "searchAgents.py", searchAgents(c.old, c.new)), c.name, homework.Options{Course: c.course})
			homeworktest.Expect(t, got, c.verdict, c.says)
			if got.Supplied != (c.name == "manhattanHeuristic") {
				t.Errorf("%+v", got)
			}
		})
	}
}

func TestAHelperIsNotGraded(t *testing.T) {
	t.Parallel()
	f := homeworktest.Load(t, "searchAgents.py", searchAgents())
	var names []string
	for _, task := range Kind().Tasks(f.Contents) {
		names = append(names, task.Name)
	}
	if !slices.Equal(names, []string{"manhattanHeuristic", "CornersProblem", "cornersHeuristic", "foodHeuristic"}) {
		t.Error(names)
	}
}

func TestAHeuristicLikeOneOfOursExpandsAsManyStates(t *testing.T) {
	t.Parallel()
	f := homeworktest.Load(t, "searchAgents.py", searchAgents())
	for name, ours := range map[string]string{"foodHeuristic": "pellets", "manhattanHeuristic": "manhattan"} {
		got := homeworktest.Check(t, Kind(), f, name, homework.Options{})
		if got.Expanded != got.Baselines[ours] || got.Expanded == 0 || got.Expanded >= got.Baselines["zero"] {
			t.Errorf("%+v", got)
		}
	}
}

func TestASlowHeuristicIsNeverRight(t *testing.T) {
	t.Parallel()
	f := homeworktest.Load(t, "searchAgents.py", searchAgents("return state[1].copy()", "sum(range(200_000)); return state[1].copy()"))
	homeworktest.Expect(t, homeworktest.Check(t, Kind(), f, "foodHeuristic", homework.Options{Seconds: 1}), homework.Untested, "used all of its 1 s")
}

func TestEachBoardsTableAgreesWithOurEngine(t *testing.T) {
	homeworktest.OnlyOnADesktop(t)
	t.Parallel()
	for _, b := range slices.Concat(routeBoards(), cornerBoards(), foodBoards()) {
		ours := lab.New().Reference(lab.Problem{Maze: b.maze()})
		for ours.Step() {
		}
		if cost := course.CostOf(b.problem(true).Cheapest().Path); cost != ours.Cost() || cost == 0 {
			t.Errorf("the table gives %g, and the engine %g, on\n%s", cost, ours.Cost(), b)
		}
	}
	for _, b := range cornerBoards() {
		right, top := len(b[0])-2, len(b)-2
		if !slices.Equal(b.marked('.'), []course.Cell{{1, 1}, {right, 1}, {1, top}, {right, top}}) {
			t.Errorf("the pellets are not the corners of\n%s", b)
		}
	}
}

// In a browser, each request may take a whole frame.
func TestACheckMakesFewRequests(t *testing.T) {
	homeworktest.OnlyOnADesktop(t)
	t.Parallel()
	for _, c := range []struct {
		name, old, new string
		verdict        homework.Verdict
	}{
		{"CornersProblem", "", "", homework.Right},
		{"CornersProblem", "not state[1]", "False", homework.Wrong},
		{"cornersHeuristic", "", "", homework.Right},
		{"foodHeuristic", "", "", homework.Right},
		{"foodHeuristic", ".count()", ".count() * (sum(state[0]) % 2)", homework.Wrong},
	} {
		t.Run(c.name+" "+string(c.verdict), func(t *testing.T) {
			t.Parallel()
			file := homeworktest.Load(t, "searchAgents.py", searchAgents(c.old, c.new))
			began := time.Now()
			homeworktest.Expect(t, homeworktest.Check(t, Kind(), file, c.name, homework.Options{}), c.verdict, "")
			homeworktest.ExpectFewRequests(t, file.Requests(), began)
		})
	}
}

func TestAProblemClassIsListedInFewRequests(t *testing.T) {
	t.Parallel()
	file := homeworktest.Load(t, "line.py", homeworktest.Files{"line.py": `
class Line:
    def getStartState(self): return 0
    def isGoalState(self, state): return state % 7 == 6
    def getSuccessors(self, state): return [(state + 1, "on", 1)] if state < 3000 else 1 / 0
`})
	began := time.Now()
	line, err := file.Problem("Line", nil)
	if err != nil {
		t.Fatal(err)
	}

	// It goes on past goals, and the crash beyond the states that are wanted does not count.
	if err := line.Seal(3000, time.Hour); err != nil || len(line.States) != 3001 {
		t.Errorf("it has %d states, and the error %v", len(line.States), err)
	}
	homeworktest.ExpectFewRequests(t, file.Requests(), began)
}
