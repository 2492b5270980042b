"""The baseline: BFS with a dict and a deque, as a careful contestant would write it."""

from collections import deque

EXITS = [
    [cell for cell in range(9) if abs(cell // 3 - gap // 3) + abs(cell % 3 - gap % 3) == 1]
    for gap in range(9)
]


def plain_bfs(start=(1, 2, 3, 4, 5, 6, 7, 8, 0)):
    parents, queue = {start: None}, deque([start])
    while queue:
        board = queue.popleft()
        gap = board.index(0)
        for cell in EXITS[gap]:
            child = list(board)
            child[gap], child[cell] = child[cell], 0
            if (child := tuple(child)) not in parents:
                parents[child] = board
                queue.append(child)
    return parents


if __name__ == "__main__":
    print(len(plain_bfs()))
