"""Motion for a scene that is painted afresh each frame: a thing moves from when it first appears."""

import math
import time
from collections.abc import Hashable

from PySide6.QtCore import QRectF


class Motion:
    def __init__(self) -> None:
        self._born: dict[Hashable, float] = {}
        self._seen: dict[Hashable, float] = {}
        self._kept: dict[Hashable, float] = {}
        self._now = 0.0
        self._still = True
        self.reaches: list[QRectF | None] = []  # of all that this frame has left on its way

    def forget(self) -> None:
        """Whatever the next frame shows is new."""
        self._seen.clear()

    def begin_frame(self, *, enabled: bool) -> None:
        self._born, self._seen = self._seen, dict(self._kept)
        self._now = time.perf_counter()
        self._still = not enabled
        self.reaches = []

    def progress(
        self, key: Hashable, duration: float, delay: float = 0, *, within: QRectF | None = None
    ) -> float:
        """From 0 to 1. A key that a frame leaves out starts over when it comes back.

        Only what is `within` is repainted for it. That is otherwise all that its layer can reach.
        """
        born = self._seen[key] = -math.inf if self._still else self._born.get(key, self._now)
        share = (self._now - born - delay) / duration
        if share < 1:
            self.reaches.append(within)
        return min(1.0, max(0.0, share))

    def keep(self, key: Hashable) -> None:
        """It does not start over, until another is kept."""
        self._kept = {key: self._seen[key]}


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2
