"""Background work that makes many objects."""

import gc
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject

from partytable.kit.background import in_background

T = TypeVar("T")

_jobs: set[object] = set()


def in_bulk(owner: QObject, work: Callable[[], T], done: Callable[[Callable[[], T]], object]) -> None:
    """As `in_background`, with Python's garbage collector off meanwhile.

    It runs on whichever thread allocates, and would destroy discarded Qt objects on the wrong one.
    """
    job = QObject(owner)
    _jobs.add(token := object())

    def release() -> None:
        _jobs.discard(token)
        if not _jobs:
            gc.enable()

    def finish(result: Callable[[], T]) -> None:
        job.deleteLater()
        release()
        done(result)

    job.destroyed.connect(release)
    gc.disable()
    in_background(job, work, finish)
