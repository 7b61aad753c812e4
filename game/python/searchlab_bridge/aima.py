"""Reads a Problem class in the style of AIMA's code, of its third edition or its fourth."""

from __future__ import annotations

import inspect
import math
from types import CodeType
from typing import Iterable, Iterator, cast

from .course_aima import Node
from .failures import Unsuitable, describe
from .names import method, method_name, plain
from .protocol import Estimate, Function, Successor
from .showing import brief

GOAL_TEST = ("goal_test", "is_goal")
COST = ("action_cost", "step_cost", "path_cost")
DEAD_END = 1e12  # in the place of an infinite h
SOME_COST = 1024  # of a path so far, to see whether path_cost adds to it


def is_problem_class(kind: type) -> bool:
    is_outline = kind.__name__ == "Problem" and bool(kind.__subclasses__())
    has_methods = all(method_name(kind, *names) for names in (["actions"], ["result"], GOAL_TEST))
    return has_methods and not is_outline


def needed_parameters(function: Function) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [p.name for p in parameters if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]


class Adapter:
    """Makes an object of such a class, and gives it the methods of CS188's problems."""

    def __init__(self, kind: type) -> None:
        name = kind.__name__
        advice = f"Write a subclass of {name} whose __init__ takes no arguments and gives"
        needed = needed_parameters(kind)
        if needed:
            lacks = f"{name} needs arguments ({', '.join(needed)}), and Searchlab cannot know their values"
            raise Unsuitable(f"{lacks}. {advice} them")

        self.problem = kind()
        if getattr(self.problem, "initial", None) is None:
            raise Unsuitable(f"{name} has no initial state when it is made with no arguments. {advice} it one")
        self.h = self.written_h()

    def written_h(self) -> Function | None:
        """Returns the class's h, unless it has nothing to say even about the initial state."""
        h = method(self.problem, "h")
        try:
            is_blank = h is None or self.estimate(h, self.problem.initial) in (None, math.inf)
        except Exception as error:  # noqa: BLE001 - own_estimate reports any other fault
            is_blank = isinstance(error, NotImplementedError)
        return None if is_blank else h

    def getStartState(self) -> object:
        return self.problem.initial

    def isGoalState(self, state: object) -> object:
        return cast(Function, method(self.problem, *GOAL_TEST))(state)

    def getSuccessors(self, state: object) -> Iterator[Successor]:
        for action in cast(Iterable[str], self.problem.actions(state)):
            after = self.problem.result(state, action)
            yield after, action, self.cost(state, action, after)

    def cost(self, state: object, action: str, after: object) -> float:
        kind: type = type(self.problem)
        name = method_name(kind, *COST)
        if name is None:
            return 1
        function = getattr(self.problem, name)
        if plain(name) != "pathcost":
            return cast(float, function(state, action, after))

        cost: float = function(0, state, action, after)
        if not math.isclose(function(SOME_COST, state, action, after), SOME_COST + cost):
            raise Unsuitable(f"for the action {brief(action)}, {name} does not add a fixed cost to its first argument")
        return cost

    def estimate(self, h: Function, state: object) -> object:
        """Calls a heuristic on a node, as AIMA's searches do, unless it is plainly written for a state."""
        parameters = needed_parameters(h)
        if len(parameters) == 2:
            return h(state, self.problem)
        code = getattr(h, "__code__", None)
        takes_state = parameters in (["state"], ["s"]) and not (code and mentions(code, "state"))
        return h(state if takes_state else Node(state))

    def own_estimate(self, h: Function, state: object) -> Estimate:
        """Gives the value of the class's h, or its fault. The problem can still be searched with another heuristic."""
        try:
            value = self.estimate(h, state)
            if value == math.inf:
                return {"h": DEAD_END}
            if hasattr(value, "__float__") and math.isfinite(cast(float, value)):
                return {"h": float(cast(float, value))}
            return {"fault": f"h gives {brief(value)} at {brief(state)}, and not a finite number"}
        except Exception as error:  # noqa: BLE001
            file = getattr(getattr(h, "__code__", None), "co_filename", "")
            return {"fault": f"h fails at {brief(state)}. {describe(error, file, among_python_2=False)['text']}"}


def mentions(code: CodeType, attribute: str) -> bool:
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return attribute in code.co_names or any(mentions(part, attribute) for part in inner)
