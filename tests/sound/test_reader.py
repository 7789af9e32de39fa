import pytest
from PySide6.QtCore import QObject, Signal

from partytable.sound import reader as reader_module
from partytable.sound.built_in_voice import NoVoiceError, spoken
from partytable.sound.reader import Reader, Reading


@pytest.fixture
def played(monkeypatch):
    played = []

    class Clip(QObject):
        began = Signal()
        ended = Signal()
        failed = Signal()

        def __init__(self, samples, volume, parent):
            super().__init__(parent)
            played.append(samples)

    monkeypatch.setattr(reader_module, "Clip", Clip)
    return played


@pytest.fixture
def reader(qapp, monkeypatch):
    monkeypatch.setenv("PARTYTABLE_SPEECH_ENGINE", "mock")
    return Reader(qapp)


def test_the_chosen_system_voice_reads_at_the_chosen_speed(reader, played, qtbot):
    with qtbot.waitSignal(reader.ended):
        reader.read(Reading(["Hello"], "en", "Mary (en-US)", 2, 0.5))
    speech = reader.system._speech
    assert (speech.voice().name(), speech.rate(), speech.volume(), played) == ("Mary", 1, 0.5, [])


def test_the_built_in_voice_takes_over_from_a_system_voice_that_never_starts(reader, played, qtbot):
    reader.system._speech.say = lambda phrase: None
    reader.system._start_deadline.setInterval(0)
    reader.read(Reading(["Hello there"], "en", "", 1, 1))
    qtbot.waitUntil(lambda: bool(played))
    assert len(played[0]) == pytest.approx(len(spoken("Hello there", "en")), rel=0.05)


def test_without_any_voice_the_reading_ends_and_names_the_language(reader, played, qtbot, monkeypatch):
    def broken(*_):
        raise NoVoiceError

    monkeypatch.setattr(reader_module, "spoken", broken)
    with qtbot.waitSignal(reader.ended), qtbot.waitSignal(reader.lacks_voice) as lack:
        reader.read(Reading(["Hej", ""], "da", "", 1, 1))
    assert (lack.args, played) == (["da"], [])
