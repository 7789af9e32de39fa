import json
from datetime import datetime

from partytable.core.people import Deletion, person_id
from partytable.core.players import Players
from partytable.core.quotes import Quote, Quotes
from tests.people import company, having_played, known
from tests.story.records import BAT, END, chronicle, result, write


def careers(home, players=None):
    found = chronicle(home, players).careers.values()
    return {c.person.name: (c.wins, c.matches, c.best_streak, c.streak) for c in found}


def day(number):
    return f"2025-03-{number:02}T20:00"


def test_a_streak_runs_in_the_order_of_play_over_the_matches_played(home):
    result(home, {"Åsa": 0, "Bo": 1}, day(5))
    result(home, {"åsa": 1, "Bo": 0}, day(1))
    result(home, {"Cai": 1, "Bo": 0}, day(2))
    write(home, BAT, ["Åsa", "Bo"], [{"move": "round", "losers": [1]}], day(3))
    result(home, {"A\u030asa": 1, "Bo": 1}, day(4))
    assert careers(home) == {"Åsa": (2, 3, 2, 0), "Bo": (2, 4, 2, 2), "Cai": (1, 1, 1, 1)}


def test_a_match_in_which_nothing_happened_is_nobodys_win(home):
    write(home, BAT, ["Åsa", "Bo"], [END])
    assert careers(home, having_played(["Åsa"])) == {"Åsa": (0, 0, 0, 0)}


def test_a_deleted_player_gives_nobody_a_win_and_a_namesake_starts_afresh(home):
    result(home, {"Åsa": 3, "Bo": 2, "Cai": 1}, day(1))
    players = Players().without(Deletion(id=person_id("åsa"), until=datetime.fromisoformat(day(1))))
    assert {name: figures[:2] for name, figures in careers(home, players).items()} == {
        "Bo": (0, 1),
        "Cai": (0, 1),
    }
    result(home, {"Åsa": 0, "Bo": 2}, day(2))
    assert careers(home, players)["Åsa"][:2] == (0, 1)


def test_deleting_the_champion_crowns_nobody_else(home):
    result(home, {"Åsa": 3, "Bo": 2}, day(1))
    players = Players().without(Deletion(id=person_id("åsa"), until=datetime.fromisoformat(day(1))))
    assert careers(home, players) == {"Bo": (0, 1, 0, 0)}
    [night] = chronicle(home, players).nights.values()
    assert [(s.place, s.points) for s in night.standings] == [(1, 5), (2, 3)]


def test_deleting_one_anna_keeps_the_other_at_the_table():
    players = having_played(["Anna", "Bo & Anna"]).without(Deletion(id=person_id("anna", 2)))
    assert (known(players), company(players)) == (("Anna", "Bo"), ("Anna", "Bo"))


def test_deleting_the_second_of_two_namesakes_leaves_the_first_her_quotes(home):
    write(home, BAT, ["Anna", "Anna"], [{"move": "round", "losers": [2]}, END], day(1))
    played = datetime.fromisoformat(day(1))
    players = having_played(["Anna", "Anna"]).without(Deletion(id=person_id("Anna", 2), until=played))
    said = [(), (person_id("Anna"),), (person_id("Anna", 2),)]
    book = Quotes(
        quotes=[Quote(id=str(ids), evening=played.date(), text="Ha", by="Anna", people=ids) for ids in said]
    )
    assert [
        quote.by for quote in chronicle(home, players).quotes(played.date(), book, family_filter=False)
    ] == [
        "",
        "Anna",
        "Anna",
    ]


def test_wins_follow_a_new_name_and_namesakes_follow_their_ids_and_not_their_chairs(home):
    first, second = players = [[person_id("Anna", nth)] for nth in (1, 2)]
    for people in (players, [second, first]):
        header = {"partytable": 1, "game": BAT, "seats": ["Anna", "Anna"], "people": people}
        lines = [header, {"move": "round", "losers": [people.index(first) + 1]}, END]
        (home / "matches").mkdir(parents=True, exist_ok=True)
        (home / "matches" / f"{people[0][0]}.jsonl").write_text("\n".join(map(json.dumps, lines)))
    household = having_played(["Anna", "Anna"])
    household = household.knowing([household.find(second[0]).but(name="Hanna")])
    assert {name: figures[0] for name, figures in careers(home, household).items()} == {"Hanna": 2, "Anna": 0}


def test_undoing_a_deletion_keeps_who_has_come_since():
    before, deletion = having_played(["Åsa", "Bo"]), Deletion(id=person_id("bo"), until=datetime(2025, 1, 1))
    assert before.without(deletion).with_back(deletion, before) == before
    later = having_played(["Cai", "Åsa"], before.without(deletion)).with_back(deletion, before)
    assert (known(later), company(later), later.deleted) == (("Cai", "Åsa", "Bo"), ("Cai", "Åsa"), ())


def test_a_restore_brings_a_player_back_and_deletes_nobody():
    here, deletion = having_played(["Åsa", "Bo"]), Deletion(id=person_id("bo"), until=datetime(2025, 1, 1))
    gone = here.without(deletion)
    assert gone.merged(here).deleted == here.merged(gone).deleted == ()
    assert having_played(["Cai"]).merged(gone).deleted == gone.merged(gone).deleted == (deletion,)
