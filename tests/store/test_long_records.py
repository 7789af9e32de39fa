"""Whatever is played, the record can be read again."""

import errno

import pytest

from partytable.catalog import RULES
from partytable.core import match
from partytable.store import record, record_file
from partytable.store.record import LIMITS, Extent, RecordError, read_record
from tests.rule_cases import move
from tests.store.test_matches import begin, play, saved_points


@pytest.fixture(params=[Extent(1000, 999, 999), Extent(99_999, 20, 999)], ids=["bytes", "lines"])
def small_limits(request, monkeypatch):
    for module in (record, record_file):
        monkeypatch.setattr(module, "LIMITS", request.param)
        monkeypatch.setattr(module, "LONG_LIMITS", Extent(*(4 * limit for limit in request.param)))


def test_play_goes_on_in_a_record_that_has_all_the_lines_it_may(match_store):
    path = begin(match_store).file.path
    path.write_bytes(path.read_bytes() + b'{"event": 0}\n' * (LIMITS.lines - 1))
    play(match_store.open(path), 2)
    assert saved_points(path) == 2


def test_a_record_can_be_read_after_every_move_and_restart(match_store, saver, small_limits):
    path = begin(match_store).file.path
    for points in range(1, 60):
        play(match_store.open(path))
        assert (saved_points(path), saver.error) == (points, None)
    path.write_bytes(path.read_bytes().replace(record.LONG.encode(), b""))
    with pytest.raises(RecordError):
        read_record(path, RULES)


def test_past_all_room_the_file_stays_readable_and_the_host_is_told(match_store, saver, small_limits):
    opened = play(begin(match_store), 130)
    assert 60 < saved_points(opened.file.path) < 130 and saver.error.errno == errno.EFBIG


@pytest.mark.parametrize(("times", "is_kept"), [(1, True), (4, False)])
def test_a_huge_round_in_progress_costs_no_score(match_store, times, is_kept):
    opened = begin(match_store)
    opened.file.append({"event": "draft", "draft": "å" * times * LIMITS.line_length})
    assert bool(read_record(opened.file.path, RULES).drafts.latest) == is_kept
    assert saved_points(play(opened).file.path) == 1


@pytest.mark.windowless
def test_an_amendment_past_the_limit_is_not_written_and_play_goes_on(host, monkeypatch):
    monkeypatch.setattr(match, "MAX_REPLAYED_MOVES", 3)
    host.start("darlige-selskab").press("2", "3")
    for winner in (4, 5):
        host.make("amend", changes=[{"number": 1, "to": move("round", winner=winner)}])
    host.press("1")
    assert host.scores == [1, 0, 1, 1, 0]
    assert (host.saved().fault, host.saved().match.table) == (None, host.table)
