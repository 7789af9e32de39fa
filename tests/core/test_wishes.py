"""Kept numbers and looks, the last round, the final now, and the winner as judge."""

import json

import pytest

from partytable.catalog import RULES
from partytable.store.record import RecordError, parse_record


def replayed(game, *moves, seats="ABC", **header):
    lines = [{"partytable": 1, "game": game, "seats": list(seats), **header}, *moves]
    return parse_record("".join(json.dumps(line) + "\n" for line in lines).encode(), RULES)


def won(seat):
    return {"move": "round", "winner": seat}


def test_seats_keep_the_headers_numbers_in_the_headers_order():
    table = replayed("darlige-selskab", won(5), won(2), numbers=[1, 5, 2]).match.table
    assert [(seat.number, seat.name, seat.score) for seat in table.seats] == [
        (1, "A", 0),
        (5, "B", 1),
        (2, "C", 1),
    ]
    assert table.turn == 2


def test_with_no_seat_1_the_first_seat_starts_and_is_the_police():
    table = replayed("varsta-spraket", numbers=[4, 2, 7]).match.table
    assert (table.turn, table.options.police) == (4, 4)


@pytest.mark.parametrize(
    ("numbers", "code"),
    [
        ([1, 2], "number_count"),
        ([1, 2, 2], "number_taken"),
        ([0, 1, 2], "bad_value"),
        ([1, 2, 11], "past_limit"),
    ],
)
def test_faulty_numbers_are_refused(numbers, code):
    with pytest.raises(RecordError) as raised:
        replayed("cowardly-bat", numbers=numbers)
    assert raised.value.cause.code == code


def test_a_latecomer_gets_the_lowest_free_number_or_the_one_asked_for():
    joins = [{"move": "join", "name": "D", "after": 1, **more} for more in ({}, {"number": 9}, {"number": 4})]
    record = replayed("cowardly-bat", *joins, numbers=[1, 2, 4])
    assert (record.match.table.in_play, record.fault.cause.code) == ((1, 9, 3, 2, 4), "number_taken")


def test_no_two_seats_share_a_colour_or_an_emblem_and_the_first_keeps_theirs():
    join = {"move": "join", "name": "D", "after": 1, "look": [7, "sun"]}
    looks = replayed("cowardly-bat", join, looks=[[7, "cat"], [7, "cat"], [99, "unicorn"]]).match.table.looks
    assert (looks[1], looks[4].emblem) == ((7, "cat"), "sun")
    assert len({look.colour for look in looks.values()}) == len({look.emblem for look in looks.values()}) == 4


@pytest.mark.parametrize(
    ("game", "played", "winners"),
    [("darlige-selskab", won(2), (2,)), ("cowardly-bat", {"move": "round", "losers": [1]}, (2, 3))],
)
def test_the_last_round_ends_the_match_after_the_next_round_and_not_before(game, played, winners):
    called = {"move": "last_round"}, {"move": "adjust", "seat": 1, "by": 0}
    assert replayed(game, *called).match.table.phase == "playing"
    assert replayed(game, *called, played).match.table.winners == winners
    assert replayed(game, called[0], {"move": "undo"}, played).match.table.phase == "playing"


def test_a_called_final_outlasts_a_correction_and_belongs_to_one_game():
    moves = {"move": "call_final"}, {"move": "adjust", "seat": 1, "by": 1}
    assert replayed("varsta-spraket", *moves).match.table.phase == "final"
    assert replayed("varsta-spraket", *moves, moves[0]).fault.cause.code == "final_is_due"
    assert replayed("varsta-spraket", {"move": "last_round"}).fault.cause.code == "unknown_move"
    assert replayed("cowardly-bat", moves[0]).fault.cause.code == "unknown_move"


def test_the_winner_judges_next_but_never_the_guest():
    options = {"winner_judges": True, "secret_guest": True}
    turns = [
        replayed("darlige-selskab", *moves, options=options).match.table.turn
        for moves in ([won(3)], [won(3), won(0)])
    ]
    assert turns == [3, 1]


def test_a_corrected_winner_takes_the_judges_role_only_in_the_latest_round():
    def turn(*later):
        amend = {"move": "amend", "changes": [{"number": 1, "to": won(2)}]}
        return replayed(
            "darlige-selskab", won(3), *later, amend, seats="ABCD", options={"winner_judges": True}
        ).match.table.turn

    assert (turn(), turn(won(4))) == (2, 4)
