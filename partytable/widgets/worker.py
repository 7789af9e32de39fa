"""Background work of which only the latest result is wanted."""

import threading
from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeVar, cast

from PySide6.QtCore import QObject

from partytable.widgets.background import in_background

T = TypeVar("T")

_turn = threading.Lock()  # two busy threads would only spend their time on switching


class Worker(QObject):
    """A newer job makes an older one stale: it is never reported, and not started if it still waits."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self.busy = False
        self._stale = threading.Event()

    def run(self, work: Callable[[], T], done: Callable[[T], object], *, in_turn: bool = True) -> None:
        """All workers' jobs take turns. Reading a user's file must not, as it can take any time."""
        self._stale.set()
        self._stale = stale = threading.Event()
        self.busy = True

        def unless_stale() -> T | None:
            with _turn if in_turn else nullcontext():
                return None if stale.is_set() else work()

        def finish(result: Callable[[], T | None]) -> None:
            if not stale.is_set():
                self.busy = False
                done(cast(T, result()))

        in_background(self, unless_stale, finish)
