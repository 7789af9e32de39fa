"""The app's one door to sound. Every call but `close` returns at once."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from partytable.core.languages import Language
from partytable.i18n import translate
from partytable.sound import troubles
from partytable.sound.messages import BUILT_IN_VOICE, NO_BLANK, Cue
from partytable.sound.player_link import PlayerLink
from partytable.sound.script import segments_of
from partytable.sound.settings import SoundSettings

__all__ = ["Cue", "Speaker", "Voice"]


class Voice(NamedTuple):
    id: str  # For `SoundSettings.with_voice`.
    name: str


class Speaker(QObject):
    blank_sounding = Signal(int)  # The blank whose beep is sounding, from 0; then -1.
    speaking_changed = Signal(bool)
    trouble = Signal(str)  # A sentence for the host, once for each cause.
    voices_changed = Signal()

    def __init__(self, settings: SoundSettings | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings or SoundSettings()
        self._ticket = 0  # Tells news of the current reading from late news of a stopped one.
        self.blank = NO_BLANK
        self._is_speaking = self._is_warm = False
        self._reading: tuple[object, ...] = ()
        self._system_voices: dict[str, list[str]] | None = None
        self._reported: set[str] = set()
        self._player = PlayerLink(self)
        self._player.told.connect(self._hear)
        self._player.lost.connect(self._lose_player)

    @property
    def settings(self) -> SoundSettings:
        return self._settings

    @settings.setter
    def settings(self, settings: SoundSettings) -> None:
        self._settings = settings
        if settings.muted:
            self.stop()

    @property
    def is_speaking(self) -> bool:
        return self._is_speaking

    def warm_up(self) -> None:
        """Gets ready once, in the background, so that the first cue is on time and trouble is told early."""
        if not (self._is_warm or self._settings.muted):
            self._is_warm = True
            self._player.send("check")

    def cue(self, cue: Cue) -> None:
        if not self._settings.muted:
            self._player.send("cue", cue.value, self._settings.volume, time.time())

    def say(self, text: str | Sequence[str], language: Language) -> None:
        """Reads a text, cutting off any other. Each `_` is a beep; in a sequence, each joint is instead."""
        self.stop()
        settings = self._settings
        if not settings.muted:
            manner = settings.voice(language), settings.speed, settings.volume
            self._reading = ("say", self._ticket, segments_of(text), language, *manner)
            self._player.send(*self._reading)

    def stop(self) -> None:
        """Stops speech. Cues ring out."""
        if self._player.is_running:
            self._player.send("stop")
        self._ticket += 1
        self._show_speaking(False)

    def voices(self, language: Language) -> list[Voice]:
        """Best first. The system's voices are fetched at the first call, and come with `voices_changed`."""
        if self._system_voices is None:
            self._system_voices = {}
            self._player.send("voices")
        names = {BUILT_IN_VOICE: translate("Sound", "Built-in voice")}
        return [Voice(each, names.get(each, each)) for each in self._system_voices.get(language, names)]

    def lacks_a_natural_voice(self, language: Language) -> bool:
        """False until the system has answered."""
        best = self.voices(language)[0]
        return best.id == BUILT_IN_VOICE and (bool(self._system_voices) or not self._player.is_running)

    def close(self) -> None:
        """Silent for good."""
        self.stop()
        self._player.close()

    def _hear(self, message: list[Any]) -> None:
        match message:
            case ["speaking", self._ticket, is_speaking]:
                self._show_speaking(is_speaking)
            case ["blank", self._ticket, number]:
                self._show_blank(number)
            case ["voices", voices]:
                self._system_voices = voices
                self.voices_changed.emit()
            case ["no_device"]:
                self._report("device", troubles.no_device())
            case ["no_voice", language]:
                self._report(language, troubles.no_voice(language))

    def _lose_player(self) -> None:
        """The system's speech engine is the first suspect, so the built-in voice gets a try without it."""
        order = self._reading if self._is_speaking else ("voices",) if self._system_voices == {} else ()
        self._show_speaking(False)
        if order and self._player.uses_system_voices:
            self._player.uses_system_voices = False
            QTimer.singleShot(0, self, lambda: self._player.send(*order))  # once Qt is done with the old one
        else:
            self._report("player", troubles.no_player())

    def _show_speaking(self, is_speaking: bool) -> None:
        self._show_blank(NO_BLANK)
        if is_speaking != self._is_speaking:
            self._is_speaking = is_speaking
            self.speaking_changed.emit(is_speaking)

    def _show_blank(self, number: int) -> None:
        if number != self.blank:
            self.blank = number
            self.blank_sounding.emit(number)

    def _report(self, cause: str, sentence: str) -> None:
        if cause not in self._reported:
            self._reported.add(cause)
            self.trouble.emit(sentence)
