"""The voices that the operating system offers."""

import math
import os

from PySide6.QtCore import QLocale, QObject, QTimer, Signal
from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

from partytable.core.languages import Language

_PATIENCE_MS = 4000


class SystemVoices(QObject):
    """Each `say` that is not stopped ends with `ended` or with `failed`."""

    ended = Signal()
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        engine = os.environ.get("PARTYTABLE_SPEECH_ENGINE", "")
        self._speech = QTextToSpeech(engine, self)
        # Qt's mock engine only pretends to speak, so it must be asked for by name.
        self._is_usable = bool(engine) or self._speech.engine() != "mock"
        self._speech.stateChanged.connect(self._follow)
        self._voices: dict[Language, dict[str, QVoice]] = {}
        self._is_speaking = False
        self._start_deadline = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._start_deadline.timeout.connect(self._fail)

    def of(self, language: Language) -> dict[str, QVoice]:
        """The voices for exactly this language by their ids, the system's own choice first."""
        if not self._is_usable or self._speech.state() == QTextToSpeech.State.Error:
            return {}
        if not self._voices.get(language):
            self._voices[language] = self._listed(QLocale(language).language())
        return self._voices[language]

    def _listed(self, language: QLocale.Language) -> dict[str, QVoice]:
        preferred = self._speech.voice()
        voices = [
            voice
            for locale in self._speech.availableLocales()
            if locale.language() == language
            for voice in self._speech.allVoices(locale)
        ]
        voices.sort(key=lambda voice: voice != preferred)
        return {f"{voice.name()} ({voice.locale().name().replace('_', '-')})": voice for voice in voices}

    def say(self, phrase: str, voice: QVoice, speed: float, volume: float) -> None:
        self._speech.setVoice(voice)
        if self._speech.voice().language() != voice.language():
            self.failed.emit()
            return
        self._speech.setRate(math.log2(speed))
        self._speech.setVolume(volume)
        self._start_deadline.start()
        self._speech.say(phrase)

    def stop(self) -> None:
        self._is_speaking = False
        self._start_deadline.stop()
        self._speech.stop(QTextToSpeech.BoundaryHint.Immediate)

    def _follow(self, state: QTextToSpeech.State) -> None:
        is_starting = self._start_deadline.isActive()
        if state == QTextToSpeech.State.Speaking and is_starting:
            self._start_deadline.stop()
            self._is_speaking = True
        elif state == QTextToSpeech.State.Ready and self._is_speaking:
            self._is_speaking = False
            self.ended.emit()
        elif state == QTextToSpeech.State.Error and (is_starting or self._is_speaking):
            self._fail()

    def _fail(self) -> None:
        self.stop()
        self.failed.emit()
