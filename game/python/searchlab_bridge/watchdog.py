"""Notices code that will never return, by measures that do not depend on how busy the machine is."""

from __future__ import annotations

import math
import threading
import time
from typing import Callable, NoReturn

GiveUp = Callable[[str, str], NoReturn]  # takes the kind of a failure, and a phrase for it

LONGEST_SLEEP = 10  # seconds, in one call of time.sleep
LONGEST_SLEEPS = 60  # in all the calls of time.sleep that one call of theirs makes
REAL_SLEEP = 1  # after this many seconds in all, a sleep is counted but not waited for


class Watchdog:
    """Holds the limits of a call, and gives up on the code at one. A subclass looks at the code as it runs.

    It does not raise an exception in the code, since the code may catch everything.
    """

    def __init__(self, give_up: GiveUp) -> None:
        self.give_up = give_up
        # The main thread holds this while it talks to Searchlab, and so is not watched then.
        self.talking = threading.Lock()
        self.seconds = self.deadline = math.inf
        self.idle_ticks = 0
        self.slept_in_call = self.slept_in_all = 0.0

        self.real_sleep = time.sleep
        setattr(time, "sleep", self.sleep)  # noqa: B010 - mypy does not let a function be replaced

    def allow(self, seconds: float) -> None:
        """Starts the clock for one call, in processor time."""
        self.seconds = seconds
        self.deadline = time.process_time() + seconds
        self.idle_ticks = 0
        self.slept_in_call = 0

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

    def check_deadline(self) -> None:
        if time.process_time() > self.deadline:
            self.give_up("endless", f"it was still running after {self.seconds:.3g} s of processor time")

    def give_up_waiting(self) -> NoReturn:
        self.give_up("waiting", "it was waiting, and doing nothing")
