"""Who gets which seat, and keeps it."""

import errno
import os
import zipfile
from datetime import date, datetime, timedelta

import pytest

from partytable.cards.sent import CARDS_FROM_A_PHONE, SentCards
from partytable.core.players import Players
from partytable.core.quotes import QUOTES_FROM_A_PHONE, Quotes
from partytable.phones.book import MAX_PHONES
from partytable.store.backup import back_up
from tests.host import CROWD
from tests.people import known
from tests.phones.caller import Caller
from tests.phones.evening import BAT, FOUR, SELSKAB, SPRAKET
from tests.story.records import write

pytestmark = pytest.mark.windowless


def seat_of(caller):
    seat = next(one for one in caller.pad["offers"] if one["place"] == "toolbar")["seat"]
    return seat and seat["number"]


def test_in_the_set_up_a_guest_taps_a_known_name_or_types_one_and_is_on_the_tv(evening):
    host = evening.host
    host.start(BAT, FOUR).start(SELSKAB, FOUR[:2]).press("F2", "3")
    evening.caller("Dina")
    evening.caller().tap("Type your name", " <b>Eva ")
    assert seat_of(evening.caller().tap("Type your name", "åsa").tap("Yes, that is me")) == 1
    assert [chair.name for chair in host.view.stage.chairs] == ["Åsa", "Bo", "Dina", "<b>Eva"]
    assert "<b>Eva" in host.texts(tv=True)


def test_a_remote_sets_the_match_up_and_the_laptop_follows(evening):
    host = evening.host
    remote = evening.remote("Åsa").tap("Det Dårlige Selskab")
    for name in FOUR[1:]:
        remote.tap("New player", name)
    for name, deed, other in (("Dina", "Team up", "Cai"), ("Åsa", "Change chairs", "Bo")):
        remote.send(
            next(one for one in remote.pad["offers"] if (one["label"], one["group"]) == (name, "Players"))
        )
        remote.tap(deed).tap(other)
    remote.tap("Points to win", "9")
    assert "9" in host.texts()
    remote.tap("Start the match")
    assert [seat.name for seat in host.table.seats] == ["Bo", "Åsa", "Cai & Dina"]
    assert (host.table.options.target, seat_of(remote), remote.title) == (9, 2, "One card for each blank")


@pytest.mark.window
def test_no_phone_is_a_remote_until_the_laptop_makes_it_one_with_one_press(evening):
    host = evening.host.start(BAT, FOUR)
    asa, bo, cai = map(evening.caller, FOUR[:3])
    assert not any("Remote" in caller.labels for caller in (asa, bo, cai))
    assert evening.question == "Whose phone is the remote?"
    host.press("F10", "2", "Esc")
    bo.remote().tap("Put right").tap("+", group="Cai").tap("Make the change")
    assert (host.scores, evening.question, "Remote" in asa.labels) == ([0, 0, 1, 0], "", False)


def test_the_secret_guests_seat_is_not_on_offer(evening):
    evening.host.start(SELSKAB, FOUR[:2], secret_guest=True)
    assert [offer["label"] for offer in evening.caller().pad["offers"] if offer["seat"]] == ["Åsa", "Bo"]


@pytest.mark.parametrize("by_laptop", [True, False])
def test_taking_over_a_seat_needs_a_yes_and_a_no_holds_for_a_while(evening, by_laptop):
    asa, bo = evening.seat(BAT, phones=FOUR[:2])
    answer = evening.answer if by_laptop else lambda label: asa.tap("1 asks").tap(label)
    new = evening.caller("Bo")
    assert (new.title, seat_of(bo)) == ("Waiting for a yes", 2)
    assert evening.question == "May another phone take over for Bo?"
    answer("No")
    assert (new.pad["detail"], seat_of(bo), evening.question) == ("The answer was no.", 2, "")
    assert new.send(new.offer("Bo")).startswith("The answer was no.")
    evening.host.wait(31)
    new.tap("Bo")
    answer("Yes")
    assert (seat_of(new), seat_of(bo)) == (2, None)


def test_a_remote_that_has_lost_its_storage_is_a_remote_again(evening):
    evening.seat(BAT, phones=FOUR[:1])
    new = evening.caller("Åsa")
    evening.host.press("F10", "Y")
    assert "Remote" in new.labels


