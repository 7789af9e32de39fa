"""The cues and the beep, synthesised. All sound here is 16-bit mono samples at `RATE`."""

import math
from array import array
from functools import cache
from typing import NamedTuple

from partytable.sound.messages import Cue

RATE = 22050
SAMPLE_BYTES = 2
BEEP_HERTZ = 1000
BEEP_SECONDS = 0.55

_FULL_SCALE = 32767
_ATTACK_SECONDS = 0.005
_BEEP_FADE_SECONDS = 0.02
# Overtones, each as (multiple of the pitch, loudness). The higher one is, the sooner it dies away.
_BELL = ((1, 1.0), (2, 0.28), (3, 0.08))
_WOOD = ((1, 1.0), (2.76, 0.35))


class _Note(NamedTuple):
    start: float
    pitch: int  # As in MIDI: 72 is the C above middle C.
    seconds: float
    loudness: float
    timbre: tuple[tuple[float, float], ...] = _BELL


_TUNES = {
    Cue.TICK: [_Note(0, 79, 0.22, 0.4)],
    Cue.GO: [_Note(0, 84, 0.8, 0.4), _Note(0, 72, 0.8, 0.25)],
    Cue.TIME_UP: [
        _Note(0, 79, 0.7, 0.5),
        _Note(0.2, 76, 0.7, 0.5),
        _Note(0.4, 72, 1.5, 0.45),
        _Note(0.4, 60, 1.5, 0.3),
    ],
    Cue.POINT: [_Note(0, 79, 0.35, 0.28), _Note(0.09, 84, 0.6, 0.32)],
    Cue.DIE: [
        _Note(0, 74, 0.07, 0.42, _WOOD),
        _Note(0.13, 78, 0.07, 0.36, _WOOD),
        _Note(0.23, 73, 0.06, 0.3, _WOOD),
        _Note(0.31, 77, 0.06, 0.24, _WOOD),
        _Note(0.37, 75, 0.09, 0.18, _WOOD),
    ],
    Cue.VICTORY: [
        *(_Note(0.13 * beat, pitch, 0.6, 0.3) for beat, pitch in enumerate((67, 72, 76, 79))),
        *(_Note(0.6, pitch, 1.8, 0.16) for pitch in (60, 76, 79, 84)),
    ],
}


def silence(seconds: float) -> bytes:
    return bytes(round(seconds * RATE) * SAMPLE_BYTES)


def duration(samples: bytes) -> float:
    return len(samples) / SAMPLE_BYTES / RATE


@cache
def beep() -> bytes:
    length = round(BEEP_SECONDS * RATE)
    fade = _BEEP_FADE_SECONDS * RATE
    step = math.tau * BEEP_HERTZ / RATE
    return _packed([0.25 * min(1, n / fade, (length - n) / fade) * math.sin(step * n) for n in range(length)])


@cache
def chime(cue: Cue) -> bytes:
    notes = _TUNES[cue]
    mix = [0.0] * (math.ceil(max(note.start + note.seconds for note in notes) * RATE) + 1)
    for note in notes:
        for position, value in enumerate(_struck(note), round(note.start * RATE)):
            mix[position] += value
    return _packed(mix)


def _struck(note: _Note) -> list[float]:
    length = round(note.seconds * RATE)
    step = math.tau * 440 * 2 ** ((note.pitch - 69) / 12) / RATE
    wave = [0.0] * length
    for multiple, loudness in note.timbre:
        decay = -3 * multiple / length
        wave = [
            v + loudness * math.exp(decay * n) * math.sin(step * multiple * n) for n, v in enumerate(wave)
        ]
    # From silence and back to it, so that nothing clicks.
    attack = _ATTACK_SECONDS * RATE
    return [v * note.loudness * min(1, n / attack) * (1 - n / length) for n, v in enumerate(wave)]


def _packed(wave: list[float]) -> bytes:
    return array("h", [round(value * _FULL_SCALE) for value in wave]).tobytes()
