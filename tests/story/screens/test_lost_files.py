"""Files that are removed, cut, held or left on the old laptop."""

import errno
import os
import shutil
import time
from pathlib import Path

import pytest

from partytable import disk, system
from partytable.core.players import Players
from partytable.core.quotes import Quotes
from partytable.words.household import HouseholdWords, ListFile
from partytable.words.round.source import word_list_job
from tests.host import NAMES
from tests.story.records import BAT, SELSKAB, full_evening
from tests.story.screens.test_rescue import name_file, records, refused_records

RELEASED = Path(__file__).parents[2] / "released/117b84c/home"


def finish_a_match(host):
    host.start(SELSKAB, target=2).press("2", "3", "4", "2")
    assert host.table.phase == "over"
    return host.running.stored.file


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*.json*") if path.parent.name != "cache"}


@pytest.mark.parametrize("plays_on", [True, False], ids=["at the next move", "at the quit"])
def test_all_that_is_in_memory_comes_back_when_the_folder_is_removed(unopened, home, plays_on):
    home.mkdir()
    shutil.copy(RELEASED / "quotes.json", home)
    host = unopened.open()
    finish_a_match(host)
    host.start(SELSKAB).press("2")
    host.start(BAT).press("1", "Enter")
    quotes, players = (host.services.documents.load(kind) for kind in (Quotes, Players))
    before = contents(home)
    shutil.rmtree(home)
    if plays_on:
        host.press("2", "Enter")
        assert contents(home).keys() == before.keys()
        assert "Files were removed" in host.window.notices.text
    host.press("Ctrl+Q")
    documents = host.restart().services.documents
    assert quotes != Quotes() and (documents.load(Quotes), documents.load(Players)) == (quotes, players)
    assert (len(records(home)), len(host.games.matches())) == (3, 2)


def test_a_deleted_match_does_not_come_back_with_the_folder(host, press, home):
    finish_a_match(host)
    press("F5", "1", "D", "Esc")
    host.start(BAT).press("1", "Enter")
    assert host.window.notices.text == ""
    shutil.rmtree(home)
    host.press("2", "Enter")
    assert records(home) == [host.running.stored.file.path]


@pytest.mark.windowless
def test_nothing_starts_to_read_an_open_match_while_it_is_deleted(host, press, home, monkeypatch):
    def rename(path, to, real=Path.rename):
        if any(runner.jobs for runner in host.window.navigator.runners()):
            raise PermissionError(errno.EACCES, "Windows moves no file that is open")
        return real(path, to)

    finish_a_match(host)
    press("F5", "1")
    monkeypatch.setattr(Path, "rename", rename)
    press("D")
    assert host.line.startswith("Deleted") and records(home) == []


@pytest.mark.windowless
def test_an_earlier_state_of_a_deleted_match_is_no_damage(host, press):
    file = finish_a_match(host)
    press("F5", "1", "D", "Esc")
    file.path.write_bytes(file.content[: file.content.rindex(b'{"move"')])
    assert "Not finished" in "".join(press("F5")) and "Skipped" not in host.line


CUTS = {
    "in a line": lambda data: data[: data.rindex(b'"winner"')],
    "at a line's end": lambda data: data[: data.rindex(b'{"move"')],
    "to its header": lambda data: data.splitlines(keepends=True)[0],
}
each_cut = pytest.mark.parametrize("cut", CUTS.values(), ids=CUTS)


@each_cut
@pytest.mark.windowless
def test_a_finished_match_that_was_cut_is_listed_as_damaged(host, press, cut):
    file = finish_a_match(host)
    host.start(SELSKAB).close()
    file.path.write_bytes(cut(file.content))
    host.open()
    press("F6")
    assert f"Skipped, as it cannot be read: {file.path.name[:20]}" in host.line
    assert any("cut short" in text or "damaged" in text for text in press("S"))


@each_cut
def test_one_that_was_cut_while_still_open_is_said_once_and_kept(host, home, cut):
    file = finish_a_match(host)
    host.close()
    file.path.write_bytes(rest := cut(file.content))
    assert "the end of the match is missing" in host.open().window.notices.text
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [rest]
    assert host.restart().window.notices.text == ""


@pytest.mark.windowless
def test_a_match_from_before_is_watched_once_the_story_has_read_it(host, press, home):
    full_evening(home, NAMES)
    press("F6")
    path = min(records(home))
    path.write_bytes(CUTS["at a line's end"](path.read_bytes()))
    host.restart()
    press("F6")
    assert f"cannot be read: {path.name}" in host.line


