import os
from datetime import datetime

import pytest

from partytable.story import index
from partytable.story.index import Index
from tests.host import NAMES
from tests.story.records import BAT, END, chronicle, full_evening, result, write

SCORES = {"Åsa": 1, "Bo": 0}


def scan(home):
    return Index(home / "matches", home).scan()


@pytest.fixture
def reads(monkeypatch):
    paths, read = [], index.read_record
    monkeypatch.setattr(index, "read_record", lambda path, rules: paths.append(path) or read(path, rules))
    return paths


def test_only_new_and_changed_records_are_read_again(home, reads):
    full_evening(home, NAMES)
    first = scan(home)
    reads.clear()
    assert scan(home) == first and reads == []
    changed, gone, _ = sorted(first)
    changed.write_bytes(changed.read_bytes() + b'{"move": "undo"}\n')
    gone.unlink()
    again = scan(home)
    assert reads == [changed] and not again[changed].finished and gone not in again


@pytest.mark.parametrize(
    "spoil",
    [lambda data: data[:-9], lambda data: b"\0\xff" * 9, lambda data: data.replace(b"1", b"2", 1)],
    ids=["cut short", "noise", "another version"],
)
def test_the_cache_is_disposable(home, reads, spoil):
    result(home, SCORES)
    first, cache = scan(home), home / "cache/summaries.jsonl"
    cache.write_bytes(spoil(cache.read_bytes()))
    assert scan(home) == first and len(reads) == 2


def test_a_cache_that_cannot_be_written_is_done_without(home):
    path = result(home, SCORES)
    (home / "cache").write_text("")
    assert scan(home)[path].finished


def test_damaged_and_newer_records_are_skipped_and_left_alone(home):
    torn = result(home, SCORES)
    torn.write_bytes(torn.read_bytes() + b'{"mo')
    damaged = write(home, BAT, NAMES, [{"move": "fly"}, END])
    newer = home / "matches/newer.jsonl"
    newer.write_text('{"partytable": 2}\n')
    found = chronicle(home)
    assert (list(found.matches), found.skipped) == ([torn], [damaged, newer])
    assert damaged.exists() and newer.read_text() == '{"partytable": 2}\n'


@pytest.mark.parametrize("started", [None, "last Friday", "0001-01-01T00:00"])
def test_a_record_with_no_date_is_dated_by_its_name_or_its_age(home, started):
    named = result(home, SCORES, started, name="2024-05-06-213000-cowardly-bat-ab12.jsonl")
    aged = result(home, SCORES, started)
    os.utime(aged, (0, datetime(2023, 2, 3, 19).timestamp()))
    found = scan(home)
    assert (found[named].started, found[aged].started) == (
        datetime(2024, 5, 6, 21, 30),
        datetime(2023, 2, 3, 19),
    )


def test_the_latest_records_get_a_head_start_when_many_are_unread(home, monkeypatch):
    monkeypatch.setattr(index, "MANY", 1)
    os.utime(result(home, SCORES), (0, 1000))
    latest, fresh = result(home, SCORES), Index(home / "matches", home)
    assert list(fresh.head_start(2000)) == [latest]
    assert len(fresh.scan()) == 2 and fresh.head_start(2000) is None
