from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partytable.core.quotes import Quotes
from partytable.story.night import handed_out
from tests.host import NAMES
from tests.story.records import BAT, END, SELSKAB, SPRAKET, chronicle, full_evening, result, won, write


def night(home):
    [only] = chronicle(home).nights.values()
    return only


def table(home):
    return [(s.place, s.person.name, s.points) for s in night(home).standings]


def holders(home, game, award):
    honour = night(home).honour(game, award)
    return honour and ([person.name for person in honour.people], honour.times)


def test_the_champion_is_by_placing_and_not_by_raw_points(home):
    result(home, {"Åsa": 90, "Bo": 2, "Cai": 1})
    result(home, {"Åsa": 0, "Bo": 2, "Cai": 1})
    assert table(home) == [(1, "Bo", 8), (2, "Åsa", 7), (3, "Cai", 5)]


def test_equal_points_go_to_wins_and_then_are_shared(home):
    result(home, {"Åsa": 4, "Bo": 3, "Cai": 3, "Dina": 3})
    result(home, {"Åsa": 0, "Bo": 3, "Cai": 3, "Emil": 4})
    assert table(home) == [(1, "Åsa", 6), (2, "Bo", 6), (2, "Cai", 6), (4, "Emil", 5), (5, "Dina", 3)]


def test_team_mates_both_score_and_namesakes_are_two_people(home):
    result(home, [("Anna & Bo", 2), ("anna", 1)])
    assert table(home) == [(1, "Anna", 5), (1, "Bo", 5), (2, "anna (2)", 3)]


def test_team_mates_who_have_also_played_apart_take_up_a_place_each(home):
    result(home, {"Åsa & Bo": 2, "Cai": 1})
    result(home, {"Åsa": 2, "Bo": 2, "Cai": 1})
    assert table(home) == [(1, "Åsa", 10), (1, "Bo", 10), (3, "Cai", 5)]


@pytest.mark.parametrize(("winners", "sharing"), [((2, 3), 0), ((2, 3, 2), 1), ((2, 3, 4, 5, 2, 3, 4), 3)])
def test_a_single_deed_earns_no_award(home, winners, sharing):
    write(home, SELSKAB, NAMES, [won(seat) for seat in winners])
    names, _ = holders(home, SELSKAB, "favourite") or ([], 0)
    assert len(names) == sharing


def test_the_guest_takes_a_place_but_is_no_player(home):
    write(home, SELSKAB, NAMES[:3], [won(0), won(1), won(1), won(0), won(0), END], secret_guest=True)
    assert table(home) == [(1, "Åsa", 3), (2, "Bo", 2), (2, "Cai", 2)]
    assert holders(home, SELSKAB, "favourite") == (["Åsa"], 2)


def test_an_evening_runs_past_midnight(home):
    for started in ("2025-03-01T23:00+01:00", "2025-03-02T05:59+01:00", "2025-03-02T06:00+01:00"):
        result(home, {"Åsa": 1, "Bo": 0}, started)
    lengths = {day: len(each.matches) for day, each in chronicle(home).nights.items()}
    assert lengths == {date(2025, 3, 1): 2, date(2025, 3, 2): 1}


def test_an_unfinished_match_gives_awards_but_no_places(home):
    write(home, SELSKAB, NAMES, [won(2), won(3), won(2)])
    assert table(home) == []
    assert holders(home, SELSKAB, "favourite") == (["Bo"], 2)


def test_a_stored_result_and_a_new_name_stand(home):
    kept = {"event": "result", "scores": {"1": 9, "2": 1}}
    write(home, SELSKAB, ["Åsa", "Bo"], [won(2), {"move": "rename", "seat": 1, "name": "Ida"}, END, kept])
    assert table(home) == [(1, "Ida", 5), (2, "Bo", 3)]


