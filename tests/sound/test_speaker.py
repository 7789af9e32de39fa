import gc
import subprocess
import sys

import pytest

from partytable.sound.player_link import PlayerLink
from partytable.sound.settings import SoundSettings
from partytable.sound.speaker import Cue, Speaker
from tests.sound.listening import players


def test_without_a_device_it_says_so_once_and_prints_nothing(speaker, listener, speak, capfd):
    speak("sv")
    for cue in Cue:
        speaker.cue(cue)
    speaker.say("Hej _", "sv")
    listener.until_obeyed()
    assert listener.troubles == ["Ingen ljudenhet hittades. Spelet fortsätter utan ljud."]
    assert listener.signals == []
    assert capfd.readouterr().err == ""


def test_a_language_is_offered_only_its_own_voices(speaker, listener, qtbot):
    with qtbot.waitSignal(speaker.voices_changed, timeout=30_000):
        assert speaker.voices("en") == [("built-in", "Built-in voice")]
    english = [voice.name for voice in speaker.voices("en")]
    assert {"Anne (en-GB)", "Mary (en-US)"} < set(english)
    assert english[-1] == "Built-in voice"
    assert [voice.id for voice in speaker.voices("da")] == ["built-in"]


def test_a_player_that_dies_is_reported_and_replaced(speaker, listener):
    listener.until_obeyed()
    (player,) = players()
    player.kill()
    listener.until(lambda: listener.troubles)
    listener.until_obeyed()
    assert listener.troubles == ["Sound is not working on this computer. The game plays on."]


def test_a_player_that_cannot_start_is_reported_once(speaker, listener, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    for _ in range(5):
        speaker.cue(Cue.TICK)
        listener.until(lambda: not speaker.findChild(PlayerLink).is_running)
    assert listener.troubles == ["Sound is not working on this computer. The game plays on."]


@pytest.mark.parametrize("reason", ["muted", "closed"])
def test_no_process_runs_when_nothing_is_to_be_heard(speaker, listener, reason):
    if reason == "muted":
        speaker.settings = SoundSettings(muted=True)
    else:
        speaker.warm_up()
        speaker.close()
    speaker.warm_up()
    speaker.cue(Cue.GO)
    speaker.say("Hej", "sv")
    assert players() == []
    assert listener.troubles == []


def test_a_forgotten_speaker_ends_its_player(listener):
    forgotten = Speaker()
    forgotten.warm_up()
    listener.until(players)
    del forgotten
    gc.collect()
    assert players() == []


def test_the_window_process_loads_no_sound_library_and_exits_quietly(speaker):
    program = """
import sys
from PySide6.QtCore import QCoreApplication
from partytable.sound.speaker import Cue, Speaker
app = QCoreApplication()
speaker = Speaker()
speaker.trouble.connect(app.quit)
speaker.cue(Cue.GO)
speaker.say("Hej _", "sv")
app.exec()
print({"PySide6.QtMultimedia", "PySide6.QtTextToSpeech", "numpy", "espeakng_loader"} & set(sys.modules))
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr) == (0, "set()\n", "")


def test_a_missing_device_is_told_before_the_first_cue(speaker, listener, speak):
    speaker.warm_up()
    listener.until_obeyed()
    assert listener.troubles == ["No sound device was found. The game plays on."]
