"""An hour of simulated random use. Any crash or stale hint ends it; memory must level off."""

import json
import os
import sys
from pathlib import Path
from random import randrange
from tempfile import TemporaryDirectory

from benchmarks.measure import Row, peak_megabytes, process

HALF_HOUR = 1800


def rows():
    first, second = json.loads(process(sys.executable, "-m", __name__, randrange(10**6))())
    yield Row("Peak memory after an hour", second, "after half an hour", first, None, "MB")


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    from tests.driver import Driver
    from tests.monkey import Monkey

    seed, peaks = int(sys.argv[1]), []
    print("seed", seed, file=sys.stderr)
    with TemporaryDirectory() as folder:
        os.environ["HOME"] = os.environ["USERPROFILE"] = folder  # where "Save a picture" writes
        window = Driver(path=Path(folder, "store.sqlite3"), seed=seed)
        monkey = Monkey(window, seed, Path(folder))
        for end in (HALF_HOUR, 2 * HALF_HOUR):
            while window.now < end:
                monkey.step()
            peaks.append(peak_megabytes())
        window.close()
    print(json.dumps(peaks))
