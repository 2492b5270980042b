"""4×4 and larger boards. As a program, this prints the CPU time and memory of one task."""

import json
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from benchmarks.measure import PROGRAM, Row, fresh, lines, peak_megabytes, process, seconds


def _measured(*words):
    return json.loads(process(sys.executable, "-m", __name__, *words)())


def rows(boards=None, goal="last"):
    clear = process(*PROGRAM, "tables", "--clear")
    numba = process(sys.executable, "-c", "import numba")
    one = process(*PROGRAM, "solve", *fresh(1, (4, 4), distance=30))
    clear()
    importing = seconds(numba)
    yield Row("`solve`, the first 4×4 ever", seconds(one), "`import numba`", importing)
    yield Row("`solve`, one 4×4 after that", seconds(one), "`import numba`", importing)

    with TemporaryDirectory() as folder:
        hard, many = Path(folder, "hard.txt"), Path(folder, "many.txt")
        hard.write_text("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1")
        many.write_text(lines(fresh(1_000, (4, 4), goal=goal)))
        name = Path(boards).name if boards else "1,000 uniform 4×4 boards"
        solve_many = "solve", "--json", "--goal", goal, "--file", boards or many

        one_hard = _measured("solve", "--file", hard)
        yield Row("One 80-move board", one_hard["wall"], "its CPU time", one_hard["cpu"])
        default = _measured(*solve_many)
        yield Row(f"{name}, default tables", default["wall"], "its CPU time", default["cpu"])
        build = _measured("tables", "--large", "--goal", goal)
        yield Row("`tables --large`", build["wall"], "`import numba`", importing)
        yield Row("`tables --large`, peak memory", build["megabytes"], "the limit", 800, 1, "MB")
        large = _measured(*solve_many)
        yield Row(f"{name}, large tables, CPU time", large["cpu"], "default tables", default["cpu"])

    for side in (5, 16):
        inexact = process(*PROGRAM, "solve", *fresh(1, (side, side)), statuses=(0, 3))
        inexact()
        yield Row(f"`solve`, a uniform {side}×{side}", seconds(inexact), "its time limit", 2)
    clear()


if __name__ == "__main__":
    from game.cli.main import run
    from game.solver import parse_goal

    words = sys.argv[1:]
    with redirect_stdout(StringIO()):
        if "--file" in words:  # a board one move from the goal loads the tables and the code
            options = words[: words.index("--file")]
            goal = options[options.index("--goal") + 1] if "--goal" in options else "last"
            solved = parse_goal(goal, (4, 4))
            run([*options, str(solved.after(next(iter(solved.legal_moves()))))])
        cpu, wall = process_time(), perf_counter()
        run(words)
        cpu, wall = process_time() - cpu, perf_counter() - wall
    print(json.dumps({"cpu": cpu, "wall": wall, "megabytes": peak_megabytes()}))
