"""Runs a user's Python file for Searchlab: one line of JSON in, and one out.

It needs only the standard library of Python 3.8. process.go is the other end.
"""

from __future__ import annotations

import _thread
import collections
import heapq
import inspect
import io
import json
import os
import random
import re
import reprlib
import signal
import sys
import threading
import time
import traceback
import types
from typing import (
    Callable,
    ClassVar,
    Dict,
    FrozenSet,
    Iterable,
    Iterator,
    NoReturn,
    Tuple,
    TypedDict,
    cast,
)

Function = Callable[..., object]
Cell = Tuple[int, int]
Successor = Tuple[object, str, float]
Reply = Dict[str, object]  # process.go lists its fields
MEMORY = 1 << 30
SEARCHES = {"dfs": "depthfirstsearch", "bfs": "breadthfirstsearch", "ucs": "uniformcostsearch", "astar": "astarsearch"}
GAME = ["player", "actions", "result", "winner", "terminal", "utility", "minimax"]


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


class Page(TypedDict, total=False):
    """More of a problem: its next states, and the edges of some, by their numbers."""

    states: list[State]
    edges: dict[str, list[Edge]]


class Request(Page, total=False):
    op: str
    name: str
    seconds: float
    file: str
    board: list[str]
    state: int
    most_calls: int
    informed: bool
    detail: int
    cases: list[tuple[str, int]]


# Small stand-ins for the course's util.py and game.py, for a file that has neither beside it.


class Stack:
    def __init__(self) -> None:
        self.list: list[object] = []

    def push(self, item: object) -> None:
        self.list.append(item)

    def pop(self) -> object:
        return self.list.pop()

    def isEmpty(self) -> bool:
        return not self.list

    def is_empty(self) -> bool:
        return self.isEmpty()


class Queue(Stack):
    def push(self, item: object) -> None:
        self.list.insert(0, item)  # code that reads .list expects the newest first


class PriorityQueue:
    def __init__(self) -> None:
        self.heap: list[tuple[float, int, object]] = []
        self.count = 0

    def push(self, item: object, priority: float) -> None:
        self.count += 1
        heapq.heappush(self.heap, (priority, self.count, item))

    def pop(self) -> object:
        return heapq.heappop(self.heap)[-1]

    def update(self, item: object, priority: float) -> None:
        """Adds an item, or lowers its priority if it is waiting with a higher one."""
        place = next((i for i, entry in enumerate(self.heap) if entry[-1] == item), None)
        if place is None:
            self.push(item, priority)
        elif priority < self.heap[place][0]:
            self.heap[place] = (priority, self.heap[place][1], item)
            heapq.heapify(self.heap)

    def isEmpty(self) -> bool:
        return not self.heap

    is_empty = isEmpty


class PriorityQueueWithFunction(PriorityQueue):
    def __init__(self, priorityFunction: Callable[[object], float]) -> None:
        super().__init__()
        self.priorityFunction = priorityFunction

    def push(self, item: object, priority: float = 0) -> None:
        super().push(item, self.priorityFunction(item))


class Counter(Dict[object, float]):
    def __missing__(self, key: object) -> float:
        return 0

    def totalCount(self) -> float:
        return sum(self.values())

    def argMax(self) -> object:
        return max(self, key=self.__getitem__, default=None)


class Directions:
    NORTH, SOUTH, EAST, WEST, STOP = "North", "South", "East", "West", "Stop"
    REVERSE: ClassVar[dict[str, str]] = dict(zip((NORTH, SOUTH, EAST, WEST, STOP), (SOUTH, NORTH, WEST, EAST, STOP)))
    LEFT: ClassVar[dict[str, str]] = dict(zip(REVERSE, (WEST, EAST, NORTH, SOUTH, STOP)))
    RIGHT: ClassVar[dict[str, str]] = dict(zip(REVERSE, (EAST, WEST, SOUTH, NORTH, STOP)))


class Actions:
    reverseDirection = staticmethod(Directions.REVERSE.get)

    @staticmethod
    def directionToVector(direction: str, speed: float = 1) -> tuple[float, float]:
        return speed * ((direction == "East") - (direction == "West")), speed * ((direction == "North") - (direction == "South"))


def raiseNotDefined() -> NoReturn:
    raise NotImplementedError


