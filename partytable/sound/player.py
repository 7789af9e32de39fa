"""The process that makes the sound. It obeys its standard input, and ends with it."""

import os
import sys
import threading
import time
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Signal

from partytable.core.languages import LANGUAGES
from partytable.sound.messages import Cue, decoded, encoded
from partytable.sound.output import Clip, has_device
from partytable.sound.reader import Reader, Reading
from partytable.sound.tones import chime

# A cue that could not be played in time would only mislead.
_STALE_SECONDS = 2


def _tell(*message: object) -> None:
    sys.stdout.buffer.write(encoded(*message))
    sys.stdout.buffer.flush()


class _Player(QObject):
    _ordered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._ticket = 0
        self._reader = Reader(self)
        self._reader.blank_sounding.connect(lambda number: _tell("blank", self._ticket, number))
        self._reader.ended.connect(lambda: _tell("speaking", self._ticket, False))
        self._reader.lacks_device.connect(lambda: _tell("no_device"))
        self._reader.lacks_voice.connect(lambda language: _tell("no_voice", language))
        self._ordered.connect(self._obey)

    def listen(self) -> None:
        """Runs in a thread: on Windows, Qt cannot watch standard input."""
        for line in sys.stdin.buffer:
            self._ordered.emit(line)
        self._ordered.emit(encoded("quit"))

    def _obey(self, line: bytes) -> None:
        match decoded(line):
            case ["check" | "cue" | "say", *_] if not has_device():
                _tell("no_device")
            case ["cue", name, volume, asked_at] if time.time() - asked_at < _STALE_SECONDS:
                Clip(chime(Cue(name)), volume, self).failed.connect(self._reader.lacks_device)
            case ["say", ticket, *reading]:
                self._say(ticket, reading)
            case ["stop"]:
                self._reader.stop()
            case ["voices"]:
                _tell("voices", {language: list(self._reader.system.of(language)) for language in LANGUAGES})
            case ["quit"]:
                self._reader.stop()
                os._exit(0)  # The window is waiting, and there is nothing to save.

    def _say(self, ticket: int, reading: list[Any]) -> None:
        self._ticket = ticket
        _tell("speaking", ticket, True)
        self._reader.read(Reading(*reading))


def serve() -> None:
    """Needs a QCoreApplication."""
    player = _Player()
    has_device()  # Loads the sound system before the first cue is wanted.
    threading.Thread(target=player.listen, daemon=True).start()
    QCoreApplication.exec()
