from functools import partial

import pytest

from partytable.core.refusal import Refusal
from partytable.games.darlige_selskab.moves import Round
from partytable.games.darlige_selskab.rules import RULES, victims
from tests.rule_cases import Case, each, move, played, turn, won_by


def win(winner, **fields):
    return move("round", winner=winner, **fields)


steal = partial(win, bonus="pickpocket")
fallit = partial(win, bonus="bankruptcy")
with_guest = partial(Case, seats=3, options={"secret_guest": True})
GUEST_LEADS = move("adjust", seat=0, by=3)


@each(
    Case("the winner gets a point", [win(3)], [0, 0, 1, 0], standings=turn(2)),
    Case("the judge goes round", [win(2), win(1), win(1), win(1)], [3, 1, 0, 0], standings=turn(1)),
    Case("another first judge", [win(1)], [1, 0, 0, 0], options={"first": 4}, standings=turn(1)),
    Case("the judge cannot win", [win(1)], "judge_cannot_win"),
    Case("no such seat", [win(5)], "no_such_seat"),
    Case("no Guest unless invited", [win(0)], "no_such_seat"),
    Case("who sits out cannot win", [move("sit_out", seat=3), win(3)], "sits_out"),
    Case("the target wins", [win(2)], [0, 7, 0, 0], (0, 6), standings=won_by(2)),
    Case("no round after the win", [win(2), win(3)], "match_over", (0, 6)),
    Case("hand and points make 13", [win(2)], [2, 1], (2,), 2, standings={"hands": {"1": 11, "2": 12}}),
    Case("no hand below 0", [win(2)], [14, 1], (14,), 2, {"target": 20}, {"hands": {"1": 0, "2": 12}}),
)
def test_a_round(case):
    case.check(RULES)


@each(
    Case("a lone gambler who wins is up by one", [win(2, stakes=[2])], [0, 2, 0, 0], (0, 1)),
    Case("the winner takes every stake", [win(2, stakes=[2, 3, 4])], [0, 4, 0, 1], (0, 1, 1, 2)),
    Case("also without a stake of their own", [win(2, stakes=[3])], [0, 2, 0, 0], (0, 0, 1)),
    Case("stakes can pass the target", [win(2, stakes=[3])], [0, 8, 0, 0], (0, 6, 1), standings=won_by(2)),
    Case("only a point one has", [win(2, stakes=[2])], "nothing_to_stake"),
    Case("one stake a seat", [win(2, stakes=[3, 3])], "named_twice", (0, 0, 2)),
    Case("never the judge", [win(2, stakes=[1])], "may_not_stake", (1,)),
    Case("not from the sofa", [move("sit_out", seat=3), win(2, stakes=[3])], "sits_out", (0, 0, 1)),
)
def test_gambling(case):
    case.check(RULES)


@each(
    Case("a swap is a point", [win(2, bonus="swap")], [0, 1, 0, 0]),
    Case("a theft from the left", [steal(3, victim=4)], [0, 1, 2, 0], (0, 1, 0, 1)),
    Case("a theft from the right", [steal(3, victim=2)], [0, 0, 2, 1], (0, 1, 0, 1)),
    Case("the judge can be robbed", [steal(4, victim=1)], [0, 0, 0, 2], (1,)),
    Case("stealing is optional", [steal(3)], [0, 1, 1, 0], (0, 1)),
    Case("a theft can win", [steal(3, victim=2)], [0, 0, 7, 0], (0, 1, 5), standings=won_by(3)),
    Case("only neighbours", [steal(3, victim=1)], "not_a_victim", (1,)),
    Case("not oneself", [steal(3, victim=3)], "not_a_victim", (0, 0, 1)),
    Case("not the penniless", [steal(3, victim=2)], "not_a_victim"),
    Case("stakes move first", [steal(3, victim=2, stakes=[2])], "not_a_victim", (0, 1)),
    Case("a stake and a theft", [steal(3, victim=2, stakes=[2])], [0, 0, 3, 0], (0, 2)),
    Case("past who sits out", [move("sit_out", seat=4), steal(3, victim=1)], [0, 0, 2, 0], (1,)),
    Case("no theft without the bonus", [win(3, victim=2)], "no_theft", (0, 1)),
    Case("Bankruptcy leaves one", [fallit(2)], [0, 1, 0, 0], (0, 4)),
    Case("even from nothing", [fallit(2)], [0, 1, 0, 0]),
    Case("and at match point", [fallit(2)], [0, 1, 0, 0], (0, 6), standings=turn(2)),
    Case("its stakes leave the game", [fallit(2, stakes=[2, 3])], [0, 1, 1, 0], (0, 3, 2)),
    Case(
        "or go back, by the switch",
        [fallit(2, stakes=[2, 3])],
        [0, 1, 2, 0],
        (0, 3, 2),
        options={"bankruptcy_returns_stakes": True},
    ),
    Case("no other bonus", [win(2, bonus="jackpot")], "bad_value"),
)
def test_bonuses(case):
    case.check(RULES)


