"""A problem class of the user's, as Searchlab sees it."""

from __future__ import annotations

import importlib
from typing import Iterable, Iterator, cast

from . import aima
from .names import Lacking, method, method_name, plain
from .protocol import Cell, Edge, Function, Page, State, Successor
from .showing import brief

START = ("getStartState",)
GOAL_TEST = ("isGoalState", "goalTest")
SUCCESSORS = ("getSuccessors", "expand", "getActions")
HIGHEST_COST = 1_000_000_000


def is_problem_class(kind: type) -> bool:
    return all(method_name(kind, *names) for names in (START, GOAL_TEST, SUCCESSORS))


def made_alone(kind: type) -> object:
    """Makes the problem of a class that needs no board, in CS188's style or in AIMA's."""
    return kind() if is_problem_class(kind) else aima.Adapter(kind)


def game_on(board: list[str]) -> object:
    """Makes the GameState that the course's problems begin from, with its own modules or with ours."""
    game = importlib.import_module("pacman").GameState()
    game.initialize(importlib.import_module("layout").Layout(board), 0)
    return game


class TheirProblem:
    """Numbers the states of a problem as they are reached."""

    def __init__(self, problem: object) -> None:
        self.problem = problem
        self.values: list[object] = []
        self.numbers: dict[object, int] = {}
        self.goals: set[int] = set()
        self.unsent: list[State] = []
        self.number(self.needed(*START)())

    def needed(self, *names: str) -> Function:
        found = method(self.problem, *names)
        if not found:
            raise Lacking(type(self.problem).__name__, names[0])
        return found

    def successors(self, value: object) -> Iterator[Successor]:
        kind: type = type(self.problem)
        listed = self.needed(*SUCCESSORS)(value)
        if plain(method_name(kind, *SUCCESSORS) or "") != "getactions":
            yield from cast(Iterable[Successor], listed)
            return

        cost_of_move, cost_of_action = method(self.problem, "getActionCost"), method(self.problem, "getCost")
        for action in cast(Iterable[str], listed):
            after = self.needed("getResult", "getNextState")(value, action)
            if cost_of_move:
                cost = cost_of_move(value, action, after)
            else:
                cost = cost_of_action(value, action) if cost_of_action else 1
            yield after, action, cast(float, cost)

    def number(self, value: object) -> int:
        if hasattr(value, "__dict__") and type(value).__eq__ is object.__eq__:
            if hasattr(value, "__cmp__"):
                raise AttributeError("its states are compared by __cmp__, which Python 3 never calls")
            raise TypeError("a state that is an object needs __eq__ and __hash__, so that a search can tell when it has seen it")

        key = key_of(value)
        if key not in self.numbers:
            self.numbers[key] = len(self.values)
            self.values.append(value)
            state = describe(value)
            state["goal"] = bool(self.needed(*GOAL_TEST)(value))
            self.unsent.append(state)
            if state["goal"]:
                self.goals.add(self.numbers[key])
        return self.numbers[key]

    def numbers_from(self, first: int, past_goals: bool) -> Iterator[int]:
        """Gives a state's number, and then those of the later states, as they are reached."""
        number = first
        while number < len(self.values):
            if number == first or past_goals or number not in self.goals:
                yield number
            number += 1

    def page(self, number: int) -> Page:
        """Returns the edges of a state, and the states that Searchlab has not heard of."""
        edges: list[Edge] = []
        for to, action, cost in self.successors(self.values[number]):
            if not 0 <= cost <= HIGHEST_COST:
                raise ValueError(f"the action {action} costs {cost}, and these searches need from 0 to {HIGHEST_COST:,}")
            edges.append({"to": self.number(to), "action": str(action), "cost": float(cost)})

        states, self.unsent = self.unsent, []
        page: Page = {"states": states, "edges": {str(number): edges}}
        if isinstance(self.problem, aima.Adapter) and self.problem.h:
            new_values = self.values[len(self.values) - len(states) :]
            page["estimates"] = [self.problem.own_estimate(self.problem.h, value) for value in new_values]
        return page


def key_of(value: object) -> object:
    """Returns something to hash that is equal for equal states, even those that hold lists."""
    try:
        hash(value)
        return value
    except TypeError:
        pass

    if isinstance(value, (tuple, list)):
        return tuple(key_of(part) for part in value)
    if isinstance(value, set):
        return frozenset(value)
    if isinstance(value, dict):
        return frozenset((name, key_of(part)) for name, part in value.items())
    return key_of(vars(value)) if hasattr(value, "__dict__") else repr(value)


def describe(value: object) -> State:
    """Names a state, and finds in it a cell and a grid of food, if it has them."""
    state: State = {"name": value if isinstance(value, str) else brief(value)}
    parts = [value, *value] if isinstance(value, (tuple, list)) else []
    for part in parts:
        list_cells = method(part, "asList")
        if list_cells:
            state["food"] = cast("list[Cell]", list_cells())
        elif isinstance(part, tuple) and [type(x) for x in part] == [int, int]:
            state.setdefault("at", cast(Cell, part))
    return state
