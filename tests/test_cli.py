import os
import subprocess
import sys

import pytest

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


def run(*arguments, **environment):
    command = [sys.executable, "-m", "partytable", *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("render match.jsonl", "The command also needs -o/--output."),
        ("words --lang sv", "Give one of --grid --rack --deal."),
        ("replay a b", "Not understood: b"),
        ("words --lang", "--lang needs a value."),
        ("replay a --json=1", "--json takes no value."),
        ("words --lang no", "--lang cannot be 'no'. Choose from "),
        ("words --deal två", "--deal must be a whole number, not 'två'."),
        ("words --deal 1 --rack a", "Give either --rack or --deal."),
        ("--tv", "Not understood: --tv"),
    ],
)
def test_a_mistake_in_the_arguments_is_one_line_in_the_users_language(command, speak, arguments, message):
    lines = set()
    for language in ("sv", "da", "en"):
        speak(language)
        code, output, errors = command(*arguments.split())
        assert (code, output, errors.count("\n")) == (1, "", 1)
        lines.add(errors)
    assert len(lines) == 3 and errors.startswith(f"partytable: {message}")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the environment does not choose the locale")
class TestLocale:
    def test_the_systems_language_is_used(self):
        assert (
            run("--tv", LANGUAGE="da", LC_ALL="da_DK.UTF-8").stderr == "partytable: Kan ikke forstås: --tv\n"
        )

    def test_nordic_letters_survive_an_ascii_locale(self, tmp_path):
        for name, locale in (("å", ASCII_LOCALE), ("ä", {"LC_ALL": "C.UTF-8"})):
            run("say", "Blåbär", "--lang", "sv", "-o", tmp_path / name, **locale)
        assert (tmp_path / "å").read_bytes() == (tmp_path / "ä").read_bytes()
        assert (
            "kväll.jsonl: There is no such" in run("replay", tmp_path / "kväll.jsonl", **ASCII_LOCALE).stderr
        )
