"""An example for Check my code. One of these three searches has a common mistake."""

from __future__ import annotations

import heapq
from collections import deque
from collections.abc import Hashable
from itertools import count
from typing import Protocol


class SearchProblem(Protocol):
    def getStartState(self) -> Hashable: ...
    def isGoalState(self, state: Hashable) -> bool: ...
    def getSuccessors(self, state: Hashable) -> list[tuple[Hashable, str, float]]: ...


def depthFirstSearch(problem: SearchProblem) -> list[str]:
    """Return any plan, by going as deep as it can."""
    frontier: list[tuple[Hashable, list[str]]] = [(problem.getStartState(), [])]
    explored = set()

    while frontier:
        state, plan = frontier.pop()
        if problem.isGoalState(state):
            return plan
        if state not in explored:
            explored.add(state)
            for successor, action, _ in problem.getSuccessors(state):
                frontier.append((successor, [*plan, action]))
    return []


def breadthFirstSearch(problem: SearchProblem) -> list[str]:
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


def uniformCostSearch(problem: SearchProblem) -> list[str]:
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
