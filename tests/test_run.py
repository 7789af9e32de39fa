"""run.py's decisions, with the commands that it would run caught."""

import os
import shutil

import pytest

import run


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """A checkout with a virtual environment that has nothing in it yet."""
    (tmp_path / "pyproject.toml").write_text("first")
    for name in ("python", "pip"):
        (tmp_path / name).touch()
    for name, path in (("ROOT", ""), ("PYTHON", "python"), ("STAMP", "stamp")):
        monkeypatch.setattr(run, name, tmp_path / path)
    caught = []
    monkeypatch.setattr(run, "succeeds", lambda *command: caught.append(command) or True)
    return caught


def test_it_installs_only_when_something_has_changed(commands, tmp_path):
    for for_tests in (False, False, True, True, False):
        run.set_up_venv(for_tests=for_tests)
    (tmp_path / "pyproject.toml").write_text("second")
    run.set_up_venv(for_tests=False)
    assert [command[-1] for command in commands] == [".", ".[dev]", "."]


def test_a_failed_install_is_not_taken_for_done(commands, monkeypatch):
    monkeypatch.setattr(run, "succeeds", lambda *command: False)
    for _ in range(2):
        with pytest.raises(SystemExit, match="Could not install"):
            run.set_up_venv(for_tests=False)


@pytest.mark.parametrize(("compiled_at", "compiles"), [(None, 1), (1000, 1), (3000, 0)])
def test_it_compiles_a_stale_translation(commands, tmp_path, compiled_at, compiles):
    (tmp_path / "translations").mkdir()
    for name, time in (("sv.ts", 2000), ("sv.qm", compiled_at)):
        if time:
            (tmp_path / "translations" / name).touch()
            os.utime(tmp_path / "translations" / name, (time, time))
    run.compile_stale_translations()
    assert len(commands) == compiles


def lack(monkeypatch, package):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    monkeypatch.setattr(
        run.system_libraries, "missing_packages", lambda needed: [package] * (package in needed.values())
    )


def test_where_it_may_not_install_it_prints_the_command(commands, monkeypatch, capsys):
    lack(monkeypatch, "libxcb-cursor0")
    with pytest.raises(SystemExit):
        run.set_up_system(needs_window=True, needs_sound=False)
    assert "    sudo apt install libxcb-cursor0\n" in capsys.readouterr().err
    assert commands == []


def test_the_app_starts_without_the_sound_libraries(commands, monkeypatch, capsys):
    lack(monkeypatch, "libpulse0")
    for _ in range(2):
        run.set_up_system(needs_window=True, needs_sound=False)
        run.set_up_venv(for_tests=False)
    assert capsys.readouterr().err.count("sudo apt install libpulse0") == 1
