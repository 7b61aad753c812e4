"""One of Searchlab's game trees, as an agent of CS188 sees it. tree_game.go explains the messages."""

from __future__ import annotations

import inspect
import operator
import random
import sys
from types import CodeType, FrameType, ModuleType
from typing import Callable

from .fresh_defaults import FreshDefaults
from .names import StandIn, method
from .protocol import Function, Reply, Request, TreeGame
from .showing import Printed, brief

ACTIONS = ["North", "South", "East", "West"]  # of a node's children, in order
STOP = "Stop"
STOPPED = -1  # the node that STOP leads to. It is a loss, and is no part of the tree.
STOP_SCORE = -500.0
MOST_DETAILED_CALLS = 2000


class Recorder:
    """Writes the code's calls into a run as they are made, so that they outlast a failure."""

    def __init__(self, run: Reply, in_full: bool, path: str, printed: Printed) -> None:
        self.run = run
        self.in_full = in_full
        self.path = path
        self.printed = printed
        self.calls: list[Reply] = []
        self.made: set[tuple[str, int, int, int | None]] = set()
        self.expanded_by: dict[GameState, CodeType] = {}  # the function of theirs that generated successors
        run["calls"] = self.calls

    def add(self, kind: str, state: GameState, agent: int | None = None) -> None:
        """Notes a call. One that has been made before is noted again only in full."""
        key = (kind, state._node, state._past, agent)
        in_full = self.in_full and len(self.calls) < MOST_DETAILED_CALLS
        if state._node == STOPPED or (key in self.made and not in_full):
            return

        self.made.add(key)
        call: Reply = {"kind": kind, "state": state._node, "past": state._past, "agent": agent}
        if in_full:
            call.update(self.describe(sys._getframe()))
        self.calls.append(call)

    def note_expansion(self, state: GameState) -> None:
        frame: FrameType | None = sys._getframe()
        while frame and (frame.f_code.co_filename != self.path or is_expression(frame)):
            frame = frame.f_back
        if frame:
            self.expanded_by[state] = frame.f_code

    def describe(self, frame: FrameType | None) -> Reply:
        """Gives the running line of their file, its variables, and what is newly printed."""
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        if not frame:
            return {}

        line = frame.f_lineno
        variables = dict(frame.f_locals)
        while is_expression(frame) and frame.f_back and frame.f_back.f_code.co_filename == self.path:
            frame = frame.f_back
            variables = {**frame.f_locals, **variables}

        shown = [(name, brief(value)) for name, value in variables.items() if is_data(name, value)]
        printed = self.printed.text
        self.printed.text = ""
        return {"line": line, "variables": shown, "printed": printed}

    def watch_returns(self, frame: FrameType, event: str, result: object) -> None:
        """Is a profile function. It notes the value that a function of theirs works out for a state."""
        if event != "return" or frame.f_code.co_filename != self.path or is_expression(frame):
            return
        if frame.f_back and frame.f_back.f_code is Referee.ask.__code__:
            self.run["end"] = self.describe(frame)
            return

        parameters = frame.f_code.co_varnames[: frame.f_code.co_argcount]
        states = [state for state in map(frame.f_locals.get, parameters) if isinstance(state, GameState)]
        if len(states) != 1 or states[0] not in self.expanded_by:
            return

        # Every score is a float. A helper's whole number is more likely that of an agent.
        state = states[0]
        parts = result if isinstance(result, (tuple, list)) else [result]
        numbers = [part for part in parts if isinstance(part, float)]
        if not numbers and frame.f_code is self.expanded_by[state]:
            numbers = [part for part in parts if type(part) is int and part.bit_length() < sys.float_info.max_exp]
        if len(numbers) != 1:
            return

        call: Reply = {"kind": "value", "state": state._node, "past": state._past, "value": repr(float(numbers[0]))}
        is_passed_on = all(self.calls[-1].get(key) == value for key, value in call.items())
        if not is_passed_on and len(self.calls) < MOST_DETAILED_CALLS:
            self.calls.append({**call, **self.describe(frame)})


def is_expression(frame: FrameType) -> bool:
    """Reports whether a frame is that of a lambda or a comprehension."""
    return frame.f_code.co_name.startswith("<")


def is_data(name: str, value: object) -> bool:
    return name.isidentifier() and name != "self" and not callable(value) and not inspect.ismodule(value)


