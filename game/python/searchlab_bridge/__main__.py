"""Starts the bridge in a process."""

from .bridge import Bridge
from .in_process import Pipes, ThreadWatchdog

Bridge(Pipes(), ThreadWatchdog).serve()
