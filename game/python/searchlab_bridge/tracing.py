"""Watches one search closely, so that the user can step through it. No verdict rests on what is seen here."""

from __future__ import annotations

import collections
import contextlib
import inspect
import sys
from types import FrameType, ModuleType
from typing import Iterator, cast

from .frontiers import Candidate, lists_in
from .our_problem import Recorder, States, variables_of
from .protocol import Reply, Request
from .showing import Printed

TAKING = ("pop", "popleft", "heappop", "remove")  # the functions that take a node from a frontier
MOST_EVENTS = 2000  # that are looked into, so that a loop with no end cannot fill the memory


class Tracer(Recorder):
    """Records the first calls in full, with the frontier after each, and how the search ended."""

    def __init__(self, request: Request, reply: Reply, path: str, printed: Printed, states: States) -> None:
        super().__init__(request, reply, path, printed)
        self.states = states
        self.candidates: dict[str, Candidate] = {}
        self.before: dict[str, list[object]] = {}  # the lists, as a function that takes a node began
        self.at_end: dict[str, list[object]] = {}
        self.returning: tuple[FrameType | None, int, object] = (None, 0, None)  # to a frame, at a line, a value
        self.goal: int | None = None
        self.events = 0

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        sys.setprofile(self.notice)
        try:
            yield
        finally:
            sys.setprofile(None)
            self.add_frontiers()

    @property
    def calls(self) -> list[Reply]:
        return self.for_successors or self.for_actions

    def found_goal(self, number: int) -> None:
        self.goal = number

    def note(self, number: int, in_full: bool) -> Reply:
        call = super().note(number, in_full)
        if in_full:
            self.printed.text = ""  # so that each call has only what came since the one before
            call["holders"] = self.holders(self.variables(sys._getframe()))
        return call

    def variables(self, innermost: FrameType) -> dict[str, object]:
        """Gathers those of all their functions that are running. A value keeps its outermost name."""
        frames = []
        frame: FrameType | None = innermost
        while frame:
            if frame.f_code.co_filename == self.path:
                frames.append(frame)
            frame = frame.f_back

        names: dict[int, tuple[str, object]] = {}
        for frame in reversed(frames):
            for name, value in frame.f_locals.items():
                names.setdefault(id(value), (name, value))
        return dict(names.values())

    def holders(self, variables: dict[str, object]) -> list[Reply]:
        """Lists the variables that hold states and nothing else, as an explored set does."""
        found: list[Reply] = []
        for name, value in variables.items():
            if isinstance(value, (set, list, dict, collections.deque)) and 0 < len(value) <= len(self.states.values):
                states = [self.states.find(item) for item in value]
                if None not in states:
                    found.append({"variable": name, "states": sorted(cast("list[int]", states))})
        return found

    def notice(self, frame: FrameType, event: str, argument: object) -> None:
        """Is called by Python as each function begins and ends."""
        function = getattr(argument, "__name__", "") if event.startswith("c_") else frame.f_code.co_name
        theirs_returns = event == "return" and frame.f_code.co_filename == self.path
        if function not in TAKING and not theirs_returns:
            return

        self.events += 1
        if self.events > MOST_EVENTS or len(self.calls) > self.request["detail"]:
            self.reply.pop("end", None)
            self.at_end = {}
            sys.setprofile(None)
            return

        try:
            if function in TAKING:
                self.notice_taking(frame, function, begins=event.endswith("call"))
            if theirs_returns:
                self.notice_return(frame, argument)
        except Exception:  # noqa: BLE001 - looking at their objects runs their code, which may fail
            self.candidates = {}
            sys.setprofile(None)

    def notice_taking(self, frame: FrameType, function: str, begins: bool) -> None:
        lists = lists_in(self.variables(frame))
        for name, before in self.before.items():
            if not begins and name in lists and len(lists[name]) == len(before) - 1:
                candidate = self.candidates.setdefault(name, Candidate(name, self.states))
                candidate.took(before, lists[name], len(self.calls), function)
        self.before = lists if begins else {}

    def notice_return(self, frame: FrameType, value: object) -> None:
        """Keeps the latest return, unless it only hands on what another function has returned."""
        caller, line, returned = self.returning
        hands_on = frame is caller and frame.f_lineno == line and value is returned
        self.returning = (frame.f_back, frame.f_back.f_lineno if frame.f_back else 0, value)
        if not hands_on:
            self.reply["end"] = {"line": frame.f_lineno, "variables": variables_of(frame)}
            self.at_end = lists_in(self.variables(frame))

    def add_frontiers(self) -> None:
        calls = self.calls[: self.request["detail"]]
        expanded = [cast(int, call["state"]) for call in calls]
        for name, candidate in self.candidates.items():
            if name in self.at_end:
                with contextlib.suppress(Exception):  # their nodes may not compare
                    candidate.see(self.at_end[name], len(self.calls))

            address = candidate.state_address(expanded, self.goal)
            if address is None:
                continue
            for number, call in enumerate(calls):
                call["frontier"] = candidate.after(number, address)
            if candidate.sights[-1].taken is None:
                cast(Reply, self.reply["end"])["frontier"] = candidate.describe(candidate.sights[-1], address)
            return


def filled_defaults(module: ModuleType, states: States) -> Reply:
    """Names a default argument that holds states of the problem after a search, and one that holds its actions."""
    actions = [edge["action"] for edges in states.edges.values() for edge in edges]
    found: Reply = {}
    for function in filter(inspect.isfunction, list(vars(module).values())):
        for name, parameter in inspect.signature(function).parameters.items():
            items = parameter.default if isinstance(parameter.default, (list, set, dict, collections.deque)) else ()
            if any(states.find(item) is not None for item in items):
                found["with_states"] = name
            if any(isinstance(item, str) and item in actions for item in items):
                found["with_actions"] = name
    return found
