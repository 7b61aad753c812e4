"""Finds the frontier among the user's variables, by what the code does and never by a name.

A frontier is a list from which the code takes a node just before it expands that node's state.
If no variable is seen to be that, there is no answer.
"""

from __future__ import annotations

import collections
import heapq
from typing import NamedTuple

from .nodes import Address, Node, parts_of
from .our_problem import States
from .protocol import Reply

LONGEST = 100  # nodes in a frontier that is read


def lists_in(variables: dict[str, object]) -> dict[str, list[object]]:
    """Copies each list or deque that a variable is, or that it wraps as util.Stack does."""
    found: dict[str, list[object]] = {}
    for name, value in variables.items():
        parts = parts_of(value) if hasattr(value, "__dict__") else []
        lists = [(key, part) for key, part in [("", value), *parts] if isinstance(part, (list, collections.deque))]
        for key, items in lists:
            if len(items) <= LONGEST:
                found[name if len(lists) == 1 else f"{name}.{key}"] = list(items)
    return found


class Sight(NamedTuple):
    """A list's nodes at one moment."""

    calls: int  # for successors, by then
    nodes: list[Node]  # as the list has them, or next first if it is a heap
    taken: int | None  # the place of the node that the code then took


class Candidate:
    """A list from which the code takes things."""

    def __init__(self, name: str, problem: States) -> None:
        self.name = name
        self.problem = problem
        self.sights: list[Sight] = []
        self.is_heap = False
        self.takes_first = self.takes_last = True  # for all that has been seen

    def took(self, before: list[object], after: list[object], calls: int, function: str) -> None:
        """Notes that a function has made the list one shorter."""
        self.is_heap = function == "heappop"
        self.takes_first &= self.is_heap or same(before[1:], after)
        self.takes_last &= function not in ("heappop", "popleft") and same(before[:-1], after)

        changed = (place for place, item in enumerate(after) if item is not before[place])
        self.see(before, calls, 0 if self.is_heap else next(changed, len(after)))

    def see(self, items: list[object], calls: int, taken: int | None = None) -> None:
        if self.is_heap:
            heap = list(items)
            items = [heapq.heappop(heap) for _ in items]
        self.sights.append(Sight(calls, [Node(item, self.problem) for item in items], taken))

    def state_address(self, expanded: list[int], goal: int | None) -> Address | None:
        """Finds where its nodes keep their state. There is no such place unless it is the frontier."""
        last_taken = {sight.calls: sight.nodes[sight.taken] for sight in self.sights if sight.taken is not None}
        proofs = []
        for call, state in enumerate(expanded):
            if call in last_taken:
                proofs.append((last_taken[call], state))
            elif call > 0 and state != expanded[call - 1]:
                return None
        if not proofs:
            return None

        nodes = [node for sight in self.sights for node in sight.nodes]
        addresses = [
            address
            for address in proofs[0][0].states
            if all(node.states.get(address) == state for node, state in proofs)
            and all(address in node.states for node in nodes)
        ]

        # In a short run, the first state of a path may pass for the last. The goal tells them apart.
        last = last_taken.get(len(expanded))
        addresses = [address for address in addresses if last and last.states[address] == goal] or addresses
        readings = {tuple(node.states[address] for node in nodes) for address in addresses}
        return addresses[0] if len(readings) == 1 else None

    def after(self, call: int, address: Address) -> Reply | None:
        """Describes the frontier once the successors of a call, counted from 0, have been dealt with."""
        sight = next((sight for sight in self.sights if sight.calls > call), None)
        return self.describe(sight, address) if sight else None

    def describe(self, sight: Sight, address: Address) -> Reply:
        nodes = [node.describe(address, self.is_heap) for node in sight.nodes]
        if self.takes_last and not self.takes_first:
            nodes.reverse()
        ordered = self.takes_first != self.takes_last or len(nodes) < 2
        return {"variable": self.name, "ordered": ordered, "nodes": nodes}


def same(these: list[object], those: list[object]) -> bool:
    return all(this is that for this, that in zip(these, those))
