"""Four friends scan the TV and play the whole evening, through a restart, with one click on the laptop."""

import pytest

from tests.cases import short_and_long
from tests.phones.browser import scanned
from tests.phones.caller import Pageless
from tests.phones.evening import FOUR, SPRAKET

pytestmark = pytest.mark.windowless


def set_number(remote, label, number):
    remote.open(label).type(str(number)).sees(f"{label}: {number}")


def deal_plain(host, judge, label="Deal a card"):
    judge.tap(label).sees("Skip")
    while host.draft.held.bonus:
        judge.tap("Skip")


def selskab(host, asa, bo, cai, dina):
    asa.tap("Det Dårlige Selskab")
    set_number(asa, "Points to win", 3)
    asa.tap("Start the match")
    deal_plain(host, asa, "Use the app's cards")
    asa.tap("Cai")
    cai.sees("You won!")
    deal_plain(host, bo)
    cai.tap("Stake a point")
    bo.tap("Cai")
    for judge in (cai, dina):
        deal_plain(host, judge)
        judge.tap("Åsa" if judge is cai else "Cai")
    assert host.table.winners == (3,)


def bat(host, asa, bo, cai, dina):
    asa.tap("Another game").tap("Cowardly Bat").tap("Start the match")
    for phone, card in ((dina, "Bird"), (asa, "Beast"), (bo, "Beast"), (cai, "Bat")):
        phone.tap(card)
    assert host.scores == [1, 1, 1, 0]
    host.wait(12)
    bo.tap("More", "Out of cards")
    asa.sees("share the victory!").tap("Rematch")
    assert (host.table.phase, host.scores) == ("playing", [0] * 4)
    dina.sees("Which card did you put down?").sees("0 points")
    asa.sees("Which card did you put down?").tap("Remote").tap("Table", "Start screen")


def spraket(evening, asa, bo, cai, dina):
    host = evening.host
    asa.tap("Värsta språket").tap("How much of the box", "none of it")
    set_number(asa, "Letters to the final", 3)
    asa.tap("Start the match")

    asa.tap("Spin").tap("Another square", "Guess the Occupation")
    secret = host.draft.card.entries[0].answer
    asa.sees(secret)
    for phone in (bo, cai, dina):
        phone.tap(secret)
    assert host.view.headline.text == f"Åsa was the {secret}!"
    evening.wait(3)
    evening.wait(7)
    assert host.scores == [2, 1, 1, 1]

    bo.tap("Another square", "Värsta Examen")
    cai.sees(host.draft.card.entries[0].answer).tap("Yes, right")
    cai.tap("Go on").tap("Another square", "The Duel").tap("Dina")
    asa.sees(host.draft.card.entries[0].answer).tap("Yes, right").tap("Next word").tap("No, wrong")
    assert host.scores == [2, 2, 0, 2]
    dina.tap("Go on").tap("Another square", "Word Creator")
    dina.sees(host.draft.card.entries[0].text).tap("Start the hourglass").tap("Åsa")
    assert (host.scores, host.table.phase) == ([3, 2, 0, 3], "final")
    evening.wait(7)

    asa.tap("Start the hourglass")
    evening.wait(4)
    asa.open("Type instead").type("xq")
    evening.wait(33)
    bo.tap("I found none")
    dina.open("Words on paper").type("2")
    asa.tap("Reveal the totals")
    assert (host.scores, host.table.winners) == ([3, 2, 0, 5], (4,))
    evening.wait(11)


@short_and_long("fixture", "", "browser", "webkit")
@pytest.mark.window
def test_an_evening_with_no_clerk(evening, request, fixture):
    host, presses = evening.host, evening.host.presses
    link = scanned(host.window.screens.tv)
    assert link == evening.link
    phone = request.getfixturevalue(fixture).phone if fixture else Pageless
    phones = [phone(evening.named_link).type(name) for name in FOUR]
    evening.make_remote()
    selskab(host, *phones)
    host.restart(tv=True)
    bat(host, *phones)
    spraket(evening, *phones)
    phones[0].tap("Closing ceremony").tap("Next").tap("To the champion")
    assert host.view.title == "Closing ceremony" and host.draft.page.act in ("DeadHeat", "Crowning")
    assert host.presses == presses


@pytest.mark.long
def test_a_dialect_and_a_word_stress_with_an_appeal(evening, each_browser):
    asa, bo = evening.seat_pages(each_browser, SPRAKET, FOUR[:2], FOUR[:2], letters="sv")
    asa.tap("Guess the Dialect")
    bo.tap("skånska")
    asa.tap("skånska")
    evening.wait(3)
    evening.wait(7)
    assert evening.host.scores == [1, 1]
    bo.tap("Word Stress")
    evening.lay()
    bo.tap("Start the hourglass")
    evening.wait(3)
    asa.sees("Drag").drag(4, 9, 6).sees("Remove PIK").drag(0, 1, 2, 5).sees("Remove LEMÅ")
    evening.wait(33)
    asa.tap("LEMÅ").tap("Done")
    bo.tap("I found none").tap("Accept LEMÅ").tap("Hand out letters")
    assert evening.host.scores == [2, 1]


def test_a_lent_phone_shows_the_secret_only_while_its_button_is_held(evening, each_browser):
    host, (bo,) = (
        evening.host,
        evening.seat_pages(each_browser, SPRAKET, phones=["Bo"], app_deals_word_creator=True),
    )
    host.choose("Word Creator")
    secret = bo.tap("Lend the phone to Åsa").sees("Hold to see") and host.draft.card.entries[0].text
    assert secret not in bo.text
    bo.hold("Hold to see").sees(secret)
    bo.let_go().no_longer_sees(secret)
    bo.tap("Give the phone back").sees("Guess the word")