def manhattanDistance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def supply_stand_ins(folder: str) -> None:
    modules: dict[str, dict[str, object]] = {
        "util": {
            **{thing.__name__: thing for thing in (Stack, Queue, PriorityQueue, PriorityQueueWithFunction)},
            "Counter": Counter,
            **{module.__name__: module for module in (heapq, inspect, random, sys, time)},  # for `from util import *`
            "manhattanDistance": manhattanDistance,
            "manhattan_distance": manhattanDistance,
            "raiseNotDefined": raiseNotDefined,
            "raise_not_defined": raiseNotDefined,
        },
        "game": {"Directions": Directions, "Actions": Actions, "Agent": object},
    }
    for name, contents in modules.items():
        if not any(os.path.exists(os.path.join(folder, name + end)) for end in (".py", "/__init__.py")):
            sys.modules[name] = types.ModuleType(name)
            vars(sys.modules[name]).update(contents)


# Limits, and what goes wrong.


class Stopped(BaseException):
    """Ends the user's code at a limit. Their `except Exception` does not catch it."""


class Watchdog:
    """Interrupts the main thread when it has used too much time or memory."""

    def __init__(self) -> None:
        self.deadline = self.seconds = 0.0
        self.memory: Callable[[], int] = lambda: 0
        if sys.platform != "win32":
            import resource

            if sys.platform == "darwin":  # which does not enforce the limit below
                self.memory = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            elif resource.getrlimit(resource.RLIMIT_DATA)[1] == resource.RLIM_INFINITY:
                resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, resource.RLIM_INFINITY))
        signal.signal(signal.SIGINT, self.interrupt)
        threading.Thread(target=self.watch, daemon=True).start()

    def allow(self, seconds: float) -> None:
        self.seconds, self.deadline = seconds, seconds and time.process_time() + seconds

    def watch(self) -> None:
        while True:
            time.sleep(0.04)
            deadline = self.deadline
            if deadline and time.process_time() > deadline + 1:  # a bare `except` is swallowing the interrupts
                os._exit(3)
            if deadline and (time.process_time() > deadline or self.memory() > MEMORY):
                _thread.interrupt_main()

    def interrupt(self, *_: object) -> None:
        if self.deadline and self.memory() > MEMORY:
            raise MemoryError
        if self.deadline and time.process_time() > self.deadline:
            raise Stopped(f"it was still running after {self.seconds:g} s")


def describe_failure(error: BaseException, path: str) -> Reply:
    """Places an error at the user's own line: in their file if it can, or else in one beside it."""
    frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    beside = [(code.co_filename, line) for code, line in frames if code.co_filename.startswith(os.path.dirname(path))]
    file, line = ([place for place in beside if place[0] == path] or beside or [(path, 0)])[-1]
    kind, text = "crash", f"{type(error).__name__}: {error}"[:300].rstrip(": ")
    if isinstance(error, SyntaxError):
        file, line, text = error.filename or path, error.lineno or 0, f"{type(error).__name__}: {error.msg}"
        if re.search(r"\b(print|exec)\s+[^\s(=]|^\s*(except\b.*|raise \w+\s*),|<>|\dL\b|`", error.text or ""):
            text = "this is Python 2, and Searchlab runs Python 3. " + text
    elif isinstance(error, NotImplementedError) or any(plain(code.co_name) == "raisenotdefined" for code, _ in frames):
        kind, text = "unwritten", "it came to a part that is not written yet"
    elif isinstance(error, MemoryError):
        kind, text = "limit", "it needed over 1 GB of memory, so something grows without end"
    elif isinstance(error, Stopped):
        kind, text = "limit", str(error)
    elif isinstance(error, SystemExit):
        text = "it called sys.exit"
    place = os.path.basename(file) + (f":{line}" if line else "")
    return {"kind": kind, "text": f"{place}: {text}", "line": line if file == path else 0}


class Printed(io.TextIOWrapper):
    """Stands in for standard output, and keeps the end of what is written."""

    def __init__(self) -> None:
        super().__init__(open(os.devnull, "wb"), encoding="utf-8")  # noqa: SIM115
        self.text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text[-600:])[-600:]
        return len(text)


