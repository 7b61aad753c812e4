"""Stands in for CS188's game.py."""

from __future__ import annotations

from typing import ClassVar, Iterable, Tuple

from .names import StandIn
from .protocol import Cell

Vector = Tuple[float, float]


class Agent:
    """Is no StandIn: it lacks nothing, so a name that a subclass lacks is that class's own fault."""

    def __init__(self, index: int = 0) -> None:
        self.index = index

    def getAction(self, state: object) -> str:
        raise NotImplementedError


class Directions(StandIn):
    NORTH, SOUTH, EAST, WEST, STOP = "North", "South", "East", "West", "Stop"
    REVERSE: ClassVar[dict[str, str]] = dict(zip((NORTH, SOUTH, EAST, WEST, STOP), (SOUTH, NORTH, WEST, EAST, STOP)))
    LEFT: ClassVar[dict[str, str]] = dict(zip(REVERSE, (WEST, EAST, NORTH, SOUTH, STOP)))
    RIGHT: ClassVar[dict[str, str]] = dict(zip(REVERSE, (EAST, WEST, SOUTH, NORTH, STOP)))


class Grid(StandIn):
    """A true or false for each cell, read as grid[x][y] with y from the bottom."""

    def __init__(self, width: int, height: int, initialValue: bool = False) -> None:
        self.width = width
        self.height = height
        self.data = [[initialValue] * height for _ in range(width)]

    def __getitem__(self, x: int) -> list[bool]:
        return self.data[x]

    def __setitem__(self, x: int, column: list[bool]) -> None:
        self.data[x] = column

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self.data == other.data

    def __hash__(self) -> int:
        return hash(tuple(tuple(column) for column in self.data))

    def __str__(self) -> str:
        rows = ["".join("T" if cell else "F" for cell in row) for row in zip(*self.data)]
        return "\n".join(reversed(rows))

    def shallowCopy(self) -> Grid:
        twin = Grid(0, self.height)
        twin.width = self.width
        twin.data = self.data
        return twin

    def copy(self) -> Grid:
        twin = self.shallowCopy()
        twin.data = [list(column) for column in self.data]
        return twin

    deepCopy = copy

    def count(self, item: bool = True) -> int:
        return sum(column.count(item) for column in self.data)

    def asList(self, key: bool = True) -> list[Cell]:
        return [(x, y) for x, column in enumerate(self.data) for y, cell in enumerate(column) if cell == key]

    def packBits(self) -> tuple[int, int, int]:
        """Returns numbers that are equal just when two grids are."""
        return self.width, self.height, sum(1 << (x * self.height + y) for x, y in self.asList())


def grid_of(board: list[str], cells: Iterable[Cell]) -> Grid:
    """Returns a grid as large as a board, which is true at some cells."""
    grid = Grid(len(board[0]), len(board))
    for x, y in cells:
        grid.data[x][y] = True
    return grid


def cells_marked(board: list[str], marks: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(reversed(board)) for x, mark in enumerate(row) if mark in marks]


class Configuration(StandIn):
    """Where an agent is, and which way it faces."""

    def __init__(self, pos: Vector, direction: str) -> None:
        self.pos = pos
        self.direction = direction

    def getPosition(self) -> Vector:
        return self.pos

    def getDirection(self) -> str:
        return self.direction


class AgentState(StandIn):
    def __init__(self, startConfiguration: Configuration, isPacman: bool) -> None:
        self.start = self.configuration = startConfiguration
        self.isPacman = isPacman
        self.scaredTimer = 0

    def getPosition(self) -> Vector:
        return self.configuration.pos

    def getDirection(self) -> str:
        return self.configuration.direction


class Actions(StandIn):
    _directions: ClassVar[dict[str, Cell]] = dict(zip(Directions.REVERSE, [(0, 1), (0, -1), (1, 0), (-1, 0), (0, 0)]))
    _directionsAsList: ClassVar[list[tuple[str, Cell]]] = list(_directions.items())

    @staticmethod
    def reverseDirection(action: str) -> str:
        return Directions.REVERSE.get(action, action)

    @staticmethod
    def directionToVector(direction: str, speed: float = 1.0) -> Vector:
        dx, dy = Actions._directions[direction]
        return dx * speed, dy * speed

    @staticmethod
    def vectorToDirection(vector: Vector) -> str:
        """Names the way that a vector points. North and South come before East and West."""
        x, y = vector
        ways = [name for name, (dx, dy) in Actions._directionsAsList if dx * x + dy * y > 0]
        return ways[0] if ways else Directions.STOP

    @staticmethod
    def getSuccessor(position: Vector, action: str) -> Vector:
        dx, dy = Actions.directionToVector(action)
        return position[0] + dx, position[1] + dy

    @staticmethod
    def getLegalNeighbors(position: Vector, walls: Grid) -> list[Cell]:
        """Lists the open cells beside a position, and the position itself."""
        return list(open_moves(position, walls).values())

    @staticmethod
    def getPossibleActions(config: Configuration, walls: Grid) -> list[str]:
        return list(open_moves(config.pos, walls))


def open_moves(position: Vector, walls: Grid) -> dict[str, Cell]:
    moves = {}
    for name, (dx, dy) in Actions._directionsAsList:
        x, y = round(position[0]) + dx, round(position[1]) + dy
        if 0 <= x < walls.width and 0 <= y < walls.height and not walls[x][y]:
            moves[name] = (x, y)
    return moves
