package homework

import (
	"testing"

	"searchlab/game/python/pythontest"
)

func TestFaultsOfTicTacToe(t *testing.T) {
	t.Parallel()
	const notOver = "    if not terminal(board):"
	const minimax = "def minimax(board):"
	const copyRows = "after = [list(row) for row in board]"
	for _, c := range []struct {
		name     string
		changes  []string
		verdict  Verdict
		says     string
		causedBy string
	}{
		{"minimax", nil, Right, "all 5,478 positions", ""},
		{"result", nil, Right, "all 5,478 positions", ""},
		{"result", []string{copyRows, "import copy; after = copy.deepcopy(board)"}, Right, "all 5,478 positions", ""},
		{"utility", []string{`"X", "O", None`, "1, -1, None"}, Right, "all 5,478 positions", ""},
		{"player", []string{"return [O, X]", "raise NotImplementedError #"}, Missing, "not written", ""},
		{"minimax", []string{notOver, "    if board[0] == [X, EMPTY, EMPTY] and len(actions(board)) == 8: return 0, 1\n" + notOver},
			Wrong, "It plays (0, 1), which loses, but (1, 1) draws", ""},
		{"winner", []string{", (2, 2)]", "]"}, Wrong, "returns None, and should return X", ""},
		{"result", []string{"list(row)", "row"}, Wrong, "changes the board", ""},
		{"result", []string{"assert action in", "action in"}, Wrong, "which is taken", ""},

		// The course's specification.
		{"result", []string{"assert action in actions(board)", "assert board[action[0]][action[1]] is EMPTY"}, Wrong, "(-1, 0). It accepts that move, which is off the board", ""},
		{"actions", []string{"return {divmod", "return [divmod", "is EMPTY}", "is EMPTY]"}, Wrong, "a list, and the course asks for a set", ""},
		{"minimax", []string{"return {X: max", "return list({X: max", "board, a)))", "board, a))))", "result(board, minimax(board))", "result(board, tuple(minimax(board)))"},
			Wrong, "asks for a tuple", ""},
		{"winner", []string{"    cells = sum(board, [])\n", "    cells = sum(board, []); board.reverse()\n"}, Wrong, "changes the board", ""},
		{"initial_state", []string{minimax, "def initial_state(): pass\n" + minimax}, Wrong, "returns None", ""},
		{"initial_state", []string{minimax, "def initial_state(): return [[EMPTY] * 3] * 3\n" + minimax}, Right, "empty board", ""},
		{"initial_state", []string{minimax, "def initial_state(): return [[EMPTY] * 3] * 3\n" + minimax,
			copyRows, "import copy; after = copy.deepcopy(board)"}, Wrong, "three separate rows", ""},

		// One fault costs one point.
		{"terminal", []string{", (2, 2)]", "]"}, Wrong, "The cause is winner", "winner"},
		{"minimax", []string{", (2, 2)]", "]"}, Wrong, "The cause is winner", "winner"},
		{"minimax", []string{", (2, 2)]", "]", "O: min", "O: max"}, Wrong, "goes wrong", ""},
		{"minimax", []string{notOver, "    while True: pass\n" + notOver}, Wrong, "never ends", ""},
	} {
		t.Run(c.name+" "+c.says, func(t *testing.T) {
			t.Parallel()
			got := check(t, load(t, "tictactoe.py", files{"tictactoe.py": pythontest.TicTacToe(c.changes...)}), c.name, Options{})
			expect(t, got, c.verdict, c.says)
			if got.CausedBy != c.causedBy {
				t.Errorf("%+v", got)
			}
		})
	}
}

func TestAMinimaxThatRunsOutOfTimeOnAnOpenBoardIsUntested(t *testing.T) {
	t.Parallel()
	text := pythontest.TicTacToe("    if not terminal(board):", "    while len(actions(board)) == 9: pass\n    if not terminal(board):")
	got := check(t, load(t, "tictactoe.py", files{"tictactoe.py": text}), "minimax", Options{Seconds: 3})
	expect(t, got, Untested, "used all of its 3 s")
	if got.Untried == 0 || got.Tried+got.Untried != 5478 {
		t.Errorf("%+v", got)
	}
}