class Brief(reprlib.Repr):
    """Writes a value in a line, and looks inside objects that do not describe themselves."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxdict, self.maxtuple, self.maxother, self.maxstring = 6, 6, 16, 60, 60

    def repr_instance(self, x: object, level: int) -> str:
        inside = [value for name, value in getattr(x, "__dict__", {}).items() if name != "count"]
        if hasattr(x, "asList"):
            return self.repr1(x.asList(), level)
        if inside and " at 0x" in repr(x):
            return self.repr1(inside[0] if len(inside) == 1 else tuple(inside), level - 1)
        return super().repr_instance(x, level)


def plain(name: str) -> str:
    """Makes getSuccessors and get_successors alike."""
    return name.lower().replace("_", "")


def method(thing: object, name: str) -> Function | None:
    found = [other for other in dir(thing) if plain(other) == plain(name)]
    return cast(Function, getattr(thing, found[0])) if found else None


# Our problems, as their code sees them.


class Grid(FrozenSet[Cell]):
    """Some cells, which can be read as grid[x][y]."""

    width = height = 0

    def __getitem__(self, x: int) -> list[bool]:
        return [(x, y) in self for y in range(self.height)]

    def asList(self, value: bool = True) -> list[Cell]:
        return sorted(self) if value else [(x, y) for x in range(self.width) for y in range(self.height) if (x, y) not in self]

    def count(self, value: bool = True) -> int:
        return len(self) if value else self.width * self.height - len(self)

    @property
    def data(self) -> list[list[bool]]:
        return [self[x] for x in range(self.width)]

    as_list = asList


class Problem:
    """A problem of ours, with the course's methods. It asks Searchlab for states as it comes to them."""

    def __init__(self, bridge: Bridge, request: Request) -> None:
        self._bridge, self._request, self._expanded = bridge, request, 0
        self._values: list[object] = []
        self._numbers: dict[object, int] = {}
        self._states: list[State] = []
        self._edges: dict[str, list[Edge]] = {}
        self._calls: list[Reply] = []
        self._goal_test: Reply = {}
        self.heuristicInfo: dict[object, object] = {}
        if request.get("board"):
            self.walls = self._grid(self._marked("%"))
            self.goal = next(self._marked("."), None)
        self._read(request)
        self.startState = self.start_state = self._values[0]

    def _marked(self, mark: str) -> Iterator[Cell]:
        return ((x, y) for y, row in enumerate(reversed(self._request["board"])) for x, c in enumerate(row) if c == mark)

    def _grid(self, cells: Iterable[Cell]) -> Grid:
        grid = Grid((x, y) for x, y in cells)
        grid.width, grid.height = len(self._request["board"][0]), len(self._request["board"])
        return grid

    def _read(self, page: Page) -> None:
        for state in page.get("states", []):
            value: object = tuple(state["at"]) if "at" in state else state["name"]
            if "food" in state:
                value = (value, self._grid(state["food"]))
            if value in self._numbers:  # it differs in something that is not shown, such as the scare left
                value = (value, len(self._values))
            self._numbers[value] = len(self._values)
            self._values.append(value)
            self._states.append(state)
        self._edges.update(page.get("edges", {}))

    def _number(self, state: object) -> int:
        try:
            return self._numbers[state]
        except (KeyError, TypeError):
            raise ValueError(f"{Brief().repr(state)} is not a state of this problem") from None

    def _leaving(self, number: int) -> list[Edge]:
        if str(number) not in self._edges:
            self._read(self._bridge.ask(number))
        return self._edges[str(number)]

    def _note(self, number: int, in_full: bool) -> Reply:
        """Records a call: its line in their file, and in full their variables and output too."""
        frame: types.FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != self._bridge.path:
            frame = frame.f_back
        call: Reply = {"state": number, "line": frame.f_lineno if frame else 0}
        if frame and in_full:
            call["printed"] = self._bridge.printed.text
            call["variables"] = [
                (name, Brief().repr(value))
                for name, value in frame.f_locals.items()
                if value is not self and not callable(value) and not inspect.ismodule(value)
            ]
        return call

    def getStartState(self) -> object:
        return self._values[0]

    def isGoalState(self, state: object) -> bool:
        try:
            number = self._number(state)
        except ValueError:
            return False  # as in the course
        if self._states[number].get("goal"):
            self._goal_test = self._note(number, "detail" in self._request)
        return bool(self._states[number].get("goal"))

    def getSuccessors(self, state: object) -> list[Successor]:
        number = self._number(state)
        if self._expanded == self._request.get("most_calls"):
            raise Stopped(f"it had asked for successors {self._expanded:,} times, and was still going")
        edges = self._leaving(number)
        self._calls.append(self._note(number, self._expanded < self._request.get("detail", 0)))
        self._expanded += 1
        return [(self._values[edge["to"]], edge["action"], edge["cost"]) for edge in edges]

    def getCostOfActions(self, actions: Iterable[str] | None) -> float:
        number, cost = 0, cast(float, 0)
        for action in [None] if actions is None else actions:
            edge = next((edge for edge in self._leaving(number) if edge["action"] == action), None)
            if edge is None:
                return 999999  # as in the course
            number, cost = edge["to"], cost + edge["cost"]
        return cost

    def _estimate(self, state: object, problem: object = None) -> float:
        return self._states[self._number(state)].get("h", 0)

    get_start_state, is_goal_state, get_successors = getStartState, isGoalState, getSuccessors
    get_cost_of_actions = getCostOfActionSequence = getCostOfActions
    expand = getSuccessors


