"""Answers Searchlab's requests, one at a time. Each `op` is a method of Bridge."""

from __future__ import annotations

import collections
import itertools
import json
import math
import os
import random
import sys
import threading
import time
import traceback
from types import ModuleType
from typing import Iterable, Iterator, NoReturn, TypeVar, cast

from . import (
    aima,
    contents,
    course_aima,
    degrees,
    failures,
    our_game,
    our_problem,
    remembering,
    tictactoe,
    values,
)
from .names import Lacking
from .protocol import Channel, Function, Page, Reply, Request
from .showing import Printed, brief
from .stand_ins import StandIns, is_installed
from .their_problem import TheirProblem, game_on, made_alone
from .watchdog import Watchdog

BATCH_SECONDS = 0.25  # of processor time, after which no further call of a batch is begun
RESERVE = 8 << 20  # bytes that are set aside, so that running out of memory can still be reported

Call = TypeVar("Call")


class Bridge:
    def __init__(self, channel: Channel, watchdog: type[Watchdog]) -> None:
        self.channel = channel
        self.printed = sys.stdout = sys.stderr = Printed()

        self.reply: Reply = {}
        self.reserve = bytes(RESERVE)
        self.module = ModuleType("yours")
        self.path = ""
        self.source = b""
        self.earlier_modules: set[str] = set()  # those that were there before the file ran
        self.stand_ins = StandIns(os.getcwd())
        self.ours: our_problem.problem | None = None
        self.theirs: TheirProblem | None = None
        self.kept: list[our_problem.States] = []  # the problems of every batch so far
        self.is_remembering = False
        self.watchdog = watchdog(self.give_up)

    # The conversation.

    def serve(self) -> NoReturn:
        while True:
            self.answer(self.exchange(self.reply))

    def answer(self, request: Request) -> None:
        """Carries out a request, and leaves what came of it in self.reply."""
        self.reply = {}
        self.printed.text = Lacking.latest = ""
        try:
            self.watchdog.allow(request["seconds"])
            getattr(self, request["op"])(request)
        except BaseException as error:  # noqa: BLE001 - whatever it is, the user is told
            self.reserve = b""
            self.reply["failure"] = self.failure_of(error)
        self.sign_reply()

    def failure_of(self, error: BaseException) -> Reply:
        return failures.describe(error, self.path, bool(self.stand_ins.python_2))

    def sign_reply(self) -> None:
        """Adds what every reply holds."""
        self.reply.update(
            printed=self.printed.text,
            lacked=Lacking.latest,
            spent=time.process_time(),
            slept=self.watchdog.slept_in_all > 0,
            absent=self.stand_ins.absent,
            python_2=self.stand_ins.python_2,
        )

    def send(self, reply: Reply) -> None:
        self.channel.write(json.dumps(reply))

    def exchange(self, reply: Reply) -> Request:
        with self.watchdog.talking:
            self.send(reply)
            line = self.channel.read()
            if not line:
                os._exit(0)
            request = cast(Request, json.loads(line))
            self.watchdog.idle_ticks = 0
            if "more" not in reply:  # the last call's limit has ended with it
                self.watchdog.deadline = math.inf
        return request

    def ask(self, state: int) -> Page:
        return self.exchange({"more": state})

    def give_up(self, kind: str, text: str) -> NoReturn:
        """Replies on behalf of code that is still running, and ends Python."""
        try:
            running = sys._current_frames()[threading.main_thread().ident or 0]
            frames = reversed(list(traceback.walk_stack(running)))
            self.reply["failure"] = failures.failure_at(frames, self.path, kind, text)
            self.sign_reply()
            self.send(self.reply)
        finally:
            os._exit(0)

    def function(self, name: str) -> Function:
        return cast(Function, getattr(self.module, name))

    def for_a_moment(self, calls: Iterable[Call], seconds: float) -> Iterator[Call]:
        """Gives the calls of a batch, with some seconds for each, until it is time to answer."""
        answer_by = time.process_time() + BATCH_SECONDS
        for call in calls:
            Lacking.latest = ""
            self.watchdog.allow(seconds)
            yield call
            if time.process_time() > answer_by:
                return

    # The requests.

    def load(self, request: Request) -> None:
        """Runs the file, and says what each of its functions and classes is."""
        self.path = os.path.join(self.stand_ins.folder, request["file"])
        with open(self.path, "rb") as file:
            self.source = file.read()
        self.reply["contents"] = contents.of_source(self.source)

        # The folder joins the path only now, since it may hold a queue.py or a random.py.
        sys.path.insert(0, os.path.dirname(self.path))
        sys.meta_path.insert(0, self.stand_ins)
        course_aima.stand_in_for(self.source, self.stand_ins.absent)
        tictactoe.quicken_deepcopy()
        self.earlier_modules = set(sys.modules)

        self.run_file()
        self.reply["contents"] = contents.of_module(self.module)

    def reload(self, request: Request) -> None:
        """Runs the file again, after forgetting it and the modules that came with it."""
        for name in set(sys.modules) - self.earlier_modules:
            if not is_installed(sys.modules[name], self.stand_ins.folder):
                del sys.modules[name]
        self.stand_ins.start_again()
        self.watchdog.slept_in_all = 0
        self.is_remembering = False

        self.run_file()

    def run_file(self) -> None:
        # A file beside it may import it back, and must then get this same module.
        name = os.path.splitext(os.path.basename(self.path))[0]
        self.module = ModuleType("yours" if name in sys.modules else name)
        self.module.__file__ = self.path
        sys.modules[self.module.__name__] = self.module

        sys.argv = [self.path]
        random.seed(0)
        exec(compile(self.source, self.path, "exec", dont_inherit=True), vars(self.module))  # noqa: S102

    def call(self, request: Request) -> None:
        """Calls any function on plain data."""
        random.seed(0)
        answer = self.function(request["name"])(*request.get("arguments", []))
        self.reply["value"] = values.describe(answer)

    def new_problem(self, request: Request, reply: Reply) -> our_problem.problem:
        return self.problem_of(our_problem.States(request, self.ask), request, reply)

    def problem_of(self, states: our_problem.States, request: Request, reply: Reply) -> our_problem.problem:
        return our_problem.problem(states, our_problem.Recorder(request, reply, self.path, self.printed))

    def search(self, request: Request) -> None:
        """Runs their search on our problem."""
        self.run_search(request, self.new_problem(request, self.reply), self.reply)

    def search_each(self, request: Request) -> None:
        """Runs their search on one problem after another. The limit on time is for each."""
        self.kept += [our_problem.States(page, self.ask) for page in request.get("new_problems", [])]

        runs: list[Reply] = []
        self.reply["runs"] = runs
        for place in self.for_a_moment(request["problems"], request["seconds"]):
            run: Reply = {}
            runs.append(run)
            try:
                self.run_search(request, self.problem_of(self.kept[place], request, run), run)
            except (Exception, failures.TooManyCalls) as error:
                if not request.get("past_failures") or isinstance(error, (MemoryError, RecursionError)):
                    raise
                run["failure"] = self.failure_of(error)
            if Lacking.latest:
                break

    def trace(self, request: Request) -> None:
        """Runs their search on our problem, and watches it closely."""
        # This is imported only now, since right code is never traced.
        from .tracing import Tracer, filled_defaults

        states = our_problem.States(request, self.ask)
        tracer = Tracer(request, self.reply, self.path, self.printed, states)
        with tracer.watching():
            self.run_search(request, our_problem.problem(states, tracer), self.reply)
        self.reply["defaults"] = filled_defaults(self.module, states)

    def run_search(self, request: Request, problem: our_problem.problem, reply: Reply) -> None:
        search = self.function(request["name"])
        random.seed(0)
        result = search(problem, problem._states.estimate) if request.get("informed") else search(problem)

        if isinstance(result, (list, tuple, collections.deque)):
            reply["plan"] = [action if isinstance(action, str) else brief(action) for action in result]
            reply["plan_is_list"] = isinstance(result, list)
        else:
            reply["returned"] = brief(result)

    def pose(self, request: Request) -> None:
        """Sets the problem for `expand` and `estimate`: a class of theirs if one is named, or else ours."""
        self.ours = self.theirs = None
        if not request.get("name"):
            self.ours = self.new_problem(request, self.reply)
        elif request.get("board"):
            self.theirs = TheirProblem(self.function(request["name"])(game_on(request["board"])))
        else:
            self.theirs = TheirProblem(made_alone(getattr(self.module, request["name"])))

    def expand(self, request: Request) -> None:
        """Lists the successors of some states of their problem, in the order of their numbers."""
        assert self.theirs
        listings: list[Page] = []
        self.reply["listings"] = listings
        numbers = self.theirs.numbers_from(request.get("state", 0), request.get("past_goals", False))
        for number in self.for_a_moment(itertools.islice(numbers, request["count"]), request["seconds"]):
            listings.append(self.theirs.page(number))

    def estimate(self, request: Request) -> None:
        """Gives their heuristic some states of the problem that was posed, in the order of their numbers."""
        if self.theirs:
            states, problem = self.theirs.values, self.theirs.problem
        else:
            assert self.ours
            self.ours._states.read(request)
            states, problem = self.ours._states.values, self.ours

        estimates: list[float] = []
        self.reply["h"] = estimates
        first = request.get("state", 0)
        for state in self.for_a_moment(states[first : first + request["count"]], request["seconds"]):
            estimates.append(self.estimate_one(request["name"], state, problem))

    def estimate_one(self, name: str, state: object, problem: object) -> float:
        heuristic = self.function(name)
        h = problem.estimate(heuristic, state) if isinstance(problem, aima.Adapter) else heuristic(state, problem)
        if not hasattr(h, "__float__") or not math.isfinite(cast(float, h)):
            raise ValueError(f"{name} gives {brief(h)} at {brief(state)}, and not a finite number")
        return float(cast(float, h))

    def find_paths(self, request: Request) -> None:
        """Runs degrees.py's shortest_path on some trials. The limit on time is for each."""
        outcomes: list[Reply] = []
        self.reply["path_outcomes"] = outcomes
        examiner = degrees.Examiner(self.module, request["name"], self.printed)
        for trial in request["path_trials"]:
            self.watchdog.allow(request["seconds"])
            outcomes.append({})
            examiner.run(trial, outcomes[-1])

    def play(self, request: Request) -> None:
        """Calls one of tic-tac-toe's functions on some boards. The limit on time is for each."""
        answers: list[tictactoe.Answer] = []
        self.reply["answers"] = answers
        examiner = tictactoe.Examiner(self.module, request["name"], request.get("replace", []))
        if request["name"] == "minimax" and not self.is_remembering:
            self.is_remembering = True
            remembering.remember_recursive_functions(self.module, self.source)

        for case in request["cases"]:
            if request["name"] == "minimax":
                random.seed(case["board"])  # so that a board gets one answer, whatever was asked before it
            self.watchdog.allow(request["seconds"])
            answers.append(examiner.answer(case))

    def play_trees(self, request: Request) -> None:
        """Has an agent of theirs choose an action in some games. The limit on time is for each."""
        runs: list[Reply] = []
        self.reply["tree_runs"] = runs
        referee = our_game.Referee(self.module, request, self.path, self.printed)
        for game in request["games"]:
            self.watchdog.allow(request["seconds"])
            runs.append({})
            referee.play(game, runs[-1])
