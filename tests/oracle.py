"""The rules of the puzzle, written a second time with nothing from the product."""

from collections import deque
from functools import cache

LAST = (1, 2, 3, 4, 5, 6, 7, 8, 0)
GOALS = {"last": LAST, "first": tuple(range(9)), "spiral": (1, 2, 3, 8, 0, 4, 7, 6, 5)}


def children(tiles, width):
    gap = tiles.index(0)
    ways = (
        ("U", gap - width, gap >= width),
        ("L", gap - 1, gap % width > 0),
        ("D", gap + width, gap + width < len(tiles)),
        ("R", gap + 1, gap % width < width - 1),
    )
    for move, cell, legal in ways:
        if legal:
            child = list(tiles)
            child[gap], child[cell] = child[cell], 0
            yield move, tuple(child)


def replay(tiles, width, moves):
    for move in moves:
        tiles = dict(children(tiles, width))[move]
    return tiles


@cache
def distances(root, width=3):
    """Every reachable board's distance, in the order that BFS reaches them."""
    found, queue = {root: 0}, deque([root])
    while queue:
        tiles = queue.popleft()
        for _, child in children(tiles, width):
            if child not in found:
                found[child] = found[tiles] + 1
                queue.append(child)
    return found


def distance_between(start, goal, width):
    """For boards too large to list: two BFS waves, a whole layer at a time."""
    near, far = ({start}, {start}), ({goal}, {goal})
    steps = 0
    while near[1].isdisjoint(far[0]):
        layer = {child for tiles in near[1] for _, child in children(tiles, width)} - near[0]
        near, far, steps = far, (near[0] | layer, layer), steps + 1
        if not far[1].isdisjoint(near[0]):
            break
    return steps


def wander(tiles, width, steps, random):
    before = None
    for _ in range(steps):
        onward = [child for _, child in children(tiles, width) if child != before]
        before, tiles = tiles, random.choice(onward)
    return tiles


def reaches_goal(solution):
    return replay(solution.board.tiles, solution.board.width, solution.moves) == solution.goal.tiles
