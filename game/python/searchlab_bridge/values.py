"""Writes what a function returned as plain data. call.go reads it."""

from __future__ import annotations

import collections
import json
import math
import numbers

from .protocol import Reply
from .showing import brief


def describe(value: object) -> Reply:
    """Gives a value's text, and its data if JSON has a form for it."""
    try:
        data = json.loads(json.dumps(as_data(value)))
    except (TypeError, ValueError, OverflowError, RecursionError):
        return {"text": brief(value)}
    return {"text": brief(value), "data": data}


def as_data(value: object) -> object:
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real) and math.isfinite(value):
        number = float(value)
        return int(number) if number.is_integer() else number
    if isinstance(value, (list, tuple, collections.deque)):
        return [as_data(item) for item in value]
    if isinstance(value, (set, frozenset)):
        return as_data(sorted(value))
    if isinstance(value, dict):
        return {key: as_data(item) for key, item in value.items()}
    raise TypeError("JSON has no form for it")
