"""What the bridge needs when Python is a process: pipes, and a thread that watches the code."""

from __future__ import annotations

import math
import os
import sys
import threading
import time
from typing import NoReturn

from .watchdog import GiveUp, Watchdog

if sys.platform != "win32":
    import resource

MEMORY = 1 << 30  # bytes. The system enforces this, except on macOS.
TICK = 0.04  # seconds between two looks at the code
FEWEST_IDLE_TICKS, MOST_IDLE_TICKS = 25, 125  # code that uses no processor for so long is waiting
IDLE_PROCESSOR_TIME = 0.002  # less than this is noise in the measurement


class Pipes:
    """Takes over the standard input and output."""

    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        for descriptor in range(3):  # nothing that they print or read can touch the conversation
            os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)

    def read(self) -> str:
        return self.requests.readline().decode()

    def write(self, line: str) -> None:
        self.replies.write(line.encode() + b"\n")
        self.replies.flush()


class ThreadWatchdog(Watchdog):
    """Watches the main thread from another."""

    def __init__(self, give_up: GiveUp) -> None:
        super().__init__(give_up)
        self.system_limit = 0  # seconds of processor time
        threading.Thread(target=self.watch, daemon=True).start()

    def allow(self, seconds: float) -> None:
        super().allow(seconds)

        # One long built-in call, such as sum(range(10**12)), lets no other thread run. The system stops that.
        soft = math.ceil(self.deadline) + 1
        if sys.platform != "win32" and soft != self.system_limit:
            self.system_limit = soft
            _, hard = resource.getrlimit(resource.RLIMIT_CPU)
            if hard == resource.RLIM_INFINITY or soft < hard:
                resource.setrlimit(resource.RLIMIT_CPU, (soft, hard))

    def watch(self) -> NoReturn:
        last_progress = 0.0
        while True:
            self.real_sleep(TICK)
            with self.talking:
                self.check_deadline()
                if uses_too_much_memory():
                    self.give_up("memory", "it ran out of memory")

                # Ticks are counted, and not seconds: a busy machine delays this thread as it does the other.
                progress = time_of_other_threads()
                if progress - last_progress > IDLE_PROCESSOR_TIME:
                    last_progress = progress
                    self.idle_ticks = 0
                self.idle_ticks += 1
                if self.idle_ticks > min(max(self.seconds / TICK, FEWEST_IDLE_TICKS), MOST_IDLE_TICKS):
                    self.give_up_waiting()


def time_of_other_threads() -> float:
    if not hasattr(time, "thread_time"):  # on a Mac before Python 3.10; there Searchlab's own clock ends a wait
        return time.monotonic()
    return time.process_time() - time.thread_time()


def uses_too_much_memory() -> bool:
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > MEMORY
    return False