@pytest.mark.window
def test_requests_wait_in_order_and_replace_no_pad_or_field(evening):
    host, (asa, bo, *_) = evening.host, evening.seat(BAT)
    host.press("Q")
    host.type("Half a jo", enter=False)
    late = [evening.caller().tap("Type your name", name) for name in ("Eva", "Fia")]
    bo.tap("Bird")
    assert (asa.title, host.runner.laptop.text) == ("Which card did you put down?", "Half a jo")
    assert evening.question == "May Eva join? 1 more is waiting."
    host.wait(9)
    evening.phones.look_around()
    assert "2 phones wait for a yes" in host.texts()
    assert asa.tap("2 ask").tap("Yes").title == evening.question == "May Fia join?"
    assert (asa.tap("No").title, evening.question) == ("Which card did you put down?", "")
    assert [one.title for one in late] == ["You get a seat after this round", "Who are you?"]
    assert host.runner.laptop.text == "Half a jo"


def test_a_yes_while_the_sand_runs_gives_a_seat_in_the_next_round(evening):
    host = evening.host
    evening.seat(SPRAKET)
    host.press("W", "Space")
    late = evening.caller().tap("Type your name", "Eva")
    evening.answer("Yes")
    assert (late.title, len(host.table.seats)) == ("You get a seat after this round", 4)
    host.make("word_stress", winners=[1])
    assert (seat_of(late), host.scores) == (5, [1, 0, 0, 0, 0])


def test_a_guest_who_joins_on_the_victory_screen_is_in_the_rematch(evening):
    host = evening.host.start(BAT, FOUR)
    host.make("end")
    late = evening.caller().tap("Type your name", "Eva")
    assert late.title == "Waiting for the next match"
    host.press("Enter")
    assert (seat_of(late), late.title) == (5, "Which card did you put down?")


def test_a_latecomer_can_be_another_one_of_a_seated_name(evening):
    evening.seat(BAT)
    late = evening.caller().tap("Type your name", "Bo").tap("No, I am another Bo")
    evening.answer("Yes")
    assert (seat_of(late), len({seat.people for seat in evening.host.table.seats})) == (5, 5)


def test_a_phone_follows_its_person_through_a_rematch_another_game_and_a_restart(evening):
    host, (_, _, cai, _) = evening.host, evening.seat(BAT)
    host.make("sit_out", seat=2)
    host.make("end")
    host.press("Enter")
    assert seat_of(cai) == 3
    host.start(SELSKAB, ("Cai", "Åsa", "Bo"))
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
    assert (seat_of(bo), "Remote" in cai.labels) == (None, True)
    evening.host.press("F10")
    texts = evening.host.texts()
    assert [sum(name in text for text in texts) for name in ("Åsa", "Cai", "Dina")] == [1, 1, 1]
    assert {"remote", "no phone"} <= set(texts)
    evening.host.press("L")
    assert {"Åsa (remote)", "Bo (removed)", "Cai (remote)", "Dina"} <= set(evening.host.texts())
    evening.host.press("C", "R", "L", "D", "P")
    assert (seat_of(dina), "Remote" in cai.labels) == (None, False)


def test_a_removed_phone_gets_back_only_by_a_yes_and_a_new_code_locks_it_out(evening):
    asa, bo = evening.seat(BAT, phones=FOUR[:2])
    asa.remote().tap("Phones").tap("Remove the phone", group="Bo")
    bo.post("/join", key=bo.key)
    assert bo.tap("Cai").title == evening.caller("Bo").title == "Waiting for a yes"
    assert evening.question.startswith("May a removed phone come back as Cai?")
    asa.tap("New code")
    assert (bo.pad, evening.question, seat_of(asa)) == (None, "", 1)
    assert bo.post("/join", key=bo.key) == (401, {"error": "wrong_key"})


def test_the_code_stays_until_it_is_closed(evening):
    host = evening.host.start(BAT, FOUR[:2])
    host.press("F10")
    evening.caller("Åsa").tap("Bird")
    evening.caller("Bo")
    assert host.view.subtitle == "Phones"
    host.press("Esc")
    assert (host.view.title, host.draft.cards.by_seat) == ("Cowardly Bat", {1: "bird"})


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
    assert evening.caller().title == "Who are you?"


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


def test_namesakes_keep_their_own_seats_when_the_first_leaves_before_a_rematch(evening):
    host = evening.host
    host.press("1")
    first = evening.caller().tap("Type your name", "O'Neil")
    second = evening.caller().tap("Type your name", "o’neil").tap("No, I am another")
    host.type("Bo")
    host.press("Enter")
    first.tap("O'Neil").tap("Yes, I am leaving", group="Leave the table")
    host.make("end")
    host.press("Enter")
    assert (first.title, seat_of(second)) == ("This match has no seat for you", 2)


