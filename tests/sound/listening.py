"""An ear for the tests: finds sound, and beeps, in 16-bit mono samples."""

import numpy as np
import psutil

RATE = 22050
_FRAME = 441  # 20 ms, so the spectrum's bin 20 is 1,000 Hz.


def _frames(samples):
    values = np.frombuffer(samples, "<i2", len(samples) // 2) / 32768
    return values[: len(values) // _FRAME * _FRAME].reshape(-1, _FRAME)


def _is_loud(frames):
    return frames.std(axis=1) > 0.004


def sounding_seconds(samples):
    return _is_loud(_frames(samples)).sum() * _FRAME / RATE


def peak(samples):
    return np.abs(_frames(samples)).max()


def heard(samples):
    """What the samples hold, in order, such as ["voice", "beep", "voice"]. Any other sound is a voice."""
    frames = _frames(samples)
    frames = frames[_is_loud(frames)]
    power = np.abs(np.fft.rfft(frames)) ** 2
    is_pure = power[:, 19:22].sum(axis=1) > 0.9 * power.sum(axis=1)
    runs = np.split(is_pure, np.flatnonzero(np.diff(is_pure)) + 1)
    kinds = ["beep" if run[0] else "voice" for run in runs if len(run) >= 5]
    return [kind for kind, before in zip(kinds, [None, *kinds], strict=False) if kind != before]


def players():
    """The processes that play this one's sound."""
    children = psutil.Process().children()
    return [
        child
        for child in children
        if (child.as_dict(["cmdline"])["cmdline"] or [])[-2:] == ["say", "--serve"]
    ]
