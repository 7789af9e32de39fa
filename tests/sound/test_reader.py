import pytest
from PySide6.QtCore import QLocale, QObject, QTimer, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

from partytable.sound import reader as reader_module
from partytable.sound import system_voices
from partytable.sound.built_in_voice import NoVoiceError, spoken
from partytable.sound.reader import Reader, Reading
from partytable.sound.system_voices import ranked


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
    monkeypatch.setattr(system_voices, "device_id", lambda: b"the laptop")
    return Reader(qapp)


def engines(reader):
    return reader.system.findChildren(QTextToSpeech)


def test_the_chosen_system_voice_reads_at_the_chosen_speed(reader, played, qtbot):
    with qtbot.waitSignal(reader.ended):
        reader.read(Reading(["Hello"], "en", "Mary (en-US)", 2, 0.5))
    (speech,) = engines(reader)
    assert (speech.voice().name(), speech.rate(), speech.volume(), played) == ("Mary", 1, 0.5, [])


def test_the_built_in_voice_takes_over_from_a_system_voice_that_never_starts(reader, played, qtbot):
    engines(reader)[0].say = lambda phrase: None
    reader.system.findChild(QTimer).setInterval(0)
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


class Listed:
    """A voice as Qt gives it, which cannot be made from Python."""

    def __init__(self, name, place, identifier):
        self.name, self.locale, self.identifier = lambda: name, lambda: QLocale(place), identifier

    def __repr__(self):
        return f"<QVoice(name: {self.name()}; data: QVariant(QString, {self.identifier}))>"


def test_a_voices_identifier_shows_in_its_text(reader):
    assert "data: QVariant(QString, en-GB-1)" in repr(reader.system.of("en")["Bob (en-GB)"])


@pytest.mark.parametrize(
    ("engine", "voices", "wanted"),
    [
        (
            "darwin",
            [
                ("Bahh", "en_US", "com.apple.speech.synthesis.voice.Bahh"),
                ("Eddy", "en_US", "com.apple.eloquence.en-US.Eddy"),
                ("Ava", "en_US", "com.apple.voice.compact.en-US.Ava"),
                ("Ava", "en_US", "com.apple.voice.enhanced.en-US.Ava"),
                ("Zoe", "en_US", "com.apple.voice.premium.en-US.Zoe"),
            ],
            ["Zoe (en-US)", "Ava (en-US)", "built-in", "Bahh (en-US)", "Eddy (en-US)"],
        ),
        ("speechd", [("Swedish", "sv_SE", "espeak-ng")], ["built-in", "Swedish (sv-SE)"]),
        ("winrt", [("Bengt", "sv_SE", "Speech_OneCore")], ["Bengt (sv-SE)", "built-in"]),
        ("winrt", [], ["built-in"]),
    ],
)
def test_the_most_natural_voice_comes_first(engine, voices, wanted):
    found = ranked([Listed(*voice) for voice in voices], engine, None, QLocale("sv"))
    assert list(found) == wanted
    assert not any("compact" in repr(voice) for voice in found.values())


def test_the_engine_is_made_anew_for_another_sound_device(reader, played, qtbot, monkeypatch):
    (first,) = engines(reader)
    assert reader.system.of("en") and engines(reader) == [first]
    monkeypatch.setattr(system_voices, "device_id", lambda: b"the TV")
    with qtbot.waitSignal(reader.ended):
        reader.read(Reading(["Hello"], "en", "", 1, 1))
    assert (engines(reader)[-1] is first, played) == (False, [])