def test_a_typo_or_a_wrong_name_leaves_no_chair_behind(evening):
    host = evening.host
    host.press("1")
    guest = evening.caller().tap("Type your name", "Ane").tap("Ane").tap("Change my name", "Anne")
    assert host.chairs == ("Anne",)
    guest.tap("Anne").tap("I am someone else").tap("Type your name", "Eva")
    assert (host.chairs, evening.question) == (("Anne",), "May Anne be Eva instead?")
    evening.answer("Yes")
    assert (host.chairs, known(host.services.documents.load(Players))) == (("Eva",), ())


@pytest.mark.window
def test_a_phone_follows_its_chair_through_a_rename_that_another_guest_does_not_disturb(evening):
    host = evening.host
    host.press("1")
    guest = evening.caller().tap("Type your name", "Bo")
    host.click_scene("chair 1")
    host.press("N")
    host.type("Bos", enter=False)
    evening.caller().tap("Type your name", "Cai")
    host.type("se")
    assert (host.chairs, seat_of(guest), guest.labels[0]) == (("Bosse", "Cai"), 1, "Bosse")


def test_those_who_have_joined_have_the_same_chairs_in_another_game_and_after_a_restart(evening):
    host = evening.host
    host.press("1")
    guests = [evening.caller().tap("Type your name", name) for name in FOUR]
    host.press("Esc")
    assert guests[0].title == "Waiting for the next match"
    host.press("2")
    host.restart(tv=True)
    assert (host.games.active, host.chairs, guests[3].title) == (BAT, FOUR, "You are in!")


@pytest.mark.parametrize(
    ("typed", "said", "chairs"),
    [
        ("Åsa & Bo", "Type one name", ()),
        ("\u200b", "A name needs", ()),
        ("\u200d\u3164", "A name needs", ()),
        ("\u202eEva\u200b", "", ("Eva",)),
        ("R&B 👩\u200d🚀", "", ("R&B 👩\u200d🚀",)),
    ],
)
def test_a_name_is_one_and_can_be_seen(evening, typed, said, chairs):
    evening.host.press("1")
    guest = evening.caller()
    reason = guest.send(guest.offer("Type your name"), typed)
    assert (reason[: len(said) or None], evening.host.chairs) == (said, chairs)


def with_a_secret(evening, phones):
    callers = evening.seat(SPRAKET, phones=phones, app_deals_word_creator=True)
    evening.host.choose("Word Creator")
    return evening.host.draft.card.entries[0].text, callers


def test_a_seat_with_a_secret_needs_a_yes_which_is_never_ones_own(evening):
    _, (bo,) = with_a_secret(evening, ["Bo"])
    stranger = evening.caller("Åsa")
    bo.tap("Bo").tap("I am someone else").tap("Åsa")
    assert evening.question == "May a phone play for Åsa? It would see their secret. 1 more is waiting."
    assert bo.tap("1 asks").tap("No").title != "May Bo be Åsa instead?" == evening.question[:22]
    assert (bo.pad["slip"], stranger.pad["slip"], "1 asks" in bo.labels) == (None, None, False)


def test_a_remote_cannot_team_itself_up_with_a_secret(evening):
    _, (bo,) = with_a_secret(evening, ["Bo"])
    evening.host.make("rename", seat=2, name="Bo & Eva")
    bo.remote().tap("A player").tap("Bo & Eva").tap("Leave the table").send(bo.offer("Bo"))
    bo.remote().tap("Someone joins", "Bo").tap("Join a team")
    assert bo.send(bo.offer("Åsa")) == "Not now: Åsa has a secret."


def test_a_neighbour_lends_the_phone_and_the_tv_says_so_until_the_secret_is_gone(evening):
    secret, (bo, cai, dina) = with_a_secret(evening, FOUR[1:])
    assert ["Lend the phone to Åsa" in one.labels for one in (bo, cai, dina)] == [True, False, True]
    pad = bo.tap("Lend the phone").pad
    assert (pad["slip"]["text"].lower(), pad["covered"], "Remote" in bo.labels) == (
        secret.lower(),
        True,
        False,
    )
    assert bo.tap("Give the phone back").pad["slip"] is dina.pad["slip"] is None
    bo.remote().tap("Start screen").tap("Resume")
    assert "Bo lends the phone to Åsa" in evening.host.shown(tv=True)
    evening.host.make("word_creator")
    assert "lends" not in evening.host.shown(tv=True)


