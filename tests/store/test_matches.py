import errno
import json

import pytest

from partytable.catalog import RULES
from partytable.store.matches import MatchStore
from partytable.store.record import RecordError, read_record
from partytable.store.saver import Saver
from tests.rule_cases import move, scores_of
from tests.store.disks import each_refusing_disk, full_disk


def begin(match_store):
    return match_store.create("cowardly-bat", ["Åsa", "Bo"], {})


def play(opened, times=1):
    """Åsa scores."""
    for _ in range(times):
        line = move("round", losers=[2])
        opened.record.take(line)
        opened.file.append(line)
    return opened


def saved_points(path):
    record = read_record(path, RULES)
    assert (record.fault, record.torn_line) == (None, None)
    return scores_of(record.match)[0]


def contents(folder):
    return [path.read_bytes() for path in sorted(folder.glob("*"))]


def test_every_move_is_on_disk_at_once_and_play_resumes_in_the_same_file(match_store):
    path = play(begin(match_store), 2).file.path
    assert (match_store.unfinished(), saved_points(path)) == ([path], 2)
    play(match_store.open(path))
    assert (match_store.unfinished(), saved_points(path)) == ([path], 3)


def test_a_match_is_put_away_and_taken_out_under_its_own_name(match_store):
    opened = play(begin(match_store))
    name = opened.file.path.name
    match_store.put_away(opened)
    assert (match_store.unfinished(), saved_points(match_store.past / name)) == ([], 1)
    match_store.take_out(match_store.open(match_store.past / name))
    assert match_store.unfinished() == [match_store.playing / name]


def test_a_match_with_no_move_is_not_kept(match_store):
    match_store.put_away(begin(match_store))
    assert contents(match_store.playing) == contents(match_store.past) == []


def test_someone_elses_file_is_copied_at_the_first_move(match_store, tmp_path):
    theirs = play(begin(MatchStore(tmp_path / "theirs", RULES, Saver()))).file.path
    opened = match_store.open(theirs)
    assert match_store.unfinished() == []
    play(opened)
    assert (saved_points(theirs), saved_points(*match_store.unfinished())) == (1, 2)


@pytest.mark.parametrize("tail", [b'{"move": "ro', bytes(64), b'junk\n{"move": "undo"}\n'])
def test_a_damaged_match_is_kept_aside_and_its_good_start_goes_on(match_store, tail):
    path = play(begin(match_store)).file.path
    path.write_bytes(damaged := path.read_bytes() + tail)
    play(match_store.open(path))
    assert (contents(match_store.damaged), saved_points(*match_store.unfinished())) == ([damaged], 2)


@each_refusing_disk
def test_a_damaged_match_stays_until_its_copy_is_safe(match_store, saver, refusing_disk):
    path = play(begin(match_store)).file.path
    path.write_bytes(damaged := path.read_bytes() + b"{")
    with refusing_disk():
        play(match_store.open(path))
    assert contents(match_store.playing) == [damaged]
    saver.catch_up()
    assert (contents(match_store.damaged), saved_points(*match_store.unfinished())) == ([damaged], 2)


@pytest.mark.parametrize(
    ("header", "folder"), [({"partytable": 2}, "playing"), ({"partytable": 1, "game": 7}, "damaged")]
)
def test_a_newer_match_is_left_alone_and_an_unreadable_one_kept_aside(match_store, home, header, folder):
    path = begin(match_store).file.path
    path.write_bytes(data := json.dumps(header).encode())
    with pytest.raises(RecordError):
        match_store.open(path)
    assert contents(home / folder) == [data]


@each_refusing_disk
def test_play_goes_on_while_the_disk_refuses_and_then_catches_up(match_store, saver, refusing_disk):
    notices = []
    saver.on_change = lambda: notices.append(saver.error and saver.error.errno)
    opened = play(begin(match_store))
    with refusing_disk():
        play(opened, 3)
        match_store.put_away(opened)
        second = play(begin(match_store))
    assert saved_points(opened.file.path) == 1
    saver.catch_up()
    assert notices in ([errno.EFBIG, None], [errno.EROFS, None])
    assert (saved_points(*match_store.past.iterdir()), list(match_store.playing.iterdir())) == (
        4,
        [second.file.path],
    )


def test_a_line_that_the_disk_cut_short_is_made_whole(match_store, saver):
    opened = play(begin(match_store))
    with full_disk(room=opened.file.path.stat().st_size + 9):
        play(opened, 2)
    assert read_record(opened.file.path, RULES).torn_line == 3
    play(opened)
    assert (saver.error, saved_points(opened.file.path)) == (None, 4)


@pytest.mark.parametrize(
    "meddle",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n")),
    ],
    ids=["deleted", "emptied", "saved by an editor"],
)
def test_a_file_that_is_meddled_with_in_mid_match_is_made_good(match_store, meddle):
    opened = play(begin(match_store), 2)
    meddle(opened.file.path)
    assert saved_points(play(opened).file.path) == 3


def test_strays_in_the_folder_hide_no_match(match_store):
    path = begin(match_store).file.path
    (match_store.playing / f"._{path.name}").write_bytes(b"\0\5\26\7")
    (match_store.playing / "folder.jsonl").mkdir()
    assert match_store.unfinished() == [path]
