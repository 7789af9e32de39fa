"""The real page in Chromium, by touch, through what phones do to a page.

A page is dear, so each test leads one through several chapters, and a failure's traceback names the chapter.
"""

import asyncio
import json
from contextlib import suppress

import pytest
from playwright.async_api import Error as PageError

from tests.cases import long
from tests.phones.browser import ON_ITS_SIDE, SMALL, USUAL
from tests.phones.evening import BAT, FOUR, SELSKAB, SPRAKET
from tests.phones.gallery import Gallery
from tests.phones.process import running_app

LOST = "The laptop does not answer"

pytestmark = pytest.mark.windowless


@pytest.mark.parametrize(
    ("language", "sizes"),
    [("sv", (SMALL,)), long("sv", (ON_ITS_SIDE, USUAL)), long("da", (SMALL, ON_ITS_SIDE, USUAL))],
)
def test_every_pad_fits_every_phone(evening, each_browser, language, sizes):
    faults = {
        (name, size): page.layout_faults(size)
        for name, page in Gallery(evening, each_browser, language)
        for size in sizes
    }
    assert len(faults) > 33 * len(sizes) and {place: found for place, found in faults.items() if found} == {}


def fetched(evening, route):
    """The laptop's reply, which the page has not got yet."""
    headers = route.request.headers | {"origin": evening.link.partition("/#")[0]}
    return route.fetch(url=route.request.url.replace("party.test", "127.0.0.1"), headers=headers)


def a_tap_whose_answer_is_lost_counts_once(evening, asa):
    async def lose_the_answer(route):
        await fetched(evening, route)
        await route.abort()

    evening.host.press("2", "3", "4")
    asa.tap("Remote").run(asa.page.route("**/tap", lose_the_answer, times=1))
    alert = asa.tap("Undo").page.get_by_role("alert", include_hidden=True)
    assert (evening.host.scores, asa.run(alert.inner_text())) == ([0, 1, 1, 0], "")
    asa.tap("My pad")


def a_sleeping_phone_catches_up_when_it_wakes(evening, asa):
    asa.sees("Cai judges").command("Page.setWebLifecycleState", state="frozen")
    evening.host.press("2", "3")
    evening.host.restart(tv=True)  # so its connection is dead
    asa.command("Page.setWebLifecycleState", state="active")
    asa.sees("You judge").tap("Dina")
    assert evening.host.scores == [0, 2, 2, 1]


def a_tap_whose_reply_is_late_counts_once_and_is_not_called_a_failure(evening, asa):
    async def late(route):
        reply = await fetched(evening, route)
        await asyncio.sleep(4)
        with suppress(PageError):  # it has given that try up
            await route.fulfill(response=reply)

    evening.host.start(BAT, FOUR)
    asa.run(asa.page.route("**/tap", late))
    asa.tap("Bird").sees("Waiting for Bo")
    assert [one.value for one in evening.host.draft.cards.given] == ["bird"]
    assert "laptop" not in asa.text


def test_a_phone_on_a_poor_network(evening, browser):
    (asa,) = evening.seat_pages(browser, SELSKAB, phones=FOUR[:1])
    a_tap_whose_answer_is_lost_counts_once(evening, asa)
    a_sleeping_phone_catches_up_when_it_wakes(evening, asa)
    a_tap_whose_reply_is_late_counts_once_and_is_not_called_a_failure(evening, asa)


def a_reload_and_a_second_tab_are_the_same_phone(evening, browser, asa):
    asa.tap("Bird").reload().sees("Waiting for Bo, Cai and Dina.")
    tab = browser.phone(evening.named_link.partition("#")[0], beside=asa).tap("Beast")
    assert (len(evening.phones.guests.book.phones), evening.host.draft.cards.given[0].value) == (1, "beast")
    evening.host.press("Left")
    for page in (asa, tab):
        page.sees("Waiting for Cai and Dina.")
    tab.run(tab.page.close())


def a_removed_phone_is_told_and_needs_a_yes(evening, asa):
    evening.host.press("F10", "L", "R", "P")
    asa.sees("This phone was removed").tap("Åsa").sees("Waiting for a yes")
    evening.host.press("C")
    asa.sees("no longer at the table").open("Join again").sees("Scan the TV again")


