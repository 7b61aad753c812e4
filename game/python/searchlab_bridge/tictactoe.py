"""Calls the functions of CS50's tictactoe.py, and writes their answers in one standard way."""

from __future__ import annotations

import copy
import numbers
from types import MethodType, ModuleType
from typing import Callable, Iterable, List, TypedDict, cast

from .names import Lacking
from .protocol import Case, Cell, Function
from .showing import brief

Board = List[List[object]]
CELLS = [(row, column) for row in range(3) for column in range(3)]
LINES = [CELLS[0:3], CELLS[3:6], CELLS[6:9], CELLS[0::3], CELLS[1::3], CELLS[2::3], CELLS[0::4], CELLS[2:7:2]]
SIMPLE_TYPES = frozenset([str, int, bool, type(None)])


class Answer(TypedDict, total=False):
    """game.go explains the fields."""

    text: str
    type: str
    raised: bool
    changed: bool


def quicken_deepcopy() -> None:
    """Gives copy.deepcopy a short cut for boards, with the same result.

    A minimax with no pruning spends most of its time there. With this, every position can be tried.
    """
    usual = copy.deepcopy

    def deepcopy(x: object, memo: dict[int, object] | None = None) -> object:
        if memo is None and type(x) is list and len(x) == 3:
            top, middle, bottom = x
            are_lists = type(top) is type(middle) is type(bottom) is list
            are_separate = top is not middle is not bottom is not top
            if are_lists and are_separate and SIMPLE_TYPES.issuperset(map(type, top + middle + bottom)):
                return [top[:], middle[:], bottom[:]]
        return usual(x, memo)

    vars(copy)["deepcopy"] = deepcopy


class Rules:
    """Our own rules, with the file's values for the marks. One can replace a wrong function of theirs."""

    def __init__(self, module: ModuleType) -> None:
        self.x = getattr(module, "X", "X")
        self.o = getattr(module, "O", "O")
        self.empty = getattr(module, "EMPTY", None)

    def initial_state(self) -> Board:
        return [[self.empty] * 3 for _ in range(3)]

    def player(self, board: Board) -> object:
        return self.x if len(self.actions(board)) % 2 else self.o

    def actions(self, board: Board) -> set[Cell]:
        return {(row, column) for row, column in CELLS if board[row][column] == self.empty}

    def result(self, board: Board, action: Cell) -> Board:
        if tuple(action) not in self.actions(board):
            raise ValueError(f"{action} is not a free cell")
        after = [list(row) for row in board]
        after[action[0]][action[1]] = self.player(board)
        return after

    def winner(self, board: Board) -> object:
        for (a, b), (c, d), (e, f) in LINES:
            if board[a][b] == board[c][d] == board[e][f] != self.empty:
                return board[a][b]
        return None

    def terminal(self, board: Board) -> bool:
        return self.winner(board) is not None or not self.actions(board)

    def utility(self, board: Board) -> int:
        winner = self.winner(board)
        return int(winner == self.x) - int(winner == self.o)


def is_our_rule(function: object) -> bool:
    return isinstance(function, MethodType) and isinstance(function.__self__, Rules)


class Examiner:
    """Puts cases to one of a file's functions."""

    def __init__(self, module: ModuleType, name: str, replace: Iterable[str]) -> None:
        self.module = module
        self.name = name
        self.function = cast(Function, getattr(module, name))
        self.rules = Rules(module)
        self.marks = {"X": self.rules.x, "O": self.rules.o, ".": self.rules.empty}
        for other in replace:
            if not is_our_rule(getattr(module, other)):  # to replace it again would end the remembering
                setattr(module, other, getattr(self.rules, other))

    def answer(self, case: Case) -> Answer:
        if self.name == "initial_state":
            return self.first_board()

        board = self.board_of(case["board"])
        answer = self.result(board, case) if self.name == "result" else self.write(self.function(board))
        if board != self.board_of(case["board"]):
            answer["changed"] = True
        return answer

    def board_of(self, text: str) -> Board:
        return [[self.marks[mark] for mark in text[start : start + 3]] for start in (0, 3, 6)]

    def first_board(self) -> Answer:
        board = self.function()
        answer = self.write_board(board)

        # [[EMPTY] * 3] * 3 looks right, and then a deep copy of it takes a mark in every row.
        if board == self.rules.initial_state() and len({id(row) for row in cast(Board, board)}) < 3:
            answer["type"] = "list whose rows are one and the same list"
            try:
                if self.module.result(board, (0, 0)) == self.board_of("X........"):
                    del answer["type"]
            except Exception:  # noqa: BLE001, S110 - the check of result reports that
                pass
        return answer

    def result(self, board: Board, case: Case) -> Answer:
        move = cast(Cell, tuple(case["move"]))
        is_free = move in self.rules.actions(board)
        try:
            after = self.function(board, move)
        except (NotImplementedError, ImportError, Lacking):
            raise
        except Exception:
            if is_free:
                raise
            return {"raised": True}
        return self.write_board(after)

    def write(self, value: object) -> Answer:
        writers: dict[str, Callable[[object], Answer]] = {
            "player": self.write_mark,
            "winner": self.write_mark,
            "actions": write_moves,
            "terminal": lambda value: {"text": str(bool(value))},
            "utility": write_number,
            "minimax": write_move,
        }
        return writers[self.name](value)

    def write_mark(self, value: object) -> Answer:
        return {"text": next((mark for mark in "XO" if value == self.marks[mark]), brief(value))}

    def write_board(self, value: object) -> Answer:
        is_board = isinstance(value, list) and [isinstance(row, list) and len(row) for row in value] == [3, 3, 3]
        if not is_board:
            return {"text": brief(value)}
        cells = [cell for row in cast(Board, value) for cell in row]
        return {"text": "".join(next((k for k, mark in self.marks.items() if mark == cell), "?") for cell in cells)}


def write_number(value: object) -> Answer:
    is_whole = isinstance(value, numbers.Real) and value in (-1, 0, 1)
    return {"text": str(int(cast(float, value))) if is_whole else brief(value)}


def write_move(value: object) -> Answer:
    if not isinstance(value, (tuple, list)) or [isinstance(x, numbers.Integral) for x in value] != [True, True]:
        return {"text": brief(value)}
    answer: Answer = {"text": f"({int(value[0])}, {int(value[1])})"}
    if not isinstance(value, tuple):
        answer["type"] = type(value).__name__
    return answer


def write_moves(value: object) -> Answer:
    if not isinstance(value, Iterable):
        return {"text": brief(value)}
    answer: Answer = {"text": "{" + ", ".join(sorted({write_move(move)["text"] for move in value})) + "}"}
    if not isinstance(value, (set, frozenset)):
        answer["type"] = type(value).__name__
    return answer
