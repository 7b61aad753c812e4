package searchcheck

import (
	"strings"
	"testing"

	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
	"searchlab/game/python/pythontest"
)

// Each DFS here is right, and leaves something behind. The BFS after it must get the verdict that it gets alone.
func TestOneSearchDoesNotChangeTheVerdictOnAnother(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		top, inDFS, inBFS string
		want              homework.Verdict
		says              string
	}{
		"BFS needs a global that DFS sets": {
			inDFS: "global ready; ready = True", inBFS: "ready", want: homework.Wrong, says: "NameError"},
		"BFS needs what DFS puts in a file beside it": {top: "import helper",
			inDFS: "helper.ready = True", inBFS: "helper.ready", want: homework.Wrong, says: "AttributeError"},
		"BFS needs what DFS puts in our util": {
			inDFS: "util.ready = True", inBFS: "assert 'ready' in vars(util)", want: homework.Wrong, says: "Assert"},
		"BFS needs what DFS puts in a class of ours": {inDFS: "util.Queue.ready = True",
			inBFS: "assert 'ready' in vars(util.Queue)", want: homework.Wrong, says: "Assert"},
		"DFS breaks one of Python's own modules": {top: "import math",
			inDFS: "math.sqrt = None", inBFS: "math.sqrt(4)", want: homework.Right, says: "No fault"},
		"the file cannot be run twice in one folder": {top: "import os; os.mkdir('output')",
			inDFS: "pass", inBFS: "pass", want: homework.Right, says: "no util.py"},
		"only DFS sleeps": {top: "import time",
			inDFS: "time.sleep(1e-6)", inBFS: "pass", want: homework.Right, says: "no util.py"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const dfs, bfs = "def depthFirstSearch(problem):", "def breadthFirstSearch(problem):"
			source := pythontest.Search("import util", "import util\n"+c.top,
				dfs, dfs+"\n    "+c.inDFS, bfs, bfs+"\n    "+c.inBFS)
			file := homeworktest.Load(t, "search.py", homeworktest.Files{"search.py": source, "helper.py": ""})

			first := homeworktest.Check(t, Kind(), file, "dfs", homework.Options{})
			homeworktest.Expect(t, first, homework.Right, "No fault in 1,200 problems")

			second := homeworktest.Check(t, Kind(), file, "bfs", homework.Options{})
			homeworktest.Expect(t, second, c.want, c.says)
			if notes := strings.Join(second.Notes, " "); strings.Contains(notes, "sleep") {
				t.Errorf("BFS has a note on what DFS did: %s", notes)
			}
		})
	}
}

// A screening gives up on it, since one call takes more than a moment.
func TestASlowSearchIsStillRight(t *testing.T) {
	t.Parallel()
	const dfs = "def depthFirstSearch(problem):"
	source := pythontest.Search("import util", "import time, util", dfs, dfs+`
    until = time.process_time() + 0.4
    while problem.isGoalState(problem.getStartState()) and time.process_time() < until:
        pass`)
	file := homeworktest.Load(t, "search.py", homeworktest.Files{"search.py": source})

	check := homeworktest.Check(t, Kind(), file, "dfs", homework.Options{})
	homeworktest.Expect(t, check, homework.Right, "No fault in 1,200 problems")
}
