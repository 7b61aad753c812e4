"""The messages between Searchlab and the bridge. interpreter.go explains their fields."""

from __future__ import annotations

from typing import Callable, Dict, Protocol, Tuple, TypedDict

Function = Callable[..., object]
Cell = Tuple[int, int]
Successor = Tuple[object, str, float]
Reply = Dict[str, object]


class Channel(Protocol):
    """Carries lines between Searchlab and the bridge."""

    def read(self) -> str:
        """Returns the next line, or "" if there will be none."""

    def write(self, line: str) -> None: ...


class State(TypedDict, total=False):
    name: str
    at: Cell
    food: list[Cell]
    goal: bool
    h: float


class Edge(TypedDict):
    to: int
    action: str
    cost: float


class Estimate(TypedDict, total=False):
    """What a class's own h gives for a state."""

    h: float
    fault: str


class Page(TypedDict, total=False):
    """More of a problem: its next states, and the edges of some, by their numbers."""

    states: list[State]
    edges: dict[str, list[Edge]]
    estimates: list[Estimate]


class Case(TypedDict):
    """A tic-tac-toe board, and for `result` a move."""

    board: str
    move: Cell


class PathTrial(TypedDict, total=False):
    """A question for CS50's shortest_path."""

    people: list[str]
    movies: dict[str, list[str]]
    source: str
    target: str
    earlier: list[str]
    forget: bool
    most_calls: int
    in_full: bool


class TreeNode(TypedDict, total=False):
    name: str
    score: float
    children: list[int]
    goes_on: int


class TreeGame(TypedDict):
    nodes: list[TreeNode]
    agents: int
    depth: int
    with_stop: bool
    in_full: bool
    number: int


class Request(Page, total=False):
    op: str
    name: str
    seconds: float
    file: str
    board: list[str]
    state: int
    count: int
    past_goals: bool
    past_failures: bool
    most_calls: int
    informed: bool
    detail: int
    new_problems: list[Request]
    problems: list[int]
    cases: list[Case]
    path_trials: list[PathTrial]
    replace: list[str]
    arguments: list[object]
    games: list[TreeGame]
    renew: str