@each(
    with_guest("wins rounds and stakes", [win(0, stakes=[2])], [2, 0, 0, 0], (0, 1)),
    with_guest("never judges", [win(0)] * 3, [3, 0, 0, 0], standings=turn(1)),
    with_guest("wins the game", [win(0)] * 7, [7, 0, 0, 0], standings=won_by(0)),
    with_guest("has no hand", [win(0)], [1, 0, 0, 0], standings={"hands": {"1": 13, "2": 13, "3": 13}}),
    with_guest("never stakes", [GUEST_LEADS, win(2, stakes=[0])], "may_not_stake"),
    with_guest("cannot steal", [steal(0, victim=3)], "no_theft", (0, 0, 1)),
    with_guest("is nobody's neighbour", [GUEST_LEADS, steal(3, victim=0)], "not_a_victim"),
    with_guest("parts no neighbours", [steal(3, victim=1)], [0, 0, 0, 2], (1,)),
    with_guest("shrugs off Bankruptcy", [GUEST_LEADS, fallit(0, stakes=[2])], [5, 0, 0, 0], (0, 1)),
    with_guest(
        "goes bankrupt by the switch",
        [GUEST_LEADS, move("set_options", options={"guest_goes_bankrupt": True}), fallit(0, stakes=[2])],
        [1, 0, 0, 0],
        (0, 1),
    ),
    with_guest("has no chair", [move("join", name="Dina", after=0)], "no_chair"),
    with_guest("takes no number", [move("join", name="Dina", after=3), win(4)], [0, 0, 0, 0, 1]),
    with_guest("stays all match", [move("set_options", options={"secret_guest": False})], "fixed_option"),
    with_guest("is one of ten", [move("join", name="Jon", after=1)], "table_full", seats=9),
)
def test_the_secret_guest(case):
    case.check(RULES)


@pytest.mark.parametrize(("seats", "target"), [(2, 7), (3, 7), (4, 7), (5, 6), (6, 6), (7, 5), (9, 5)])
@pytest.mark.parametrize("guest", [False, True])
def test_the_target_goes_by_the_chairs(seats, target, guest):
    assert RULES.target(played(RULES, [], seats, secret_guest=guest).table) == target


def test_a_newcomer_never_forces_a_new_target():
    join, usual = move("join", name="Emil", after=1), move("set_options", options={"target": None})
    assert RULES.target(played(RULES, [join]).table) == 7
    assert RULES.target(played(RULES, [usual, join]).table) == 7
    assert RULES.target(played(RULES, [join, usual]).table) == 6


def test_the_guest_counts_towards_ten_seats():
    with pytest.raises(Refusal, match="seat_count"):
        played(RULES, [], 10, secret_guest=True)


def test_a_neighbour_on_both_sides_is_offered_once():
    table = played(RULES, [move("adjust", seat=1, by=2)], 2).table
    assert victims(table, Round(winner=2, bonus="pickpocket")) == (1,)
