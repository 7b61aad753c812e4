"""Courses spell one name in several ways. This module finds a thing under any of them."""

from __future__ import annotations

import functools
import re
from typing import ClassVar, cast

from .protocol import Function


def plain(name: str) -> str:
    """Makes getSuccessors and get_successors alike."""
    return name.lower().replace("_", "")


@functools.lru_cache(maxsize=1024)
def camel_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])_([a-z])", lambda match: match[1].upper(), name)


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])[A-Z]", lambda match: "_" + match[0].lower(), name)


@functools.lru_cache(maxsize=1024)
def method_name(kind: type, *names: str) -> str | None:
    """Returns the first of some names that a class has, as the class spells it.

    A class's own method wins over an inherited one, which may be only an outline.
    """
    for ancestor in kind.__mro__:
        spellings = {plain(name): name for name in vars(ancestor)}
        for name in names:
            if plain(name) in spellings:
                return spellings[plain(name)]
    return None


def method(thing: object, *names: str) -> Function | None:
    """Returns the method of an object that `method_name` finds."""
    kind: type = type(thing)
    name = method_name(kind, *names)
    return cast(Function, getattr(thing, name)) if name else None


class Lacking(AttributeError):
    """The user's code has asked one of our objects for something that it does not have."""

    # The code may catch this error and then go wrong, so the name is kept for the reply.
    latest: ClassVar[str] = ""

    def __init__(self, owner: str, name: str) -> None:
        super().__init__(f"{owner}.{name}")
        if not name.startswith("_"):
            Lacking.latest = str(self)


class StandInClass(type):
    """Lets a class, as well as its objects, answer to snake_case."""

    def __getattr__(cls, name: str) -> object:
        if camel_case(name) == name:
            raise Lacking(cls.__name__, name)
        try:
            return type.__getattribute__(cls, camel_case(name))
        except AttributeError:
            raise Lacking(cls.__name__, name) from None


class StandIn(metaclass=StandInClass):
    """An object of ours in the place of one of a course's. It answers to snake_case too."""

    def __getattr__(self, name: str) -> object:
        try:
            return object.__getattribute__(self, camel_case(name))
        except AttributeError:
            raise Lacking(type(self).__name__, name) from None
