import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partytable.catalog import RULES
from partytable.store.json_lines import MAX_LINE_LENGTH
from partytable.store.record import MAX_RECORD_BYTES, MAX_RECORD_LINES, RecordError, parse_record, read_record
from tests.rule_cases import scores_of

HEADER = '{"partytable": 1, "game": "darlige-selskab", "seats": ["Åsa", "Bo", "Søren"]}\n'
ROUNDS = '{"move": "round", "winner": 2}\n{"move": "round", "winner": 3}\n'
LAST = '{"move": "join", "name": "Märta", "after": 3}\n'
TEXT = HEADER + ROUNDS + LAST


def parsed(data):
    return parse_record(data.encode() if isinstance(data, str) else data, RULES)


def refusal(data):
    try:
        error = parsed(data).fault
    except RecordError as raised:
        error = raised
    return error and (error.line, error.cause.code)


SAVED_AS = {
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "no last newline": TEXT.rstrip(),
    "blank lines and indents": "\n" + TEXT.replace("\n", " \n\n\t"),
    "a mark on every line": "".join(f"\ufeff{line}\n" for line in TEXT.splitlines()),
    "a DOS end of file": TEXT + "\x1a",
    "zeros for the last newline": TEXT.rstrip() + "\0" * 9,
    "escapes": "".join(json.dumps(json.loads(line)) + "\n" for line in TEXT.splitlines()),
    "3.0 for 3": TEXT.replace("3}", "3.0}").replace(": 1,", ": 1.0,"),
    "nulls": TEXT.replace("2}", '2, "stakes": null}').replace("]}", '], "options": {"first": null}}'),
    "further fields": TEXT.replace("}", ', "at": "21:04"}'),
    **{
        encoding: TEXT.replace("\n", "\r\n").encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_record_as_others_save_it_reads_like_a_clean_one(way):
    record = parsed(SAVED_AS[way])
    assert (record.fault, record.torn_line) == (None, None)
    assert record.match.table == parsed(TEXT).match.table
    assert [seat.name for seat in record.match.table.seats] == ["Åsa", "Bo", "Søren", "Märta"]


def test_a_line_separator_in_a_name_ends_no_line():
    assert refusal(TEXT.replace("Märta", "Mä\u2028r\x85ta")) is None


@pytest.mark.parametrize("zeros", [0, 1, 4096, MAX_LINE_LENGTH + 1])
def test_a_last_line_cut_at_any_byte_is_set_aside(zeros):
    for length in range(0 if zeros else 1, len(LAST.encode()) - 1):
        record = parsed((HEADER + ROUNDS).encode() + LAST.encode()[:length] + bytes(zeros))
        assert (record.torn_line, record.fault, scores_of(record.match)) == (4, None, [0, 1, 1])


def test_a_last_line_that_begins_with_zeros_is_set_aside():
    assert parsed(HEADER + ROUNDS + "\0" * 20 + LAST[20:]).torn_line == 4


@pytest.mark.parametrize("damage", [b'{"move": "rou', bytes(30), b"\xff\xfe", b"[1]", b"[" * 100_000])
def test_damage_further_up_keeps_the_good_start(damage):
    record = parsed((HEADER + ROUNDS).encode() + damage + b"\n" + LAST.encode())
    assert (record.fault.line, record.fault.cause.code, record.torn_line) == (4, "unreadable", None)
    assert (scores_of(record.match), record.lines) == ([0, 1, 1], (HEADER + ROUNDS).splitlines())


REFUSED = {
    "empty": (" \n", 1, "empty"),
    "a picture": (b"\x89PNG\r\n\x1a\n", 1, "not_a_record"),
    "prose": ("Åsa 3, Bo 2\n", 1, "not_a_record"),
    "no header": (ROUNDS, 1, "not_a_record"),
    "half a header": (HEADER[:30], 1, "unreadable"),
    "newer, whatever else it says": ('{"partytable": 2, "seats": 7}\n', 1, "newer_version"),
    "version 0": (TEXT.replace(": 1,", ": 0,"), 1, "bad_value"),
    "another game": (TEXT.replace("darlige-selskab", "chess"), 1, "unknown_game"),
    "a long name": (TEXT.replace("Bo", "o" * 101), 1, "name_too_long"),
    "blank lines count": (HEADER + '\n\n{"move": "dance"}\n', 4, "unknown_move"),
    "a whole last line is not torn": (HEADER + '{"move": "round", "winner": 1}', 2, "judge_cannot_win"),
    "nor is one with its newline": (HEADER + '{"move": "rou\n', 2, "unreadable"),
    "a field twice": (HEADER + '{"move": "round", "winner": 2, "winner": 3}\n', 2, "field_twice"),
    "half a character": (HEADER + LAST.replace("ä", "\\ud83d"), 2, "unreadable"),
    "an endless number": (HEADER + ROUNDS.replace("2", "2" * 5000), 2, "unreadable"),
    "a long line": (HEADER + LAST.replace("ä", "a" * MAX_LINE_LENGTH), 2, "line_too_long"),
    "too many lines": (HEADER + "{}\n" * MAX_RECORD_LINES, None, "too_many_lines"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_line_and_the_cause(case):
    data, *expected = REFUSED[case]
    assert refusal(data) == tuple(expected)


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "film.jsonl").open("wb") as file:
        file.truncate(MAX_RECORD_BYTES + 1)
    with pytest.raises(RecordError, match="too_large"):
        read_record(tmp_path / "film.jsonl", RULES)


def test_deeply_nested_options_do_no_harm():
    assert refusal(HEADER.replace("]}", '], "options": {"x": ' + "[" * 400 + "]" * 400 + "}}")) is None


@pytest.mark.parametrize("event", ['"fanfare"', "null", '"result"', '"result", "scores": {"1": -4}'])
def test_an_event_that_is_not_ours_is_ignored_and_undo_skips_it(event):
    record = parsed(HEADER + ROUNDS + f'{{"event": {event}}}\n{{"move": "undo"}}\n')
    assert (record.fault, scores_of(record.match)) == (None, [0, 1, 0])


def test_a_draft_lasts_until_the_next_move():
    draft = '{"event": "draft", "draft": {"bonus": "swap"}}\n'
    assert parsed(HEADER + draft).drafts.latest["draft"] == {"bonus": "swap"}
    assert parsed(HEADER + draft + ROUNDS).drafts.latest == {}


def test_a_stored_result_outranks_todays_rules_until_it_is_undone():
    finished = HEADER + ROUNDS + '{"event": "result", "scores": {"1": 0, "2": 7, "3": 1}, "winners": [2]}\n'
    assert parsed(finished).match.table.winners == (2,)
    assert scores_of(parsed(finished + '{"move": "undo"}\n').match) == [0, 1, 0]


FIELDS = ["seat", "by", "name", "after", "options", "changes", "number", "to", "target", "1", "2"]
FIELDS += ["winner", "stakes", "victim", "cards", "losers", "guessers", "opponent", "winners", "counts"]
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 4)
    | st.floats()
    | st.sampled_from(["", "2", "bat", "undo", "\x1b"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=3),
    max_leaves=4,
)


@pytest.mark.parametrize("game", RULES)
@given(fields=st.dictionaries(st.sampled_from(FIELDS), VALUES, min_size=2, max_size=6))
def test_any_fields_give_a_move_or_a_refusal(game, fields):
    plays = [play.model_fields["move"].default for play in RULES[game].plays]
    for name in (*plays, "adjust", "join", "reseat", "set_options", "amend"):
        record = parsed(HEADER.replace("darlige-selskab", game) + json.dumps({**fields, "move": name}) + "\n")
        assert record.match.move_count == (0 if record.fault else 1)


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_a_record_that_is_not_unicode_is_refused(encoding):
    with pytest.raises(RecordError) as refused:
        parse_record(TEXT.encode(encoding), RULES)
    assert (refused.value.line, refused.value.cause.code) == (1, "not_unicode")
