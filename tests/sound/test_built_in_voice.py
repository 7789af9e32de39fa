import shutil
import subprocess
import sys
from pathlib import Path

import espeakng_loader
import pytest

from partytable.sound.built_in_voice import spoken


def test_a_number_is_said_in_the_language_asked_for():
    sjuttiosju, syvoghalvfjerds, seventy_seven = (len(spoken("77", code)) for code in ("sv", "da", "en"))
    assert sjuttiosju * 1.1 < syvoghalvfjerds < seventy_seven / 1.1


def test_speed():
    slow, fast = (len(spoken("Vem har ätit upp osten?", "sv", speed)) for speed in (0.5, 2))
    assert slow > 2.5 * fast


@pytest.mark.parametrize("text", ['<audio src="x">hello</audio>', "[[h@l'oU]]"])
def test_markup_and_phoneme_codes_are_spelt_out_and_not_obeyed(text):
    assert len(spoken(text, "en")) > 2 * len(spoken("hello", "en"))


def say_with_a_copy_in(folder, *missing):
    source = Path(espeakng_loader.__file__).parent
    shutil.copytree(source, folder / source.name, ignore=shutil.ignore_patterns("ru_dict", *missing))
    program = "import sys; sys.path.insert(0, sys.argv.pop(1)); import partytable.__main__"
    command = [sys.executable, "-c", program, folder, "say", "Hej", "--lang", "da", "-o", folder / "out.wav"]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_it_speaks_from_a_long_path_with_nordic_letters(tmp_path):
    # Windows itself, as it comes, stops at 260 characters.
    folder = tmp_path / "Åsa" if sys.platform == "win32" else tmp_path / ("Åsa" * 40) / ("x" * 150)
    result = say_with_a_copy_in(folder)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("missing", ["phontab", "da_dict", "da", "espeak-ng-data", "*espeak-ng.*"])
def test_a_damaged_install_is_explained(tmp_path, missing):
    result = say_with_a_copy_in(tmp_path, missing)
    assert result.returncode == 1
    assert "no voice for this language (Dansk)" in result.stderr.splitlines()[-1]
