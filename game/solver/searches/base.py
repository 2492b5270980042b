"""What all searches share: the problem, the log of their work, and boards packed as bytes."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.solver.board import Board, Size, gap_moves, neighbours
from game.solver.heuristics.base import Heuristic
from game.solver.jobs import Job

NOWHERE = -1  # the cell that the start's gap came from


class Problem(NamedTuple):
    start: Board
    goal: Board
    heuristic: Heuristic
    depth_limit: int


class Log:
    """Counts a search's work, as docs/searches.md defines it. `Trace` also records it."""

    traced = False

    def __init__(self) -> None:
        self.expanded = 0
        self.generated = 0
        self.peak_stored = 1
        self.lower_bound = 0

    def phase(self, level: int, backward: bool = False) -> None:
        """The search starts a new layer: a depth, an f or a bound."""

    def expand(self, board: bytes, g: int, h: int, children: int) -> None:
        self.expanded += 1
        self.generated += children

    def queue(self, board: bytes, g: int, h: int, priority: int) -> None:
        """A board joins the frontier. The lowest priority leaves first, then the oldest."""

    def hold(self, boards: int) -> None:
        if boards > self.peak_stored:
            self.peak_stored = boards


# A search yields often, and returns its moves, or None when it has run out of boards.
Search = Callable[[Problem, Log], Job[str | None]]
Expand = Callable[[bytes, int], list[bytes]]


@cache
def expander(size: Size) -> Expand:
    """A function from a board, and the cell its gap came from, to its other children."""
    exits = [tuple(moves.values()) for moves in neighbours(*size)]
    swaps = [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in range(len(exits))]

    def expand(board: bytes, came_from: int) -> list[bytes]:
        return [
            board.translate(swaps[board[cell]])
            for cell in exits[board.index(0)]
            if cell != came_from
        ]

    return expand


def moves_to(board: bytes, came_from: dict[bytes, int], width: int) -> str:
    """The moves from the start to a reached board."""
    tiles = bytearray(board)
    cells = [tiles.index(0)]
    while (cell := came_from[bytes(tiles)]) != NOWHERE:
        tiles[cells[-1]], tiles[cell] = tiles[cell], 0
        cells.append(cell)
    return gap_moves(cells[::-1], width)
