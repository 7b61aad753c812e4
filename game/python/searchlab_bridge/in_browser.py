"""What the bridge needs in a browser's worker, which has no threads and cannot wait for a message.

scenes/web/site/python/worker.js is the other half.
"""

from __future__ import annotations

import json
import math
import os
import signal
import sys
import threading
import time
from typing import Callable, NoReturn, Protocol

from .bridge import Bridge
from .names import Lacking
from .protocol import Channel
from .watchdog import GiveUp, Watchdog


class Worker(Channel, Protocol):
    def clock(self) -> float:
        """Returns the seconds for which Python has run."""

    def signal_often(self, number: int) -> None:
        """Sends a signal several times in each second that Python runs."""


class SignalWatchdog(Watchdog):
    """Looks at the code whenever a signal interrupts it."""

    def __init__(self, give_up: GiveUp) -> None:
        super().__init__(give_up)
        signal.signal(signal.SIGUSR1, self.look)

        # Queues and events all wait in this method.
        setattr(threading.Condition, "wait", self.wait)  # noqa: B010 - mypy does not let a method be replaced
        setattr(threading.Thread, "start", refuse_thread)  # noqa: B010

    def look(self, *_: object) -> None:
        if not self.talking.locked():
            self.check_deadline()

    def wait(self, timeout: float | None = None) -> bool:
        """Replaces a wait for another thread. There is none, so only a timeout can end it."""
        if timeout is None or timeout > self.seconds:
            self.give_up_waiting()
        self.real_sleep(max(timeout, 0))
        return False


def refuse_thread(_: threading.Thread) -> NoReturn:
    raise Lacking("threading", "Thread in a browser")


def start(worker: Worker, folder: str) -> Callable[[str], None]:
    """Starts the bridge in a folder, and returns a function that answers one request."""
    os.chdir(folder)
    sys.path[:] = [place for place in sys.path if place]  # the bridge adds the folder when it is time
    sys.dont_write_bytecode = True
    home = os.environ["HOME"]
    os.environ.clear()
    os.environ.update(HOME=home, TMPDIR=home)
    setattr(time, "process_time", worker.clock)  # noqa: B010

    bridge = Bridge(worker, SignalWatchdog)
    worker.signal_often(int(signal.SIGUSR1))

    def answer(line: str) -> None:
        bridge.answer(json.loads(line))
        bridge.watchdog.deadline = math.inf
        bridge.send(bridge.reply)

    bridge.send(bridge.reply)  # which says that it is ready
    return answer
