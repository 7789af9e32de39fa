"""What a phone shows while no match is being played."""

from datetime import timedelta

import pytest

from tests.phones.evening import BAT, FOUR, SELSKAB
from tests.story.records import END, write

pytestmark = pytest.mark.windowless


def table(caller):
    return [(name, score) for name, score, _ in caller.pad["standings"]]


def result(caller):
    return (slip := caller.pad["slip"]) and (slip["heading"], slip["text"])


def test_before_the_first_match_it_shows_who_is_here_and_then_what_the_game_is(evening):
    first, _ = (evening.caller().tap("Type your name", name) for name in ("Eva", "Ib"))
    assert table(first) == [("Eva", None), ("Ib", None)]
    evening.host.press("2")
    assert (first.title, result(first)[1], len(table(first))) == ("You are in!", "Cowardly Bat", 2)


def test_after_a_match_it_shows_the_result_and_then_how_tonight_stands(evening):
    host, (asa, bo, cai, dina) = evening.host, FOUR
    _, second, third, _ = evening.seat(BAT)
    for losers in ([1, 2, 4], [1, 4], [1]):
        host.make("round", losers=losers)
    host.make("end")
    assert table(second) == [(cai, 3), (bo, 2), (dina, 1), (asa, 0)]
    host.press("Esc")
    evening.until(lambda: result(second))
    assert result(second) == ("Cowardly Bat", "You finished in place 2 of 4")
    assert result(third) == ("Cowardly Bat", "You came first!")
    late = evening.caller().tap("Type your name", "Eva")
    tonight = [(cai, 5), (bo, 3), (dina, 2), (asa, 1), ("Eva", None)]
    assert (table(late), result(late)) == (tonight, None)
    assert len({badge["emblem"] for *_, badge in late.pad["standings"]}) == len(tonight)
    host.press("1")
    assert (second.title, second.pad["detail"], table(second)) == (
        "You are in!",
        "Tonight's standings",
        tonight,
    )


def test_matches_that_are_put_away_count_and_those_of_other_evenings_do_not(evening, home):
    now = evening.host.services.time()
    for winner, started in enumerate((now - timedelta(days=1), now), 1):
        moves, name = [{"move": "adjust", "seat": winner, "by": 1}, END], f"{started:%Y-%m-%d}.jsonl"
        write(home, SELSKAB, ["Eva", "Ib", "Liv"], moves, started.astimezone().isoformat(), name)
    phone = evening.caller().tap("Type your name", "Tor")
    evening.until(lambda: len(table(phone)) > 1)
    assert table(phone) == [("Ib", 5), ("Eva", 3), ("Liv", 3), ("Tor", None)]
