"""Notices code that will never return, by measures that do not depend on how busy the machine is."""

from __future__ import annotations

import math
import sys
import threading
import time
from typing import Callable, NoReturn

if sys.platform != "win32":
    import resource

MEMORY = 1 << 30  # bytes. The system enforces this, except on macOS.
TICK = 0.04  # seconds between two looks at the code
FEWEST_IDLE_TICKS, MOST_IDLE_TICKS = 25, 125  # code that uses no processor for so long is waiting
IDLE_PROCESSOR_TIME = 0.002  # less than this is noise in the measurement

LONGEST_SLEEP = 10  # seconds, in one call of time.sleep
LONGEST_SLEEPS = 60  # in all the calls of time.sleep that one call of theirs makes
REAL_SLEEP = 1  # after this many seconds in all, a sleep is counted but not waited for


class Watchdog:
    """Watches the main thread from another, and gives up on it at a limit.

    It does not raise an exception there, since the code may catch everything.
    """

    def __init__(self, give_up: Callable[[str, str], NoReturn]) -> None:
        self.give_up = give_up
        # The main thread holds this while it talks to Searchlab, and so is not watched then.
        self.talking = threading.Lock()
        self.seconds = self.deadline = math.inf
        self.idle_ticks = 0
        self.slept_in_call = self.slept_in_all = 0.0

        self.real_sleep = time.sleep
        setattr(time, "sleep", self.sleep)  # noqa: B010 - mypy does not let a function be replaced
        threading.Thread(target=self.watch, daemon=True).start()

    def allow(self, seconds: float) -> None:
        """Starts the clock for one call, in processor time."""
        self.seconds = seconds
        self.deadline = time.process_time() + seconds
        self.idle_ticks = 0
        self.slept_in_call = 0

        # One long built-in call, such as sum(range(10**12)), lets no other thread run. The system stops that.
        if sys.platform != "win32":
            _, hard = resource.getrlimit(resource.RLIMIT_CPU)
            soft = math.ceil(self.deadline) + 1
            if hard == resource.RLIM_INFINITY or soft < hard:
                resource.setrlimit(resource.RLIMIT_CPU, (soft, hard))

    def sleep(self, seconds: float) -> None:
        """Replaces time.sleep, so that a pause left in for debugging does not hold up thousands of trials."""
        if threading.current_thread() is not threading.main_thread():
            self.real_sleep(seconds)
            return

        self.slept_in_call += seconds
        self.slept_in_all += seconds
        if seconds >= LONGEST_SLEEP or self.slept_in_call > LONGEST_SLEEPS:
            with self.talking:
                self.give_up("asleep", f"it asked time.sleep to wait for {self.slept_in_call:.0f} s")
        if self.slept_in_all <= REAL_SLEEP:
            self.real_sleep(seconds)
            self.idle_ticks = 0

    def watch(self) -> NoReturn:
        last_progress = 0.0
        while True:
            self.real_sleep(TICK)
            with self.talking:
                if time.process_time() > self.deadline:
                    self.give_up("endless", f"it was still running after {self.seconds:.3g} s of processor time")
                if uses_too_much_memory():
                    self.give_up("memory", "it ran out of memory")

                # Ticks are counted, and not seconds: a busy machine delays this thread as it does the other.
                progress = time_of_other_threads()
                if progress - last_progress > IDLE_PROCESSOR_TIME:
                    last_progress = progress
                    self.idle_ticks = 0
                self.idle_ticks += 1
                if self.idle_ticks > min(max(self.seconds / TICK, FEWEST_IDLE_TICKS), MOST_IDLE_TICKS):
                    self.give_up("waiting", "it was waiting, and doing nothing")


def time_of_other_threads() -> float:
    if not hasattr(time, "thread_time"):  # on a Mac before Python 3.10; there Searchlab's own clock ends a wait
        return time.monotonic()
    return time.process_time() - time.thread_time()


def uses_too_much_memory() -> bool:
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > MEMORY
    return False
