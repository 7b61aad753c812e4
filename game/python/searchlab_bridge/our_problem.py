"""One of Searchlab's problems, as the user's code sees it."""

from __future__ import annotations

import copy
import inspect
import sys
from types import FrameType
from typing import Callable, Iterable

from .course_game import cells_marked, grid_of
from .failures import TooManyCalls
from .names import StandIn
from .protocol import Edge, Page, Reply, Request, State, Successor
from .showing import Printed, brief

ILLEGAL_PLAN_COST = 999999  # as in the course


class States:
    """The states and edges that Searchlab has sent. It asks for more as the code comes to them."""

    def __init__(self, request: Request, ask: Callable[[int], Page]) -> None:
        self.board = request.get("board", [])
        self.ask = ask
        self.facts: list[State] = []
        self.values: list[object] = []  # what the code is given for each
        self.numbers: dict[object, int] = {}
        self.edges: dict[str, list[Edge]] = {}
        self.read(request)

    def read(self, page: Page) -> None:
        for state in page.get("states", []):
            value = self.new_value(state)
            if value in self.numbers:  # it differs in something that is not shown, such as the scare left
                value = (value, len(self.values))
            self.numbers[value] = len(self.values)
            self.values.append(value)
            self.facts.append(state)
        self.edges.update(page.get("edges", {}))

    def new_value(self, state: State) -> object:
        place = tuple(state["at"]) if "at" in state else state["name"]
        return (place, grid_of(self.board, state["food"])) if "food" in state else place

    def number(self, value: object) -> int:
        try:
            return self.numbers[value]
        except (KeyError, TypeError):
            raise ValueError(f"{brief(value)} is not a state of this problem") from None

    def find(self, value: object) -> int | None:
        """Returns the number of a value that may be no state."""
        try:
            return self.numbers.get(value) if isinstance(value, (str, tuple)) else None
        except TypeError:
            return None

    def leaving(self, number: int) -> list[Edge]:
        if str(number) not in self.edges:
            self.read(self.ask(number))
        return self.edges[str(number)]

    def edge(self, number: int, action: object) -> Edge | None:
        return next((edge for edge in self.leaving(number) if edge["action"] == action), None)

    def estimate(self, state: object, problem: object = None) -> float:
        """Is the heuristic that their A* is given."""
        return self.facts[self.number(state)].get("h", 0)


class Recorder:
    """Writes the code's calls into a reply as they are made, so that they outlast a failure."""

    def __init__(self, request: Request, reply: Reply, path: str, printed: Printed) -> None:
        self.request = request
        self.reply = reply
        self.path = path
        self.printed = printed
        self.for_successors: list[Reply] = []
        self.for_actions: list[Reply] = []

    def asked_for_successors(self, number: int) -> None:
        self.reply["calls"] = self.for_successors
        self.add(self.for_successors, number)

    def asked_for_actions(self, number: int) -> None:
        """Counts as an expansion only in code that never asks for successors whole."""
        asked_again = bool(self.for_actions) and self.for_actions[-1]["state"] == number
        if not self.for_successors and not asked_again:
            self.reply["calls"] = self.for_actions
            self.add(self.for_actions, number)

    def found_goal(self, number: int) -> None:
        self.reply["goal_test"] = self.note(number, "detail" in self.request)

    def add(self, calls: list[Reply], number: int) -> None:
        if len(calls) == self.request.get("most_calls"):
            raise TooManyCalls(f"it had asked for successors {len(calls):,} times, and was still going")
        calls.append(self.note(number, len(calls) < self.request.get("detail", 0)))

    def note(self, number: int, in_full: bool) -> Reply:
        """Describes a call: its line in their file, and in full their variables and output too."""
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back

        call: Reply = {"state": number, "line": frame.f_lineno if frame else 0}
        if frame and in_full:
            call["printed"] = self.printed.text
            call["variables"] = variables_of(frame)
        return call


def variables_of(frame: FrameType) -> list[tuple[str, str]]:
    return [(name, brief(value)) for name, value in frame.f_locals.items() if is_data(value)]


def is_data(value: object) -> bool:
    return not (isinstance(value, problem) or callable(value) or inspect.ismodule(value))


class problem(StandIn):
    """Has the methods of every edition of the course's SearchProblem.

    Its name is in lower case since messages show it, as in "problem.neighboursOf".
    """

    def __init__(self, states: States, recorder: Recorder) -> None:
        self._states = states
        self._recorder = recorder
        self.startState = states.values[0]
        self.heuristicInfo: dict[object, object] = {}
        if states.board:
            self.walls = grid_of(states.board, cells_marked(states.board, "%"))
            self.goal = next(iter(cells_marked(states.board, ".")), None)

    def __deepcopy__(self, memo: dict[int, object]) -> problem:
        """Copies what the code can change. The copy's calls go to the same recorder."""
        memo.update({id(shared): shared for shared in (self._states, self._recorder)})
        twin = memo[id(self)] = copy.copy(self)
        vars(twin).update(copy.deepcopy(vars(self), memo))
        return twin

    @property
    def _expanded(self) -> int:
        return len(self._recorder.for_successors)

    def getStartState(self) -> object:
        return self._states.values[0]

    def isGoalState(self, state: object) -> bool:
        try:
            number = self._states.number(state)
        except ValueError:
            return False  # as in the course
        is_goal = self._states.facts[number].get("goal", False)
        if is_goal:
            self._recorder.found_goal(number)
        return is_goal

    def getSuccessors(self, state: object) -> list[Successor]:
        number = self._states.number(state)
        self._recorder.asked_for_successors(number)
        edges = self._states.leaving(number)
        return [(self._states.values[edge["to"]], edge["action"], edge["cost"]) for edge in edges]

    def getActions(self, state: object) -> list[str]:
        number = self._states.number(state)
        self._recorder.asked_for_actions(number)
        return [edge["action"] for edge in self._states.leaving(number)]

    def getNextState(self, state: object, action: str) -> object:
        return self._states.values[self._taken(state, action)["to"]]

    def getActionCost(self, state: object, action: str, next_state: object = None) -> float:
        return self._taken(state, action)["cost"]

    def getCostOfActions(self, actions: Iterable[str] | None) -> float:
        if actions is None:
            return ILLEGAL_PLAN_COST

        number = 0
        cost: float = 0
        for action in actions:
            edge = self._states.edge(number, action)
            if edge is None:
                return ILLEGAL_PLAN_COST
            number = edge["to"]
            cost += edge["cost"]
        return cost

    def _taken(self, state: object, action: str) -> Edge:
        edge = self._states.edge(self._states.number(state), action)
        if edge is None:
            raise ValueError(f"{brief(action)} is not an action at {brief(state)}")
        return edge

    goalTest = isGoalState
    expand = getSuccessors
    getResult = getNextState
    getCost = getActionCost
    getCostOfActionSequence = totalActionCost = getCostOfActions
