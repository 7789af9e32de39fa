"""Work on large decks, off the window's thread."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject

from partytable.kit.background import in_background

T = TypeVar("T")

_turn = threading.Lock()  # two busy threads would only spend their time on switching


def _in_turn(work: Callable[[], T]) -> T:
    with _turn:
        return work()


class Worker(QObject):
    """One job at a time. A newer job makes an older one's result stale, so only the latest is reported."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self.busy = False
        self._next: Callable[[], None] | None = None

    def run(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        def finish(result: Callable[[], T]) -> None:
            self.busy = False
            following, self._next = self._next, None
            if following:
                following()
            else:
                done(result())

        if self.busy:
            self._next = lambda: self.run(work, done)
        else:
            self.busy = True
            in_background(self, partial(_in_turn, work), finish)
