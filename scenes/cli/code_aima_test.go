package cli

import (
	"strings"
	"testing"

	"searchlab/game/python/pythontest"
)

// aimaProblems goes from 1 to 10. Doubling costs 5, so the cheapest way adds 1 nine times.
const aimaProblems = `
from search import Problem, astar_search, hill_climbing
import search4e

class Doubling(Problem):
    def actions(self, n): return ["add", "double"] if n < 10 else []
    def result(self, n, action): return n + 1 if action == "add" else 2 * n

class Plain(Doubling):
    def __init__(self): super().__init__(1, [10, 99])

class Third(Plain):
    def path_cost(self, c, n, action, m): return c + (1 if action == "add" else 5)
    def h(self, node): return max(10 - node.state, 0) / 2

class Fourth(search4e.Problem):
    def __init__(self, step=5): super().__init__(initial=1, step=step)
    actions, result = Doubling.actions, Doubling.result
    def is_goal(self, n): return n == 10
    def action_cost(self, n, action, m): return 1 if action == "add" else self.step
    def h(self, state): return 0 if state == 10 else 1

class BadH(Plain):
    def h(self, node): return 1 / (node.state - 2)

class Draft(Plain):
    def step_cost(self, n, action, m): return 3

class BlankH(Plain):
    def h(self, node): raise NotImplementedError

class DeadEnds(Plain):
    def h(self, node): return float("inf") if node.state > 10 else 0

class BadCost(Plain):
    def path_cost(self, c, n, action, m): return 2 * c + 1

class Needy(Doubling):
    def __init__(self, start, end): super().__init__(start, end)

def bold(node): return 100

assert astar_search(Third()).path_cost == 9
`

func TestAnAIMAClassIsAProblem(t *testing.T) {
	t.Parallel()
	path := pythontest.Save(t, "a.py", aimaProblems)
	for _, c := range []struct {
		command, class string
		status         int
		want           string
	}{
		{"solve --algo ucs", "Plain", 0, "4 steps"},
		{"solve --algo astar --json", "Third", 0, `"cost":9`},
		{"solve --algo astar --json", "Third", 0, `"heuristic":"h"`},
		{"solve --algo astar --json", "Fourth", 0, `"cost":9`},
		{"audit", "Fourth", 0, "dmissible"},
		{"audit --heuristic bold", "Third", 1, "The heuristic is not admissible"},
		{"solve --algo bfs", "BadH", 0, "4 steps"},
		{"solve --heuristic zero", "BadH", 0, "4 steps"},
		{"solve --algo astar", "BadH", 2, "h fails at 2. a.py:24: ZeroDivisionError"},
		{"solve --algo ucs --json", "Draft", 0, `"cost":12`},
		{"solve", "BlankH", 0, "4 steps"},
		{"solve --algo astar", "DeadEnds", 0, "4 steps"},
		{"solve", "BadCost", 2, "path_cost does not add a fixed cost"},
		{"solve", "Needy", 2, "Needy needs arguments (start, end)"},
		{"solve", "Doubling", 2, "Doubling has no initial state"},
	} {
		t.Run(c.command+" "+c.class, func(t *testing.T) {
			t.Parallel()
			out, status := command(t, append(strings.Fields(c.command), "--code", path+":"+c.class)...)
			if status != c.status || !strings.Contains(out, c.want) {
				t.Errorf("want status %d and %q, got %d and %s", c.status, c.want, status, out)
			}
		})
	}
}
