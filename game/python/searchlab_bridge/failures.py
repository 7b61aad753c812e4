"""Says why the user's code did not return, and where. transcript/failure.go lists the kinds."""

from __future__ import annotations

import os
import re
import traceback
from types import FrameType
from typing import Iterable

from .names import Lacking, plain
from .protocol import Reply

PYTHON_2_SYNTAX = re.compile(
    r"""\b(print|exec)(\s+[^\s(=]|["'])  # print "hello"
    | ^\s*(except\b[^(\n]*|except\s*\(.*\)\s*|raise\ \w+\s*),  # except Error, e
    | <> | \b\d+L\b | `.+` | \b0\d+\b | \bur["']
    | \blambda\s*\( | \bdef\ \w+\((.*,\s*)?\(  # a tuple as a parameter
    """,
    re.VERBOSE | re.MULTILINE,
)
PYTHON_2_NAMES = re.compile(
    r"name '(xrange|raw_input|unicode|basestring|long|cmp|reduce)' is not defined"
    r"|has no attribute '(has_key|iteritems|iterkeys|itervalues|maxint)'"
    r"|compared by __cmp__"
    r"|No module named '(Queue|sets|cPickle|cStringIO|StringIO|Tkinter)'"
)
LONGEST_MESSAGE = 300


class TooManyCalls(BaseException):
    """Ends a search that keeps asking for successors. Its `except Exception` does not catch this."""


class Unsuitable(Exception):
    """Says why Searchlab cannot use code that may well be right."""


def is_python_2(error: BaseException) -> bool:
    """Reports whether an error is one that code for Python 2 meets in Python 3."""
    if isinstance(error, TabError):
        return True
    if isinstance(error, SyntaxError):
        return bool(PYTHON_2_SYNTAX.search(error.text or ""))
    return isinstance(error, (NameError, AttributeError, ImportError)) and bool(PYTHON_2_NAMES.search(str(error)))


def failure_at(frames: Iterable[tuple[FrameType, int]], path: str, kind: str, text: str) -> Reply:
    """Places a failure at the user's own line: in their file if it can, or else in one beside it.

    The frames go from the outermost call inwards.
    """
    places = [(frame.f_code.co_filename, line) for frame, line in frames]
    beside = [place for place in places if place[0].startswith(os.path.dirname(path) + os.sep)]
    in_file = [place for place in beside if place[0] == path]
    file, line = (in_file or beside or [(path, 0)])[-1]
    return failure(file, line, path, kind, text)


def failure(file: str, line: int, path: str, kind: str, text: str) -> Reply:
    place = os.path.basename(file) + (f":{line}" if line else "")
    text = text.replace(os.path.dirname(path) + os.sep, "")  # the private copy's folder means nothing to a reader
    return {"kind": kind, "text": f"{place}: {text[:LONGEST_MESSAGE]}", "line": line if file == path else 0}


def describe(error: BaseException, path: str, among_python_2: bool) -> Reply:
    """Describes an exception. `among_python_2` says that the files beside the user's are Python 2."""
    if isinstance(error, SyntaxError):
        kind, text = "crash", f"{type(error).__name__}: {error.msg}"
        if is_python_2(error):
            kind, text = "python-2", "this is Python 2, and Searchlab runs Python 3. " + text
        return failure(error.filename or path, error.lineno or 0, path, kind, text)

    frames = list(traceback.walk_tb(error.__traceback__))
    if isinstance(error, NotImplementedError) or any(is_outline(frame) for frame, _ in frames):
        unwritten = failure_at(frames, path, "unwritten", "it came to a part that is not written yet")
        their_frames = [frame for frame, _ in frames if is_theirs(frame, path) and not is_outline(frame)]
        if their_frames and their_frames[-1].f_code.co_filename != path:
            other = their_frames[-1].f_code
            text = f"it needs {other.co_name} in {os.path.basename(other.co_filename)}, which is not written yet"
            return failure_at(frames, path, "lacking", text)
        return unwritten
    if isinstance(error, KeyError) and frames and frames[-1][0].f_globals.get("__name__") in ("os", "getpass"):
        text = f"it asks about the user or the environment, which it cannot see here. KeyError: {error}"
        return failure_at(frames, path, "lacking", text)
    return failure_at(frames, path, *classify(error, among_python_2))


def is_outline(frame: FrameType) -> bool:
    """Reports whether a frame is the course's way to say "write this"."""
    return plain(frame.f_code.co_name) == "raisenotdefined"


def is_theirs(frame: FrameType, path: str) -> bool:
    return frame.f_code.co_filename.startswith(os.path.dirname(path) + os.sep)


def classify(error: BaseException, among_python_2: bool) -> tuple[str, str]:
    """Returns the kind of an exception, and a phrase for it."""
    try:
        message = f"{type(error).__name__}: {error}".rstrip(": ")
    except Exception:  # noqa: BLE001 - its own __str__ may be at fault too
        message = type(error).__name__

    # Python 2 could compare and index much that Python 3 cannot.
    if is_python_2(error) or (among_python_2 and isinstance(error, TypeError)):
        return "python-2", "this needs Python 2, and Searchlab runs Python 3. " + message
    if isinstance(error, Unsuitable):
        return "lacking", str(error)
    if isinstance(error, Lacking):
        return "lacking", f"it asks for {error}, which Searchlab does not have"
    if isinstance(error, ImportError):
        return "lacking", "it imports something that is not here. " + re.sub(r" \(.*\)$", "", message)
    if isinstance(error, OSError):
        return "lacking", "it needs a file or a right that it does not have here. " + message
    if isinstance(error, TooManyCalls):
        return "too-many-calls", str(error)
    if isinstance(error, MemoryError):
        return "memory", "it ran out of memory"
    if isinstance(error, RecursionError):
        return "recursion", "RecursionError: its calls went too deep"
    if isinstance(error, SystemExit):
        return "exit", "it called sys.exit"
    return "crash", message
