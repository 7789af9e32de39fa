"""A look at a secret. It lasts while a key is held, and is never saved."""

import math

from PySide6.QtCore import QObject, QTimer, Signal

from partytable.kit.services import Services
from partytable.sound.speaker import Cue

PEEK_KEY = "S"
CLOSING_SECONDS = 3  # for the others to close their eyes
POLL_MS = 50


class Peek(QObject):
    changed = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self.held = False
        self.private = False  # the laptop has been passed to the one who may look
        self.count = 0  # of the 3-2-1
        self._due = 0.0
        self._poller = QTimer(self, interval=POLL_MS)
        self._poller.timeout.connect(self.poll)

    @property
    def in_the_open(self) -> bool:
        """The others have had time to close their eyes, so every screen may show it."""
        return self.held and not self.private and not self.count

    @property
    def on_laptop_alone(self) -> bool:
        return self.held and self.private and self._services.room.has_tv

    def begin(self, *, private: bool) -> None:
        self.held, self.private = True, private
        if private:
            self.changed.emit()
        else:
            self._due = self._services.clock() + CLOSING_SECONDS
            self._poller.start()
            self._count(CLOSING_SECONDS)

    def poll(self) -> None:
        # A number at a time: after a stall, the room has still not seen the countdown.
        now = self._services.clock()
        if self.count and math.ceil(self._due - now) < self.count:
            self._due = max(self._due, now + self.count - 1.5)
            self._count(self.count - 1)

    def _count(self, count: int) -> None:
        self.count = count
        if count:
            self._services.speaker.cue(Cue.TICK)
        else:
            self._poller.stop()
        self.changed.emit()

    def end(self) -> None:
        if not self.held:
            return
        if self.in_the_open:
            self._services.speaker.cue(Cue.GO)  # for those whose eyes are closed
        self._poller.stop()
        self.held, self.count = False, 0
        self.changed.emit()
