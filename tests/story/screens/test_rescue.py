"""Rounds that the disk refuses, and a restore that is cut short."""

import errno
from contextlib import contextmanager

import pytest
from PySide6.QtWidgets import QLineEdit

from partytable.store import record_file, restore
from partytable.store.backup import back_up
from partytable.store.restoring import MOST_TRIES, Restoring
from tests.host import NAMES, settle
from tests.story.records import SELSKAB, chronicle, full_evening


@contextmanager
def refused_records():
    def refuse(*_):
        raise OSError(errno.ENOSPC, "full")

    with pytest.MonkeyPatch.context() as patch:
        for write in ("append_to", "replace_file"):
            patch.setattr(record_file, write, refuse)
        yield


def name_file(host, path):
    host.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    host.dialog.accept()
    settle()


def records(home):
    return [*home.glob("playing/*"), *home.glob("matches/*")]


@pytest.mark.parametrize("tail", [b"", b'{"move": "rou'], ids=["whole", "torn"])
def test_quitting_with_unsaved_rounds_saves_them_elsewhere(host, wait, home, tmp_path, tail):
    host.start(SELSKAB).press("2")
    with refused_records():
        host.press("3", "4", "Ctrl+Q")
        assert (host.window.isVisible(), host.dialog.cause.text()) == (True, "The disk is full.")
        host.press("Enter")
        name_file(host, tmp_path / "rescued.zip")
        assert not host.window.isVisible()
        host.close()
    [record] = records(home)
    record.write_bytes(record.read_bytes() + tail)
    host.open().press("Space")
    assert host.scores == [0, 1, 0, 0, 0]
    host.press("Ctrl+R")
    name_file(host, tmp_path / "rescued.zip")
    wait()
    assert (host.scores, len(records(home))) == ([0, 1, 1, 1, 0], 1)
    assert "Restored: 1 match" in host.window.notices.text
    host.window.activateWindow()
    host.press("5")
    assert list(host.saved().match.table.scores.values()) == [0, 1, 1, 1, 1]


def test_a_match_that_never_reached_the_disk_can_be_resumed_after_the_restore(host, wait, tmp_path):
    with refused_records():
        host.start(SELSKAB).press("2", "3", "Ctrl+Q", "Enter")
        name_file(host, tmp_path / "rescued.zip")
        host.close()
    host.open().press("Ctrl+R")
    name_file(host, tmp_path / "rescued.zip")
    wait()
    host.window.activateWindow()
    host.press("Space", "4")
    assert host.scores == [0, 1, 1, 1, 0]


def test_a_match_that_went_another_way_meanwhile_is_kept_beside_the_restored_one(host, wait, home, tmp_path):
    host.start(SELSKAB).press("2")
    with refused_records():
        host.press("3", "4", "Ctrl+B")
        name_file(host, tmp_path / "all.zip")
        wait()
        host.close()
    host.open().press("Space", "5", "Ctrl+R")
    name_file(host, tmp_path / "all.zip")
    wait()
    [restored] = home.glob("matches/*")
    assert (host.scores, restored.read_bytes().count(b'"winner"')) == ([0, 1, 0, 0, 1], 3)


def test_the_host_may_play_on_or_lose_them_and_a_failed_rescue_does_not_quit(host, tmp_path):
    host.start(SELSKAB)
    with refused_records():
        host.press("2", "Ctrl+Q", "Esc")
        assert (host.dialog, host.window.isVisible()) == (None, True)
        host.window.close()
        settle()
        host.click(host.dialog.save_button)
        (tmp_path / ".stick.zip.partial").mkdir()
        name_file(host, tmp_path / "stick.zip")
        assert host.window.isVisible() and host.dialog.cause.text().startswith("stick.zip: ")
        host.click(host.dialog.lose_button)
        assert not host.window.isVisible()


def test_nothing_is_asked_once_the_disk_takes_them(host):
    host.start(SELSKAB)
    with refused_records():
        host.press("2")
    host.press("Ctrl+Q")
    assert (host.dialog, host.window.isVisible()) == (None, False)


@pytest.fixture
def half_restored(host, wait, home, tmp_path, monkeypatch):
    """The disk gives out after one match, which leaves what a kill would."""

    def only_once(job, name, data, real=restore.Restore.add_beside):
        if job.matches:
            raise OSError(errno.EIO, "gone")
        return real(job, name, data)

    full_evening(tmp_path / "old", NAMES)
    back_up(tmp_path / "old", backup := tmp_path / "kväll 100%.zip")
    with monkeypatch.context() as failing:
        failing.setattr(restore.Restore, "add_beside", only_once)
        host.press("Ctrl+R")
        name_file(host, backup)
        wait()
    host.close()
    assert len(records(home)) == 1
    return backup


def test_the_next_start_finishes_a_restore(host, half_restored, wait, home, tmp_path):
    [cut_short] = records(home)
    cut_short.write_bytes(cut_short.read_bytes()[:40] + bytes(60))
    host.open()
    wait()
    assert "kväll 100%.zip was cut short" in host.window.notices.text
    assert {path.read_bytes() for path in records(home)} == {
        p.read_bytes() for p in records(tmp_path / "old")
    }
    assert list(chronicle(home).nights) == list(chronicle(tmp_path / "old").nights)
    assert host.restart().window.notices.text == ""


@pytest.mark.parametrize("trouble", ["gone", "fatal"])
def test_a_restore_that_cannot_be_finished_is_offered_again_once(host, half_restored, home, trouble):
    if trouble == "gone":
        half_restored.unlink()
    else:
        note = home / f"{Restoring.STEM}.json"
        note.write_bytes(note.read_bytes().replace(b'"tries": 1', b'"tries": %d' % MOST_TRIES))
    assert "was cut short. Restore it again" in host.open().window.notices.text
    assert (host.restart().window.notices.text, len(records(home))) == ("", 1)