class TheirProblem:
    """A problem class of the user's, with its states numbered as they are reached."""

    def __init__(self, problem: object) -> None:
        self.problem = problem
        self.start, self.is_goal, self.successors = (
            cast(Function, method(problem, name)) for name in ("getStartState", "isGoalState", "getSuccessors")
        )
        self.values: list[object] = []
        self.numbers: dict[object, int] = {}
        self.unsent: list[State] = []
        self.number(self.start())

    def number(self, value: object) -> int:
        try:
            hash(value)
            key = value
        except TypeError:  # it holds a list
            key = repr(value)
        if isinstance(key, str) and key is not value and " at 0x" in key or hasattr(value, "__dict__") and type(value).__eq__ is object.__eq__:
            raise TypeError("a state that is an object needs __eq__ and __hash__, so that a search can tell when it has seen it")
        if key not in self.numbers:
            self.numbers[key] = len(self.values)
            self.values.append(value)
            state: State = {"name": value if isinstance(value, str) else Brief().repr(value), "goal": bool(self.is_goal(value))}
            for part in [value, *value] if isinstance(value, (tuple, list)) else []:
                if hasattr(part, "asList"):
                    state["food"] = part.asList()
                elif isinstance(part, tuple) and [type(x) for x in part] == [int, int]:
                    state.setdefault("at", cast(Cell, part))
            self.unsent.append(state)
        return self.numbers[key]

    def page(self, number: int) -> Page:
        edges: list[Edge] = []
        for to, action, cost in cast(Iterable[Successor], self.successors(self.values[number])):
            if not 0 <= cost <= 1e9:
                raise ValueError(f"the action {action} costs {cost}, and these searches need from 0 to 1,000,000,000")
            edges.append({"to": self.number(to), "action": str(action), "cost": float(cost)})
        states, self.unsent = self.unsent, []
        return {"states": states, "edges": {str(number): edges}}


# The requests. Each op is a method.


