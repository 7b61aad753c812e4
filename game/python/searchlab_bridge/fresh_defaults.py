"""Gives a file's functions new copies of their default arguments, to learn whether the old ones were at fault."""

from __future__ import annotations

import copy
import functools
from types import FunctionType, ModuleType

from .protocol import Function


class FreshDefaults:
    """Remembers each default list, dict and set as it is now, so make it before any function is called."""

    def __init__(self, module: ModuleType) -> None:
        classes = [thing for thing in vars(module).values() if isinstance(thing, type)]
        owners: list[object] = [module, *(kind for kind in classes if kind.__module__ == module.__name__)]
        self.places = [
            (owner, name, thing)
            for owner in owners
            for name, thing in vars(owner).items()
            if isinstance(thing, FunctionType) and thing.__module__ == module.__name__ and can_keep(thing)
        ]
        if not self.places:
            raise LookupError("no default argument of this file can keep a value")

        self.originals = {
            function: copy.deepcopy((function.__defaults__, function.__kwdefaults__)) for _, _, function in self.places
        }

    def renew(self, function: FunctionType) -> None:
        function.__defaults__, function.__kwdefaults__ = copy.deepcopy(self.originals[function])

    def renew_all(self) -> None:
        for function in self.originals:
            self.renew(function)

    def renew_at_each_call(self) -> None:
        for owner, name, function in self.places:
            setattr(owner, name, self.renewing(function))

    def renewing(self, function: FunctionType) -> Function:
        @functools.wraps(function)
        def call(*arguments: object, **keywords: object) -> object:
            self.renew(function)
            return function(*arguments, **keywords)

        return call


def can_keep(function: FunctionType) -> bool:
    defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    return any(isinstance(value, (list, dict, set)) for value in defaults)
