"""Slow work, off the window's thread."""

import gc
import sys
import threading
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QTimer

T = TypeVar("T")

POLL_MS = 10
# A repaint calls Python hundreds of times, and each call may wait this long for a busy thread.
SWITCH_SECONDS = 0.0002

_busy: set[QTimer] = set()


def _when(owner: QObject | None, ready: Callable[[], bool], then: Callable[[], object]) -> QTimer:
    """The window's thread polls, so that no other thread ever holds anything of Qt's."""

    def check() -> None:
        if ready():
            timer.stop()
            timer.deleteLater()
            then()

    timer = QTimer(owner, interval=POLL_MS)
    timer.timeout.connect(check)
    timer.start()
    return timer


def make_way(until: Callable[[], bool]) -> None:
    """Call before another thread gets busy.

    The garbage collector runs on whichever thread allocates, and would destroy discarded Qt objects on
    the wrong one. So it rests meanwhile.
    """

    def release() -> None:
        _busy.remove(timer)
        if not _busy:
            gc.enable()

    gc.disable()
    sys.setswitchinterval(SWITCH_SECONDS)
    _busy.add(timer := _when(QCoreApplication.instance(), until, release))


def in_background(owner: QObject, work: Callable[[], T], done: Callable[[Callable[[], T]], object]) -> None:
    """Runs `work`, which must not touch Qt's objects, and later `done` on the owner's thread.

    `done` gets a function that returns the result, or raises what `work` raised. It is never called
    once the owner is gone.
    """
    from concurrent.futures import Future

    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)
    make_way(until=lambda: not thread.is_alive())
    _when(owner, future.done, lambda: done(future.result))
    thread.start()
