"""Starts the bridge."""

from .bridge import Bridge

Bridge().serve()
