"""Slow work, off the window's thread."""

import threading
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")

POLL_MS = 10


def in_background(owner: QObject, work: Callable[[], T], done: Callable[[Callable[[], T]], object]) -> None:
    """Runs `work`, which must not touch Qt's objects, and later `done` on the owner's thread.

    `done` gets a function that returns the result, or raises what `work` raised. It is never called
    once the owner is gone. The owner polls, so that the worker holds nothing of Qt's.
    """
    from concurrent.futures import Future

    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    def collect() -> None:
        if future.done():
            timer.stop()
            timer.deleteLater()
            done(future.result)

    timer = QTimer(owner, interval=POLL_MS)
    timer.timeout.connect(collect)
    timer.start()
    threading.Thread(target=run, daemon=True).start()
