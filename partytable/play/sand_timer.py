"""Runs an hourglass: its sounds, its keys, and the pause when the laptop has slept."""

import math
import time
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from partytable.core.hourglass import MAX_SECONDS, MIN_SECONDS, WARNING_SECONDS, GlassState, Hourglass
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.play.services import Services
from partytable.sound.speaker import Cue

POLL_MS = 50
# No paint takes this long: a longer silence means that the lid was closed.
SLEEP_SECONDS = 3
STEP_SECONDS = 5


class SandTimer(QObject):
    changed = Signal()
    ticked = Signal()  # a new number of the 3-2-1

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self._glass: Hourglass | None = None  # until it has been started
        self.state: GlassState = "ready"
        self.count = 0  # of the 3-2-1
        self._second = 0
        self._polled = self._polled_by_wall = 0.0
        self._poller = QTimer(self, interval=POLL_MS, timerType=Qt.TimerType.PreciseTimer)
        self._poller.timeout.connect(self.poll)

    @property
    def glass(self) -> Hourglass:
        return self._glass or Hourglass(self._services.preferences.seconds)

    @property
    def active(self) -> bool:
        return self.state in ("countdown", "running")

    def start(self, lead: float = 0) -> None:
        now = self._services.clock()
        glass = Hourglass(self._services.preferences.seconds) if self.state == "done" else self.glass
        self._services.speaker.cue(Cue.TICK if lead else Cue.GO)
        self._become(glass.started(now, lead), now)

    def restart(self, lead: float = 0) -> None:
        self.reset()
        self.start(lead)

    def pause(self) -> None:
        if self.active:
            self.poll()
        if self.active:
            self._become(self.glass.paused(self._polled), self._polled)

    def reset(self) -> None:
        if self._glass:
            self._become(None, 0)

    def finish(self) -> None:
        """The sand is out, with no sound."""
        self._become(replace(self.glass, held=0, deadline=None), 0)

    def saved(self) -> dict[str, float] | None:
        left = self.glass.left(self._services.clock())
        return {"seconds": self.glass.seconds, "left": round(left, 3)} if self._glass else None

    def restore(self, seconds: int, left: float) -> None:
        """Paused, so that nothing runs out while nobody looks."""
        self._become(Hourglass(seconds, min(left, seconds)), 0)

    def poll(self) -> None:
        if not self.active:
            return
        now, glass = self._services.clock(), self.glass
        # The monotonic clock stands still during sleep on some systems, and runs on others.
        if max(now - self._polled, time.time() - self._polled_by_wall) > SLEEP_SECONDS:
            self._become(glass.paused(self._polled), self._polled)
            return
        self._polled, self._polled_by_wall = now, time.time()
        state, second, count = glass.state(now), math.ceil(glass.left(now)), math.ceil(glass.lead(now))
        if state != self.state:
            self._services.speaker.cue(Cue.TIME_UP if state == "done" else Cue.GO)
            self._become(glass.paused(now) if state == "done" else glass, now)
        elif state == "countdown" and count != self.count:
            self.count = count
            self._services.speaker.cue(Cue.TICK)
            self.ticked.emit()
        elif second != self._second and second <= WARNING_SECONDS:
            self._services.speaker.cue(Cue.TICK)
        self._second = second

    def _become(self, glass: Hourglass | None, now: float) -> None:
        self._glass = glass
        self.state = self.glass.state(now)
        self.count = math.ceil(self.glass.lead(now) - 1e-6)
        self._second = math.ceil(self.glass.left(now))
        self._polled, self._polled_by_wall = now, time.time()
        if self.active:
            self._poller.start()
        else:
            self._poller.stop()
        self.changed.emit()

    def _lengthen(self, by: int) -> None:
        self._services.prefer(seconds=min(MAX_SECONDS, max(MIN_SECONDS, self.glass.seconds + by)))
        self.changed.emit()

    def actions(self, lead: float = 0, *, adjustable: bool = True) -> list[Action]:
        again = Action("T", translate("Hourglass", "Restart"), lambda: self.restart(lead))
        if self.active:
            return [Action("Space", translate("Hourglass", "Pause"), self.pause), again]
        if self.state == "paused":
            return [Action("Space", translate("Hourglass", "Go on"), lambda: self.start(lead)), again]
        if self.state == "done":
            return [again]
        start = Action("Space", translate("Hourglass", "Start the hourglass"), lambda: self.start(lead))
        if not adjustable:
            return [start]
        return [
            start,
            Action("Up", translate("Hourglass", "Longer"), lambda: self._lengthen(STEP_SECONDS)),
            Action("Down", translate("Hourglass", "Shorter"), lambda: self._lengthen(-STEP_SECONDS)),
        ]
