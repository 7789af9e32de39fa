"""Cowardly Bat with the hands on the phones."""

import pytest

from partytable.games.cowardly_bat.rules import hands
from partytable.i18n import translate
from partytable.phones import server
from tests.phones.browser import ON_ITS_SIDE, SMALL, USUAL
from tests.phones.evening import BAT, FOUR

pytestmark = pytest.mark.windowless


def hand_on(caller):
    return [offer["label"] for offer in caller.pad["offers"] if "×" in offer["label"]]


def test_a_lent_phone_shows_neither_hand_while_it_is_passed(evening):
    bo, cai = evening.seat(BAT, FOUR[:3], FOUR[1:3], no_box=True)
    assert "Waiting for Åsa" in evening.host.shown(tv=True)
    bo.tap("Deal: they will borrow")
    evening.wait(10)
    evening.phones.look_around()
    assert "Lend Åsa a phone" in evening.host.shown(tv=True)
    assert hand_on(cai.tap("Lend the phone to Åsa")) == []
    assert "Cai lends the phone to Åsa" in evening.host.shown(tv=True)
    hand = hands(evening.host.table).of(1)
    own = hand_on(cai.tap("I am Åsa"))
    assert own == [f"{kind.title()} ×\xa0{hand[kind]}" for kind in ("beast", "bat", "bird")]
    assert hand_on(cai.tap("Give the phone back")) == []
    cai.tap("I am Cai").tap("Lend the phone to Åsa").tap("I am Åsa")
    cai.tap(next(label for label in own if not label.endswith("0"))).tap("Face down")
    assert (cai.pad["title"], hand_on(cai)) == ("Pass the phone to Cai", [])
    assert len(hand_on(cai.tap("I am Cai"))) == 3
    assert "Lend Åsa" not in evening.host.shown(tv=True)
    assert hand_on(evening.caller("Åsa")) == []  # a seat with a hand is taken only by a yes


def test_the_laptop_tells_how_a_dead_phones_owner_can_borrow_one(evening, monkeypatch):
    host, advice = evening.host, "Has it died? Remove it, and Bo can borrow one."
    asa, _ = evening.seat(BAT, FOUR[:2], no_box=True, first=2)
    evening.wait(10)
    monkeypatch.setattr(server, "ASLEEP_SECONDS", 1000)
    host.press("F10", "L", "B")
    assert "Remove the phone" in host.shown() and advice not in host.shown()
    monkeypatch.setattr(server, "ASLEEP_SECONDS", 0)
    evening.phones.look_around()
    assert advice in host.shown()
    assert "Lend the phone to Bo" not in asa.labels
    host.press("P", "Esc")
    assert "Lend the phone to Bo" in asa.labels


def test_a_team_shares_a_hand_and_the_set_up_names_who_has_no_phone(evening):
    host = evening.host
    host.set_up(BAT, ["Åsa & Bo", "Cai"])
    asa, bo = evening.caller("Åsa"), evening.caller("Bo")
    assert "No phone" not in host.shown(tv=True)
    evening.make_remote()
    asa.tap("The box")
    assert "No phone for Cai" in host.shown(tv=True)
    evening.caller("Cai")
    assert "No phone" not in host.shown(tv=True)
    asa.tap("Start the match")
    assert hand_on(asa) == hand_on(bo) != []
    bo.tap(next(label for label in hand_on(bo) if not label.endswith("0")))
    asa.tap("Face up")
    assert [one.seat for one in host.draft.laid] == [1]


def play_match(evening, browser, locale, look):
    """From the set-up to the victory. `look` gets each moment's name, and a phone that has part in it."""
    host = evening.host
    host.press("2")
    phones = []
    for name in FOUR[:2]:
        phones.append(browser.phone(evening.named_link, locale).type(name, translate("Pad", "Send")))
    evening.make_remote()
    presses = host.presses
    phones[0].tap(translate("Dealing", "The box"))
    phones[0].open(translate("Bat", "Cards each")).type("2", translate("Pad", "Send"))
    look("set-up", phones[0])
    phones[0].tap(translate("Setup", "Start the match"))
    for number in range(2):
        for seat in host.table.in_play_from(host.table.turn):
            phone = phones[seat - 1].sees(translate("Bat", "Your turn: pick a card"))
            look(f"{number} {seat} hand", phone)
            phone.pick(".choices button:enabled")
            phone.sees(translate("Bat", "What do you call it? You may lie."))
            look(f"{number} {seat} call", phone)
            phone.pick(".choices button", (number + seat) % 3)
        while host.draft.step == "turning":
            look(f"{number} {host.draft.turned} turning", phones[1])
            evening.wait(2)
        look(f"{number} scored", phones[host.table.turn - 1])
        evening.wait(12)
    assert (host.table.phase, host.table.rounds, host.presses) == ("over", 2, presses)
    look("victory", phones[1])


def test_a_whole_match_with_no_key_pressed(evening, each_browser):
    def look(moment, phone):
        if moment.startswith("0 2"):
            assert [fault for one in (SMALL, ON_ITS_SIDE, USUAL) for fault in phone.layout_faults(one)] == []

    play_match(evening, each_browser, "en-GB", look)
