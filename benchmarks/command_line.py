"""Whole processes, start-up included."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import PROGRAM, Row, fresh, lines, process, seconds, side_by_side


def _cases(count):
    return f"{count}\n" + lines(fresh(count)).replace("/", "\n")


def rows():
    numpy = process(sys.executable, "-c", "import numpy")
    solve, farthest = (process(*PROGRAM, name, "867254301") for name in ("solve", "farthest"))
    solving, reaching, importing = side_by_side(solve, farthest, numpy, rounds=21)
    yield Row("`solve 867254301`", solving, "`import numpy`", importing, 1.5)
    yield Row("`farthest 867254301`", reaching, "`import numpy`", importing)

    hundred, many, plain = side_by_side(
        *(process(*PROGRAM, "judge", "uva10085", stdin=_cases(count)) for count in (100, 10_000)),
        process(sys.executable, Path(__file__).with_name("plain_bfs.py")),
        rounds=9,
    )
    yield Row("`judge uva10085`, 100 cases", hundred, "dict BFS process", plain, 1.5)
    yield Row("`judge uva10085`, 10,000 cases", many, "100 cases", hundred)

    inputs = {count: lines(fresh(count)) for count in (1_000, 10_000)}
    for name, run in {
        "solve --json": lambda n: process(*PROGRAM, "solve", "--json", stdin=inputs[n]),
        "judge poj1077": lambda n: process(
            *PROGRAM, "judge", "poj1077", stdin=inputs[n].replace("/", " ")
        ),
        "shuffle": lambda n: process(*PROGRAM, "shuffle", "--count", n),
    }.items():
        small, large = side_by_side(*map(run, inputs), rounds=3)
        yield Row(f"`{name}`, 10,000 boards", large, "1,000 boards", small, 10)

    (board,) = fresh(1, distance=24)
    with TemporaryDirectory() as folder:
        for words in (
            "compare",
            "compare --save race.png",
            "explore --save bfs.png",
            "explore --save bfs.csv",
            "explore --save bfs.gif",
            "explore --algorithm astar --save astar.gif",
        ):
            arguments = [Path(folder, word) if "." in word else word for word in words.split()]
            taken = seconds(process(*PROGRAM, *arguments, board))
            yield Row(f"`{words}`", taken, "dict BFS process", plain)
