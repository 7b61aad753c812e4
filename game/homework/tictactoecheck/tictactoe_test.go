package tictactoecheck

import (
	"testing"

	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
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
		verdict  homework.Verdict
		says     string
		causedBy string
	}{
		{"minimax", nil, homework.Right, "all 5,478 positions", ""},
		{"result", nil, homework.Right, "all 5,478 positions", ""},
		{"result", []string{copyRows, "import copy; after = copy.deepcopy(board)"}, homework.Right, "all 5,478 positions", ""},
		{"utility", []string{`"X", "O", None`, "1, -1, None"}, homework.Right, "all 5,478 positions", ""},
		{"player", []string{"return [O, X]", "raise NotImplementedError #"}, homework.Missing, "not written", ""},
		{"minimax", []string{notOver, "    if board[0] == [X, EMPTY, EMPTY] and len(actions(board)) == 8: return 0, 1\n" + notOver},
			homework.Wrong, "It plays (0, 1), which loses, but (1, 1) draws", ""},
		{"winner", []string{", (2, 2)]", "]"}, homework.Wrong, "returns None, and should return X", ""},
		{"result", []string{"list(row)", "row"}, homework.Wrong, "changes the board", ""},
		{"result", []string{"assert action in", "action in"}, homework.Wrong, "which is taken", ""},

		// The course's specification.
		{"result", []string{"assert action in actions(board)", "assert board[action[0]][action[1]] is EMPTY"}, homework.Wrong, "(-1, 0). It accepts that move, which is off the board", ""},
		{"actions", []string{"return {divmod", "return [divmod", "is EMPTY}", "is EMPTY]"}, homework.Wrong, "a list, and the course asks for a set", ""},
		{"minimax", []string{"return {X: max", "return list({X: max", "board, a)))", "board, a))))", "result(board, minimax(board))", "result(board, tuple(minimax(board)))"},
			homework.Wrong, "asks for a tuple", ""},
		{"winner", []string{"    cells = sum(board, [])\n", "    cells = sum(board, []); board.reverse()\n"}, homework.Wrong, "changes the board", ""},
		{"initial_state", []string{minimax, "def initial_state(): pass\n" + minimax}, homework.Wrong, "returns None", ""},
		{"initial_state", []string{minimax, "def initial_state(): return [[EMPTY] * 3] * 3\n" + minimax}, homework.Right, "empty board", ""},
		{"initial_state", []string{minimax, "def initial_state(): return [[EMPTY] * 3] * 3\n" + minimax,
			copyRows, "import copy; after = copy.deepcopy(board)"}, homework.Wrong, "three separate rows", ""},

		// One fault costs one point.
		{"terminal", []string{", (2, 2)]", "]"}, homework.Wrong, "The cause is winner", "winner"},
		{"minimax", []string{", (2, 2)]", "]"}, homework.Wrong, "The cause is winner", "winner"},
		{"minimax", []string{", (2, 2)]", "]", "O: min", "O: max"}, homework.Wrong, "goes wrong", ""},
		{"minimax", []string{notOver, "    while True: pass\n" + notOver}, homework.Wrong, "never ends", ""},
	} {
		t.Run(c.name+" "+c.says, func(t *testing.T) {
			t.Parallel()
			got := homeworktest.Check(t, Kind(), homeworktest.Load(t, "tictactoe.py", homeworktest.Files{"tictactoe.py": pythontest.TicTacToe(c.changes...)}), c.name, homework.Options{})
			homeworktest.Expect(t, got, c.verdict, c.says)
			if got.CausedBy != c.causedBy {
				t.Errorf("%+v", got)
			}
		})
	}
}

func TestAMinimaxThatRunsOutOfTimeOnAnOpenBoardIsUntested(t *testing.T) {
	t.Parallel()
	text := pythontest.TicTacToe("    if not terminal(board):", "    while len(actions(board)) == 9: pass\n    if not terminal(board):")
	got := homeworktest.Check(t, Kind(), homeworktest.Load(t, "tictactoe.py", homeworktest.Files{"tictactoe.py": text}), "minimax", homework.Options{Seconds: 3})
	homeworktest.Expect(t, got, homework.Untested, "used all of its 3 s")
	if got.Untried == 0 || got.Tried+got.Untried != 5478 {
		t.Errorf("%+v", got)
	}
}
