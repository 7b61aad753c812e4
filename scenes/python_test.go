package scenes

import (
	"path/filepath"
	"testing"

	"searchlab/game/config"
	"searchlab/game/python/pythontest"
	"searchlab/scenes/internal/host"
)

func TestAFaultySearchIsShownMendedAndForgotten(t *testing.T) {
	parallel(t)
	path, settings := pythontest.Save(t, "search.py", pythontest.Search("g: g)", "g: age)")), filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, config.Spec{})
	u.openFile(path)
	u.click("Run it")
	u.see("It returns S → G, which costs 3")
	u.press("End")
	u.see("took G")

	u.click("Run it on a maze")
	u.press("End")
	u.see("more than the cheapest")
	pythontest.Write(t, path, pythontest.Search("import util", "import util)"))
	u.see("search.py:1: SyntaxError")
	pythontest.Write(t, path, pythontest.Search())
	u.see("No plan is cheaper")
	u.drag(u.cell(2, 3), u.cell(2, 8))
	u.click("Race ours")
	u.press("End")
	u.see("Your UCS: cost")

	u.look(u.app.Close)
	ran := filepath.Join(filepath.Dir(path), "ran")
	pythontest.Write(t, path, "open('ran', 'w')")
	again := userWith(t, settings, config.Spec{Scene: "maze"})
	again.press("End")
	again.see("UCS: cost")
	again.look(func() {
		again.app.Report(again.app.Show(config.Spec{
			Scene:  "python",
			Source: config.Source{Problem: path},
		}))
	})
	again.see("Drop your search.py")
	if host.Exists(ran) {
		t.Error("a saved setting or a Spec ran the file")
	}
}

func TestPlayingYourOwnMinimax(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: pythontest.Save(t, "tictactoe.py", pythontest.TicTacToe("O: min", "O: max"))}})
	u.click("Run it", "Play it as X")
	u.press("1")
	u.see("A mistake: your minimax played (0, 1), which loses")
	u.click("Close")
	u.see("Graph: Romania")
}

func TestAnEndlessClassOpensAndAnEndlessSearchLeavesTheWindowFree(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: pythontest.Save(t, "own.py", `
class Upwards:
    def getStartState(self): return 1
    def isGoalState(self, n): return n == 6
    def getSuccessors(self, n): return [(n + 1, "add", 1), (2 * n, "double", 1)]
def dfs(problem):
    while True: pass
`)}})
	u.click("Run it", "Upwards")
	u.press("End")
	u.see("found a path of 3 steps")
	u.click("Search: BFS", "Yours", "Your DFS")
	u.see("Your dfs is running")
	u.click("Search: Your DFS", "DFS")
	u.press("End")
	u.see("found a path of 5 steps")
}

func TestAFaultyGameSearchOpensOnItsSmallestTree(t *testing.T) {
	parallel(t)
	text := pythontest.MultiAgents("1, 0, alpha, BIG", "1, 0, -BIG, BIG", "class ExpectimaxAgent", "class Other")
	u := newUser(t, config.Spec{Source: config.Source{Problem: pythontest.Save(t, "multiAgents.py", text)}})
	u.click("Run it")
	u.see("A bound is not passed down")
	u.see("A RIGHT ONE")

	u.click("Open this tree")
	u.see("Game tree")
}
