"""Keeps what the user's code prints and holds, in a form that is short enough to show."""

from __future__ import annotations

import io
import os
import reprlib

from .names import method

KEPT_OUTPUT = 600  # characters


class Printed(io.TextIOWrapper):
    """Stands in for standard output, and keeps the end of what is written."""

    def __init__(self) -> None:
        super().__init__(open(os.devnull, "wb"), encoding="utf-8")  # noqa: SIM115
        self.text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text[-KEPT_OUTPUT:])[-KEPT_OUTPUT:]
        return len(text)


class Brief(reprlib.Repr):
    """Writes a value in a line, and looks inside objects that do not describe themselves."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 6
        self.maxdict = 6
        self.maxtuple = 16
        self.maxother = 60
        self.maxstring = 60

    def repr_instance(self, x: object, level: int) -> str:
        list_cells = method(x, "asList")
        if list_cells:
            return self.repr1(list_cells(), level)

        fields = [value for name, value in getattr(x, "__dict__", {}).items() if name != "count"]
        if fields and " at 0x" in repr(x):
            return self.repr1(fields[0] if len(fields) == 1 else tuple(fields), level - 1)
        return super().repr_instance(x, level)


def brief(value: object) -> str:
    return Brief().repr(value)
