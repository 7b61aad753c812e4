"""Makes a file's recursive functions remember their answers, where that cannot change any answer.

A minimax with no pruning visits two million boards when it is asked about every position,
but only 5,478 of them are different.

A function is remembered only if its arguments and the file's plain data are all that it can read or change.
Its code shows that. The data may still change, so a call is looked up by all of it, and a call
that changes any of it ends the remembering. Whatever is in doubt just runs as it was written.
"""

from __future__ import annotations

import builtins
import contextlib
import copy
import dis
import functools
import io
import math
import pickle
from types import CodeType, FunctionType, ModuleType
from typing import Iterator, NoReturn

from .lifting import lift_helpers
from .protocol import Function
from .tictactoe import is_our_rule

# Beyond these, to remember would cost more time than it saves.
MOST_BYTES_OF_A_CALL = 4_000
MOST_BYTES_OF_ALL_CALLS = 20_000_000  # of one function

# None of these has a memory, or reaches anything but its arguments.
PLAIN_BUILTINS = """abs all any bool dict divmod enumerate filter float frozenset int isinstance iter len list map max
    min next range reversed set sorted sum tuple zip str AssertionError Exception IndexError KeyError NameError
    NotImplementedError RuntimeError TypeError ValueError"""
PLAIN_MODULES = (math, copy)
PLAIN_ATTRIBUTES = frozenset(
    name
    for owner in (list, tuple, set, dict, str, *PLAIN_MODULES)
    for name in dir(owner)
    if not name.startswith("_")
)

ATTRIBUTE_READS = ("LOAD_ATTR", "LOAD_METHOD")
ESCAPES = ("STORE_GLOBAL", "DELETE_GLOBAL", "STORE_ATTR", "DELETE_ATTR", "IMPORT_NAME", "LOAD_BUILD_CLASS")


class NotPlainError(Exception):
    """Some code or data may do more than we can see."""


def remember_recursive_functions(module: ModuleType, source: bytes) -> None:
    """Replaces each function of a module that is recursive and can be remembered."""
    names = vars(module)
    for function in {function for _, function, _ in plain_functions(names)}:  # one may have several names
        lift_helpers(function, source)

    memories = [
        Memory(name, function, reach) for name, function, reach in plain_functions(names) if name in reach.names_read
    ]
    for memory in memories:
        names[memory.name] = memory.stand_in
    for memory in memories:
        memory.reach.note_bindings()


def plain_functions(names: dict[str, object]) -> Iterator[tuple[str, FunctionType, Reach]]:
    """Yields each of a module's own functions whose reach is known, with its name and that reach."""
    for name, thing in names.items():
        if isinstance(thing, FunctionType) and is_own_function(thing, names):
            with contextlib.suppress(NotPlainError):
                yield name, thing, Reach(thing, names)


def is_own_function(function: FunctionType, names: dict[str, object]) -> bool:
    return function.__globals__ is names and function.__closure__ is None


def is_plain_tool(thing: object) -> bool:
    """Tells whether a thing is a module, function or class of Python's own that has no memory."""
    tools = [getattr(builtins, name) for name in PLAIN_BUILTINS.split()]
    return any(thing is tool for tool in (*tools, *PLAIN_MODULES, copy.copy, copy.deepcopy))


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """Yields those of some code, and of the functions and comprehensions inside it."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from instructions(constant)


class Reach:
    """All that a function can get at, besides its arguments. It raises NotPlainError if that is not known."""

    def __init__(self, function: FunctionType, names: dict[str, object]) -> None:
        self.names = names
        self.names_read: list[str] = []
        self.bindings: list[object] = []
        self.data: list[object] = []
        self.follow(function)

    def follow(self, function: FunctionType) -> None:
        self.data += [function.__defaults__, function.__kwdefaults__, vars(function)]
        for step in instructions(function.__code__):
            reads_other_attribute = step.opname in ATTRIBUTE_READS and step.argval not in PLAIN_ATTRIBUTES
            if step.opname in ESCAPES or reads_other_attribute:
                raise NotPlainError
            if step.opname == "LOAD_GLOBAL" and step.argval not in self.names_read:
                self.read(step.argval)

    def read(self, name: str) -> None:
        self.names_read.append(name)
        if name not in self.names and not hasattr(builtins, name):
            raise NotPlainError

        thing = self.names.get(name, getattr(builtins, name, None))
        if isinstance(thing, FunctionType) and is_own_function(thing, self.names):
            self.follow(thing)
        elif not is_plain_tool(thing) and not is_our_rule(thing):
            snapshot(thing)
            self.data.append(thing)

    def note_bindings(self) -> None:
        self.bindings = [self.names.get(name) for name in self.names_read]

    def is_as_noted(self) -> bool:
        """Tells whether each name that the function reads still means the same thing."""
        return all(self.names.get(name) is thing for name, thing in zip(self.names_read, self.bindings))


class PlainPickler(pickle.Pickler):
    def reducer_override(self, thing: object) -> NoReturn:
        """Is asked about everything but None, numbers, strings, and Python's own collections."""
        raise NotPlainError


def snapshot(data: object) -> bytes:
    """Writes down plain data exactly: 1 is not True, and three equal rows are not one row three times."""
    written = io.BytesIO()
    PlainPickler(written).dump(data)
    return written.getvalue()


def is_frozen(value: object) -> bool:
    if type(value) is tuple:
        return all(map(is_frozen, value))
    return type(value) in (int, float, bool, str, type(None))


class Memory:
    """The answers that one function has given. stand_in is called in place of that function."""

    def __init__(self, name: str, function: FunctionType, reach: Reach) -> None:
        self.name = name
        self.function: Function = function
        self.reach = reach
        self.answers: dict[bytes, object] = {}
        self.bytes_left = MOST_BYTES_OF_ALL_CALLS

        @functools.wraps(function)
        def stand_in(*arguments: object, **keywords: object) -> object:
            return self.call(arguments, keywords)

        stand_in.__dict__ = vars(function)  # so that an attribute that the file sets on it is seen
        self.stand_in = stand_in

    def call(self, arguments: tuple[object, ...], keywords: dict[str, object]) -> object:
        inputs = (arguments, keywords, self.reach.data)
        before = self.describe(inputs)
        if before is None or len(before) > min(MOST_BYTES_OF_A_CALL, self.bytes_left):
            self.step_aside()
            return self.function(*arguments, **keywords)
        if before in self.answers:
            return copy.copy(self.answers[before])

        answer = self.function(*arguments, **keywords)
        if self.describe(inputs) != before or not self.can_give_again(answer, inputs):
            self.step_aside()
        else:
            self.answers[before] = copy.copy(answer)
            self.bytes_left -= len(before)
        return answer

    def describe(self, inputs: object) -> bytes | None:
        """Returns a snapshot of all that a call depends on, or None if there can be none."""
        try:
            return snapshot(inputs) if self.reach.is_as_noted() else None
        except NotPlainError:
            return None

    def can_give_again(self, answer: object, inputs: object) -> bool:
        """Tells whether a copy of an answer is as good as the answer. A list such as [value, move] must be new."""
        if type(answer) is not list:
            return is_frozen(answer)
        return all(map(is_frozen, answer)) and snapshot((inputs, answer)) == snapshot((inputs, answer[:]))

    def step_aside(self) -> None:
        """Puts the function itself back, so that its calls cost no more than they did."""
        if self.reach.names.get(self.name) is self.stand_in:
            self.reach.names[self.name] = self.function
