"""Says what each function and class of a file is for. thing.go lists the kinds."""

from __future__ import annotations

import inspect
import re
from types import ModuleType

from . import aima
from .names import plain
from .protocol import Function, Reply
from .their_problem import is_problem_class

SEARCHES = {
    "dfs": "depthfirstsearch",
    "bfs": "breadthfirstsearch",
    "ucs": "uniformcostsearch",
    "astar": "astarsearch",
    "ids": "iterativedeepeningsearch",
}
TIC_TAC_TOE = ["initial_state", "player", "actions", "result", "winner", "terminal", "utility", "minimax"]


def of_module(module: ModuleType) -> list[Reply]:
    """Lists what a file holds, once it has run."""
    return [
        entry(name, kind_of(name, thing), own=getattr(thing, "__module__", "") == module.__name__)
        for name, thing in list(vars(module).items())
        if callable(thing)
    ]


def of_source(source: bytes) -> list[Reply]:
    """Lists what a file seems to hold, when it cannot be run."""
    text = source.decode(errors="replace")
    things: list[Reply] = []
    for name, inside in re.findall(r"^def (\w+)\s*\(([^)]*)", text, re.MULTILINE):
        parameters = [parameter.split("=")[0].split(":")[0].strip() for parameter in inside.split(",")]
        needed = len(parameters) - inside.count("=")
        things.append(entry(name, kind_of_function(name, parameters, needed), own=True))
    for name in re.findall(r"^class (\w+Problem)\b", text, re.MULTILINE):
        things.append(entry(name, "board problem", own=True))
    for name in re.findall(r"^class (\w+Agent)\b", text, re.MULTILINE):
        things.append(entry(name, "", own=True))
    return things


def entry(name: str, kind: str, own: bool) -> Reply:
    """Writes a thing as Searchlab reads it. The kind of a search comes here as its algorithm's name."""
    if kind in SEARCHES:
        return {"name": name, "kind": "search", "algorithm": kind, "own": own}
    return {"name": name, "kind": kind, "own": own}


def kind_of(name: str, thing: Function) -> str:
    try:
        parameters = inspect.signature(thing).parameters
    except (TypeError, ValueError):
        return ""
    needed = [p for p in parameters.values() if p.default is p.empty and p.kind == p.POSITIONAL_OR_KEYWORD]

    if not isinstance(thing, type):
        return kind_of_function(name, list(parameters), len(needed))
    if not is_problem_class(thing):
        return "problem" if aima.is_problem_class(thing) else ""
    return "board problem" if needed else "problem"


def kind_of_function(name: str, parameters: list[str], needed: int) -> str:
    for algorithm, long_name in SEARCHES.items():
        # A function called dfs that needs more than the problem is a helper.
        most_needed = 2 if algorithm == "astar" else 1
        if plain(name) == long_name or (plain(name) == algorithm and needed <= most_needed):
            return algorithm
    if name in TIC_TAC_TOE:
        return "game"

    takes_problem = parameters[1:2] == ["problem"]
    named_so = "heuristic" in plain(name) and len(parameters) == 2
    return "heuristic" if takes_problem or named_so else "function"
