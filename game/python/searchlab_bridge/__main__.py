"""Starts the bridge in a process."""

import gc

from .bridge import Bridge
from .in_process import Pipes, ThreadWatchdog

gc.freeze()  # so that no collection goes through all that has been imported
Bridge(Pipes(), ThreadWatchdog).serve()