class Bridge:
    def __init__(self) -> None:
        self.requests, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        for descriptor in range(3):  # nothing that they print or read can touch the conversation
            os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
        self.printed = sys.stdout = sys.stderr = Printed()
        self.watchdog = Watchdog()
        self.module = sys.modules["yours"] = types.ModuleType("yours")
        self.path = ""
        self.ours: Problem | None = None
        self.theirs: TheirProblem | None = None

    def exchange(self, reply: Reply) -> Request:
        self.replies.write(json.dumps(reply).encode() + b"\n")
        self.replies.flush()
        line = self.requests.readline()
        if not line:
            os._exit(0)
        return cast(Request, json.loads(line))

    def ask(self, state: int) -> Page:
        deadline, self.watchdog.deadline = self.watchdog.deadline, 0  # half a message would be worse than a late stop
        page = self.exchange({"more": state})
        self.watchdog.deadline = deadline
        return page

    def serve(self) -> None:
        reply: Reply = {}
        while True:
            request, reply = self.exchange(reply), {}
            self.printed.text = ""
            try:
                try:
                    self.watchdog.allow(request["seconds"])
                    getattr(self, request["op"])(request, reply)
                finally:
                    self.watchdog.allow(0)
            except BaseException as error:  # noqa: BLE001 - whatever it is, the user is told
                traceback.clear_frames(error.__traceback__)  # which frees a runaway list
                reply["failure"] = describe_failure(error, self.path)
            reply["printed"] = self.printed.text

    def function(self, name: str) -> Function:
        return cast(Function, getattr(self.module, name))

    def load(self, request: Request, reply: Reply) -> None:
        """Runs the file, and says what each of its functions and classes is."""
        self.path = self.module.__file__ = os.path.abspath(request["file"])
        sys.argv = [self.path]
        sys.path.insert(0, os.path.dirname(self.path))
        supply_stand_ins(sys.path[0])
        with open(self.path, "rb") as file:
            exec(compile(file.read(), self.path, "exec", dont_inherit=True), vars(self.module))  # noqa: S102
        reply["contents"] = [
            {"name": name, "kind": self.kind(name, thing), "own": getattr(thing, "__module__", "") == "yours"}
            for name, thing in list(vars(self.module).items())
            if callable(thing)
        ]

    def kind(self, name: str, thing: Function) -> str:
        try:
            parameters = inspect.signature(thing).parameters
        except (TypeError, ValueError):
            return ""
        needs = [p for p in parameters.values() if p.default is p.empty and p.kind == p.POSITIONAL_OR_KEYWORD]
        if inspect.isclass(thing):
            if not all(method(thing, need) for need in ("getStartState", "isGoalState", "getSuccessors")):
                return ""
            return "board problem" if needs else "problem"
        for algorithm, long in SEARCHES.items():
            if plain(name) == long or plain(name) == algorithm and len(needs) <= 1 + (algorithm == "astar"):  # or it is a helper
                return algorithm
        if name in GAME:
            return "game"
        if list(parameters)[1:2] == ["problem"] or len(parameters) == 2 and "heuristic" in plain(name):
            return "heuristic"
        return "function"

    def search(self, request: Request, reply: Reply) -> None:
        """Runs their search on our problem."""
        problem, function = Problem(self, request), self.function(request["name"])
        reply["calls"] = problem._calls
        random.seed(0)
        result = function(problem, problem._estimate) if request.get("informed") else function(problem)
        if isinstance(result, (list, tuple, collections.deque)):
            reply["plan"] = [action if isinstance(action, str) else Brief().repr(action) for action in result]
        else:
            reply["returned"] = Brief().repr(result)
        reply["goal_test"] = problem._goal_test

    def pose(self, request: Request, reply: Reply) -> None:
        """Sets the problem for expand and estimate: a class of theirs if one is named, or else ours."""
        self.ours = self.theirs = None
        if not request.get("name"):
            self.ours = Problem(self, request)
        elif request.get("board"):
            game = cast(Function, method(__import__("pacman"), "GameState"))()
            layout = cast(Function, method(__import__("layout"), "Layout"))(request["board"])
            cast(Function, method(game, "initialize"))(layout, 0)
            self.theirs = TheirProblem(self.function(request["name"])(game))
        else:
            self.theirs = TheirProblem(self.function(request["name"])())

    def expand(self, request: Request, reply: Reply) -> None:
        assert self.theirs
        reply.update(self.theirs.page(request.get("state", 0)))

    def estimate(self, request: Request, reply: Reply) -> None:
        heuristic, number = self.function(request["name"]), request.get("state", 0)
        if self.theirs:
            state, problem = self.theirs.values[number], self.theirs.problem
        else:
            assert self.ours
            self.ours._read(request)
            state, problem = self.ours._values[number], self.ours
        h = heuristic(state, problem)
        if not hasattr(h, "__float__") or not abs(float(cast(float, h))) < float("inf"):
            raise ValueError(f"{request['name']} gives {Brief().repr(h)} at {Brief().repr(state)}, and not a finite number")
        reply["h"] = float(cast(float, h))

    def play(self, request: Request, reply: Reply) -> None:
        """Calls one of tic-tac-toe's functions on some boards, and writes each answer in a standard way."""
        name = request["name"]
        answers: list[str] = []
        marks = {"X": getattr(self.module, "X", "X"), "O": getattr(self.module, "O", "O"), ".": getattr(self.module, "EMPTY", None)}
        reply["answers"] = answers
        random.seed(str(request["cases"][:1]))

        def write(value: object) -> str:
            if isinstance(value, (tuple, list)) and [isinstance(x, int) for x in value] == [True, True]:
                return repr(tuple(value))
            return next((repr(mark) for mark in "XO" if value == marks[mark]), Brief().repr(value))

        for text, move in request["cases"]:
            board, original = ([[marks[mark] for mark in text[i : i + 3]] for i in (0, 3, 6)] for _ in range(2))
            try:
                answer = self.function(name)(board, divmod(move, 3)) if name == "result" else self.function(name)(board)
            except Exception as error:
                if name != "result" or isinstance(error, NotImplementedError) or move >= 0 and text[move] == ".":
                    raise
                answers.append("an exception")
                continue
            if name == "result" and board != original:
                answers.append("changed")
            elif name == "result" and isinstance(answer, list) and all(isinstance(row, list) for row in answer):
                answers.append("".join(next((k for k, v in marks.items() if v == cell), "?") for row in answer for cell in row))
            elif name == "actions" and isinstance(answer, Iterable):
                answers.append("{" + ", ".join(sorted({write(action) for action in answer})) + "}")
            elif name == "terminal":
                answers.append(str(bool(answer)))
            else:
                answers.append(write(int(answer) if name == "utility" and isinstance(answer, float) and answer in (-1, 0, 1) else answer))


if __name__ == "__main__":
    Bridge().serve()
