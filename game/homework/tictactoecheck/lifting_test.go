package tictactoecheck

import (
	"strings"
	"testing"

	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
	"searchlab/game/python/pythontest"
	"searchlab/game/tictactoe"
)

// withHelpersInside returns a right tictactoe.py with no pruning, whose minimax has its helpers inside it.
func withHelpersInside(changes ...string) homeworktest.Files {
	rules, _, _ := strings.Cut(pythontest.TicTacToe(), "def worth")
	return homeworktest.Files{"tictactoe.py": rules + strings.NewReplacer(changes...).Replace(`
def minimax(board):
    if terminal(board):
        return None
    def highest(board):
        return utility(board) if terminal(board) else max(lowest(result(board, a)) for a in actions(board))
    def lowest(board):
        return utility(board) if terminal(board) else min(highest(result(board, a)) for a in actions(board))
    if player(board) == X:
        return max(sorted(actions(board)), key=lambda a: lowest(result(board, a)))
    return min(sorted(actions(board)), key=lambda a: highest(result(board, a)))
`)}
}

func TestAMinimaxWithItsHelpersInsideIsRight(t *testing.T) {
	t.Parallel()
	file := homeworktest.Load(t, "tictactoe.py", withHelpersInside())
	check := homeworktest.Check(t, Kind(), file, "minimax", homework.Options{})
	homeworktest.Expect(t, check, homework.Right, "all 5,478 positions")
}

// Each of these would do something else if its helpers were simply moved out to the module.
func TestLiftingHelpersChangesNoAnswer(t *testing.T) {
	t.Parallel()
	const first, last = "    def highest(board):\n", "    if player(board) == X:\n"
	board, err := tictactoe.Parse("XOXXOO.X.") // O must take the cell on the left
	if err != nil {
		t.Fatal(err)
	}

	for name, c := range map[string]struct {
		changes []string
		fails   string
	}{
		"a helper reads a variable of minimax": {changes: []string{first, "    one = 1\n" + first + "        one\n"}},
		"a helper has a default from minimax": {
			changes: []string{first, "    one = 1\n    def highest(board, depth=one):\n"}},
		"a parameter has a helper's name": {changes: []string{last, "    (lambda lowest: lowest + 1)(1)\n" + last}},
		"a helper is found by eval":       {changes: []string{last, "    eval('highest(board)')\n" + last}},
		"a helper is used too early": {
			changes: []string{first, "    lowest(board)\n" + first}, fails: "UnboundLocalError"},
		"a helper's name is given to a number": {
			changes: []string{last, "    highest = 1\n" + last}, fails: "TypeError"},
		"another function calls a helper": {changes: []string{last, "    other(board)\n" + last,
			"def minimax", "def other(board): lowest(board)\ndef minimax"}, fails: "NameError"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := homeworktest.Load(t, "tictactoe.py", withHelpersInside(c.changes...))
			cell, err := file.Minimax(t.Context(), board)
			if c.fails == "" && (err != nil || cell != 6) {
				t.Errorf("got %d and %v, want cell 6", cell, err)
			}
			if c.fails != "" && (err == nil || !strings.Contains(err.Error(), c.fails)) {
				t.Errorf("got %v, want a %s", err, c.fails)
			}
		})
	}
}