@pytest.mark.windowless
def test_a_victory_that_was_undone_or_edited_by_hand_is_no_damage(host, press):
    finish_a_match(host)
    host.press("Backspace")
    edited = finish_a_match(host)
    host.start(SELSKAB).close()
    header, *lines = edited.content.splitlines(keepends=True)
    edited.path.write_bytes(header + lines[0] + b'{"move": "end"}\n')
    host.open()
    assert "Bo" in press("F6") and "Skipped" not in host.line


@pytest.mark.parametrize("trouble", ["torn", "opened again"])
def test_a_record_with_no_date_is_joined_with_what_was_saved_elsewhere(host, wait, home, tmp_path, trouble):
    (theirs := tmp_path / "theirs.jsonl").write_text(
        '{"partytable": 1, "game": "darlige-selskab", "seats": ["A", "B", "C", "D"]}\n'
    )
    host.games.open_file(theirs)
    if trouble == "torn":
        host.press("2")
    with refused_records():
        host.press(*["2"] * (trouble != "torn"), "3", "4", "Ctrl+Q", "Enter")
        name_file(host, tmp_path / "rescued.zip")
        host.close()
    for record in records(home):
        record.write_bytes(record.read_bytes() + b'{"mo')
    host.open().games.open_file(records(home)[0] if trouble == "torn" else theirs)
    host.press("Ctrl+R")
    name_file(host, tmp_path / "rescued.zip")
    wait()
    assert (host.scores, len(records(home))) == ([0, 1, 1, 1], 1)
    assert host.saved().match.table == host.table


@pytest.mark.parametrize(("on_tv", "written_last"), [(SELSKAB, BAT), (BAT, SELSKAB)])
@pytest.mark.windowless
def test_a_restart_resumes_the_match_that_had_the_tv(host, on_tv, written_last):
    host.start(on_tv).start(written_last).games.activate(on_tv)
    os.utime(host.running.stored.file.path, (0, time.time() - 60))
    host.restart().restart().press("Space")
    assert host.games.active == on_tv


@pytest.fixture
def scanner(monkeypatch):
    """Holds every file against renaming for as long as the list has something in it."""

    def replace(path, to, real=Path.replace):
        if holds:
            raise PermissionError(errno.EACCES, "held")
        return real(path, to)

    holds = [True]
    monkeypatch.setattr(system, "current", system.WINDOWS)
    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(disk, "HOLD_SECONDS", 600)
    return holds


def test_a_held_file_is_no_cause_for_alarm_and_a_quit_waits_for_it(host, scanner, qtbot):
    host.start(SELSKAB).press("2", "Ctrl+Q")
    assert (host.window.isVisible(), host.dialog, host.window.notices.text) == (True, None, "")
    scanner.clear()
    qtbot.waitUntil(lambda: not host.window.isVisible())
    host.restart().press("Space")
    assert host.scores == [0, 1, 0, 0, 0]


def test_a_file_that_stays_held_is_not_saved(host, scanner, qtbot, monkeypatch):
    host.start(SELSKAB).press("2")
    monkeypatch.setattr(disk, "HOLD_SECONDS", 0)
    qtbot.waitUntil(lambda: "Not saved" in host.window.notices.text)


LISTS = {
    "text": {"ord.txt": "tirl\ntirlar\n"},
    "hunspell": {"sv.dic": "1\ntirl/A\n", "sv.aff": "SFX A Y 1\nSFX A 0 ar .\n"},
}


def back_up(host, wait, path, own_list):
    """Of a household that has stored only the list's path."""
    file = ListFile(language="sv", path=str(own_list), count=2)
    host.services.documents.save(HouseholdWords(files=(file,)))
    host.press("Ctrl+B")
    name_file(host, path)
    wait()


@pytest.mark.parametrize("files", LISTS.values(), ids=LISTS)
def test_the_households_word_list_comes_along_to_a_new_laptop(host, wait, home, tmp_path, files):
    (folder := tmp_path / "documents").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)
    back_up(host, wait, tmp_path / "all.zip", folder / next(iter(files)))
    host.close()
    shutil.rmtree(home)
    shutil.rmtree(folder)
    host.open().press("Ctrl+R")
    name_file(host, tmp_path / "all.zip")
    wait()
    opened = word_list_job("sv", host.services.env()).run()
    assert (opened.trouble, set(opened.lexicon.words)) == (None, {"tirl", "tirlar"})


def test_a_backup_names_a_word_list_that_was_gone_before_it_was_copied(host, wait, tmp_path):
    back_up(host, wait, tmp_path / "all.zip", tmp_path / "ord.txt")
    assert "ord.txt does not exist" in host.window.notices.text and (tmp_path / "all.zip").exists()
