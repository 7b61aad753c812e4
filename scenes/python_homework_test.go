package scenes

import (
	"testing"

	"searchlab/game/config"
	"searchlab/game/python/pythontest"
)

func TestAnAIMAClassOpensWithItsOwnHeuristic(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: pythontest.Save(t, "own.py", `
from search import Problem
class Doubling(Problem):
    def __init__(self): super().__init__(1, 10)
    def actions(self, n): return ["add", "double"] if n < 10 else []
    def result(self, n, action): return n + 1 if action == "add" else 2 * n
    def h(self, node): return int(node.state != 10)
`)}})
	u.click("Run it", "Doubling")
	u.click("Search: BFS", "A*")
	u.press("End")
	u.see("4 steps")
	u.see("Its own h")
}

func TestAFaultyShortestPathOpensOnItsPeople(t *testing.T) {
	parallel(t)
	const code = "people, movies = {}, {}\ndef shortest_path(source, target):\n    return [(target, '901')]\n"
	u := newUser(t, config.Spec{Source: config.Source{Problem: pythontest.Save(t, "degrees.py", code)}})
	u.click("Run it")
	u.see("a shortest path")
	u.see("Your code returns a list that is not a path")
}
