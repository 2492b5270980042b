"""Jobs run a slice at a time, between frames."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.solver.jobs import Job

T = TypeVar("T")

# Whether the frame has time to spare. The window passes one in, so the model reads no clock.
HasTime = Callable[[], bool]


def always() -> bool:
    return True


class Task(Generic[T]):
    def __init__(self, job: Job[T]) -> None:
        self._job: Job[T] | None = job
        self.result: T | None = None

    @property
    def running(self) -> bool:
        return self._job is not None

    def work(self, has_time: HasTime) -> bool:
        """Run while there is time, and at least one step; true if there was anything to do."""
        if self._job is None:
            return False
        try:
            next(self._job)
            while has_time():
                next(self._job)
        except StopIteration as end:
            self._job, self.result = None, end.value
        return True

    def cancel(self) -> None:
        self._job = None
