package homework

import (
	"slices"
	"strings"
	"testing"

	"searchlab/game/lab"
)

// searchAgents is a right file, with changes in pairs of some text and what replaces it.
func searchAgents(changes ...string) files {
	return files{"searchAgents.py": strings.NewReplacer(changes...).Replace(`from game import Actions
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
		verdict                Verdict
		says                   string
	}{
		{"CornersProblem", "", "", "", Right, "best tour"},
		{"CornersProblem", "not state[1]", "len(state[1]) < 4", "", Wrong, "never reaches"},
		{"CornersProblem", "not state[1]", "False", "", Wrong, "No state that can be reached"},
		{"CornersProblem", "action, 1)", "action, 2)", "", Wrong, "costs 16, but the best tour of the corners costs 8"},
		{"CornersProblem", "return not state[1]", "util.raiseNotDefined()", "", Missing, "not written"},
		{"CornersProblem", "return self.start, self.corners", `return type("State", (), {"__cmp__": None})()`, "", Untested, "Python 2"},
		{"cornersHeuristic", "", "", "", Right, "admissible and consistent"},
		{"cornersHeuristic", "return not state[1]", "util.raiseNotDefined()", "", Missing, "CornersProblem, is not written"},
		{"cornersHeuristic", "max([", "sum([", "", Wrong, "TypeError"},
		{"cornersHeuristic", "not state[1]", "len(state[1]) < 4", "", Untested, "until CornersProblem is right"},
		{"manhattanHeuristic", "", "", "", Right, "admissible and consistent"},
		{"foodHeuristic", count, "0", "", Missing, "0 at every state"},
		{"foodHeuristic", count, "-5", "", Wrong, "never below 0"},
		{"foodHeuristic", count, "1", "", Wrong, "must be 0 at a goal"},
		{"foodHeuristic", count, "3 * " + count, "", Wrong, "h is 3 but the true cost is 2"},
		{"foodHeuristic", count, jumpy, "", Wrong, "not consistent"},
		{"foodHeuristic", count, jumpy, "cs188", Wrong, "not consistent"},
		{"foodHeuristic", count, jumpy, "cs188,reopen=yes", Right, "not consistent"},
		{"foodHeuristic", count, "state[0] == (2, 1) and 1 / 0", "", Wrong, "the state (2, 1) with food at [(3, 1)]. It crashes"},
		{"foodHeuristic", count, "state[0] == (2, 1) and __import__('os')._exit(7)", "", Wrong, "the state (2, 1) with food at [(3, 1)]. It ends"},
		{"CornersProblem", "        return [((to", "        assert state[1]\n        return [((to", "", Right, "on all 5 boards"},
		{"CornersProblem", "        return [((to", "        assert len(state[1]) > 1\n        return [((to", "", Wrong, "AssertionError"},
		{"foodHeuristic", count, "state[1].centre()", "", Untested, "Grid.centre"},
	} {
		t.Run(c.name+" "+c.says, func(t *testing.T) {
			t.Parallel()
			got := check(t, load(t, "searchAgents.py", searchAgents(c.old, c.new)), c.name, Options{Course: c.course})
			expect(t, got, c.verdict, c.says)
			if got.Supplied != (c.name == "manhattanHeuristic") {
				t.Errorf("%+v", got)
			}
		})
	}
}

func TestAHelperIsNotGraded(t *testing.T) {
	t.Parallel()
	f := load(t, "searchAgents.py", searchAgents())
	var names []string
	for _, task := range Tasks(f.Name(), f.Contents) {
		names = append(names, task.Name)
	}
	if !slices.Equal(names, []string{"manhattanHeuristic", "CornersProblem", "cornersHeuristic", "foodHeuristic"}) {
		t.Error(names)
	}
}

func TestAHeuristicLikeOneOfOursExpandsAsManyStates(t *testing.T) {
	t.Parallel()
	f := load(t, "searchAgents.py", searchAgents())
	for name, ours := range map[string]string{"foodHeuristic": "pellets", "manhattanHeuristic": "manhattan"} {
		got := check(t, f, name, Options{})
		if got.Expanded != got.Baselines[ours] || got.Expanded == 0 || got.Expanded >= got.Baselines["zero"] {
			t.Errorf("%+v", got)
		}
	}
}

func TestASlowHeuristicIsNeverRight(t *testing.T) {
	t.Parallel()
	f := load(t, "searchAgents.py", searchAgents("return state[1].copy()", "sum(range(200_000)); return state[1].copy()"))
	expect(t, check(t, f, "foodHeuristic", Options{Seconds: 1}), Untested, "used all of its 1 s")
}

func TestEachBoardsTableAgreesWithOurEngine(t *testing.T) {
	onlyOnADesktop(t)
	t.Parallel()
	for _, b := range slices.Concat(routeBoards(), cornerBoards(), foodBoards()) {
		ours := lab.New().Reference(lab.Problem{Maze: b.maze()})
		for ours.Step() {
		}
		if cost := costOf(b.problem(true).cheapest().path); cost != ours.Cost() || cost == 0 {
			t.Errorf("the table gives %g, and the engine %g, on\n%s", cost, ours.Cost(), b)
		}
	}
	for _, b := range cornerBoards() {
		right, top := len(b[0])-2, len(b)-2
		if !slices.Equal(b.marked('.'), []cell{{1, 1}, {right, 1}, {1, top}, {right, top}}) {
			t.Errorf("the pellets are not the corners of\n%s", b)
		}
	}
}
