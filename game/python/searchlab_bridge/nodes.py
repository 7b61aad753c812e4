"""Reads a node of the user's frontier, whatever its shape: a tuple, a list, a dict or an object."""

from __future__ import annotations

import collections
from typing import Iterator, Tuple

from .our_problem import States, is_data
from .protocol import Reply

Address = Tuple[object, ...]  # the indexes, keys and attributes that lead to a part of a node

SEQUENCES = (list, tuple, collections.deque)
DEEPEST = 4  # levels of a node that are looked into
WIDEST = 30  # parts of one level


def parts_of(value: object) -> list[tuple[object, object]]:
    """Lists what a value holds, each with its key. The last of a sequence is there under -1 too."""
    if isinstance(value, SEQUENCES):
        return [*zip(range(WIDEST), value), (-1, value[-1])] if value else []
    if isinstance(value, dict):
        return list(value.items())[:WIDEST]
    if not is_data(value):
        return []

    names = [*getattr(value, "__dict__", ()), *getattr(type(value), "__slots__", ())]
    return [(name, getattr(value, name, None)) for name in names[:WIDEST]]


class Node:
    """What a node held at one moment. It is read at once, since the code may change it later."""

    def __init__(self, item: object, problem: States) -> None:
        self.problem = problem
        self.states: dict[Address, int] = {}
        self.paths: list[list[int]] = []  # each way from the start that some part of it spells
        self.plans: list[list[str]] = []  # each list of actions in it
        for address, part in self.walk((), item):
            self.read(address, part)

        first = item[0] if isinstance(item, SEQUENCES) and item else None
        self.first_number = first if isinstance(first, (int, float)) and abs(first) < 1e300 else None

    def walk(self, address: Address, value: object) -> Iterator[tuple[Address, object]]:
        yield address, value
        if len(address) < DEEPEST and self.problem.find(value) is None:
            for key, part in parts_of(value):
                yield from self.walk((*address, key), part)

    def read(self, address: Address, part: object) -> None:
        state = self.problem.find(part)
        if state is not None:
            self.states[address] = state
        elif isinstance(part, SEQUENCES) and len(part) <= WIDEST:
            self.read_actions(list(part))
            self.read_states([self.state_in(step) for step in part])
        elif hasattr(part, "__dict__"):
            self.read_states([self.state_in(ancestor) for ancestor in lineage(part)])

    def read_actions(self, steps: list[object]) -> None:
        actions = [step for step in steps if isinstance(step, str) and self.problem.find(step) is None]
        if len(actions) < len(steps):
            return
        self.plans.append(actions)

        path = [0]
        for action in actions:
            edge = self.problem.edge(path[-1], action)
            if edge is None:
                return
            path.append(edge["to"])
        self.paths.append(path)

    def read_states(self, steps: list[int | None]) -> None:
        """Takes a list of states for a path if each leads to the next, and the first is the start."""
        path = [state for state in steps if state is not None]
        if len(path) < max(len(steps), 2) or path[0] != 0:
            return
        if all(any(edge["to"] == to for edge in self.problem.leaving(at)) for at, to in zip(path, path[1:])):
            self.paths.append(path)

    def state_in(self, step: object) -> int | None:
        """Returns the state that a step of a path is, or else the first that it holds."""
        found = (self.problem.find(value) for value in [step, *(part for _, part in parts_of(step))])
        return next((state for state in found if state is not None), None)

    def describe(self, address: Address, in_heap: bool) -> Reply:
        """Is for a node whose state is at an address."""
        state = self.states[address]
        return {
            "state": state,
            "path": next((path for path in self.paths if path[-1] == state), None),
            "actions": max(self.plans, key=len) if self.plans else None,
            "priority": self.first_number if in_heap else None,
        }


def lineage(node: object) -> list[object]:
    """Lists an object after its parents, which are the objects of its own class that it leads back to."""
    line = [node]
    while len(line) < WIDEST:
        parents = [part for _, part in parts_of(line[0]) if type(part) is type(node)]
        if len(parents) != 1:
            break
        line.insert(0, parents[0])
    return line
