"""run.py's decisions, with the commands that it would run caught."""

import io
import os
import shutil
import subprocess
import sys

import pytest

import run
from checkout import debian, libraries, pythons

CUT_OFF = "ERROR: No matching distribution found for hatchling"


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """A checkout with a virtual environment that has nothing in it yet."""
    shutil.copy(libraries.ROOT / "pyproject.toml", tmp_path)
    for name in ("python", "pip", "lock"):
        (tmp_path / name).touch()
    for name, path in (("ROOT", ""), ("PYTHON", "python"), ("STAMP", "stamp"), ("LOCK", "lock")):
        monkeypatch.setattr(libraries, name, tmp_path / path)
    monkeypatch.setattr(debian, "STAMP", tmp_path / "stamp")
    monkeypatch.setattr(pythons, "verdict_on", lambda *python: 0)
    caught = []
    monkeypatch.setattr(libraries, "complaint_of", lambda *command: caught.append(command) or "")
    monkeypatch.setattr(debian, "succeeds", lambda *command: caught.append(command) or True)
    return caught


def test_it_installs_only_when_something_has_changed(commands, tmp_path):
    for for_tests in (False, False, True, True, False):
        libraries.set_up_venv(for_tests=for_tests)
    for name in ("pyproject.toml", "lock"):
        with (tmp_path / name).open("a") as file:
            file.write("# changed\n")
        libraries.set_up_venv(for_tests=False)
    assert ["pytest" in each for each in commands if "--constraint" in each] == [False, True, False, False]


def test_a_failed_install_is_not_taken_for_done(commands, monkeypatch):
    monkeypatch.setattr(libraries, "complaint_of", lambda *command: CUT_OFF)
    for _ in range(2):
        with pytest.raises(SystemExit, match="needs the internet"):
            libraries.set_up_venv(for_tests=False)


def test_with_no_internet_libraries_that_will_do_are_updated_later(commands, monkeypatch, capsys):
    monkeypatch.setattr(libraries, "complaint_of", lambda *command: CUT_OFF * ("--no-index" not in command))
    for _ in range(2):
        libraries.set_up_venv(for_tests=False)
    assert capsys.readouterr().err.count("those that are here will do") == 2


@pytest.mark.parametrize(
    ("verdict", "flaw", "is_remade"),
    [(0, "", False), (103, "", True), (pythons.UNSUITED, "", True), (pythons.UNSUITED, "Too new.", False)],
)
def test_an_environment_with_a_lost_or_worse_python_is_remade(
    commands, monkeypatch, verdict, flaw, is_remade
):
    monkeypatch.setattr(pythons, "verdict_on", lambda *python: verdict)
    monkeypatch.setattr(pythons, "flaw", lambda: flaw)
    libraries.set_up_venv(for_tests=False)
    assert ("venv" in commands[0]) == is_remade


def test_the_verdict_on_a_real_python(tmp_path):
    assert pythons.verdict_on(sys.executable) == (pythons.UNSUITED if pythons.flaw() else 0)
    assert pythons.verdict_on(str(tmp_path / "gone")) not in (0, pythons.UNSUITED)


def test_a_python_that_does_not_suit_hands_over_to_one_that_does(monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(pythons, "flaw", lambda: "Too new.")
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(pythons, "verdict_on", lambda *python: int(not python[-1].endswith("3.12")))
    handed = []
    monkeypatch.setattr(run, "hand_over", lambda *command: handed.extend(command))
    run.choose_python(["words"])
    assert handed[-3].endswith("3.12")
    assert handed[-2:] == [run.__file__, "words"]


def test_alone_out_of_a_zip_it_asks_for_the_rest(tmp_path):
    done = subprocess.run([sys.executable, shutil.copy(run.__file__, tmp_path), "words"], capture_output=True)
    assert (done.returncode, b"Unpack all of it" in done.stderr) == (1, True)


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("ending", "arguments", "code", "waits"),
    [
        (SystemExit("No room."), [], 1, True),
        (RuntimeError(), [], 1, True),
        (SystemExit(3), [], 3, True),
        (SystemExit(0), [], 0, False),
        (KeyboardInterrupt(), [], 130, False),
        (SystemExit("No room."), ["words"], 1, False),
    ],
)
def test_after_a_double_click_a_failure_stays_on_the_screen(
    monkeypatch, capsys, ending, arguments, code, waits
):
    def start(arguments):
        raise ending

    monkeypatch.delenv("PARTYTABLE_RESTARTED", raising=False)
    monkeypatch.setattr(run, "start", start)
    monkeypatch.setattr(sys, "stdin", Keyboard("\n"))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert run.main(arguments) == code
    assert ("Press Enter" in capsys.readouterr().out) == waits


@pytest.mark.parametrize(("compiled_at", "compiles"), [(None, 1), (1000, 1), (3000, 0)])
def test_it_compiles_a_stale_translation(commands, tmp_path, compiled_at, compiles):
    (tmp_path / "translations").mkdir()
    for name, time in (("sv.ts", 2000), ("sv.qm", compiled_at)):
        if time:
            (tmp_path / "translations" / name).touch()
            os.utime(tmp_path / "translations" / name, (time, time))
    libraries.compile_stale_translations()
    assert len(commands) == compiles


def lack(monkeypatch, package):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    monkeypatch.setattr(
        debian.system_libraries, "missing_packages", lambda needed: [package] * (package in needed.values())
    )


def test_where_it_may_not_install_it_prints_the_command(commands, monkeypatch, capsys):
    lack(monkeypatch, "libxcb-cursor0")
    with pytest.raises(SystemExit):
        debian.set_up_system(needs_window=True, needs_sound=False)
    assert "    sudo apt install libxcb-cursor0\n" in capsys.readouterr().err
    assert commands == []


def test_the_app_starts_without_the_sound_libraries(commands, monkeypatch, capsys):
    lack(monkeypatch, "libpulse0")
    for _ in range(2):
        debian.set_up_system(needs_window=True, needs_sound=False)
        libraries.set_up_venv(for_tests=False)
    assert capsys.readouterr().err.count("sudo apt install libpulse0") == 1
