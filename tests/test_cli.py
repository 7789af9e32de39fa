import os
import subprocess
import sys

import pytest

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


def run(*arguments, **environment):
    command = [sys.executable, "-m", "partytable", *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [("render match.jsonl", "--output"), ("words --deal två", "två"), ("--tv", "--tv")],
)
def test_a_mistake_in_the_arguments_is_named_in_one_line(command, arguments, named):
    code, output, errors = command(*arguments.split())
    assert (code, output, errors.count("\n")) == (1, "", 1)
    assert errors.startswith("partytable: ") and named in errors


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the environment does not choose the locale")
class TestLocale:
    def test_the_systems_language_is_used(self):
        assert "--phones tager" in run("--phones", "0.0.0.0", LANGUAGE="da", LC_ALL="da_DK.UTF-8").stderr

    def test_nordic_letters_survive_an_ascii_locale(self, tmp_path):
        for name, locale in (("å", ASCII_LOCALE), ("ä", {"LC_ALL": "C.UTF-8"})):
            run("say", "Blåbär", "--lang", "sv", "-o", tmp_path / name, **locale)
        assert (tmp_path / "å").read_bytes() == (tmp_path / "ä").read_bytes()
        assert (
            "kväll.jsonl: There is no such" in run("replay", tmp_path / "kväll.jsonl", **ASCII_LOCALE).stderr
        )
