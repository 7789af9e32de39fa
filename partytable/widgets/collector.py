"""Runs Python's garbage collector only where that is safe.

Left alone, it runs at any allocation: on a worker thread, or inside a Qt call that holds a lock. If it
destroys a discarded Qt object there, the app crashes or freezes.
"""

import gc
import threading
from functools import cache

from PySide6.QtCore import QAbstractEventDispatcher

WORKER_NAME = "background"


def is_any_worker_busy() -> bool:
    return any(thread.name == WORKER_NAME for thread in threading.enumerate())


def collect_if_due() -> None:
    """Only call this from the window's thread, outside any Qt call but the event loop itself."""
    due = [count > threshold for count, threshold in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    # Among an import's many objects a collection takes long, so it waits for the workers.
    if due[0] and not is_any_worker_busy():
        gc.collect(2 if due[2] else 1 if due[1] else 0)


@cache
def collect_when_idle() -> None:
    """Just before the event loop sleeps, which wakes nothing up."""
    gc.disable()
    QAbstractEventDispatcher.instance().aboutToBlock.connect(collect_if_due)
