"""A look at a secret. It lasts while a key is held, and is never saved."""

import math

from PySide6.QtCore import QObject, QTimer, Signal

from partytable.play.services import Services
from partytable.sound.speaker import Cue

PEEK_KEY = "S"
CLOSING_SECONDS = 3  # for the others to close their eyes
# A busy X11 reports some of a held key's repeats as a real release and a new press.
SLIP_SECONDS = 0.3
POLL_MS = 50


class Peek(QObject):
    changed = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self.held = False
        self.private = False  # the laptop has been passed to the one who may look
        self._count = 0
        self._due = 0.0
        self._released: float | None = None  # when, as long as the same look may go on
        self._poller = QTimer(self, interval=POLL_MS)
        self._poller.timeout.connect(self.poll)

    @property
    def count(self) -> int:
        """Of the 3-2-1."""
        return self._count if self.held else 0

    @property
    def in_the_open(self) -> bool:
        """The others have had time to close their eyes, so every screen may show it."""
        return self.held and not self.private and not self._count

    @property
    def on_laptop_alone(self) -> bool:
        return self.held and self.private and self._services.room.has_tv

    def begin(self, *, private: bool) -> None:
        self.poll()
        goes_on = self._released is not None and private == self.private
        self.held, self.private, self._released = True, private, None
        if not goes_on:
            self._due = self._services.clock() + CLOSING_SECONDS
            self._show(0 if private else CLOSING_SECONDS)

    def release(self) -> None:
        """The secret goes at once. The call to open one's eyes waits to see that the key stays up."""
        if self.held:
            self.held, self._released = False, self._services.clock()
            self._poller.start()
            self.changed.emit()

    def end(self) -> None:
        if not self.held and self._released is None:
            return
        if not (self.private or self._count):
            self._services.speaker.cue(Cue.GO)  # for those whose eyes are closed
        self.held, self._released = False, None
        self._show(0)

    def poll(self) -> None:
        now = self._services.clock()
        if self._released is not None:
            if now - self._released > SLIP_SECONDS:
                self.end()
        elif not self._count:
            self._poller.stop()
        elif math.ceil(self._due - now) < self._count:
            # A number at a time: after a stall, the room has still not seen the countdown.
            self._due = max(self._due, now + self._count - 1.5)
            self._show(self._count - 1)

    def _show(self, count: int) -> None:
        self._count = count
        if count:
            self._services.speaker.cue(Cue.TICK)
            self._poller.start()
        else:
            self._poller.stop()
        self.changed.emit()
