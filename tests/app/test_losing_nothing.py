"""Damage, full disks, errors and a second start, as the host meets them."""

import errno
import os
import subprocess
import sys

import pytest

from partytable.app.damage import document_names
from partytable.app.documents import document_kinds
from partytable.app.single_instance import SingleInstance
from partytable.cards.choice import OUR_KEYS, DeckChoice
from partytable.cards.deck import Deck
from partytable.cards.library import Library
from partytable.house.errors import catch_errors
from partytable.phones.book import PhoneBook
from partytable.store.documents import document_bytes
from partytable.store.restoring import Restoring


@pytest.fixture
def record(host):
    host.start("darlige-selskab").press("2", "3", "4")
    path = host.games.by_id["darlige-selskab"].stored.file.path
    host.close()
    return path


def test_an_unfinished_match_resumes_with_one_key_and_its_undo(host, record):
    host.open().press("Space")
    assert host.scores == [0, 1, 1, 1, 0]
    host.press("Backspace")
    assert (host.scores, host.window.notices.isVisible()) == ([0, 1, 1, 0, 0], False)


@pytest.mark.parametrize("tail", [b'{"move": "rou', b"\0" * 40])
def test_a_torn_last_line_is_set_aside_with_a_warning(host, record, tail):
    lines = (torn := record.read_bytes() + tail).splitlines()
    record.write_bytes(torn)
    host.open().press("Space", "5")
    assert f"line {len(lines)}: The last line was cut short" in host.window.notices.text
    assert host.restart().games.matches()[0].table.scores == {1: 0, 2: 1, 3: 1, 4: 1, 5: 1}


def test_damage_further_up_keeps_the_good_start_and_the_file(host, record, home):
    number = record.read_bytes().splitlines().index(b'{"move": "round", "winner": 3}') + 1
    damaged = record.read_bytes().replace(b'"winner": 3', b'"winner": 2')
    record.write_bytes(damaged)
    host.open().press("Space", "5")
    assert f"line {number}: Bo is the judge and cannot win." in host.window.notices.text
    assert host.scores == [0, 1, 0, 0, 1]
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [damaged]


@pytest.mark.windowless
def test_someone_elses_record_opens_and_is_never_written_to(host, tmp_path):
    text = (
        '{"partytable": 1, "game": "cowardly-bat", "seats": ["A", "B"]}\r\n{"move": "round", "losers": [1]}'
    )
    (path := tmp_path / "theirs.jsonl").write_bytes(text.encode("utf-16"))
    host.games.open_file(path)
    host.press("1", "Enter")
    assert (host.saved().match.table.scores, path.read_bytes()) == ({1: 0, 2: 2}, text.encode("utf-16"))


def test_a_newer_record_is_refused_by_its_number(host, tmp_path):
    (path := tmp_path / "new.jsonl").write_text('{"partytable": 7, "game": "cowardly-bat"}\n')
    host.games.open_file(path)
    assert (host.running, "format version 7" in host.window.notices.text) == (None, True)


def test_with_a_full_disk_the_game_goes_on_and_catches_up(host, monkeypatch, qtbot):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    host.start("darlige-selskab").press("2")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        host.press("3", "4")
        assert (host.scores, "Not saved" in host.texts()) == ([0, 1, 1, 1, 0], True)
        assert "The disk is full." in host.window.notices.text
    qtbot.waitUntil(lambda: "Not saved" not in host.texts(), timeout=20_000)
    assert host.saved().match.table == host.table


def test_a_folder_that_cannot_be_made_does_not_stop_the_game(unopened, home):
    home.write_text("a file is in the way")
    unopened.open().start("darlige-selskab").press("2")
    assert (unopened.scores, "Not saved" in unopened.texts()) == ([0, 1, 0, 0, 0], True)


