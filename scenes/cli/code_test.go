package cli

import (
	"strings"
	"testing"

	"searchlab/game/python/pythontest"
)

func TestCommandsRunAUsersPython(t *testing.T) {
	t.Parallel()
	const own = `
class Count:
    def getStartState(self): return [0]
    def isGoalState(self, n): return n == [5]
    def getSuccessors(self, n): return [([n[0] + 1], "up", 2)]
def left(n, problem): return 2 * (5 - n[0])
def height(at, problem): return 9 * abs(at[1] - problem.goal[1]) + problem.walls[0][0] - 1
def nothing(at, problem): pass
`
	for _, c := range []struct {
		args, text string
		status     int
		want       string
	}{
		{"solve romania --algo ucs --code FILE --json", pythontest.Search(), 0, `"cost":418`},
		{"solve romania --algo dfs --code FILE", pythontest.Search("g: -age", "g: age"), 0, "leaves CS188's order at expansion 2"},
		{"solve romania --algo bfs --code FILE", pythontest.Search("return plan", "return plan[1:]"), 1, "is no action at Arad"},
		{"solve romania --algo bfs --code FILE", pythontest.Search("done.add(here)", "done.add(hear)"), 2, "a.py:13: NameError"},
		{"solve romania --algo bfs --code FILE --seconds 0.1", pythontest.Search("done.add(here)", "while True: pass"), 2, "a.py:13: it was still running"},
		{"solve number-line:7 --algo dfs --code FILE --max-nodes 50", pythontest.Search(), 2, "successors 50 times"},
		{"solve romania --algo greedy --code FILE", pythontest.Search(), 2, "has no greedy"},
		{"solve romania --code FILE", pythontest.Search(`print("took", here)`, `print "took"`), 2, "a.py:8: this is Python 2"},
		{"solve romania --code FILE --python no-such-python", pythontest.Search(), 2, "needs Python 3.8"},
		{"solve romania --algo dfs --code FILE", "def dfs(problem, path, seen): pass\n" + pythontest.Search(), 0, "Your plan has"},
		{"solve FILE", pythontest.Search(), 2, "--code"},
		{"compare romania --algo ucs --code FILE --csv", pythontest.Search(), 0, "your-ucs,solved,418,4,13,12"},
		{"play bait --algo bfs --code FILE", pythontest.Search(), 0, "Your BFS: won"},
		{"play crumbs --agent plan-once --code FILE", pythontest.Search(), 0, "Your A*: won"},
		{"solve --code FILE:Count --heuristic left", own, 0, "5 steps that costs 10"},
		{"audit lagoon --code FILE:height", own, 1, "is not admissible"},
		{"solve lagoon --code FILE:nothing", own, 2, "nothing gives None"},
		{"solve --code FILE:height", own, 2, "needs a maze"},
		{"solve --code FILE:Cuont", own, 2, `no function or class "Cuont"`},
		{"move tictactoe X........ --code FILE", pythontest.TicTacToe(), 0, "move 4, which draws"},
	} {
		t.Run(c.args, func(t *testing.T) {
			t.Parallel()
			args, path := strings.Fields(c.args), pythontest.Save(t, "a.py", c.text)
			for i := range args {
				args[i] = strings.Replace(args[i], "FILE", path, 1)
			}
			if out, status := command(t, args...); status != c.status || !strings.Contains(out, c.want) {
				t.Errorf("status %d: %s", status, out)
			}
		})
	}
}
