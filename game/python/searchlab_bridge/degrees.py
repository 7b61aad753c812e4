"""Calls shortest_path in CS50's degrees.py, on people and movies of ours. degrees.go explains the fields."""

from __future__ import annotations

import contextlib
import copy
import functools
import inspect
import os
import random
import sys
from types import FrameType, ModuleType
from typing import Callable, Iterator, NamedTuple, Set, cast

from . import failures
from .names import Lacking
from .protocol import Function, PathTrial, Reply
from .showing import Printed, brief

TABLES = ("names", "people", "movies")
NEIGHBORS = "neighbors_for_person"
CALLS_IN_FULL = 40
MOST_ITEMS = 200  # of an answer. No path in a trial is nearly so long.


class SortedSet(Set[object]):
    """A set that gives its items in one order in every Python, so that a verdict is the same everywhere."""

    def __iter__(self) -> Iterator[object]:
        size = len(self)
        for item in sorted(super().__iter__(), key=repr):
            yield item
            if len(self) != size:
                raise RuntimeError("Set changed size during iteration")

    def pop(self) -> object:
        for item in self:
            self.remove(item)
            return item
        raise KeyError("pop from an empty set")

    def __repr__(self) -> str:
        return "{" + ", ".join(map(repr, self)) + "}" if self else "set()"


class Examiner:
    """Runs trials. The file starts afresh for each, since in the course its tables never change."""

    def __init__(self, loaded: ModuleType, function: str, printed: Printed) -> None:
        self.module_name = loaded.__name__
        self.path = str(loaded.__file__)
        self.function = function
        self.printed = printed
        with open(self.path, "rb") as file:
            self.code = compile(file.read(), self.path, "exec", dont_inherit=True)

    def run(self, trial: PathTrial, outcome: Reply) -> None:
        """Writes into an outcome as it goes, so that the calls outlast a run that has to be stopped."""
        try:
            module = self.fresh_module()
            fill_tables(module, trial)
            recorder = Recorder(module, trial, self.printed)
            shortest_path = cast(Function, getattr(module, self.function))
            if "earlier" in trial:
                outcome["kept"] = ask_earlier(module, shortest_path, trial)
            outcome.update(describe(recorder.follow(shortest_path, outcome)))
        except MemoryError:
            raise
        except (Exception, SystemExit, failures.TooManyCalls) as error:  # noqa: BLE001 - it is this trial's outcome
            outcome["failure"] = failures.describe(error, self.path, among_python_2=False)
        outcome["ended"] = True

    def fresh_module(self) -> ModuleType:
        """Runs the file's top level again, and that of each file of theirs that it imports."""
        folder = os.path.dirname(self.path) + os.sep
        for name, imported in list(sys.modules.items()):
            if str(getattr(imported, "__dict__", {}).get("__file__")).startswith(folder):
                del sys.modules[name]

        module = sys.modules[self.module_name] = ModuleType(self.module_name)
        module.__file__ = self.path
        random.seed(0)
        exec(self.code, vars(module))  # noqa: S102
        return module


def fill_tables(module: ModuleType, trial: PathTrial) -> None:
    """Does what the course's load_data does."""
    names, people, movies = (vars(module).get(table) for table in TABLES)
    if not isinstance(people, dict) or not isinstance(movies, dict):
        raise failures.Unsuitable("it does not have the course's dictionaries, people and movies")
    if not isinstance(names, dict):
        names = {}
    for table in names, people, movies:
        table.clear()

    for person in trial["people"]:
        people[person] = {"name": f"Person {person}", "birth": "1970", "movies": SortedSet()}
        names[f"person {person}"] = {person}
    for movie, stars in trial["movies"].items():
        movies[movie] = {"title": f"Movie {movie}", "year": "2000", "stars": SortedSet(stars)}
        for star in stars:
            people[star]["movies"].add(movie)

    # Their load_data may fill a further table. That one stays empty here, which is not their fault.
    load_data = vars(module).get("load_data")
    for name in load_data.__code__.co_names if inspect.isfunction(load_data) else ():
        if name not in TABLES and vars(module).get(name, "absent") in ({}, [], set(), None):
            Lacking.latest = f"what its load_data puts in {name}"


