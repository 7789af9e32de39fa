"""Who gets which seat, and keeps it."""

import zipfile
from datetime import date

import pytest

from partytable.phones.book import MAX_PHONES
from partytable.store.backup import back_up
from tests.host import CROWD
from tests.phones.caller import Caller
from tests.phones.evening import BAT, FOUR, SELSKAB


def seat_of(caller):
    seat = caller.pad["offers"][0]["seat"]
    return seat and seat["key"]


def test_in_the_set_up_a_guest_taps_a_known_name_or_types_one_and_is_on_the_tv(evening):
    host = evening.host
    host.start(BAT, FOUR).start(SELSKAB, FOUR[:2]).press("F2", "3")
    evening.caller("Dina")
    evening.caller().tap("Type your name", " <b>Eva ")
    assert seat_of(evening.caller().tap("Type your name", "åsa")) == 1
    assert [chair.name for chair in host.view.stage.chairs] == ["Åsa", "Bo", "Dina", "<b>Eva"]
    assert "<b>Eva" in host.texts(tv=True)


def test_a_remote_sets_the_match_up_and_the_laptop_follows(evening):
    host = evening.host
    remote = evening.caller().tap("Type your name", "Åsa").tap("Det Dårlige Selskab")
    for name in FOUR[1:]:
        remote.tap("Add someone", name)
    remote.tap("Team up with Cai").tap("Move one chair back", group="Bo").tap("Points to win", "9")
    assert "9" in host.texts()
    remote.tap("Start the match")
    assert [seat.name for seat in host.table.seats] == ["Bo", "Åsa", "Cai & Dina"]
    assert (host.table.options.target, seat_of(remote), remote.title) == (9, 2, "One card for each blank")


def test_only_the_first_phone_is_a_remote_and_it_needs_no_seat(evening):
    evening.host.start(BAT, FOUR)
    first, second = evening.caller(), evening.caller("Bo")
    assert "Remote" not in second.labels
    first.remote().tap("Add a point").tap("Cai")
    assert evening.host.scores == [0, 0, 1, 0]


def test_the_secret_guests_seat_is_not_on_offer(evening):
    evening.host.start(SELSKAB, FOUR[:2], secret_guest=True)
    assert [offer["label"] for offer in evening.caller().pad["offers"] if offer["seat"]] == ["Åsa", "Bo"]


@pytest.mark.parametrize("by_laptop", [True, False])
def test_taking_over_a_seat_needs_a_yes_and_cuts_the_old_phone_off(evening, by_laptop):
    asa, bo = evening.seat(BAT, phones=FOUR[:2])
    new = evening.caller("Bo")
    assert (new.title, seat_of(bo)) == ("Waiting for a yes", 2)
    assert "May another phone take over for Bo?" in evening.host.line
    evening.host.press("F10", "N") if by_laptop else asa.tap("No")
    assert (new.title, seat_of(bo)) == ("Who are you?", 2)
    new.tap("Bo")
    evening.host.press("Y") if by_laptop else asa.tap("Yes")
    assert (seat_of(new), bo.pad) == (2, None)


def test_a_remote_that_has_lost_its_storage_is_a_remote_again(evening):
    evening.seat(BAT, phones=FOUR[:1])
    new = evening.caller("Åsa")
    evening.host.press("F10", "Y")
    assert "Remote" in new.labels


def test_a_latecomer_asks_and_a_remote_says_where_they_sit(evening):
    asa, *_ = evening.seat(BAT)
    late = evening.caller().tap("Ask to join", "Eva")
    assert (asa.title, len(evening.host.table.seats)) == ("May Eva join?", 4)
    asa.tap("Yes").tap("Bo")
    assert [seat.name for seat in evening.host.table.seats] == ["Åsa", "Bo", "Eva", "Cai", "Dina"]
    assert (seat_of(late), late.title, asa.title) == (5, *["Which card did you put down?"] * 2)


def test_a_phone_follows_its_person_through_a_rematch_another_game_and_a_restart(evening):
    host, (_, _, cai, _) = evening.host, evening.seat(BAT)
    host.make("sit_out", seat=2)
    host.make("end")
    host.press("Enter")
    assert seat_of(cai) == 3
    host.start(SELSKAB, ("cai", "Åsa", "Bo"))
    assert seat_of(cai) == 1
    link = evening.link
    host.restart(tv=True)
    assert evening.link == link
    assert cai.tap("Bo") and host.scores == [0, 0, 1]