@pytest.mark.parametrize(
    ("game", "award", "name", "times"),
    [
        (SELSKAB, "favourite", "Bo", 3),
        (SELSKAB, "bankrupt", "Cai", 1),
        (SELSKAB, "gambler", "Bo", 2),
        (SELSKAB, "thief", "Åsa", 1),
        (BAT, "bat", "Cai", 3),
        (BAT, "loser", "Åsa", 3),
        (SPRAKET, "duellist", "Dina", 2),
        (SPRAKET, "mimic", "Bo", 2),
        (SPRAKET, "pen", "Emil", 1),
        (SPRAKET, "scholar", "Cai", 1),
    ],
)
def test_awards(home, game, award, name, times):
    full_evening(home, NAMES)
    full_evening(home, NAMES)
    assert holders(home, game, award) == ([name], 2 * times)


def test_the_greater_loss_settles_most_bankrupt_and_an_undone_round_counts_for_nothing(home):
    bust = {"bonus": "bankruptcy"}
    for _ in range(2):
        write(
            home, SELSKAB, NAMES, [won(5), won(4, **bust), won(5, **bust), won(1, **bust), {"move": "undo"}]
        )
    assert holders(home, SELSKAB, "bankrupt") == (["Emil"], 2)


def test_no_award_for_what_nobody_or_everybody_did(home):
    write(home, BAT, ["Åsa", "Bo"], [{"move": "round", "cards": {"1": "bat", "2": "bat"}}] * 2)
    assert holders(home, BAT, "bat") is None
    assert holders(home, BAT, "loser") is None


def test_an_empty_word_in_a_record_is_not_among_the_best(home):
    write(home, SPRAKET, NAMES, [{"move": "word_stress", "winners": [1], "words": {1: [" "]}}])
    assert night(home).best_words() == []


def test_the_best_words(home):
    full_evening(home, NAMES)
    found = [(moment.text, moment.seats) for moment in night(home).best_words()[:3]]
    assert found == [("kameler", (5,)), ("köld", (5, 1)), ("pryl", (1,))]


def test_a_crude_sentence_is_hidden_only_by_the_family_filter_and_in_its_own_language(home):
    english, swedish = "Everybody called him a SLUT!", "Kaffet är slut och mormor gråter."
    write(home, SELSKAB, NAMES, [won(2, sentence=english), won(3, sentence=swedish)])
    shown = [
        [quote.text for quote in chronicle(home).quotes(Quotes(), family_filter=on)] for on in (False, True)
    ]
    assert shown == [[swedish, english], [swedish]]


@given(
    st.lists(st.lists(st.integers(0, 6), unique=True, min_size=1), max_size=10),
    st.lists(st.integers(0, 6), unique=True),
)
def test_nobody_gets_a_second_award_while_someone_who_has_earned_one_has_none(earned, winners):
    awards = [tuple((person,) for person in people) for people in (*earned, winners)]
    given_to = handed_out(awards[:-1], awards[-1:])
    assert all(set(holders) <= set(earners) for holders, earners in zip(given_to, awards, strict=True))
    assert set().union(*given_to) == set().union(*awards)
    assert all(given_to[:-1]) and not set(given_to[-1]) & set().union(*given_to[:-1])


def test_matches_stay_in_order_when_summer_time_ends(home):
    result(home, {"Bo": 1, "Åsa": 0}, "2025-10-26T02:10+01:00")
    result(home, {"Åsa": 1, "Bo": 0}, "2025-10-26T02:40+02:00")
    assert [match.summary.results[0].name for match in night(home).matches] == ["Åsa", "Bo"]


def test_who_left_a_team_after_a_round_shares_its_result(home):
    leaves = {"move": "rename", "seat": 1, "name": "Åsa"}
    write(home, SELSKAB, ["Åsa & Bo", "Cai", "Dina"], [won(2), won(1), won(1), leaves, END])
    assert [person.name for person in night(home).champions] == ["Åsa", "Bo"]


def test_a_team_of_three_is_no_crowd_for_an_award(home):
    write(home, SELSKAB, ["Åsa", "Bo & Cai & Dina", "Emil"], [won(2), won(3), won(2), END])
    assert len(night(home).honour(SELSKAB, "favourite").people) == 3