class Recorder:
    """Stands between the file and its own neighbors_for_person, and notes each call."""

    def __init__(self, module: ModuleType, trial: PathTrial, printed: Printed) -> None:
        self.path = module.__file__
        self.trial = trial
        self.printed = printed
        self.count = 0
        self.calls: list[Reply] = []
        if NEIGHBORS in vars(module):
            vars(module)[NEIGHBORS] = self.watched(vars(module)[NEIGHBORS])

    def watched(self, neighbors_for_person: Function) -> Function:
        @functools.wraps(neighbors_for_person)
        def watching(*arguments: object, **named: object) -> object:
            if self.count == self.trial.get("most_calls"):
                raise failures.TooManyCalls(f"it had asked for neighbors {self.count:,} times, and was still going")
            self.count += 1
            if self.trial.get("in_full") and len(self.calls) < CALLS_IN_FULL:
                person = next(iter([*arguments, *named.values()]), None)
                self.calls.append({"person": brief(person), **self.moment(sys._getframe(1))})

            neighbors = neighbors_for_person(*arguments, **named)
            return SortedSet(neighbors) if type(neighbors) is set else neighbors

        return watching

    def follow(self, shortest_path: Function, outcome: Reply) -> object:
        """Asks the trial's question, and returns their answer."""
        self.count = 0
        self.calls = []
        self.printed.text = ""
        outcome["calls"] = self.calls

        def note_return(frame: FrameType, event: str, _: object) -> None:
            if event == "return" and frame.f_back is here and frame.f_code.co_filename == self.path:
                outcome["end"] = self.moment(frame)

        here = sys._getframe()
        profile = sys.getprofile()
        if self.trial.get("in_full"):
            sys.setprofile(note_return)
        try:
            return shortest_path(self.trial["source"], self.trial["target"])
        finally:
            sys.setprofile(profile)
            outcome["count"] = self.count

    def moment(self, frame: FrameType) -> Reply:
        """Describes how a function of theirs stands, and what was printed since the last moment."""
        printed, self.printed.text = self.printed.text, ""
        return {
            "line": frame.f_lineno if frame.f_code.co_filename == self.path else 0,
            "variables": [(name, brief(value)) for name, value in frame.f_locals.items() if is_data(value)],
            "printed": printed,
        }


def is_data(value: object) -> bool:
    return not (callable(value) or inspect.ismodule(value))


class Store(NamedTuple):
    """A place that outlasts a call."""

    name: str
    is_default: bool
    read: Callable[[], object]
    write: Callable[[object], None]


def stores_of(module: ModuleType) -> Iterator[Store]:
    """Lists the file's global variables, and the default arguments of its functions."""
    variables = vars(module)
    for name, value in list(variables.items()):
        if inspect.isfunction(value):
            for place in range(len(value.__defaults__ or ())):
                yield default_argument(value, place)
        elif is_data(value) and name not in TABLES and not name.startswith("__"):
            read = functools.partial(variables.get, name)
            yield Store(name, False, read, functools.partial(variables.__setitem__, name))


def default_argument(function: Function, place: int) -> Store:
    def defaults() -> tuple[object, ...]:
        return function.__defaults__ or ()

    def write(value: object) -> None:
        function.__defaults__ = (*defaults()[:place], value, *defaults()[place + 1 :])

    name = function.__code__.co_varnames[function.__code__.co_argcount - len(defaults()) + place]
    return Store(name, True, lambda: defaults()[place], write)


def ask_earlier(module: ModuleType, shortest_path: Function, trial: PathTrial) -> list[Reply]:
    """Asks the trial's earlier question, and lists the stores that this has changed."""
    before: list[tuple[Store, object]] = []
    for store in stores_of(module):
        with contextlib.suppress(Exception):  # not everything can be copied
            before.append((store, copy.deepcopy(store.read())))

    shortest_path(*trial["earlier"])

    changed = [(store, value) for store, value in before if brief(store.read()) != brief(value)]
    if trial.get("forget"):
        for store, value in changed:
            store.write(value)
    return [{"name": store.name, "is_default": store.is_default} for store, _ in changed]


def describe(answer: object) -> Reply:
    if not isinstance(answer, list):
        is_iterator = isinstance(answer, Iterator)  # whose own text holds an address
        return {"text": f"a {type(answer).__name__}" if is_iterator else brief(answer)}

    items = [item if isinstance(item, (tuple, list)) else [item] for item in answer[:MOST_ITEMS]]
    return {"text": brief(answer), "items": [[brief(part) for part in item] for item in items]}
