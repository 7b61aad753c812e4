"""An example for Check my code. One of these two searches has a common mistake."""

from __future__ import annotations

import heapq
from collections import deque
from itertools import count
from typing import Hashable, Protocol


class Problem(Protocol):
    def getStartState(self) -> Hashable: ...
    def isGoalState(self, state: Hashable) -> bool: ...
    def getSuccessors(self, state: Hashable) -> list[tuple[Hashable, str, float]]: ...


def breadthFirstSearch(problem: Problem) -> list[str]:
    """Return a plan with the fewest actions."""
    start = problem.getStartState()
    frontier: deque[tuple[Hashable, list[str]]] = deque([(start, [])])
    seen = {start}

    while frontier:
        state, plan = frontier.popleft()
        if problem.isGoalState(state):
            return plan
        for successor, action, _ in problem.getSuccessors(state):
            if successor not in seen:
                seen.add(successor)
                frontier.append((successor, [*plan, action]))
    return []


def uniformCostSearch(problem: Problem) -> list[str]:
    """Return the cheapest plan. Or does it?"""
    start = problem.getStartState()
    age = count()
    frontier: list[tuple[float, int, Hashable, list[str]]] = [(0, next(age), start, [])]
    seen = {start}

    while frontier:
        cost, _, state, plan = heapq.heappop(frontier)
        if problem.isGoalState(state):
            return plan
        for successor, action, step in problem.getSuccessors(state):
            if successor not in seen:
                seen.add(successor)
                heapq.heappush(frontier, (cost + step, next(age), successor, [*plan, action]))
    return []
