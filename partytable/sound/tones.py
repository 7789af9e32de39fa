"""The cues and the beep, synthesised. All sound here is 16-bit mono samples at `RATE`."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from partytable.sound.messages import Cue

RATE = 22050
SAMPLE_BYTES = 2
BEEP_HERTZ = 1000
BEEP_SECONDS = 0.55

_Wave = NDArray[np.float64]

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
    Cue.CALL: [
        *(_Note(0.1 * beat, pitch, 0.3, 0.3) for beat, pitch in enumerate((72, 72, 76))),
        *(_Note(0.32, pitch, 0.9, 0.2) for pitch in (79, 84)),
    ],
    Cue.DRAMA: [
        *(_Note(0.24 * beat, pitch, 0.4, 0.36) for beat, pitch in enumerate((67, 66, 65))),
        *(_Note(0.72, pitch, 1.1, 0.26) for pitch in (52, 64)),
    ],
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
    time = _times(BEEP_SECONDS)
    fades = np.minimum(1, np.minimum(time, BEEP_SECONDS - time) / _BEEP_FADE_SECONDS)
    return _packed(0.25 * fades * np.sin(math.tau * BEEP_HERTZ * time))


@cache
def chime(cue: Cue) -> bytes:
    notes = _TUNES[cue]
    time = _times(max(note.start + note.seconds for note in notes))
    mix = np.zeros_like(time)
    for note in notes:
        mix += _struck(note, np.clip(time - note.start, 0, note.seconds))
    return _packed(mix)


def _struck(note: _Note, time: _Wave) -> _Wave:
    hertz = 440 * 2 ** ((note.pitch - 69) / 12)
    spent = time / note.seconds
    wave = np.zeros_like(time)
    for multiple, loudness in note.timbre:
        wave += loudness * np.exp(-3 * multiple * spent) * np.sin(math.tau * hertz * multiple * time)
    # From silence and back to it, so that nothing clicks.
    wave *= note.loudness * np.minimum(1, time / _ATTACK_SECONDS) * (1 - spent)
    return wave


def _times(seconds: float) -> _Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _packed(wave: _Wave) -> bytes:
    return (wave * _FULL_SCALE).astype(np.int16).tobytes()
