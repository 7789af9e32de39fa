import numpy as np
import pytest

from partytable.sound.messages import Cue
from partytable.sound.tones import RATE, chime, duration


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_is_audible_and_soft_and_does_not_click(cue):
    wave = np.frombuffer(chime(cue), np.int16) / 32768
    power = np.abs(np.fft.rfft(wave)) ** 2
    assert 0.25 < np.abs(wave).max() < 0.95
    assert power[np.fft.rfftfreq(len(wave), 1 / RATE) > 4000].sum() < 0.001 * power.sum()
    assert max(abs(wave[0]), abs(wave[-1])) < 0.001


def test_a_tick_is_over_before_the_next():
    assert duration(chime(Cue.TICK)) < 0.5
