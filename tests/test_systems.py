"""Each system's branch, played on whichever system runs the tests."""

import errno
import io
import os
import queue
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication

from partytable import disk, system
from partytable.cli import main
from partytable.sound.player_link import PlayerLink
from partytable.store import saver
from partytable.store.backup import MANIFEST, opened_backup
from partytable.wording.refusals import disk_trouble
from tests.host import settle


@pytest.fixture
def on(monkeypatch):
    return lambda played: monkeypatch.setattr(system, "current", played)


@pytest.fixture
def user32(monkeypatch):
    calls = []
    monkeypatch.setattr(system, "_call_windows", lambda *call: calls.append(call))
    return calls


def menu_texts(button):
    button.menu().aboutToShow.emit()
    menus = [button.menu(), *(action.menu() for action in button.menu().actions() if action.menu())]
    return [action.text() for menu in menus for action in menu.actions()]


# Keys


@pytest.mark.parametrize(
    ("played", "full_screen", "open_key", "redo", "tonight"),
    [
        (system.MAC, "⌃⌘F", "⌘O", "⇧⌘Z", "fn F5"),
        (system.WINDOWS, "F11", "Ctrl+O", "Ctrl+Y", "F5"),
        (system.LINUX, "F11", "Ctrl+O", "Ctrl+Y", "F5"),
    ],
)
def test_keys_are_named_as_the_keyboard_has_them(on, unopened, played, full_screen, open_key, redo, tonight):
    on(played)
    toolbar = unopened.open().window.toolbar
    texts = menu_texts(toolbar.more) + menu_texts(toolbar.tv)
    assert {f"Full screen\t{full_screen}", f"Open a match…\t{open_key}", f"Tonight\t{tonight}"} <= set(texts)
    assert toolbar.keyed["Ctrl+Y"].toolTip() == f"Redo ({redo})"
    assert any("Ctrl" in text or "F11" in text for text in texts) == (played is not system.MAC)


@pytest.mark.parametrize(("played", "fills"), [(system.MAC, True), (system.LINUX, False)])
def test_a_macs_own_key_gives_full_screen(on, unopened, played, fills):
    on(played)
    host = unopened.open()
    host.press("Ctrl+Meta+F")
    assert host.window.full_screen.isVisible() == fills


def test_a_macs_undo_and_redo(on, unopened):
    on(system.MAC)
    host = unopened.open().start("darlige-selskab")
    host.press("2", "Ctrl+Z")
    assert host.scores == [0, 0, 0, 0, 0]
    host.press("Ctrl+Shift+Z", "Alt+3", "Meta+3")
    assert host.scores == [0, 1, 0, 0, 0]


def test_tab_stops_at_buttons_whatever_the_system_prefers(unopened, qapp):
    qapp.setStyleSheet("")
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    unopened.open().press("Tab")
    assert qapp.focusWidget().inherits("QAbstractButton")


# Screens


def test_on_a_mac_no_window_gets_a_space_of_its_own(on, unopened):
    on(system.MAC)
    host = unopened.open(tv=True)
    host.press("Ctrl+Meta+F")
    window = host.window
    for filling, area in (
        (window.screens.tv, QRect(1366, 0, 1920, 1080)),
        (window.full_screen, QRect(0, 0, 1366, 768)),
    ):
        assert (filling.isVisible(), filling.isFullScreen(), filling.geometry()) == (True, False, area)
        assert filling.windowFlags() & Qt.WindowType.FramelessWindowHint
    assert window.windowFlags() & Qt.WindowType.CustomizeWindowHint
    assert window.windowFlags() & Qt.WindowType.WindowCloseButtonHint
    assert not window.windowFlags() & Qt.WindowType.WindowFullscreenButtonHint
    host.press("Ctrl+Meta+F")
    assert not window.full_screen.isVisible()


def test_on_wayland_the_window_changes_screens_by_filling_the_other(unopened, monkeypatch, qtbot):
    window = unopened.open(tv=True).window
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
    monkeypatch.setattr(window, "move", lambda *_: pytest.fail("Wayland would ignore it"))
    window.screens.choose("laptop")
    assert (window.isFullScreen(), window.screen().name()) == (True, "tv")
    qtbot.waitUntil(lambda: not window.isFullScreen())


