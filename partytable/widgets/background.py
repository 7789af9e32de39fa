"""Slow work, off the window's thread."""

import threading
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

from partytable.widgets.collector import WORKER_NAME

T = TypeVar("T")

POLL_MS = 10
# A repaint calls Python hundreds of times, and each call may wait this long for a busy thread.
# So may the phones' server, several times for each phone, while the window paints.
SWITCH_SECONDS = 0.0002


def in_background(owner: QObject, work: Callable[[], T], done: Callable[[Callable[[], T]], object]) -> None:
    """Runs `work`, which must not touch Qt's objects, and later `done` on the owner's thread.

    `done` gets a function that returns the result, or raises what `work` raised. It is never called
    once the owner is gone. The owner polls, so that the worker never touches Qt.
    """
    from concurrent.futures import Future

    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    def deliver() -> None:
        if future.done():
            timer.stop()
            timer.deleteLater()
            done(future.result)

    threading.Thread(target=run, name=WORKER_NAME, daemon=True).start()
    timer = QTimer(owner, interval=POLL_MS)
    timer.timeout.connect(deliver)
    timer.start()
