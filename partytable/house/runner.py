"""Runs a session in the app: turns keys and time into commands, and performs the effects."""

import math
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Self, assert_never

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from partytable.house.services import Services
from partytable.play.commands import (
    APP,
    Chore,
    Command,
    Concealed,
    Done,
    Go,
    Interrupted,
    Released,
    Request,
    Tick,
)
from partytable.play.effects import (
    Again,
    Effect,
    Hush,
    Job,
    Keep,
    Notice,
    Refused,
    Say,
    Wait,
)
from partytable.play.flow import Flow
from partytable.play.guard import Place
from partytable.play.laptop import Keyed, Laptop
from partytable.play.session import Session
from partytable.play.state import State
from partytable.sound.messages import Cue
from partytable.widgets.background import in_background

# Running sand is looked at every second, so a longer silence means that the lid was closed.
SLEEP_SECONDS = 3


class Runner(QObject):
    changed_for_the_room = Signal()  # first, so that the TV does not wait for the laptop's buttons
    changed = Signal()
    went = Signal(object)  # a `Destination`
    chore = Signal(object)
    used = Signal()  # by a key or a click

    def __init__(self, session: Session[Any], services: Services) -> None:
        super().__init__()
        self.session, self.services = session, services
        self._itself = self  # so only the collector ends it, and never in the middle of its own timer's call
        self.jobs = 0  # under way
        self.phones = frozenset[int]()  # the seats that have one
        self._requests: deque[Request] = deque()
        self._closed = False
        self.laptop = Laptop(session)
        self._held = ""
        self._wall = time.time()
        self._wake_at: float | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.wake)

    @classmethod
    def of(cls, flow: Flow[Any], draft: object, services: Services) -> Self:
        """For a screen that is no match."""
        return cls(Session(flow, State(draft), services.env()), services)

    @property
    def offers(self) -> list[Keyed]:
        """The host's, as the laptop has them now."""
        return self.laptop.layout.offers

    @property
    def is_typing(self) -> bool:
        return self.laptop.layout.field is not None

    # The laptop's keys and clicks

    def press(self, key: str, clicked: Place | None = None) -> bool:
        """Returns whether the key, or the spot, meant anything."""
        self.used.emit()
        if key != self._held:
            self.conceal()
        if (offer := self.laptop.offer_for(key)) is None:
            return False
        if not (offer.enabled or offer.excuse):
            return True
        if self.services.guard.lets_through(clicked or key, offer, self.services.clock()):
            self._held = key if offer.role == "hold" else ""
            if (request := self.laptop.pressed(offer)) is None:
                self.session.forget_notices()
                self._tell_of_change()
            elif not any(
                isinstance(effect, Refused) for effect in self.submit(request)
            ) and self.laptop.taken(request):
                self._tell_of_change()
        return True

    def _tell_of_change(self) -> None:
        self.changed_for_the_room.emit()
        self.changed.emit()

    def type(self, text: str) -> None:
        self.services.guard.forget()
        if request := self.laptop.typing(text):
            self.submit(request)

    def release(self, key: str) -> None:
        if key and key == self._held:
            self.send(Released())

    def conceal(self) -> None:
        if self._held:
            self._held = ""
            self.send(Concealed())

    # Commands in, effects out

    def send(self, command: Command) -> None:
        """From the app itself."""
        self.submit(Request(APP, command))

    def submit(self, request: Request) -> list[Effect]:
        """One that is set off by another waits for it to be done."""
        if self._closed:
            return []
        self._requests.append(request)
        if len(self._requests) > 1:
            return []
        effects: list[Effect] = []
        try:
            while self._requests:
                effects += self._carry_out(self._requests[0])
                self._requests.popleft()
        finally:
            self._requests.clear()
            self._tell_of_change()
        for effect in effects:  # last, since they may put an end to this session
            if isinstance(effect, Go):
                self.went.emit(effect.to)
            elif isinstance(effect, Chore):
                self.chore.emit(effect)
        return effects

    def _carry_out(self, request: Request) -> tuple[Effect, ...]:
        env, wall = self.services.env(), time.time()
        # The monotonic clock stands still during sleep on some systems, and runs on others.
        silence, self._wall = max(env.now - self.session.state.now, wall - self._wall), wall
        effects = self.session.submit(request, env.but(phones=self.phones, slept=silence > SLEEP_SECONDS))
        self._wake_at = None
        self._timer.stop()
        for effect in effects:
            self._perform(effect)
        return effects

    def _perform(self, effect: Effect) -> None:
        services = self.services
        match effect:
            case Cue():
                services.speaker.cue(effect)
            case Say(text, language):
                services.speaker.say(text, language)
            case Hush():
                services.speaker.stop()
            case Keep(document, key):
                services.documents.save(document, key)
            case Wait(seconds):
                self._wake_at = self.session.state.now + seconds
                self._timer.start(math.ceil(seconds * 1000))
            case Again(command):
                self.send(command)
            case Job():
                self.jobs += 1
                in_background(self, effect.run, partial(self._finish, effect))
            case Notice() | Go() | Chore():
                pass  # the session shows the first, and `submit` passes the others on
            case _:
                assert_never(effect)

    def _finish(self, job: Job[Any], result: Callable[[], object]) -> None:
        self.jobs -= 1
        self.send(Done(job, result()))

    def wake(self) -> None:
        if self._wake_at is None:
            return
        if (early := self._wake_at - self.services.clock()) > 0:
            self._timer.start(math.ceil(early * 1000))
        else:
            self.send(Tick())

    def close(self) -> None:
        """For good: nothing that was pending may act, or be saved, afterwards."""
        self.send(Interrupted())
        self._closed = True
        self._timer.stop()
