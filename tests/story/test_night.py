from datetime import date

from partytable.core.quotes import Quotes
from tests.host import NAMES
from tests.story.records import END, SELSKAB, SPRAKET, chronicle, full_evening, result, won, write


def night(home):
    [only] = chronicle(home).nights.values()
    return only


def table(home):
    return [(s.place, s.person.name, s.points) for s in night(home).standings]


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


def test_the_guest_takes_a_place_but_is_no_player(home):
    write(home, SELSKAB, NAMES[:3], [won(0), won(1), won(1), won(0), won(0), END], secret_guest=True)
    assert table(home) == [(1, "Åsa", 3), (2, "Bo", 2), (2, "Cai", 2)]


def test_an_evening_runs_past_midnight(home):
    for started in ("2025-03-01T23:00+01:00", "2025-03-02T05:59+01:00", "2025-03-02T06:00+01:00"):
        result(home, {"Åsa": 1, "Bo": 0}, started)
    lengths = {day: len(each.matches) for day, each in chronicle(home).nights.items()}
    assert lengths == {date(2025, 3, 1): 2, date(2025, 3, 2): 1}


def test_an_unfinished_match_gives_no_places(home):
    write(home, SELSKAB, NAMES, [won(2), won(3), won(2)])
    assert table(home) == []


def test_a_stored_result_and_a_new_name_stand(home):
    kept = {"event": "result", "scores": {"1": 9, "2": 1}}
    write(home, SELSKAB, ["Åsa", "Bo"], [won(2), {"move": "rename", "seat": 1, "name": "Ida"}, END, kept])
    assert table(home) == [(1, "Ida", 5), (2, "Bo", 3)]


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
        [quote.text for quote in chronicle(home).quotes(date(2025, 3, 1), Quotes(), family_filter=on)]
        for on in (False, True)
    ]
    assert shown == [[swedish, english], [swedish]]


def test_matches_stay_in_order_when_summer_time_ends(home):
    result(home, {"Bo": 1, "Åsa": 0}, "2025-10-26T02:10+01:00")
    result(home, {"Åsa": 1, "Bo": 0}, "2025-10-26T02:40+02:00")
    assert [match.summary.results[0].name for match in night(home).matches] == ["Åsa", "Bo"]


def test_who_left_a_team_after_a_round_shares_its_result(home):
    leaves = {"move": "rename", "seat": 1, "name": "Åsa"}
    write(home, SELSKAB, ["Åsa & Bo", "Cai", "Dina"], [won(2), won(1), won(1), leaves, END])
    assert [person.name for person in night(home).champions] == ["Åsa", "Bo"]


def test_a_decider_settles_a_shared_cup_until_another_match_is_played(home):
    def decider(*points):
        moves = [{"move": "round", "points": dict(enumerate(points, 1))}]
        write(home, "letter-grid", ["Åsa", "Bo"], moves, rounds=1, tie_break=True)

    result(home, {"Åsa": 2, "Bo": 2, "Cai": 1})
    decider(3, 3)
    assert len(night(home).tied) == 2
    decider(3, 4)
    assert table(home) == [(1, "Bo", 5), (2, "Åsa", 5), (3, "Cai", 2)] and len(night(home).matches) == 1
    result(home, {"Åsa": 2, "Bo": 2, "Cai": 1})
    assert len(night(home).tied) == 2