class GameState(StandIn):
    """Has the methods that every edition of the course gives to a search of the game."""

    def __init__(self, game: TreeGame, recorder: Recorder, node: int, past: int, ply: int) -> None:
        self._game = game
        self._recorder = recorder
        self._node = node
        self._past = past  # how many moves have been made below a leaf
        self._ply = ply

    def _identity(self) -> tuple[int, int, int]:
        return self._game["number"], self._node, self._past

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameState) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        name = STOP if self._node == STOPPED else self._game["nodes"][self._node]["name"]
        return name + "'" * self._past

    def __str__(self) -> str:
        """Differs from game to game, since code may keep what it has worked out under this text."""
        return f"{self!r} (game {self._game['number']})"

    def deepCopy(self, memo: object = None) -> GameState:
        return GameState(self._game, self._recorder, self._node, self._past, self._ply)

    __deepcopy__ = deepCopy

    def _score(self) -> float:
        return STOP_SCORE if self._node == STOPPED else float(self._game["nodes"][self._node]["score"])

    def _moves(self) -> dict[str, tuple[int, int]]:
        """Gives the node that each action leads to, and how far that is below a leaf."""
        if self._node == STOPPED:
            return {}

        node = self._game["nodes"][self._node]
        moves = {action: (child, 0) for action, child in zip(ACTIONS, node.get("children", []))}
        if self._past < node.get("goes_on", 0):
            moves = {ACTIONS[0]: (self._node, self._past + 1)}
        if moves and self._game["with_stop"] and self._ply % self._game["agents"] == 0:
            moves[STOP] = (STOPPED, 0)
        return moves

    def getNumAgents(self) -> int:
        return self._game["agents"]

    def isWin(self) -> bool:
        return not self._moves() and self._score() >= 0

    def isLose(self) -> bool:
        return not self._moves() and self._score() < 0

    def getScore(self) -> float:
        self._recorder.add("evaluate", self)
        return self._score()

    def getLegalActions(self, agentIndex: int | None = None) -> list[str]:
        self._recorder.add("actions", self, agent_number(agentIndex))
        return list(self._moves())

    def generateSuccessor(self, agentIndex: int | str | None = None, action: str | None = None) -> GameState:
        if isinstance(agentIndex, str):  # the agent's number is left out
            if action is not None:
                raise TypeError("the agent's number must come before the action")
            return self.generateSuccessor(None, agentIndex)

        moves = self._moves()
        if not isinstance(action, str) or action not in moves:
            raise ValueError(f"{brief(action)} is not a legal action at {self!r}")

        node, past = moves[action]
        successor = GameState(self._game, self._recorder, node, past, self._ply + 1)
        if self._recorder.in_full and node != STOPPED:
            self._recorder.note_expansion(self)
        self._recorder.add("generate", successor, agent_number(agentIndex))
        return successor

    def getLegalPacmanActions(self) -> list[str]:
        return self.getLegalActions(0)

    def generatePacmanSuccessor(self, action: str) -> GameState:
        return self.generateSuccessor(0, action)

    getNextState = generateChild = generateSuccessor
    getPacmanNextState = generatePacmanChild = generatePacmanSuccessor


def agent_number(given: int | None) -> int | None:
    return None if given is None else operator.index(given)


def evaluate(state: GameState) -> float:
    """Is the evaluation function that their agent is given."""
    return state.getScore()


class Referee:
    """Has one of their classes choose an action in some games."""

    def __init__(self, module: ModuleType, request: Request, path: str, printed: Printed) -> None:
        self.agent_class: Function = getattr(module, request["name"])
        self.path = path
        self.printed = printed
        self.agents: dict[tuple[int, int], object] = {}  # as in a real game, each is asked again and again

        self.defaults = FreshDefaults(module) if "renew" in request else None
        if self.defaults and request["renew"] == "call":
            self.defaults.renew_at_each_call()

    def play(self, game: TreeGame, run: Reply) -> None:
        """Fills in a run, as far as their code gets."""
        if self.defaults:
            self.defaults.renew_all()
        random.seed(0)
        self.printed.text = ""
        recorder = Recorder(run, game["in_full"], self.path, self.printed)
        agent = self.agent_for(game)
        choose = method(agent, "getAction")
        if not choose:
            raise NotImplementedError

        if game["in_full"]:
            sys.setprofile(recorder.watch_returns)
        try:
            action = self.ask(choose, GameState(game, recorder, 0, 0, 0))
        finally:
            sys.setprofile(None)

        run["returned"] = brief(action)
        if isinstance(action, str):
            run["action"] = action[:100]

    @staticmethod
    def ask(choose: Callable[[GameState], object], start: GameState) -> object:
        """Has a frame of its own, by which the recorder knows the last return of their code."""
        return choose(start)

    def agent_for(self, game: TreeGame) -> object:
        key = (game["agents"], game["depth"])
        if key not in self.agents:
            self.agents[key] = self.new_agent(game["depth"])
        return self.agents[key]

    def new_agent(self, depth: int) -> object:
        parameters = inspect.signature(self.agent_class).parameters.values()
        if any(p.name == "depth" or p.kind == p.VAR_KEYWORD for p in parameters):
            agent = self.agent_class(depth=str(depth))  # as the course's command line gives it
        else:
            agent = self.agent_class()
            vars(agent).update(depth=depth)

        vars(agent).update(evaluationFunction=evaluate, evaluation_function=evaluate)
        return agent
