"""Plays samples on the default sound device."""

import time
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QObject, QTimer, Signal
from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices

from partytable.sound.tones import RATE, duration, silence

_POLL_MS = 10
# Silence that keeps the device open until its own buffer has been heard.
_TAIL_SECONDS = 0.3
# A Bluetooth speaker or a TV can take seconds to wake.
_PATIENCE_SECONDS = 5


def has_device() -> bool:
    return not QMediaDevices.defaultAudioOutput().isNull()


def device_id() -> bytes:
    return bytes(QMediaDevices.defaultAudioOutput().id().data())


class Clip(QObject):
    """One sound, which deletes itself when it is over. It ends with `ended` or with `failed`.

    The signals follow how much the device has taken: a sink without a device never changes state.
    """

    began = Signal()
    ended = Signal()
    failed = Signal()

    def __init__(self, samples: bytes, volume: float, parent: QObject) -> None:
        super().__init__(parent)
        layout = QAudioFormat()
        layout.setSampleRate(RATE)
        layout.setChannelCount(1)
        layout.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._sink = QAudioSink(QMediaDevices.defaultAudioOutput(), layout, self)
        self._sink.setVolume(volume**2)  # Nearer to how the ear judges loudness.
        self._source = QBuffer(self)
        self._source.setData(samples + silence(2 * _TAIL_SECONDS))
        self._source.open(QBuffer.OpenModeFlag.ReadOnly)
        self._sink.start(self._source)

        seconds = duration(samples)
        self._due: list[tuple[float, Callable[[], None]]] = [
            (0, self.began.emit),
            (seconds, self.ended.emit),
            (seconds + _TAIL_SECONDS, self.stop),
        ]
        self._played = 0.0
        self._last_progress = time.monotonic()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._follow)
        self._timer.start()

    def stop(self) -> None:
        self._due.clear()
        self._timer.stop()
        self._sink.reset()
        self.deleteLater()

    def _follow(self) -> None:
        played = self._sink.processedUSecs() / 1e6
        if played > self._played:
            self._played, self._last_progress = played, time.monotonic()
            while self._due and played > self._due[0][0]:
                self._due.pop(0)[1]()
        elif time.monotonic() - self._last_progress > _PATIENCE_SECONDS:
            has_ended = len(self._due) == 1
            self.stop()
            if not has_ended:
                self.failed.emit()
