"""Long work as generators, so that a caller can slice it between frames, time it or drop it."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    """Work done once, such as building a table. It does not count as search time."""

    task: str
    fraction: float


Job = Generator[Progress | None, None, T]
Watcher = Callable[[Progress], None]


def finish(job: Job[T], watcher: Watcher | None = None) -> T:
    """Run a job to its end."""
    while True:
        try:
            progress = next(job)
        except StopIteration as end:
            result: T = end.value
            return result
        if progress and watcher:
            watcher(progress)
