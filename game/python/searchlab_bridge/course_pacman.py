"""Stands in for CS188's pacman.py, as far as a search problem needs it: a board with no ghosts."""

from __future__ import annotations

import copy

from .course_game import AgentState, Configuration, Directions, Grid, open_moves
from .course_layout import Layout
from .names import StandIn
from .protocol import Cell

MOVE_COST, PELLET_SCORE, WIN_SCORE = 1, 10, 500


class GameStateData(StandIn):
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.food = layout.food.copy()
        self.capsules = list(layout.capsules)
        self.score = 0
        self.agentStates = [player_at(cell, Directions.STOP) for is_player, cell in layout.agentPositions if is_player]


def player_at(cell: Cell, direction: str) -> AgentState:
    return AgentState(Configuration(cell, direction), True)


class GameState(StandIn):
    def initialize(self, layout: Layout, numGhostAgents: int = 0) -> None:
        self.data = GameStateData(layout)

    def deepCopy(self) -> GameState:
        return copy.deepcopy(self)

    # The board.

    def getWalls(self) -> Grid:
        return self.data.layout.walls

    def hasWall(self, x: int, y: int) -> bool:
        return self.getWalls()[x][y]

    def getFood(self) -> Grid:
        return self.data.food

    def hasFood(self, x: int, y: int) -> bool:
        return self.data.food[x][y]

    def getNumFood(self) -> int:
        return self.data.food.count()

    def getCapsules(self) -> list[Cell]:
        return self.data.capsules

    # Who is on it.

    def getNumAgents(self) -> int:
        return 1

    def getPacmanState(self) -> AgentState:
        return self.data.agentStates[0]

    def getPacmanPosition(self) -> tuple[float, float]:
        return self.getPacmanState().getPosition()

    def getGhostStates(self) -> list[AgentState]:
        return []

    def getGhostPositions(self) -> list[Cell]:
        return []

    # The game.

    def getScore(self) -> float:
        return float(self.data.score)

    def isWin(self) -> bool:
        return self.getNumFood() == 0

    def isLose(self) -> bool:
        return False

    def getLegalPacmanActions(self) -> list[str]:
        return [] if self.isWin() else list(open_moves(self.getPacmanPosition(), self.getWalls()))

    def getLegalActions(self, agentIndex: int = 0) -> list[str]:
        return self.getLegalPacmanActions()

    def generatePacmanSuccessor(self, action: str) -> GameState:
        x, y = open_moves(self.getPacmanPosition(), self.getWalls())[action]
        after = GameState()
        after.data = copy.copy(self.data)
        after.data.agentStates = [player_at((x, y), action)]
        after.data.capsules = [cell for cell in self.data.capsules if cell != (x, y)]
        after.data.score -= MOVE_COST

        if self.hasFood(x, y):
            after.data.food = self.data.food.copy()
            after.data.food[x][y] = False
            after.data.score += PELLET_SCORE + (WIN_SCORE if after.isWin() else 0)
        return after

    def generateSuccessor(self, agentIndex: int, action: str) -> GameState:
        return self.generatePacmanSuccessor(action)

    getNextState = generateChild = generateSuccessor
    getPacmanNextState = generatePacmanChild = generatePacmanSuccessor
