"""Puts our modules in the place of a course's, where those are absent or are Python 2."""

from __future__ import annotations

import functools
import heapq
import inspect
import os
import random
import sys
import time
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import TYPE_CHECKING, NoReturn, cast

from . import course_game, course_layout, course_pacman, course_util
from .failures import PYTHON_2_SYNTAX, is_python_2
from .names import Lacking, snake_case

if TYPE_CHECKING:  # since importing it takes a quarter of the bridge's time to start
    from importlib.abc import Loader

OURS = {"util": course_util, "game": course_game, "layout": course_layout, "pacman": course_pacman}

# What each of the course's modules imports, and so passes on to `from util import *`.
PASSED_ON: dict[str, dict[str, object]] = {
    "util": {"heapq": heapq, "inspect": inspect, "random": random, "sys": sys, "time": time},
    "game": {"manhattanDistance": course_util.manhattanDistance},
    "layout": {"Grid": course_game.Grid},
    "pacman": {"Directions": course_game.Directions, "Actions": course_game.Actions},
}


class StandIns:
    """Answers `import util` and the like before Python looks for a file."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.absent: list[str] = []  # the files that were imported and are not there
        self.python_2: list[str] = []  # those that are there, and cannot run
        self.classes_at_first = members_of_classes()

    def start_again(self) -> None:
        """Forgets what was imported. It fails if the code has changed one of our classes, which all imports share."""
        if members_of_classes() != self.classes_at_first:
            raise RuntimeError("the code has changed a class of ours")
        self.absent.clear()
        self.python_2.clear()

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if fullname not in OURS or os.path.isdir(os.path.join(self.folder, fullname)):
            return None

        file = fullname + ".py"
        if not os.path.exists(os.path.join(self.folder, file)):
            self.absent.append(file)
        elif needs_python_2(os.path.join(self.folder, file)):
            self.python_2.append(file)
        else:
            return None
        return ModuleSpec(fullname, cast("Loader", self))

    def create_module(self, spec: ModuleSpec) -> None:
        """Leaves it to Python to make the module."""

    def exec_module(self, module: ModuleType) -> None:
        ours = OURS[module.__name__]
        contents = {name: thing for name, thing in vars(ours).items() if is_defined_in(thing, ours)}
        contents.update(PASSED_ON[module.__name__])
        contents.update({snake_case(name): thing for name, thing in contents.items() if inspect.isfunction(thing)})

        def lack(name: str) -> NoReturn:
            raise Lacking(module.__name__, name)

        vars(module).update(contents, __getattr__=lack)


def is_defined_in(thing: object, module: ModuleType) -> bool:
    return getattr(thing, "__module__", "") == module.__name__


def members_of_classes() -> list[dict[str, object]]:
    things = [thing for ours in OURS.values() for thing in vars(ours).values() if is_defined_in(thing, ours)]
    return [dict(vars(thing)) for thing in things if isinstance(thing, type)]


def is_installed(module: object, folder: str) -> bool:
    """Tells whether a module is Python's own or a package's. If not, it is the user's, or it stands in for one."""
    origin = getattr(getattr(module, "__spec__", None), "origin", None)
    if origin in ("built-in", "frozen"):
        return True
    return origin is not None and not os.path.abspath(origin).startswith(folder + os.sep)


@functools.lru_cache(maxsize=None)
def needs_python_2(path: str) -> bool:
    with open(path, "rb") as file:
        source = file.read()
    try:
        compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        return is_python_2(error) and bool(PYTHON_2_SYNTAX.search(source.decode(errors="replace")))
    return False
