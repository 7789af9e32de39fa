"""The voices that the operating system offers."""

import os

from PySide6.QtCore import QLocale, QObject, QTimer, Signal
from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

from partytable import system
from partytable.core.languages import Language
from partytable.sound.messages import BUILT_IN_VOICE
from partytable.sound.output import device_id

_PATIENCE_MS = 4000

Voices = dict[str, QVoice | None]  # `None` is the built-in one


def ranked(voices: list[QVoice], engine: str, preferred: QVoice, usual: QLocale) -> Voices:
    """Natural ones, then the built-in one, then robots and jokes. Of equals, the user's own accent first."""

    def quality(voice: QVoice) -> int:
        # Qt shows a voice's identifier only in its debugging text.
        return system.voice_quality(engine, repr(voice).rpartition("data:")[2])

    def rank(voice: QVoice) -> tuple[int, bool, bool, bool]:
        land = voice.locale().territory()
        return (
            -quality(voice),
            voice != preferred,
            land != QLocale.system().territory(),
            land != usual.territory(),
        )

    by_id: Voices = {}
    for voice in sorted(voices, key=rank):
        if not quality(voice):
            by_id.setdefault(BUILT_IN_VOICE, None)
        by_id.setdefault(f"{voice.name()} ({voice.locale().name().replace('_', '-')})", voice)
    by_id.setdefault(BUILT_IN_VOICE, None)
    return by_id


class SystemVoices(QObject):
    """Each `say` that is not stopped ends with `ended` or with `failed`."""

    ended = Signal()
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._is_speaking = False
        self._start_deadline = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._start_deadline.timeout.connect(self._fail)
        self._start_engine()

    def _start_engine(self) -> None:
        engine = os.environ.get("PARTYTABLE_SPEECH_ENGINE", "")
        self._speech, self._device = QTextToSpeech(engine, self), device_id()
        self._speech.stateChanged.connect(self._follow)
        # Qt's mock engine only pretends to speak, so it must be asked for by name.
        self._is_usable = not self._has_failed and (bool(engine) or self._speech.engine() != "mock")
        self._voices: dict[Language, Voices] = {}

    @property
    def _has_failed(self) -> bool:
        return self._speech.state() == QTextToSpeech.State.Error

    def of(self, language: Language) -> Voices:
        """The voices for exactly this language by their ids, the best first."""
        # Windows' engine keeps to the device that it was made with, though the TV is plugged in later.
        is_outdated = self._device != device_id() or (self._is_usable and self._has_failed)
        if is_outdated and not (self._is_speaking or self._start_deadline.isActive()):
            self._speech.stateChanged.disconnect(self._follow)
            self._speech.deleteLater()
            self._start_engine()
        if self._is_usable and language not in self._voices:
            self._voices[language] = self._listed(QLocale(language))
        return self._voices.get(language, {BUILT_IN_VOICE: None})

    def _listed(self, usual: QLocale) -> Voices:
        speech = self._speech
        locales = [locale for locale in speech.availableLocales() if locale.language() == usual.language()]
        voices = [voice for locale in locales for voice in speech.allVoices(locale)]
        return ranked(voices, speech.engine(), speech.voice(), usual)

    def say(self, phrase: str, voice: QVoice, speed: float, volume: float) -> None:
        self._speech.setVoice(voice)
        if self._speech.voice().language() != voice.language():
            self.failed.emit()
            return
        self._speech.setRate(system.speech_rate(self._speech.engine(), speed))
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
