"""The moves that every game has, tried on one of them."""

import pytest

from partytable.core.refusal import Refusal
from partytable.games.darlige_selskab.rules import RULES
from tests.rule_cases import Case, each, move, played, turn, won_by

END = move("end")
NOBODY = [0, 0, 0, 0]


def out(seat):
    return move("sit_out", seat=seat)


def adjust(seat, by):
    return move("adjust", seat=seat, by=by)


def win(seat):
    return move("round", winner=seat)


@each(
    Case("keeps the turn", [adjust(2, 3)], [0, 3, 0, 0], standings=turn(1)),
    Case("stops at 0", [adjust(2, -5)], NOBODY, (0, 2)),
    Case("can reach the target", [adjust(2, 7)], [0, 7, 0, 0], standings=won_by(2)),
    Case("takes a win back", [win(2), adjust(2, -1)], [0, 6, 0, 0], (0, 6), standings=turn(2)),
    Case("the winners follow", [END, adjust(2, 2)], [1, 2, 0, 0], (1,), standings=won_by(2)),
    Case("also for who sits out", [out(2), adjust(2, 1)], [0, 1, 0, 0]),
    Case("has a limit", [adjust(2, 10_000)], "past_limit"),
    Case("is whole", [adjust(2, 1.5)], "not_a_number"),
    Case("true is no seat", [adjust(True, 1)], "not_a_number"),
    Case("null is left out", [adjust(2, None)], "missing_field"),
)
def test_adjust(case):
    case.check(RULES)


@each(
    Case("a newcomer's turn", [move("join", name="E", after=1), win(5)], [0, 0, 0, 0, 1], standings=turn(5)),
    Case("an eleventh", [move("join", name="K", after=1)], "table_full", seats=10),
    Case("a nameless one", [move("join", name=" \n", after=1)], "no_name"),
    Case("the turn moves on", [out(1)], NOBODY, standings=turn(2)),
    Case("only if it was theirs", [out(3)], NOBODY, standings=turn(1)),
    Case("the turn skips them", [out(2), win(4)], [0, 0, 0, 1], standings=turn(3)),
    Case("until they are back", [out(2), move("sit_in", seat=2), win(4)], [0, 0, 0, 1], standings=turn(2)),
    Case("they can win", [out(2), END], [0, 1, 0, 0], (0, 1), standings=won_by(2)),
    Case("two stay in play", [out(1), out(2), out(3)], "too_few_in_play"),
    Case("out twice", [out(1), out(1)], "sits_out"),
    Case("in twice", [move("sit_in", seat=1)], "already_in"),
    Case("a new chair", [move("reseat", seat=4, after=1), win(2)], [0, 1, 0, 0], standings=turn(4)),
    Case("after oneself", [move("reseat", seat=4, after=4)], "named_twice"),
    Case("the turn given", [move("give_turn", seat=3)], NOBODY, standings=turn(3)),
    Case("not to who sits out", [out(3), move("give_turn", seat=3)], "sits_out"),
)
def test_coming_and_going(case):
    case.check(RULES)


@each(
    Case("the leaders win", [END], [2, 0, 2, 1], (2, 0, 2, 1), standings=won_by(1, 3)),
    Case("once", [END, END], "match_over"),
    Case("nobody joins afterwards", [END, move("join", name="E", after=1)], "match_over"),
    Case(
        "a lower target",
        [move("set_options", options={"target": 2})],
        [2, 0, 0, 0],
        (2,),
        standings=won_by(1),
    ),
    Case("a higher one", [move("set_options", options={"target": 9})], [7, 0, 0, 0], (7,), standings=turn(1)),
    Case("never 0", [move("set_options", options={"target": 0})], "bad_value"),
    Case("another game's move", [move("corner")], "unknown_move"),
    Case("no move at all", [{"winner": 2}], "missing_field"),
)
def test_ending(case):
    case.check(RULES)


def test_a_name_stays_as_typed_on_one_line():
    match = played(RULES, [END, move("rename", seat=2, name=" <b>Bo &\nÅsa 🎲")])
    assert match.table.seat(2).name == "<b>Bo & Åsa 🎲"


@pytest.mark.parametrize(
    ("seats", "options", "code"),
    [(1, {}, "seat_count"), (11, {}, "seat_count"), (4, {"first": 5}, "no_such_seat")],
)
def test_a_match_that_cannot_start(seats, options, code):
    with pytest.raises(Refusal, match=code):
        played(RULES, [], seats, **options)
