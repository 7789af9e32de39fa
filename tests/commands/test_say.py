import wave

import pytest

from tests.sound.listening import RATE, heard


@pytest.mark.parametrize(
    ("language", "text", "sounds"),
    [
        ("sv", "Farmor gömmer _ i frysen.", ["voice", "beep", "voice"]),
        ("da", "Mormor elsker ______.", ["voice", "beep"]),
        ("en", "_ is better than _!", ["beep", "voice", "beep"]),
        ("en", "<b>Bo & Åsa\0 🎉", ["voice"]),
    ],
)
def test_a_card_is_saved_with_its_beeps(command, tmp_path, monkeypatch, language, text, sounds):
    monkeypatch.chdir(tmp_path)
    assert command("say", text, "--lang", language, "-o", "card.wav") == (0, "", "")
    with wave.open("card.wav") as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        assert heard(file.readframes(file.getnframes())) == sounds


def test_a_run_of_underscores_is_one_blank(command, tmp_path):
    command("say", "_", "--lang", "en", "-o", tmp_path / "one.wav")
    command("say", "____", "--lang", "en", "-o", tmp_path / "run.wav")
    assert (tmp_path / "one.wav").read_bytes() == (tmp_path / "run.wav").read_bytes()


@pytest.mark.parametrize(
    ("text", "language", "cause"),
    [(" ", "sv", "nothing to read"), ("a" * 2001, "sv", "2000 characters"), ("Hei", "fi", "--lang")],
    ids=["empty", "long", "foreign"],
)
def test_bad_input_is_refused_and_the_old_file_stays(command, tmp_path, text, language, cause):
    file = tmp_path / "card.wav"
    file.write_text("old")
    code, _, errors = command("say", text, "--lang", language, "-o", file)
    assert (code, errors.count("\n"), file.read_text()) == (1, 1, "old")
    assert cause in errors


def test_a_file_that_cannot_be_saved_is_named(command, tmp_path):
    code, _, errors = command("say", "Hej", "--lang", "sv", "-o", tmp_path / "missing" / "card.wav")
    assert code == 1
    assert "no such file or folder" in errors
    assert "card.wav" in errors
