"""Stands in for util.py: both CS188's and CS50's, which share no name."""

from __future__ import annotations

import heapq
import random
import sys
from typing import Callable, Dict, Iterable, Mapping, NoReturn, Sequence, cast

from .names import Lacking, StandIn
from .protocol import Cell

# CS188's frontiers.


class Stack(StandIn):
    def __init__(self) -> None:
        self.list: list[object] = []

    def push(self, item: object) -> None:
        self.list.append(item)

    def pop(self) -> object:
        return self.list.pop()

    def isEmpty(self) -> bool:
        return not self.list


class Queue(StandIn):
    def __init__(self) -> None:
        self.list: list[object] = []

    def push(self, item: object) -> None:
        self.list.insert(0, item)  # code that reads .list expects the newest first

    def pop(self) -> object:
        return self.list.pop()

    def isEmpty(self) -> bool:
        return not self.list


class PriorityQueue(StandIn):
    def __init__(self) -> None:
        self.heap: list[tuple[float, int, object]] = []
        self.count = 0

    def push(self, item: object, priority: float) -> None:
        heapq.heappush(self.heap, (priority, self.count, item))
        self.count += 1

    def pop(self) -> object:
        return heapq.heappop(self.heap)[-1]

    def update(self, item: object, priority: float) -> None:
        """Adds an item, or lowers its priority if it is waiting with a higher one."""
        place = next((i for i, entry in enumerate(self.heap) if entry[-1] == item), None)
        if place is None:
            PriorityQueue.push(self, item, priority)
        elif priority < self.heap[place][0]:
            self.heap[place] = (priority, self.heap[place][1], item)
            heapq.heapify(self.heap)

    def isEmpty(self) -> bool:
        return not self.heap


class PriorityQueueWithFunction(PriorityQueue):
    def __init__(self, priorityFunction: Callable[[object], float]) -> None:
        super().__init__()
        self.priorityFunction = priorityFunction

    def push(self, item: object, priority: float = 0) -> None:
        super().push(item, self.priorityFunction(item))


# CS50's frontiers.


class Node(StandIn):
    def __init__(self, state: object, parent: Node | None, action: object, *more: object, **named: object) -> None:
        if more or named:  # their own util.py, which is not here, has a Node with more fields
            raise Lacking("Node", next(iter(named), "a fourth field"))
        self.state = state
        self.parent = parent
        self.action = action


class StackFrontier(StandIn):
    _next = -1  # the place of the node to remove

    def __init__(self) -> None:
        self.frontier: list[Node] = []

    def add(self, node: Node) -> None:
        self.frontier.append(node)

    def contains_state(self, state: object) -> bool:
        return state in [node.state for node in self.frontier]

    def empty(self) -> bool:
        return not self.frontier

    def remove(self) -> Node:
        if not self.frontier:
            raise IndexError("empty frontier")  # the course's words, which some code looks for
        return self.frontier.pop(self._next)


class QueueFrontier(StackFrontier):
    _next = 0


# The rest of CS188's.


class Counter(Dict[object, float]):
    """A dictionary of numbers, in which reading a new key adds it as 0."""

    __getattr__ = StandIn.__getattr__

    def __missing__(self, key: object) -> float:
        return self.setdefault(key, 0)

    def incrementAll(self, keys: Iterable[object], count: float) -> None:
        for key in keys:
            self[key] += count

    def argMax(self) -> object:
        return max(self, key=self.__getitem__, default=None)

    def sortedKeys(self) -> list[object]:
        """Lists the keys, with the highest number first."""
        return sorted(self, key=self.__getitem__, reverse=True)

    def totalCount(self) -> float:
        return sum(self.values())

    def normalize(self) -> None:
        if self.totalCount():
            self.divideAll(self.totalCount())

    def divideAll(self, divisor: float) -> None:
        self.update({key: number / divisor for key, number in self.items()})

    def copy(self) -> Counter:
        return Counter(self)

    def __mul__(self, other: Counter) -> float:
        return sum(number * other.get(key, 0) for key, number in self.items())

    def __add__(self, other: Counter) -> Counter:
        return Counter({key: self.get(key, 0) + other.get(key, 0) for key in {**self, **other}})

    def __sub__(self, other: Counter) -> Counter:
        return self + Counter({key: -number for key, number in other.items()})


class FixedRandom(StandIn):
    def __init__(self) -> None:
        self.random = random.Random(0)


def raiseNotDefined() -> NoReturn:
    raise NotImplementedError


def manhattanDistance(xy1: Cell, xy2: Cell) -> int:
    return abs(xy1[0] - xy2[0]) + abs(xy1[1] - xy2[1])


def nearestPoint(pos: tuple[float, float]) -> Cell:
    return int(pos[0] + 0.5), int(pos[1] + 0.5)


def sign(x: float) -> int:
    return -1 if x < 0 else 1


def normalize(numbers: Counter | Sequence[float]) -> Counter | Sequence[float]:
    if isinstance(numbers, Counter):
        scaled = numbers.copy()
        scaled.normalize()
        return scaled
    total = sum(numbers)
    return [number / total for number in numbers] if total else numbers


def nSample(distribution: Sequence[float], values: Sequence[object], n: int) -> list[object]:
    return random.choices(values, distribution, k=n)


def sample(distribution: Mapping[object, float] | Sequence[float], values: Sequence[object] = ()) -> object:
    if isinstance(distribution, Mapping):
        return nSample(list(distribution.values()), list(distribution), 1)[0]
    return nSample(distribution, values, 1)[0]


sampleFromCounter = sample


def chooseFromDistribution(distribution: Mapping[object, float] | Sequence[tuple[float, object]]) -> object:
    if isinstance(distribution, Mapping):
        return sample(distribution)
    return sample([chance for chance, _ in distribution], [value for _, value in distribution])


def getProbability(value: object, distribution: Sequence[float], values: Sequence[object]) -> float:
    return sum(chance for chance, other in zip(distribution, values) if other == value)


def flipCoin(p: float) -> bool:
    return random.random() < p


def arrayInvert(array: Sequence[Sequence[object]]) -> list[list[object]]:
    return [list(column) for column in zip(*array)]


def matrixAsList(matrix: Sequence[Sequence[object]], value: object = True) -> list[Cell]:
    return [(i, j) for i, row in enumerate(matrix) for j, entry in enumerate(row) if entry == value]


def lookup(name: str, namespace: Mapping[str, object]) -> object:
    """Finds a name in a namespace or in one of its modules, or else a dotted name such as search.bfs."""
    module, _, last = name.rpartition(".")
    if module:
        return cast(object, getattr(__import__(module), last))
    modules = [vars(thing) for thing in namespace.values() if isinstance(thing, type(sys))]
    for names in [namespace, *modules]:
        if name in names:
            return names[name]
    raise NameError(f"there is no function or class {name}")


def pause() -> None:
    """Does nothing, as nobody is there to press Enter and output is never shown at once."""


mutePrint = unmutePrint = pause
