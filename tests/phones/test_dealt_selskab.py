"""Det Dårlige Selskab with the hands on the phones."""

import pytest

from partytable.cards.sentence import capitalised
from partytable.games.darlige_selskab.no_box.swapping import swapper
from partytable.games.darlige_selskab.rules import cards_held
from partytable.i18n import translate
from tests.phones.browser import ON_ITS_SIDE, SMALL, USUAL
from tests.phones.evening import FOUR, SELSKAB

pytestmark = pytest.mark.windowless


def hand_on(caller):
    return [offer["label"] for offer in caller.pad["offers"] if offer["quick"] and offer["place"] == "choice"]


def test_a_team_shares_a_hand_and_a_seat_with_no_phone_borrows_one(evening):
    host = evening.host
    host.start(SELSKAB, ["Åsa", "Bo & Cai", "Dee"], no_box=True)
    asa, bo, cai = (evening.caller(name) for name in ("Åsa", "Bo", "Cai"))
    evening.make_remote()
    asa.remote().tap("Deal: they will borrow")
    assert hand_on(bo) == hand_on(cai) == list(map(capitalised, cards_held(host.table, 2)))
    assert hand_on(cai.tap("Lend the phone to Dee")) == []
    hand = hand_on(cai.tap("I am Dee"))
    assert hand == list(map(capitalised, cards_held(host.table, 3)))
    for label in hand[: host.draft.held.card.answers]:
        cai.tap(label)
    assert (cai.tap("Play").pad["title"], hand_on(cai)) == ("Pass the phone to Cai", [])


def answer(phone, blanks):
    for filled in range(blanks):
        phone.pick(".hand button:not(.chosen)")
        phone.until("(filled) => document.querySelectorAll('.hand .chosen').length > filled", filled)


def play_match(evening, browser, locale, look, target=1):
    """From the set-up to the victory. `look` gets each moment's name, and a phone that has part in it."""
    host, phones, send = evening.host, [], translate("Pad", "Send")
    host.press("1")
    for name in FOUR[:3]:
        phones.append(browser.phone(evening.named_link, locale).type(name, send))
    evening.make_remote()
    presses = host.presses
    phones[0].tap(translate("Dealing", "The box"))
    phones[0].open(translate("Selskab", "Points to win")).type(str(target), send)
    phones[0].tap(translate("Setup", "Start the match"))
    while host.table.phase == "playing":
        judge, blanks = phones[host.table.turn - 1], host.draft.held.card.answers
        writer, *others = [phones[seat - 1] for seat in host.table.after(host.table.turn)]
        if seat := swapper(host.state):
            phone = phones[seat - 1].sees(translate("Selskab", "Keep my hand"))
            answer(phone, 2)
            look("swap", phone)
            phone.pick("footer .main")
            phone.no_longer_sees(translate("Selskab", "Swap up to five cards."))
        answer(writer.sees(translate("Selskab", "Write your own")), blanks - 1)
        writer.open(translate("Selskab", "Write your own")).type("R&B <3", send)
        writer.until("() => document.querySelector('.filling').innerText.includes('R&B <3')")
        writer.pick("footer .main")
        for phone in others:
            answer(phone, blanks)
            look("hand", phone)
            phone.pick("footer .main")
        for number in range(len(phones)):
            judge.sees(f"{number} " if number else translate("Selskab", "Turn the first answer"))
            look(f"turning {number}", judge)
            judge.pick(".choices .main")
        answer(judge, 1)
        look("picking", judge)
        judge.pick("footer .main")
        if host.draft.step == "robbing":
            phones[host.draft.thief - 1].pick(".choices .seat")
        look("won", phones[host.table.turn - 1].no_longer_sees(translate("Selskab", "Pick this answer")))
        evening.wait(8)
        evening.wait(4)
    assert host.presses == presses


SHOWS_AT_ONCE = """() => {
    const card = document.querySelector(".hand button:last-child");
    card.click();
    return document.querySelector(".filling").innerText.includes(card.innerText.trim().slice(1));
}"""


def test_a_whole_match_with_no_key_pressed(evening, each_browser):
    def look(moment, phone):
        if moment == "hand":
            assert phone.evaluate(SHOWS_AT_ONCE)
            phone.until("() => document.querySelector('.hand .chosen:last-child')")
        if moment in ("hand", "picking"):
            assert [fault for one in (SMALL, ON_ITS_SIDE, USUAL) for fault in phone.layout_faults(one)] == []

    play_match(evening, each_browser, "en-GB", look)
