"""Stands in for AIMA's search.py and search4e.py, as far as a file needs them to define and try a problem."""

from __future__ import annotations

import collections
import heapq
import itertools
import math
import random
import re
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import TYPE_CHECKING, Callable, Iterable, NoReturn, cast

from .names import Lacking, method

if TYPE_CHECKING:  # as in stand_ins.py
    from importlib.abc import Loader

MODULES = re.compile(r"(aima|aima3|aimacode|aima_python)(\.(search|utils)(4e)?)?|(search|utils)(4e)?")
EXTENDS_PROBLEM = re.compile(rb"^\s*class\s+\w+\s*\(\s*(\w+\.)*Problem\s*\)", re.MULTILINE)


class Problem:
    """Has the methods of both editions."""

    def __init__(self, initial: object = None, goal: object = None, **more: object) -> None:
        self.initial = initial
        self.goal = goal
        vars(self).update(more)

    def actions(self, state: object) -> Iterable[object]:
        raise NotImplementedError

    def result(self, state: object, action: object) -> object:
        raise NotImplementedError

    def goal_test(self, state: object) -> bool:
        return state == self.goal or (isinstance(self.goal, list) and state in self.goal)

    is_goal = goal_test

    def action_cost(self, state: object, action: object, after: object) -> float:
        return 1

    def path_cost(self, so_far: float, state: object, action: object, after: object) -> float:
        return so_far + self.action_cost(state, action, after)


class Node:
    def __init__(self, state: object, parent: Node | None = None, action: object = None, path_cost: float = 0) -> None:
        self.state = state
        self.parent = parent
        self.action = action
        self.path_cost = path_cost
        self.depth: int = parent.depth + 1 if parent else 0

    def __repr__(self) -> str:
        return f"<Node {self.state}>"

    def child_node(self, problem: Problem, action: object) -> Node:
        after = problem.result(self.state, action)
        return Node(after, self, action, problem.path_cost(self.path_cost, self.state, action, after))

    def expand(self, problem: Problem) -> list[Node]:
        return [self.child_node(problem, action) for action in problem.actions(self.state)]

    def path(self) -> list[Node]:
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def solution(self) -> list[object]:
        return [node.action for node in self.path()[1:]]


Rank = Callable[[Node], float]


def best_first(problem: Problem, f: Rank, display: bool = False) -> Node | None:
    """Serves a file that solves its problem as it loads. Searchlab's own results never come from here."""
    is_goal = method(problem, "goal_test", "is_goal") or problem.goal_test
    age = itertools.count()
    frontier = [(0.0, next(age), Node(problem.initial))]
    explored = set()
    while frontier:
        _, _, node = heapq.heappop(frontier)
        if is_goal(node.state):
            return node
        key = node.state if type(node.state).__hash__ is not None else repr(node.state)
        if key not in explored:
            explored.add(key)
            for child in node.expand(problem):
                heapq.heappush(frontier, (f(child), next(age), child))
    return None


def search_by(rank: Callable[[Node, Rank], float]) -> Callable[..., Node | None]:
    def search(problem: Problem, h: Rank | None = None, display: bool = False) -> Node | None:
        estimate = cast(Rank, h or getattr(problem, "h", lambda node: 0))
        return best_first(problem, lambda node: rank(node, estimate))

    return search


def contents() -> dict[str, object]:
    """Lists what `from search import *` gives."""
    shallowest = search_by(lambda node, h: node.depth)
    deepest = search_by(lambda node, h: -node.depth)
    return {
        "Problem": Problem,
        "Node": Node,
        "best_first_graph_search": best_first,
        "greedy_best_first_graph_search": best_first,
        "breadth_first_search": shallowest,
        "breadth_first_graph_search": shallowest,
        "breadth_first_tree_search": shallowest,
        "iterative_deepening_search": shallowest,
        "depth_first_graph_search": deepest,
        "depth_first_tree_search": deepest,
        "uniform_cost_search": search_by(lambda node, h: node.path_cost),
        "astar_search": search_by(lambda node, h: node.path_cost + h(node)),
        "deque": collections.deque,
        "math": math,
        "random": random,
        "sys": sys,
    }


class StandIns:
    """Answers `import search` and the like, after Python has found no such file."""

    def __init__(self, absent: list[str]) -> None:
        self.absent = absent
        self.given: set[str] = set()

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, _ = fullname.rpartition(".")
        if not MODULES.fullmatch(fullname) or (package and package not in self.given):
            return None
        self.given.add(fullname)
        self.absent.append(fullname + ".py")
        return ModuleSpec(fullname, cast("Loader", self), is_package=True)

    def create_module(self, spec: ModuleSpec) -> None:
        """Leaves it to Python to make the module."""

    def exec_module(self, module: ModuleType) -> None:
        def lacking_function(name: str) -> Callable[..., NoReturn]:
            """Lets a file import a function that we lack, since it may call that only in its main."""
            if not name[0].islower() or MODULES.fullmatch(f"{module.__name__}.{name}"):
                raise Lacking(module.__name__, name)

            def lack(*arguments: object, **named: object) -> NoReturn:
                raise Lacking(module.__name__, name)

            return lack

        vars(module).update(contents(), __getattr__=lacking_function)


def stand_in_for(source: bytes, absent: list[str]) -> None:
    """Serves only a file that extends Problem, since CS188 has a search.py too."""
    if EXTENDS_PROBLEM.search(source):
        sys.meta_path.append(StandIns(absent))