@pytest.mark.parametrize(
    ("played", "advice"),
    [(system.WINDOWS, "Win+P"), (system.MAC, "Displays"), (system.LINUX, "display settings")],
)
def test_with_one_screen_the_menu_says_how_to_stop_mirroring(on, host, monkeypatch, played, advice):
    on(played)
    monkeypatch.setattr(host.window.screens, "others", list)
    assert any(advice in text for text in menu_texts(host.window.toolbar.tv))


# Speech


@pytest.mark.parametrize("speed", [0.5, 0.8, 1, 1.25, 2])
def test_each_engine_speaks_at_the_chosen_speed(speed):
    winrt, sapi, darwin = (system.speech_rate(engine, speed) for engine in ("winrt", "sapi", "darwin"))
    assert (1 + 5 * winrt if winrt >= 0 else 1 + winrt / 2) == pytest.approx(speed)
    assert 3**sapi == pytest.approx(speed)
    assert (1 + 3 * darwin if darwin >= 0 else 1 + darwin) == pytest.approx(speed)


@pytest.mark.parametrize(
    ("played", "advice"),
    [(system.WINDOWS, "Add voices"), (system.MAC, "Spoken Content"), (system.LINUX, "Speech Dispatcher")],
)
def test_the_settings_say_how_to_get_a_voice_that_is_missing(on, host, played, advice):
    on(played)
    host.press("Ctrl+,")
    hear, label = host.services.speaker.findChild(PlayerLink).told.emit, host.dialog.voice_advice
    hear(["voices", {"sv": ["built-in", "Robot"], "da": ["built-in"], "en": ["Zira", "built-in"]}])
    assert label.isVisible() and "for Swedish and Danish." in label.text() and advice in label.text()
    settle()
    assert label.height() >= label.heightForWidth(label.width())
    hear(["voices", {language: ["Natural", "built-in"] for language in ("sv", "da", "en")}])
    assert not label.isVisible()
    assert host.dialog.controls["voice_sv"].currentText() == "Natural"


# Files


@pytest.mark.parametrize(("played", "mentions_excel"), [(system.WINDOWS, True), (system.MAC, False)])
def test_a_file_that_cannot_be_replaced_may_be_open_in_excel(on, speak, played, mentions_excel):
    on(played)
    assert ("Excel" in disk_trouble(errno.EACCES)) == mentions_excel


@pytest.fixture
def scanner(on, monkeypatch):
    """Holds each freshly written file for two seconds, by a clock that only sleep moves."""
    clock, real_fsync, real_replace = SimpleNamespace(now=0, written=0), os.fsync, Path.replace
    clock.monotonic = lambda: clock.now
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)

    def fsync(descriptor):
        clock.written = clock.now
        real_fsync(descriptor)

    def replace(path, to):
        if clock.now < clock.written + 2:
            raise PermissionError(errno.EACCES, "held")
        return real_replace(path, to)

    on(system.WINDOWS)
    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(Path, "replace", replace)
    for module in (disk, saver):
        monkeypatch.setattr(module, "time", clock)
    return clock


@pytest.mark.parametrize(("patience", "content"), [(disk.HOLD_SECONDS, b"new"), (1, b"old")])
def test_a_worker_waits_for_a_file_that_is_held(scanner, monkeypatch, tmp_path, patience, content):
    monkeypatch.setattr(disk, "HOLD_SECONDS", patience)
    (path := tmp_path / "scores.csv").write_bytes(b"old")
    with ThreadPoolExecutor() as worker:
        error = worker.submit(disk.save_whole, path, b"new").exception()
    assert ([file.read_bytes() for file in tmp_path.iterdir()], bool(error)) == ([content], content == b"old")


def test_the_window_never_waits_for_a_file_that_is_held_and_the_saver_tries_again(scanner, tmp_path):
    path, saving = tmp_path / "players.json", saver.Saver()
    saving.attempt(saver.Write(path, lambda: disk.replace_file(path, b"new")))
    assert (scanner.now, saving.error, path.exists()) == (0, None, False)
    saving.finish()
    assert ([file.read_bytes() for file in tmp_path.iterdir()], saving.error) == ([b"new"], None)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot open a folder")
