import os
import re
import zipfile
from pathlib import Path
from random import Random

import pytest

import partytable
from partytable.app.documents import document_kinds
from partytable.catalog import RULES
from partytable.core.players import Players
from partytable.store import backup
from partytable.store.backup import MANIFEST, BackupError, back_up
from partytable.store.documents import FileDocumentStore
from partytable.store.matches import MatchStore
from partytable.store.restore import Restore
from partytable.store.saver import Saver
from tests.people import company, having_played, known
from tests.story.records import chronicle, result

SCORES = {"Åsa": 1, "Bo": 0}
VERSION_1 = {MANIFEST: '{"backup": 1}'}


def files(home):
    return {
        path.relative_to(home).as_posix(): path.read_bytes() for path in home.rglob("*") if path.is_file()
    }


def put(home, contents):
    for name, data in contents.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)


def restore(path, home):
    job = Restore(home, MatchStore(home, RULES, Saver()))
    job.unpack(path)
    job.merge(FileDocumentStore(home, Saver()), document_kinds())
    return job


@pytest.fixture
def zipped(tmp_path):
    def make(contents):
        with zipfile.ZipFile(tmp_path / "made.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in contents.items():
                archive.writestr(name, data)
        return tmp_path / "made.zip"

    return make


def test_everything_comes_back_and_a_second_restore_adds_nothing(home, tmp_path):
    for _ in range(2):  # two matches, though their records are alike
        os.utime(result(home, SCORES, None), (0, 1_600_000_000))
    FileDocumentStore(home, Saver()).save(having_played(["Åsa", "Bo"]))
    put(home, {"future.json": b'{"version": 7}', "lists/deep/ordlista å.txt": b"kamel"})
    wanted, days = files(home), list(chronicle(home).nights)
    put(home, {"running.lock": b"1", "deleted/old.jsonl": b"{}"})
    back_up(home, home / "backup.zip")
    assert back_up(home, home / "backup.zip") == len(wanted)
    first, second = (restore(home / "backup.zip", tmp_path / "new") for _ in range(2))
    assert files(tmp_path / "new") == wanted
    assert (first.matches, first.others, second.matches, second.others) == (2, 3, 0, 0)
    assert list(chronicle(tmp_path / "new").nights) == days


def test_a_suffix_in_capitals_is_a_match_wherever_matches_are_looked_for(home, zipped):
    ours = result(home, SCORES, name="OURS.JSONL")
    data = ours.read_bytes()
    contents = {"matches/renamed.jsonl": data, "playing/THEIRS.JSONL": data + b"\n"}
    job = restore(zipped(VERSION_1 | contents), home)
    assert (job.matches, job.others) == (1, 0)
    assert {path.name for path in chronicle(home).matches} == {"OURS.JSONL", "THEIRS.JSONL"}
    put(home, {"playing/OPEN.JSONL": data, "playing/._OPEN.JSONL": b"\0"})
    assert MatchStore(home, RULES, Saver()).unfinished() == [home / "playing/OPEN.JSONL"]


def test_what_is_there_is_never_lost(home, zipped):
    FileDocumentStore(home, Saver()).save(having_played(["Åsa", "Bo"]))
    ours = {
        "playing/further.jsonl": b"1\n2\n",
        "matches/parted.jsonl": b"a\nb\n",
        "matches/behind.jsonl": b"x\n",
        "future.json": b"ours",
    }
    put(home, ours)
    theirs = {
        "matches/further.jsonl": b"1\n",
        "playing/parted.jsonl": b"a\nc\n",
        "matches/behind.jsonl": b"x\ny\n",
        "future.json": b"theirs",
        "settings.json": b'{"version": 99}',
        "players.json": b'{"version": 1, "known": ["Cai", "Bo"], "last_seats": ["Cai", "Bo"]}',
    }
    for _ in range(2):
        restore(zipped(VERSION_1 | theirs), home)
        players = FileDocumentStore(home, Saver()).load(Players)
        assert (known(players), company(players)) == (("Åsa", "Bo", "Cai"), ("Åsa", "Bo"))
        assert {name: data for name, data in files(home).items() if name != "players.json"} == ours | {
            "matches/parted-2.jsonl": b"a\nc\n",
            "matches/behind.jsonl": b"x\ny\n",
            "restored/future.json": b"theirs",
            "restored/settings.json": b'{"version": 99}',
        }


def test_a_restore_knows_every_kind_of_document():
    sources = (Path(partytable.__file__).parent).rglob("*.py")
    stems = {stem for path in sources for stem in re.findall(r'STEM: .* = "(.+)"', path.read_text("utf-8"))}
    assert len(stems) > 8 and document_kinds().keys() == stems - {
        "phones",
        "restoring",
    }  # which no backup holds


def test_a_backup_that_was_unpacked_and_packed_again(home, zipped):
    again = {f"My backup/{MANIFEST}": '{"backup": 1}', "My backup/matches/": "", "__MACOSX/._x": "?"}
    restore(zipped(again | {"My backup\\matches\\a.jsonl": "a", "My backup/.DS_Store": "?"}), home)
    assert files(home) == {"matches/a.jsonl": b"a"}


@pytest.mark.parametrize(
    ("contents", "code"),
    [
        ({}, "not_a_backup"),
        ({MANIFEST: "[]"}, "not_a_backup"),
        ({MANIFEST: '{"backup": true}'}, "not_a_backup"),
        ({MANIFEST: '{"backup": 2}'}, "newer"),
        (VERSION_1 | {"../outside": "x"}, "unsafe_path"),
        (VERSION_1 | {"matches\\..\\..\\outside": "x"}, "unsafe_path"),
        (VERSION_1 | {"C:outside": "x"}, "unsafe_path"),
        (VERSION_1 | {"a": "", "b": "", "c": ""}, "too_many_files"),
        (VERSION_1 | {"a": "x" * 6001}, "too_large"),
        (VERSION_1 | {"a": "x" * 6000, "b": "x" * 6000}, "too_large"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_is_written(home, zipped, monkeypatch, contents, code):
    for name, limit in (("MAX_FILES", 3), ("MAX_FILE_BYTES", 6000), ("MAX_BYTES", 10_000)):
        monkeypatch.setattr(backup, name, limit)
    path = zipped({"matches/good.jsonl": "x"} | contents)
    with pytest.raises(BackupError) as refusal:
        restore(path, home)
    assert refusal.value.code == code and list(files(home.parent)) == [path.name]


def test_no_number_of_winters_photos_is_too_much_for_a_backup(home, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "MAX_BYTES", 1000)
    (home / "photos").mkdir(parents=True)
    for number in range(5):
        (home / "photos" / f"{number}.jpg").write_bytes(Random(number).randbytes(900))
    back_up(home, tmp_path / "backup.zip")
    restore(tmp_path / "backup.zip", tmp_path / "other")
    assert files(tmp_path / "other") == files(home)
    (home / "notes.txt").write_text("x" * 1001)
    with pytest.raises(BackupError, match="too_large"):
        back_up(home, tmp_path / "backup.zip")


def test_an_absolute_path_is_refused(home, zipped, tmp_path):
    with pytest.raises(BackupError, match="unsafe_path"):
        restore(zipped(VERSION_1 | {str(tmp_path / "outside"): "x"}), home)


def test_a_damaged_backup_restores_rightly_or_not_at_all(home, tmp_path):
    result(home, SCORES)
    back_up(home, path := tmp_path / "backup.zip")
    whole, rng, codes = path.read_bytes(), Random(1), set()
    for number in range(150):
        data = bytearray(whole[: rng.randrange(len(whole))] if number % 5 == 0 else whole)
        if number % 5:
            data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
        path.write_bytes(data)
        try:
            restore(path, new := tmp_path / str(number))
        except BackupError as error:
            codes.add(error.code)
            assert not new.exists()
        else:
            assert files(new) == files(home)
    assert "damaged" in codes


def test_a_failed_backup_leaves_the_older_one(home, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "full")

    result(home, SCORES)
    put(tmp_path / "out", {"backup.zip": b"older"})
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="full"):
        back_up(home, tmp_path / "out/backup.zip")
    assert files(tmp_path / "out") == {"backup.zip": b"older"}