def test_a_phone_keeps_its_seat_when_names_change_even_among_namesakes(evening):
    host = evening.host.start(BAT, ("Anna", "Bo & Cai", "Anna"))
    first, cai, second = (evening.caller() for _ in range(3))
    first.send(next(offer for offer in first.pad["offers"] if offer["label"] == "Anna"))
    second.send(next(offer for offer in second.pad["offers"] if offer["label"] == "Anna"))
    cai.tap("Cai")
    for move in (
        {"move": "rename", "seat": 1, "name": "Hanna"},
        {"move": "undo"},
        {"move": "reseat", "seat": 1, "after": 3},
        {"move": "rename", "seat": 2, "name": "Bo & Kaj"},
    ):
        host.make(**move)
        assert [seat_of(caller) for caller in (first, cai, second)] == [1, 2, 3]


def test_the_laptop_and_a_remote_list_the_phones_and_can_remove_or_promote_one(evening):
    asa, bo, cai, dina = evening.seat(BAT)
    asa.remote().tap("Phones").tap("Remove the phone", group="Bo").tap("Make it a remote", group="Cai")
    assert (bo.pad, "Remote" in cai.labels) == (None, True)
    evening.host.press("F10", "L")
    assert {"Åsa (remote)", "Cai (remote)", "Dina"} <= set(evening.host.texts(tv=True))
    evening.host.press("C", "R", "L", "D", "P")
    assert (dina.pad, "Remote" in cai.labels) == (None, False)


def test_the_code_gives_way_to_the_game_when_everyone_is_in_or_someone_plays(evening):
    host = evening.host.start(BAT, FOUR[:2])
    host.press("F10")
    asa = evening.caller("Åsa")
    assert host.view.subtitle == "Phones"
    evening.caller("Bo")
    assert host.view.title == "Cowardly Bat"
    host.press("F10")
    asa.tap("Bird")
    assert (host.view.title, host.draft.cards) == ("Cowardly Bat", ((1, "bird"),))


def test_each_phone_has_its_own_language_and_can_change_it(evening):
    evening.host.start(BAT, FOUR)
    danish, other = evening.caller("Åsa", "da"), evening.caller("Bo", "fi")
    assert (danish.title, other.title) == ("Hvilket kort lagde du?", "Which card did you put down?")
    assert other.tap("Bo").tap("Svenska").title == "Vilket kort lade du?"
    assert "round 1" in evening.host.shown(tv=True)


def test_a_new_evening_has_a_new_key_and_no_phones(evening):
    caller, host = evening.caller(), evening.host
    host.services.documents.save(evening.phones.guests.book.but(evening=date(2020, 1, 1)))
    host.restart()
    assert caller.pad is None
    assert caller.post("/join", key=caller.key) == (401, {"error": "wrong_key"})
    assert "Remote" in evening.caller().labels


def test_there_is_a_limit_to_the_phones_and_the_others_play_on(evening):
    callers = [evening.caller() for _ in range(MAX_PHONES)]
    late = Caller(evening.link, joins=False)
    for caller in callers:
        assert caller.title == "Who are you?"
    assert late.post("/join", key=late.key) == (503, {"error": "full"})


def test_no_key_or_token_is_in_a_backup_even_of_a_damaged_file(evening, home, tmp_path):
    (asa, *_), book = evening.seat(BAT, CROWD[:3]), evening.phones.guests.book
    (home / "damaged").mkdir()
    (home / "damaged" / "phones.json").write_bytes((home / "phones.json").read_bytes()[:-1])
    back_up(home, tmp_path / "backup.zip")
    with zipfile.ZipFile(tmp_path / "backup.zip") as backup:
        everything = b"".join(map(backup.read, backup.namelist()))
    assert b"cowardly-bat" in everything and asa.token in (home / "phones.json").read_text()
    assert not any(secret.encode() in everything for secret in (asa.token, book.key, book.code, book.salt))


def test_two_latecomers_are_seated_one_after_the_other(evening):
    asa, *_ = evening.seat(BAT)
    late = [evening.caller().tap("Ask to join", name) for name in ("Eva", "Fia")]
    asa.tap("Yes").tap("Dina").tap("Yes").tap("Eva")
    assert list(map(seat_of, late)) == [5, 6]


def test_a_namesake_gets_a_seat_of_her_own(evening):
    evening.host.press("1")
    first, second = (evening.caller().tap("Type your name", "Anna") for _ in range(2))
    first.tap("It is another Anna")
    assert (evening.host.chairs, seat_of(first), seat_of(second)) == (("Anna", "Anna"), 1, 2)


def test_the_only_remote_cannot_remove_itself(evening):
    asa, _ = evening.seat(BAT, phones=FOUR[:2])
    assert {offer["group"] for offer in asa.remote().tap("Phones").pad["offers"]} == {"", "2. Bo"}


def test_more_guests_than_seats_can_join_the_set_up_and_be_paired(evening):
    evening.host.press("1")
    first, *_, last = (evening.caller().tap("Type your name", f"Guest {number}") for number in range(12))
    assert seat_of(last) == 12
    first.tap("Make pairs").tap("Start the match")
    assert (len(evening.host.table.seats), seat_of(last)) == (6, 6)