def test_whoever_has_called_up_a_question_cannot_lend_a_phone_for_its_answer(evening):
    asa, bo, dina = evening.seat(SPRAKET, phones=["Åsa", "Bo", "Dina"], quiet=True)
    bo.tap("Värsta Examen")
    assert ["Lend the phone to Cai" in one.labels for one in (asa, bo, dina)] == [True, False, True]


def test_the_tv_says_that_a_phone_has_taken_a_free_seat(evening):
    evening.host.start(BAT, FOUR)
    evening.caller("Cai")
    assert "Cai now has a phone" in evening.host.texts(tv=True)


def test_each_phone_has_its_own_share_and_the_laptop_can_throw_it_away_unread(evening):
    host, (_, bo, cai) = evening.host, evening.seat(SELSKAB, phones=FOUR[:3])
    host.make("round", winner=2)
    host.make("give_turn", seat=1)
    for label, share in (("Write a card", CARDS_FROM_A_PHONE), ("Keep a quote", QUOTES_FROM_A_PHONE)):
        offer = bo.offer(label)
        said = [bo.send(offer, f"Zebra {number} _") for number in range(share + 1)]
        assert said[:-1] == [""] * share and str(share) in said[-1]
        cai.tap(label, "Mine _")
    host.press("F10", "L", "B", "T")
    documents = host.services.documents
    assert [
        one.text for one in (*documents.load(SentCards).cards, *documents.load(Quotes).quotes) if one.text
    ] == ["Mine _"] * 2


def yesterdays_match(evening, home):
    started = (datetime.now() - timedelta(days=2)).isoformat(timespec="seconds")
    path = write(home, BAT, FOUR, [{"move": "round", "losers": [2]}], started)
    evening.host.games.open_file(path)
    evening.host.press("F2")
    return evening.remote("Eva")


def test_a_remote_reaches_a_match_from_an_earlier_evening_only_once_the_laptop_takes_it_up(evening, home):
    remote = yesterdays_match(evening, home).tap("Resume")
    assert (remote.title, seat_of(remote)) == ("The TV shows an earlier evening", None)
    evening.answer("Yes")
    assert remote.remote().send(remote.offer("Undo")).startswith("That was on an earlier evening.")
    remote.tap("Put right").tap("+", group="Bo").tap("Make the change").tap("Undo")
    assert evening.host.scores == [1, 0, 1, 1]


@pytest.mark.parametrize("way", ["Tonight", "Closing ceremony"])
def test_a_remote_reads_no_story_but_tonights(evening, home, way):
    remote = yesterdays_match(evening, home)
    assert not {"All time", "Quote book"} & set(remote.labels)
    remote.tap(way)
    evening.until(lambda: evening.host.draft.source)
    assert remote.labels[2:] == ["Start screen"]


def test_a_remote_says_that_the_disk_is_full(evening, monkeypatch):
    asa, bo = evening.seat(BAT, phones=FOUR[:2])

    def full(_):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(os, "fsync", full)
    bo.tap("Bird")
    assert asa.pad["status"] == "Not saved: see the laptop." != bo.pad["status"]


def test_the_only_remote_cannot_remove_itself(evening):
    asa, _ = evening.seat(BAT, phones=FOUR[:2])
    assert {offer["group"] for offer in asa.remote().tap("Phones").pad["offers"]} == {"", "2. Bo"}


def test_more_guests_than_seats_can_join_the_set_up_and_be_paired(evening):
    evening.host.press("1")
    first, *_, last = (evening.caller().tap("Type your name", f"Guest {number}") for number in range(12))
    assert seat_of(last) == 12
    evening.make_remote()
    first.tap("Make pairs").tap("Start the match")
    assert (len(evening.host.table.seats), seat_of(last)) == (6, 6)


def test_a_table_that_wants_no_remote_is_not_asked_again(evening):
    evening.host.start(BAT, FOUR)
    evening.caller("Åsa")
    evening.answer("Nobody's")
    assert ("Remote" in evening.caller("Bo").labels, evening.question) == (False, "")


def test_no_sand_runs_behind_the_code(evening):
    _, bo = evening.seat("letter-grid", FOUR[:2], letters="sv")
    evening.wait(0)
    evening.host.press("F10")
    assert bo.send(bo.offer("Start the hourglass")) == "The hourglass waits until the QR code is closed."
