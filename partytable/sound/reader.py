"""Reads one text at a time, with the best voice for its language and a beep for each blank."""

from collections import deque
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtTextToSpeech import QVoice

from partytable.core.languages import Language
from partytable.sound.built_in_voice import NoVoiceError, spoken
from partytable.sound.messages import BUILT_IN_VOICE, NO_BLANK
from partytable.sound.output import Clip
from partytable.sound.script import PAUSE_SECONDS, Blank, script
from partytable.sound.system_voices import SystemVoices
from partytable.sound.tones import beep


class Reading(NamedTuple):
    segments: list[str]
    language: Language
    voice: str
    speed: float
    volume: float


class Reader(QObject):
    blank_sounding = Signal(int)
    ended = Signal()
    lacks_device = Signal()
    lacks_voice = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._reading: Reading
        self._steps: deque[str | Blank] = deque()
        self._system_voice: QVoice | None = None
        self._clip: Clip | None = None
        self._pause = QTimer(self, singleShot=True, interval=round(PAUSE_SECONDS * 1000))
        self._pause.timeout.connect(self._begin_step)

    @cached_property
    def system(self) -> SystemVoices:
        """Made late, since it may start a speech server that a table with only cues has no use for."""
        system = SystemVoices(self)
        system.ended.connect(self._end_step)
        system.failed.connect(self._fall_back)
        return system

    def read(self, reading: Reading) -> None:
        self.stop()
        self._reading = reading
        self._steps.extend(script(reading.segments))
        if reading.voice != BUILT_IN_VOICE:
            voices = self.system.of(reading.language)
            self._system_voice = voices.get(reading.voice, next(iter(voices.values())))
        self._begin_step()

    def stop(self) -> None:
        self._steps.clear()
        self._pause.stop()
        if self._clip is not None:
            self._clip.stop()
        if self._system_voice is not None:
            self.system.stop()
        self._clip = self._system_voice = None

    def _begin_step(self) -> None:
        if not self._steps:
            self.ended.emit()
            return
        step, reading = self._steps[0], self._reading
        if isinstance(step, Blank):
            self._play(beep(), self._end_blank).began.connect(self._begin_blank)
        elif self._system_voice is not None:
            self.system.say(step, self._system_voice, reading.speed, reading.volume)
        else:
            try:
                self._play(spoken(step, reading.language, reading.speed), self._end_step)
            except NoVoiceError:
                self.lacks_voice.emit(reading.language)
                self._give_up()

    def _play(self, samples: bytes, then: Callable[[], None]) -> Clip:
        self._clip = Clip(samples, self._reading.volume, self)
        self._clip.ended.connect(then)
        self._clip.failed.connect(self.lacks_device)
        self._clip.failed.connect(self._give_up)
        return self._clip

    def _begin_blank(self) -> None:
        blank = self._steps[0]
        assert isinstance(blank, Blank)
        self.blank_sounding.emit(blank.number)

    def _end_blank(self) -> None:
        self.blank_sounding.emit(NO_BLANK)
        self._end_step()

    def _end_step(self) -> None:
        self._clip = None
        self._steps.popleft()
        self._pause.start()

    def _fall_back(self) -> None:
        self._system_voice = None
        self._pause.start()

    def _give_up(self) -> None:
        self.stop()
        self.ended.emit()
