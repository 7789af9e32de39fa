"""Whatever is left in the household's folder, the app starts, or says in a window what to do."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QLockFile

from partytable.app import single_instance
from partytable.app.single_instance import SingleInstance

LEFT_OVER = {
    "empty": b"",
    "zeros": bytes(90),
    "another computer's": b"1\npartytable\nother-laptop\n0123456789abcdef\nboot\n",
    "of a number that is in use again": f"{os.getpid()}\n\n\n".encode(),
    "noise": bytes(range(256)),
}


@pytest.fixture
def instance(qapp, home):
    made = []
    yield lambda: made.append(SingleInstance(home)) or made[-1]
    for each in made:
        each.release()


@pytest.mark.parametrize("content", LEFT_OVER.values(), ids=LEFT_OVER)
def test_a_lock_that_nobody_holds_is_taken_over(instance, home, content):
    first = instance()
    (home / "running.lock").write_bytes(content)
    assert (first.claim(), instance().claim()) == (True, False)
    assert [path.name for path in home.iterdir()] == ["running.lock"]


def test_a_folder_in_the_locks_place_stops_nothing_and_a_second_start_is_still_told(instance, home):
    (home / "running.lock").mkdir(parents=True)
    first = instance()
    assert first.claim()
    first.listen()
    assert not instance().claim()


def test_a_lock_in_a_read_only_folder_stops_nothing(instance, home, monkeypatch):
    class Refused(QLockFile):
        """Permissions would not stop a test that runs as root."""

        def tryLock(self, _):
            return False

        def removeStaleLockFile(self):
            return False

    monkeypatch.setattr(single_instance, "QLockFile", Refused)
    first = instance()
    (home / "running.lock").write_bytes(b"")
    assert first.claim()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a lock that is held")
def test_a_second_start_is_refused_though_the_folder_has_been_removed(instance, home):
    assert instance().claim()
    shutil.rmtree(home)
    assert not instance().claim()


@pytest.mark.qt_log_ignore("^Got unexpected locking error")  # as Qt words it on Windows
def test_a_second_start_is_refused_though_the_folder_takes_no_lock(instance, home):
    home.write_text("nothing can be written in here")
    assert (instance().claim(), instance().claim()) == (True, False)


def test_a_second_start_is_refused_though_its_temporary_files_go_elsewhere(instance, tmp_path, monkeypatch):
    assert instance().claim()
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    assert not instance().claim()


def test_a_second_start_takes_over_from_one_that_is_on_its_way_out(instance):
    first, second = instance(), instance()
    assert (first.claim(), second.claim()) == (True, False)
    first.release()
    assert second.call_first(None) == "gone"


@pytest.mark.parametrize("listens", [True, False], ids=["frozen", "stuck in its start"])
def test_a_first_start_that_does_not_answer_is_found_out(instance, monkeypatch, listens):
    monkeypatch.setattr(single_instance, "WAIT_MS", 50)
    first = instance()
    assert first.claim()
    if listens:
        first.listen()
    assert instance().call_first(None) == "silent"


START = """
import json, os, sys
{fault}
from partytable import system
from partytable.cli import main

def tell(kind, *texts):
    print(json.dumps([kind, *texts]))

def run(app):
    tell("running", *(w.notices.text for w in app.topLevelWidgets() if hasattr(w, "notices")))

system.alert, system.has_screen = lambda text: tell("system", text), lambda: True
if sys.modules.get("PySide6", True):
    from PySide6.QtWidgets import QApplication
    from partytable.app.dialogs.cannot_start import CannotStartDialog

    def start(app, arguments, real=QApplication.__init__):
        real(app, arguments)
        os.environ.pop("QT_QPA_PLATFORM")  # as on a real screen

    QApplication.__init__, QApplication.exec = start, lambda app: (app.processEvents(), run(app))[1]
    CannotStartDialog.exec = lambda dialog: tell("ours", dialog.heading.text(), dialog.text.text())
else:
    os.environ["QT_QPA_PLATFORM"] = "eglfs"
sys.exit(main(sys.argv[1:]))
"""
IMPATIENT = "from partytable.app import single_instance; single_instance.WAIT_MS = 50"


def started(fault, *arguments):
    """The exit code, and what was shown."""
    command = [sys.executable, "-c", START.format(fault=fault), *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    return done.returncode, json.loads(done.stdout or "[]")


def test_a_frozen_app_is_named_in_a_window_with_what_to_do(instance):
    assert instance().claim()
    code, (window, title, text) = started(IMPATIENT)
    assert (code, window, title) == (1, "ours", "Partytable cannot start")
    assert "does not answer. End it " in text


def test_a_refused_option_holds_no_program_up_with_a_window(instance):
    assert instance().claim()
    assert started(IMPATIENT, "--phones", "127.0.0.1:0") == (1, [])


def test_an_unexpected_error_at_the_start_is_shown_and_logged(home):
    code, (window, _, text) = started(
        "from partytable.app import window; window.MainWindow.start = lambda _: 1 / 0"
    )
    assert (code, window) == (1, "ours")
    assert "install it again" in text and "errors.log: ZeroDivisionError" in text
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")


def test_without_qt_the_system_shows_the_cause():
    code, (window, text) = started("sys.modules['PySide6'] = None")
    assert (code, window) == (1, "system")
    assert "Install it again" in text and "PySide6" in text


def test_phones_that_were_left_on_and_now_fail_do_not_stop_the_start(home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1, "use_phones": true}', encoding="utf-8")
    code, (state, notice) = started("sys.modules['aiohttp'] = None")
    assert (code, state, "play on" in notice) == (0, "running", True)