@pytest.mark.parametrize("name", ["settings", "players", "layout", "sound", "restoring"])
def test_a_damaged_document_is_kept_aside_and_the_app_starts(unopened, home, name):
    home.mkdir()
    (home / f"{name}.json").write_text('{"version": 1, "lang')
    unopened.open().press("1")
    assert document_names()[name] in unopened.window.notices.text
    assert (home / "damaged" / f"{name}.json").read_text() == '{"version": 1, "lang'


def test_several_damaged_files_share_one_notice_that_names_them_in_words(host, record, home):
    record.write_bytes(b"\0" * 99)
    (home / "deck").mkdir()
    for name in ("settings", "players", "layout", "sound", "deck/0a", "deck/0b"):
        (home / f"{name}.json").write_bytes(b"")
    (home / "deck/0c.json").write_bytes(document_bytes(Deck(name='Julen "på" <b>landet'))[:-9])
    (home / "deck/0d.json").write_bytes(b'{"version": 9, "name": "Nyare"}')
    library = Library(host.open().services.documents)
    assert library.deck_keys() == list(OUR_KEYS.values())
    [notice] = host.window.notices.text.splitlines()
    names = (
        "the settings",
        "the list of players",
        "the window's layout",
        "the sound settings",
        "a deck (×2)",
    )
    names += ('the deck “Julen "på" <b>landet”', "the deck “Nyare”", "a match of Det Dårlige Selskab")
    assert [name for name in names if name not in notice] == []
    host.window.notices.dismiss()
    assert not host.window.notices.isVisible()


def test_every_stored_document_has_a_name(speak):
    assert set(document_names()) == {*document_kinds(), PhoneBook.STEM, Restoring.STEM}


@pytest.mark.windowless
def test_a_new_deck_never_takes_the_key_of_one_that_is_too_new_to_read(host, home):
    key = Library(host.services.documents).add(Deck(name="Jul"))
    (home / f"deck/{key}.json").write_bytes(b'{"version": 9}')
    library = Library(host.restart().services.documents)
    assert key not in library.deck_keys()
    assert b"Jul" in (home / f"deck/{library.add(Deck(name='Jul'))}.json").read_bytes()


def test_an_unexpected_error_is_logged_and_explained_and_the_match_goes_on(host, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_errors(home, host.window.tell)
    host.start("cowardly-bat").press("2")
    with monkeypatch.context() as broken:
        broken.setattr(host.running.match.rules, "payout", lambda *_: 1 / 0)
        host.click_button("Enter")
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    assert "The score stands" in host.window.notices.text
    host.press("Enter")
    assert host.scores == [1, 0, 1, 1, 1]


def test_no_sound_is_said_once(host):
    for _ in range(2):
        host.services.speaker.trouble.emit("No sound.")
    assert host.window.notices.text == "No sound."


def test_on_a_full_screen_troubles_are_said_in_the_scene(host, home):
    host.start("cowardly-bat").press("F11")
    host.services.speaker.trouble.emit("No sound.")
    assert "No sound." in host.shown()
    (home / "deck-choice.json").write_text("{")
    host.services.documents.load(DeckChoice)
    assert "the choice of decks" in host.shown()


def test_a_second_start_calls_the_first_with_its_file_and_ends(qtbot, home, tmp_path):
    first = SingleInstance(home)
    assert first.claim()
    first.listen()
    command = [sys.executable, "-m", "partytable", str(tmp_path / "match.jsonl")]
    with subprocess.Popen(command) as second:
        try:
            with qtbot.waitSignal(first.called, timeout=60_000) as call:
                pass
            assert (call.args, second.wait(60)) == ([str(tmp_path / "match.jsonl")], 0)
        finally:
            second.kill()
            first.release()


@pytest.mark.windowless
def test_a_finished_match_stays_open_for_its_evening_and_is_then_put_away(host, record, home):
    host.open().press("Space", "T", "S")
    assert host.restart().games.matches()
    host.close()
    os.utime(record, (0, 0))
    assert host.open().games.matches() == []
    assert [path.name for path in (home / "matches").iterdir()] == [record.name]
