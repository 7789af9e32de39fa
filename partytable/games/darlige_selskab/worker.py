"""Work on large decks, off the window's thread."""

import gc
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject

from partytable.kit.background import in_background

T = TypeVar("T")

# Painting a table calls Python hundreds of times, and each call waits this long for a busy thread.
SWITCH_SECONDS = 0.0002

_turn = threading.Lock()  # two busy threads would only spend their time on switching


def _undisturbed(work: Callable[[], T]) -> T:
    """A garbage collection stops every thread, and among an import's objects it takes long."""
    with _turn:
        gc.disable()
        try:
            return work()
        finally:
            gc.enable()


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
            sys.setswitchinterval(SWITCH_SECONDS)
            in_background(self, partial(_undisturbed, work), finish)
