"""The searches by name. What is registered here appears in the window and on the command line."""

from typing import NamedTuple

from game.solver.searches.base import Search
from game.solver.searches.best_first import astar, greedy
from game.solver.searches.breadth_first import bidirectional, breadth_first
from game.solver.searches.depth_first import depth_limited
from game.solver.searches.idastar import idastar


class Algorithm(NamedTuple):
    label: str
    search: Search
    why: str  # why a board was expanded; may use {g}, {h}, {f} and the phase's {level}
    phase: str = ""  # what the levels given to `Log.phase` are, if it has any
    informed: bool = False
    optimal: bool = False
    depth_first: bool = False  # keeps only its path, so it logs no queue


ALGORITHMS = {
    "bfs": Algorithm(
        "BFS",
        breadth_first,
        "It has waited longest, so no waiting board is shallower than {g}.",
        phase="Depth",
        optimal=True,
    ),
    "bidirectional": Algorithm(
        "Two-way",
        bidirectional,
        "Its side had the smaller frontier, and it has waited longest in that side's layer {g}.",
        phase="Depth",
        optimal=True,
    ),
    "astar": Algorithm(
        "A*",
        astar,
        "No waiting board has a lower f than its {g} + {h} = {f}; ties go to the lower h.",
        phase="f",
        informed=True,
        optimal=True,
    ),
    "idastar": Algorithm(
        "IDA*",
        idastar,
        "It is the newest waiting board, and its f of {g} + {h} = {f} is within bound {level}.",
        phase="Bound",
        informed=True,
        optimal=True,
        depth_first=True,
    ),
    "greedy": Algorithm(
        "Greedy",
        greedy,
        "No waiting board looks nearer the goal than its h of {h}; its g of {g} is ignored.",
        informed=True,
    ),
    "dfs": Algorithm(
        "DFS",
        depth_limited,
        "It is the newest waiting board, and its depth of {g} is under the limit.",
        depth_first=True,
    ),
}
