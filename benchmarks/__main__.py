"""Prints the table of docs/performance.md."""

import argparse
import os
from compileall import compile_dir
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import game

GROUPS = {
    "library": "Library",
    "command_line": "Command line",
    "fifteen": "Larger boards",
    "window": "Window",
    "stress": "An hour of random use",
}

parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
parser.add_argument("--only", choices=GROUPS, help="run one group")
parser.add_argument("--boards", metavar="FILE", help="4x4 boards to time, in place of fresh ones")
parser.add_argument("--goal", default="last", help="the goal of those boards")
arguments = parser.parse_args()

# As pip does on install; otherwise a checkout may be compiled anew in every process timed.
compile_dir(Path(game.__file__).parent, quiet=1)

with TemporaryDirectory() as folder:
    os.environ["EIGHTPUZZLE_CACHE_DIR"] = os.environ["EIGHTPUZZLE_DATA_DIR"] = folder
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    for group in [arguments.only] if arguments.only else GROUPS:
        options = (arguments.boards, arguments.goal) if group == "fifteen" else ()
        print(f"\n| {GROUPS[group]} | Measured | Baseline | Measured | Ratio | Target |")
        print("|---|--:|---|--:|--:|--:|")
        for row in import_module(f"benchmarks.{group}").rows(*options):
            print("|", " | ".join(row.cells()), "|", flush=True)
