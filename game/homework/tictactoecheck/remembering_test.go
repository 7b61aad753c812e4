package tictactoecheck

import (
	"errors"
	"strings"
	"testing"

	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
	"searchlab/game/python/pythontest"
	"searchlab/game/tictactoe"
)

// unpruned returns a right tictactoe.py whose minimax searches the whole tree, with some text replaced.
func unpruned(changes ...string) homeworktest.Files {
	rules, _, _ := strings.Cut(pythontest.TicTacToe(), "def worth")
	return homeworktest.Files{"tictactoe.py": strings.NewReplacer(changes...).Replace(rules + `
def worth(board):
    if terminal(board):
        return utility(board)
    return {X: max, O: min}[player(board)](worth(result(board, a)) for a in actions(board))

def minimax(board):
    if not terminal(board):
        return {X: max, O: min}[player(board)](sorted(actions(board)), key=lambda a: worth(result(board, a)))
`)}
}

// In each of these files, worth fails only on a board that it has seen before.
// A remembered answer would hide that.
func TestRememberingHidesNoFault(t *testing.T) {
	t.Parallel()
	const top = "known = {}"
	const worth = "def worth(board):"
	const minimax = "def minimax(board):"
	const failIfSeen = "\n    assert seen.count(str(board)) < 2"
	const count = "\n    seen.append(str(board))" + failIfSeen
	const failIfLate = worth + "\n    assert actions(board) or len(free) < 2"
	oneFree, oneErr := tictactoe.Parse("XOXXOOOX.")
	twoFree, twoErr := tictactoe.Parse("XOXXOO.X.")
	if err := errors.Join(oneErr, twoErr); err != nil {
		t.Fatal(err)
	}

	for name, changes := range map[string][]string{
		"a list of the file's": {top, "seen = []", worth, worth + count},
		"a default argument":   {worth, "def worth(board, seen=[]):" + count},
		"an object":            {top, "import collections; seen = collections.deque()", worth, worth + count},
		"a function that it calls": {top, "seen = []\ndef note(board): seen.append(str(board))",
			worth, worth + "\n    note(board)" + failIfSeen},
		"a global that it sets": {top, "seen = []",
			worth, worth + "\n    global seen; seen = seen + [str(board)]" + failIfSeen},
		"a list that minimax fills": {top, "free = []", worth, failIfLate,
			minimax, minimax + "\n    free[:] = actions(board)"},
		"a global that minimax sets": {top, "free = []", worth, failIfLate,
			minimax, minimax + "\n    global free; free = actions(board)"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := homeworktest.Load(t, "tictactoe.py", unpruned(changes...))
			if _, err := file.Minimax(t.Context(), oneFree); err != nil {
				t.Fatal(err)
			}
			_, err := file.Minimax(t.Context(), twoFree)
			if err == nil || !strings.Contains(err.Error(), "AssertionError") {
				t.Errorf("got %v, want the AssertionError", err)
			}
		})
	}
}

func TestAMinimaxWithNoPruningIsRight(t *testing.T) {
	t.Parallel()
	homeworktest.Expect(t, homeworktest.Check(t, Kind(), homeworktest.Load(t, "tictactoe.py", unpruned()), "minimax", homework.Options{}), homework.Right, "all 5,478 positions")
}

func BenchmarkTicTacToeFile(b *testing.B) {
	file := homeworktest.Load(b, "tictactoe.py", unpruned())
	for b.Loop() {
		for _, task := range Kind().Tasks(file.Contents) {
			task.Run(b.Context(), file, homework.Options{}, func(float64) {})
		}
	}
}
