"""What really comes out, recorded from a PulseAudio null sink."""

import time

from partytable.sound.settings import SoundSettings
from partytable.sound.speaker import Cue
from tests.sound.listening import heard, peak, players, sounding_seconds


def read(listener, room, text, language):
    listener.signals.clear()
    start = len(room.so_far()) // 2 * 2
    listener.speaker.say(text, language)
    listener.until(lambda: "end" in listener.signals)
    return room.after(0.4)[start:]


def a_blank_is_a_beep_between_the_phrases_and_is_lit_while_it_sounds(room, speaker, listener):
    at_each_signal = []
    speaker.blank_sounding.connect(lambda _: at_each_signal.append(heard(room.so_far())))
    assert heard(read(listener, room, "Mormor har _ i sin _.", "da")) == ["voice", "beep", "voice", "beep"]
    assert listener.signals == ["start", 0, -1, 1, -1, "end"]
    assert at_each_signal[:2] == [["voice"], ["voice", "beep"]]
    assert listener.troubles == []


def the_system_reads_only_the_languages_it_has_voices_for(room, speaker, listener):
    # The mock engine has English and Norwegian voices, and makes no sound.
    assert heard(read(listener, room, "Hello _ there", "en")) == ["beep"]
    assert listener.signals == ["start", 0, -1, "end"]
    assert heard(read(listener, room, "Hallå där", "sv")) == ["voice"]


def the_built_in_voice_can_be_chosen_and_a_voice_that_is_gone_is_replaced(room, speaker, listener):
    speaker.settings = SoundSettings().with_voice("en", "built-in").with_voice("sv", "Bob (en-GB)")
    assert heard(read(listener, room, "Hello there", "en")) == ["voice"]
    assert heard(read(listener, room, "Hallå där", "sv")) == ["voice"]


def a_new_reading_replaces_the_old_one(room, speaker, listener):
    speaker.say("_ _ _", "sv")
    assert heard(read(listener, room, ["Anna_B vinner"], "sv")) == ["voice"]
    assert listener.signals == ["start", "end"]


def test_readings(room, speaker, listener):
    a_blank_is_a_beep_between_the_phrases_and_is_lit_while_it_sounds(room, speaker, listener)
    the_system_reads_only_the_languages_it_has_voices_for(room, speaker, listener)
    a_new_reading_replaces_the_old_one(room, speaker, listener)
    the_built_in_voice_can_be_chosen_and_a_voice_that_is_gone_is_replaced(room, speaker, listener)


def test_stop_cuts_the_reading_off(room, speaker, listener):
    speaker.say("_ och sedan kommer en hel del till", "sv")
    listener.until(lambda: 0 in listener.signals)
    speaker.stop()
    assert listener.signals == ["start", 0, -1, "end"]
    assert "voice" not in heard(room.after(1.2))
    assert listener.signals == ["start", 0, -1, "end"]


def test_muting_stops_the_reading_and_the_cues(room, speaker, listener):
    speaker.say("_ och sedan kommer en hel del till", "sv")
    listener.until(lambda: speaker.is_speaking)
    speaker.settings = SoundSettings(muted=True)
    speaker.cue(Cue.VICTORY)
    assert not speaker.is_speaking
    assert "voice" not in heard(room.after(1.2))


def test_a_cue_rings_out_at_the_volume_that_is_set(room, speaker, listener):
    listener.until_obeyed()
    peaks = []
    for volume in (0.5, 1):
        speaker.settings = SoundSettings(volume=volume)
        speaker.cue(Cue.POINT)
        speaker.stop()
        listener.until_obeyed()
        peaks.append(peak(room.after(1)))
    assert 0 < 2 * peaks[0] < peaks[1]
    assert sounding_seconds(room.so_far()) > 0.8


def test_a_cue_that_is_too_late_is_left_out(room, speaker, listener, monkeypatch):
    with monkeypatch.context() as long_ago:
        long_ago.setattr(time, "time", lambda: 0)
        speaker.cue(Cue.TIME_UP)
    listener.until_obeyed()
    assert sounding_seconds(room.after(0.5)) == 0


def test_losing_the_device_ends_the_reading(room, speaker, listener):
    speaker.say("_ och sedan kommer en hel del till", "sv")
    listener.until(lambda: 0 in listener.signals)
    room.server.kill()
    listener.until(lambda: "end" in listener.signals)
    assert listener.signals == ["start", 0, -1, "end"]
    assert len(listener.troubles) == 1


def test_the_built_in_voice_takes_over_when_the_systems_engine_crashes(room, speaker, listener):
    speaker.say("The mock engine reads this without a sound, and that takes it a good while", "en")
    listener.until(lambda: speaker.is_speaking)
    (player,) = players()
    player.kill()
    listener.until(lambda: listener.signals.count("end") == 2)
    assert any(room.after(0.3)) and listener.troubles == []
