"""Breadth-first search, from the start alone or from both ends."""

from collections.abc import Container

from game.solver.board import Board, reverse_moves
from game.solver.jobs import Job
from game.solver.searches.base import NOWHERE, Log, Problem, expander, moves_to


class _Wave:
    """The boards within `depth` moves of a root. The frontier is the outermost layer."""

    def __init__(self, root: Board, log: Log, backward: bool = False) -> None:
        self.frontier = [bytes(root.tiles)]
        self.reached = {self.frontier[0]: NOWHERE}
        self.depth = 0
        self._expand = expander(root.size)
        self._log = log
        self._backward = backward
        log.queue(self.frontier[0], 0, 0, 0)

    def grow(self, targets: Container[bytes], held_elsewhere: int = 0) -> Job[bytes | None]:
        """Expand one layer, stopping after the expansion that generates a target."""
        log, reached, g = self._log, self.reached, self.depth
        log.phase(g, self._backward)
        layer, self.frontier, found = self.frontier, [], None
        self.depth += 1
        for board in layer:
            children = self._expand(board, reached[board])
            log.expand(board, g, 0, len(children))
            for child in children:
                if child not in reached:
                    reached[child] = board.index(0)
                    self.frontier.append(child)
                    log.queue(child, g + 1, 0, g + 1)
                    if child in targets:
                        found = found or child
            log.hold(len(reached) + held_elsewhere)
            if found:
                break
            yield None
        return found


def breadth_first(problem: Problem, log: Log) -> Job[str | None]:
    wave, goal = _Wave(problem.start, log), {bytes(problem.goal.tiles)}
    while wave.frontier:
        log.lower_bound = wave.depth + 1
        if found := (yield from wave.grow(goal)):
            return moves_to(found, wave.reached, problem.start.width)
    return None


def bidirectional(problem: Problem, log: Log) -> Job[str | None]:
    """Grows whole layers, so that the first meeting is on a shortest path.

    While the waves are apart, every path is longer than their two depths together; a meeting in
    the next layer is just one move longer. Taking turns board by board would break this.
    """
    forward, backward = _Wave(problem.start, log), _Wave(problem.goal, log, backward=True)
    while forward.frontier and backward.frontier:
        log.lower_bound = forward.depth + backward.depth + 1
        wave, other = sorted((forward, backward), key=lambda side: len(side.frontier))
        if meeting := (yield from wave.grow(other.reached, len(other.reached))):
            width = problem.start.width
            there, back = (moves_to(meeting, side.reached, width) for side in (forward, backward))
            return there + reverse_moves(back)
    return None
