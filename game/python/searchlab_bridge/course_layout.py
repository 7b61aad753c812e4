"""Stands in for CS188's layout.py."""

from __future__ import annotations

from .course_game import cells_marked, grid_of
from .names import StandIn
from .protocol import Cell


class Layout(StandIn):
    """A board, from its rows of text."""

    def __init__(self, layoutText: list[str]) -> None:
        self.layoutText = layoutText
        self.width = len(layoutText[0])
        self.height = len(layoutText)
        self.walls = grid_of(layoutText, cells_marked(layoutText, "%"))
        self.food = grid_of(layoutText, cells_marked(layoutText, "."))
        self.capsules = cells_marked(layoutText, "o")
        self.totalFood = self.food.count()

        players = [(True, cell) for cell in cells_marked(layoutText, "P")]
        ghosts = [(False, cell) for cell in cells_marked(layoutText, "G1234")]
        self.agentPositions = players + ghosts
        self.numGhosts = len(ghosts)

    def getNumGhosts(self) -> int:
        return self.numGhosts

    def isWall(self, pos: Cell) -> bool:
        return self.walls[pos[0]][pos[1]]

    def deepCopy(self) -> Layout:
        return Layout(list(self.layoutText))

    def __str__(self) -> str:
        return "\n".join(self.layoutText)