def test_a_phone_is_itself_until_it_is_removed(evening, browser):
    (asa,) = evening.seat_pages(browser, BAT, phones=FOUR[:1])
    a_reload_and_a_second_tab_are_the_same_phone(evening, browser, asa)
    a_removed_phone_is_told_and_needs_a_yes(evening, asa)


def taps_at_the_same_moment_all_count(evening, *pages):
    async def together():
        await asyncio.gather(*(page.button("Beast").tap() for page in pages))

    pages[0].run(together())
    for page in pages:
        page.sees("1 point").run(page.page.locator(".shield").wait_for(state="hidden"))  # by itself
    assert (evening.host.scores, evening.host.table.rounds) == ([1, 1], 1)


def names_stay_text(evening, judge):
    names = ("<b>Bo", "<img src=x>", "${1}&amp;")
    evening.host.start(SELSKAB, (*FOUR[:2], *names[1:]))
    evening.host.make("rename", seat=1, name=names[0])
    judge.sees("You judge", *names)
    assert judge.run(judge.page.locator("img:not(.badge img)").count()) == 0
    judge.tap(names[2])
    assert evening.host.scores == [0, 0, 0, 1]


def a_double_tap_does_not_reach_the_button_that_takes_its_place(evening, asa):
    evening.host.start(SPRAKET, FOUR, no_box=True, police=1)
    evening.host.press("E", "N", "U", "3", "Space")
    second_tap = """() => new Promise((done) => {
        const right = () => document.querySelector(".choices button");
        const slip = document.querySelector(".slip").innerText;
        new MutationObserver((_, watcher) => {
            if (document.querySelector(".slip").innerText === slip) return;
            watcher.disconnect();
            done(right().click());
        }).observe(document.body, { subtree: true, characterData: true });
        right().click();
    })"""
    asa.run(asa.button("Yes, right").tap(trial=True))
    asa.run(asa.page.evaluate(second_tap))
    asa.tap("Remote")
    assert evening.host.draft.explained == 1
    asa.tap("My pad")


def test_each_tap_counts_once_and_for_what_it_says(evening, browser):
    asa, bo = evening.seat_pages(browser, BAT, FOUR[:2])
    taps_at_the_same_moment_all_count(evening, asa, bo)
    bo.run(bo.page.close())
    a_double_tap_does_not_reach_the_button_that_takes_its_place(evening, asa)
    names_stay_text(evening, asa)


def test_a_phone_that_cannot_scan_types_the_code_in_its_own_language_and_keeps_a_half_typed_name(
    evening, browser
):
    evening.host.press("1")
    evening.caller().tap("Type your name", "Åsa")
    page = browser.phone(evening.named_link.partition("#")[0], "sv-SE").sees("Skriv koden")
    assert "Åsa" not in page.text
    page.fill("aaaaaa").open("Gå med").sees("Det är inte koden")
    page.fill(evening.phones.guests.book.code.lower()).open("Gå med").sees("Vem är du?")
    assert page.fill("Anna-Ka").reload().typed == "Anna-Ka"


@pytest.mark.long
def test_a_latecomer_gets_a_yes_from_a_remote(evening, browser):
    (asa,) = evening.seat_pages(browser, BAT, phones=FOUR[:1])
    eva = browser.phone(evening.named_link).open("Type your name").type("Eva").sees("Waiting for a yes")
    asa.tap("1 asks").tap("Yes")
    eva.tap("Bird")
    assert (evening.host.table.seat(5).name, evening.host.draft.cards.given[0].seat) == ("Eva", 5)


@pytest.mark.long
def test_a_killed_app_is_missed_and_found_again_with_the_round_as_it_was(browser, tmp_path):
    match = tmp_path / "match.jsonl"
    match.write_text(json.dumps({"partytable": 1, "game": BAT, "seats": ["Åsa", "Bo"]}) + "\n")
    with running_app("127.0.0.1:0", match) as link:
        asa, bo = (browser.phone(link).tap(name) for name in ("Åsa", "Bo"))
        bo.tap("Bird")
    bo.sees(LOST)
    with running_app("127.0.0.1:0") as again:
        assert again == link
        bo.no_longer_sees(LOST).sees("Waiting for Åsa.")
        asa.tap("Bird")
        bo.sees("1 point")


def test_all_that_is_served_is_under_300_kb(speak):
    from partytable.phones.files import served_files

    assert sum(len(body) for body, _ in served_files().values()) < 300_000
