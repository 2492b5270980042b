"""Chores for a thread: decoding and encoding pictures, in which Pillow releases the GIL."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class Background:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._waiting: list[tuple[Future[Any], Callable[[Any], object]]] = []

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def run(self, chore: Callable[[], T], then: Callable[[T], object]) -> None:
        self.when(self._thread.submit(chore), then)

    def when(self, future: Future[T], then: Callable[[T], object]) -> None:
        """`then` is called by `deliver`, on the window's thread."""
        self._waiting.append((future, then))

    def deliver(self) -> bool:
        """Hand over one finished result, or raise its error. True if there was one."""
        for place, (future, then) in enumerate(self._waiting):
            if future.done():
                del self._waiting[place]
                then(future.result())
                return True
        return False

    def close(self) -> None:
        self._thread.shutdown()
