"""Depth-limited search. It remembers only its path, and the boards waiting beside it."""

from game.solver.board import gap_moves
from game.solver.jobs import Job
from game.solver.searches.base import NOWHERE, Log, Problem, expander


def depth_limited(problem: Problem, log: Log) -> Job[str | None]:
    goal, expand = bytes(problem.goal.tiles), expander(problem.start.size)
    frontier = [(bytes(problem.start.tiles), 0, NOWHERE)]
    path: dict[bytes, int] = {}  # each board's gap, in order from the start
    while frontier and problem.depth_limit:
        board, g, came_from = frontier.pop()
        while len(path) > g:
            path.popitem()
        gap = path[board] = board.index(0)
        if board == goal:
            return gap_moves(list(path.values()), problem.start.width)
        children = expand(board, came_from)
        log.expand(board, g, 0, len(children))
        if g + 1 < problem.depth_limit:
            frontier += [(child, g + 1, gap) for child in reversed(children) if child not in path]
        elif goal in children:
            frontier.append((goal, g + 1, gap))
        log.hold(len(path) + len(frontier))
        yield None
    log.lower_bound = problem.depth_limit + 1
    return None
