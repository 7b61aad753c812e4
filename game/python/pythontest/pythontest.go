// Package pythontest writes Python files for tests.
package pythontest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Save writes a file in a new folder. It skips the test if there is no Python to run it, except in CI.
func Save(t testing.TB, name, text string) (path string) {
	t.Helper()
	Need(t)
	path = filepath.Join(t.TempDir(), name)
	Write(t, path, text)
	return path
}

// Need skips the test if there is no Python, except in CI.
func Need(t testing.TB) {
	t.Helper()
	if runtime.GOOS == "js" { // the page brings its own
		return
	}
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("this test needs python3")
	}
}

// Write saves a file, as an editor would.
func Write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// Search is a right search.py. Changes come in pairs, of some text and what replaces it.
func Search(changes ...string) string {
	return strings.NewReplacer(changes...).Replace(`import util

def best_first(problem, rank):
    waiting, done = util.PriorityQueue(), set()
    waiting.push((problem.getStartState(), [], 0), 0)
    while not waiting.isEmpty():
        here, plan, paid = waiting.pop()
        print("took", here)
        if problem.isGoalState(here):
            return plan
        if here in done:
            continue
        done.add(here)
        for there, action, cost in problem.getSuccessors(here):
            waiting.push((there, plan + [action], paid + cost), rank(there, waiting.count, paid + cost))

def depthFirstSearch(problem):
    return best_first(problem, lambda state, age, g: -age)

def breadthFirstSearch(problem):
    return best_first(problem, lambda state, age, g: age)

def uniformCostSearch(problem):
    return best_first(problem, lambda state, age, g: g)

def aStarSearch(problem, heuristic):
    return best_first(problem, lambda state, age, g: g + heuristic(state, problem))
`)
}

// TicTacToe is a right tictactoe.py, with changes as for Search.
func TicTacToe(changes ...string) string {
	return strings.NewReplacer(changes...).Replace(`X, O, EMPTY = "X", "O", None
known = {}

def player(board):
    return [O, X][len(actions(board)) % 2]

def actions(board):
    return {divmod(i, 3) for i, mark in enumerate(sum(board, [])) if mark is EMPTY}

def result(board, action):
    assert action in actions(board)
    after = [list(row) for row in board]
    after[action[0]][action[1]] = player(board)
    return after

def winner(board):
    cells = sum(board, [])
    for first, gap in [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)]:
        if cells[first] and cells[first] == cells[first + gap] == cells[first + 2 * gap]:
            return cells[first]

def terminal(board):
    return winner(board) or not actions(board)

def utility(board):
    return [O, None, X].index(winner(board)) - 1

def worth(board):
    if str(board) not in known:
        known[str(board)] = utility(board) if terminal(board) else worth(result(board, minimax(board)))
    return known[str(board)]

def minimax(board):
    if not terminal(board):
        return {X: max, O: min}[player(board)](sorted(actions(board)), key=lambda a: worth(result(board, a)))
`)
}
