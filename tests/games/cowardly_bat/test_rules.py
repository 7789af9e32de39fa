from itertools import product

import pytest

from partytable.games.cowardly_bat.rules import RULES
from tests.rule_cases import Case, each, move, played, scores_of, turn, won_by

EVERYONE = {"beast", "bird", "bat"}


def scoring_kinds(beasts, birds, bats):
    """The rulebook's table, row by row."""
    larger = "beast" if beasts > birds else "bird"
    match beasts > 0, birds > 0, bats > 0:
        case (True, False, False) | (False, True, False) | (False, False, True):
            return EVERYONE
        case (True, True, False):
            return EVERYONE if beasts == birds else {larger}
        case (True, False, True):
            return {"beast"}
        case (False, True, True):
            return {"bird"}
        case (True, True, True):
            return {"beast", "bird"} if beasts == birds else {larger, "bat"}


def cards(*kinds):
    return move("round", cards={str(seat): kind for seat, kind in enumerate(kinds, 1) if kind})


def lose(*seats):
    return move("round", losers=seats)


@pytest.mark.parametrize("players", [4, 5, 6, 7])
def test_every_split_by_cards_and_by_losers(players):
    splits = [split for split in product(range(players + 1), repeat=3) if sum(split) == players]
    assert len(splits) == (players + 1) * (players + 2) // 2
    for beasts, birds, bats in splits:
        kinds = ["beast"] * beasts + ["bird"] * birds + ["bat"] * bats
        points = [int(kind in scoring_kinds(beasts, birds, bats)) for kind in kinds]
        losers = [seat for seat, point in enumerate(points, 1) if not point]
        for line in (cards(*kinds), lose(*losers)):
            assert scores_of(played(RULES, [line], players)) == points, line


@each(
    Case("a lone Bird beats the Bats", [cards("bat", "bat", "bird", "bat")], [0, 0, 1, 0], standings=turn(2)),
    Case("nobody loses", [lose()], [1, 1, 1, 1], standings={"target": None}),
    Case("never all", [lose(1, 2, 3, 4)], "all_lose"),
    Case("nor all who play", [move("sit_out", seat=4), lose(1, 2, 3)], "all_lose"),
    Case("a loser is named once", [lose(1, 1)], "named_twice"),
    Case("a card from each", [cards("bat", "bat", None, "bat")], "card_missing"),
    Case("no cards at all", [cards()], "card_missing"),
    Case("no card too many", [cards(*["bat"] * 5)], "no_such_seat"),
    Case("three kinds only", [cards("bat", "bat", "fish", "bat")], "bad_value"),
    Case("cards or losers", [{**cards(*["bat"] * 4), "losers": []}], "one_of"),
    Case("one of them", [move("round")], "one_of"),
    Case("who sits out scores nothing", [move("sit_out", seat=2), lose()], [1, 0, 1, 1], standings=turn(3)),
    Case("and lays no card", [move("sit_out", seat=2), cards(*["bat"] * 4)], "sits_out"),
    Case("the cards run out", [lose(1), lose(2)], [1, 1, 2, 2], (), 4, {"rounds": 2}, won_by(3, 4)),
    Case("and stay out", [lose(1), lose(2)], "match_over", options={"rounds": 1}),
    Case("uncounted, it goes on", [lose(1)] * 40, [0, 40, 40, 40], standings=turn(1)),
    Case("a count outside 4–7 is allowed", [lose(1)], [0, 1], seats=2),
    Case(
        "a correction changes the winner, not the end",
        [lose(2, 3, 4), move("adjust", seat=1, by=-1), move("adjust", seat=2, by=1)],
        [0, 1, 0, 0],
        options={"rounds": 1},
        standings=won_by(2),
    ),
)
def test_a_round(case):
    case.check(RULES)