def test_a_mac_empties_the_drives_cache_after_each_write_and_off_the_windows_thread(on, monkeypatch, home):
    def ask_drive(_, request):
        on_window = threading.current_thread() is threading.main_thread()
        asked.put((request, on_window, path.exists() and path.read_bytes()))

    on(system.MAC)
    asked, path = queue.Queue(), home / "match.jsonl"
    monkeypatch.setattr(system, "ask_drive", ask_drive)
    disk.replace_file(path, b"a")
    assert asked.get(timeout=30) == (system.F_BARRIERFSYNC, True, False)
    assert asked.get(timeout=30) == (system.F_FULLFSYNC, False, b"a")
    disk.append_to(path, b"b")
    assert asked.get(timeout=30) == (system.F_FULLFSYNC, False, b"ab")


def test_a_folder_for_a_record_is_called_a_folder_on_windows_too(on, command, tmp_path, monkeypatch):
    def refuse(path, *_):
        raise PermissionError(errno.EACCES, "denied", str(path))

    on(system.WINDOWS)
    monkeypatch.setattr(Path, "open", refuse)
    assert "That is a folder" in command("replay", tmp_path)[2]


def test_a_backup_from_a_mac_is_restored_under_names_that_windows_takes(on, tmp_path):
    names = {
        "matches/who won?.jsonl": "matches/who won_.jsonl",
        "matches/20:15.jsonl": "matches/20_15.jsonl",
        "aux/Nul.txt": "_aux/_Nul.txt",
        "notes./COM1 .txt": "notes_/_COM1 .txt",
        "matches/console.jsonl": "matches/console.jsonl",
    }
    with zipfile.ZipFile(tmp_path / "backup.zip", "w") as archive:
        archive.writestr(MANIFEST, '{"backup": 1}')
        for name in names:
            archive.writestr(name, "")
    for played, wanted in ((system.WINDOWS, names.values()), (system.MAC, names)):
        on(played)
        with opened_backup(tmp_path / "backup.zip") as (_, contents):
            assert list(map(str, contents)) == list(wanted)


# The command line and the start

CLOSED_PIPE = """
import errno, io, sys
from partytable import system
from partytable.sound.player_link import PlayerLink
from partytable.cli import main

class Closed(io.FileIO):
    def write(self, data):
        if not hasattr(self, "refused"):
            self.refused = True
            raise OSError(errno.{number}, "closed")
        return super().write(data)

system.current = system.{played}
sys.stdout = io.TextIOWrapper(Closed(1, "w"))
sys.exit(main(["words", "--lang", "en", "--rack", "CAT"]))
"""


@pytest.mark.parametrize(
    ("played", "number", "is_quiet"),
    [("WINDOWS", "EINVAL", True), ("MAC", "EPIPE", True), ("MAC", "EINVAL", False)],
)
def test_a_closed_pipe_ends_a_command_quietly(played, number, is_quiet):
    program = CLOSED_PIPE.format(played=played, number=number)
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (done.returncode == 0, b"Traceback" not in done.stderr) == (is_quiet, is_quiet)


def test_a_windowed_program_has_no_streams_and_gets_its_refusal_in_a_window(on, user32, speak, monkeypatch):
    on(system.WINDOWS)
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.delitem(sys.modules, "PySide6.QtWidgets")  # as before the app has begun
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["--no-such-option"]) == 1
    assert [call[:3] for call in user32] == [
        ("MessageBoxW", None, "unrecognized arguments: --no-such-option")
    ]
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        assert isinstance(stream, io.TextIOWrapper)
        stream.close()


@pytest.mark.parametrize(("played", "program"), [(system.MAC, "osascript"), (system.LINUX, "kdialog")])
def test_without_qt_the_systems_own_window_gets_the_text_as_it_is(on, monkeypatch, played, program):
    calls = []
    on(played)
    monkeypatch.setattr("shutil.which", lambda name: name != "zenity")
    monkeypatch.setattr(subprocess, "call", lambda command, **_: calls.append(command))
    system.alert('No "Qt" \\ here')
    assert [(call[0], call[-1]) for call in calls] == [(program, 'No "Qt" \\ here')]


def test_on_windows_a_second_start_lets_the_first_come_forward(on, user32, home, qapp, monkeypatch):
    from partytable.app import single_instance

    on(system.WINDOWS)
    monkeypatch.setattr(single_instance, "WAIT_MS", 50)
    first, second = single_instance.SingleInstance(home), single_instance.SingleInstance(home)
    assert first.claim()
    first.listen()
    second.call_first(None)
    settle()
    first.release()
    assert user32 == [("AllowSetForegroundWindow", -1)]
