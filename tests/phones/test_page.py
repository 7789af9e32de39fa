"""The real page in Chromium, by touch, through what phones do to a page."""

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


@pytest.fixture
def writer(evening, browser):
    """Bo's page, with the sand running."""

    def begin(grid="LEMAPÅKÖRITLYLDA"):
        evening.seat(SPRAKET, phones=FOUR[:1], letters="sv")[0].tap("Word Stress")
        page = browser.phone(evening.named_link).tap("Bo")
        evening.lay(grid)
        evening.host.press("Space")
        evening.wait(3)
        return page.sees("Drag through a word")

    return begin


def written(evening):
    return evening.host.draft.sheet.lists.get(2, ())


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


def test_a_word_is_dragged_tapped_or_typed_and_a_joker_asks_for_its_letter(evening, writer):
    page = writer("LEMAPÅKÖRITLYLD?")
    page.drag(6, 3, 2, 1, 0)
    page.drag(6, 7, 6, 5, 0)  # back over the Ö
    page.tap_tiles(4, 9, 10, 10, 6).tap("Send")
    page.drag(11, 15, 14).sees("Which letter is the joker?").tap("E")
    page.open("Type instead").type("Idé")
    assert written(evening) == ("kamel", "kål", "pik", "led", "ide")


def test_a_half_typed_word_outlasts_redraws_and_is_sent_when_the_time_is_up(evening, writer):
    page = writer().open("Type instead")
    page.run(page.page.keyboard.type("pi kö"))
    page.sees("PI")
    page.run(page.page.keyboard.type("l"))
    evening.wait(30.5)
    evening.until(lambda: page.text and written(evening) == ("pi", "köl"))


def test_a_word_that_is_tapped_but_not_sent_outlasts_a_reload_and_goes_when_the_time_is_up(evening, writer):
    page = writer().tap_tiles(4).reload().sees("Clear").tap_tiles(9)
    evening.wait(30.5)
    evening.until(lambda: page.text and written(evening) == ("pi",))


def test_a_dropped_connection_is_told_and_its_words_arrive_once(evening, writer):
    page = writer()
    page.run(page.page.context.set_offline(True))
    page.drag(6, 7, 11).sees(LOST).sees("KÖL").drag(4, 9)
    assert written(evening) == ()
    page.run(page.page.context.set_offline(False))
    page.no_longer_sees(LOST)
    evening.until(lambda: page.text and written(evening) == ("köl", "pi"))


def test_words_written_with_no_wifi_stay_when_the_sand_is_out_and_arrive_as_late(evening, writer):
    page = writer().drag(4, 9).sees("Remove PI")
    evening.wait(25)
    evening.host.press("Space")  # a pause, so that the page has the laptop's clock
    page.sees("Paused")
    evening.host.press("Space")
    evening.wait(3)
    page.until("() => document.querySelector('.tile')")
    page.run(page.page.context.set_offline(True))
    page.drag(6, 7, 11).sees("KÖL")
    evening.wait(10)
    page.sees("KÖL (late)")
    page.run(page.page.context.set_offline(False))
    evening.until(lambda: page.text and evening.host.draft.sheet.late == {2: ("köl",)})
    page.sees("✓ PI").sees("KÖL (late)")


def test_a_drag_starts_afresh_and_a_word_can_be_removed(evening, writer):
    page = writer().tap_tiles(9).open("Send").sees("Too short: at least 2 letters.")
    page.tap_tiles(9).drag(6, 3, 2).sees("Remove KAM").drag(4, 9).sees("Remove PI")
    assert "Too short" not in page.text
    assert written(evening) == ("kam", "pi")
    page.run(page.page.locator(".words li", has_text="KAM").tap())
    page.tap("Remove KAM")
    assert written(evening) == ("pi",)


def test_a_double_tap_on_send_or_on_a_jokers_letter_counts_once(evening, writer):
    def twice(label):
        point = page.middle_of(page.button(label)).values()
        page.answered(page.page.touchscreen.tap(*point)).sees("Remove").run(page.page.touchscreen.tap(*point))

    page = writer("LEMAPÅKÖRITLYLD?").drag(11, 15, 14).sees("Which letter")
    twice("E")
    assert page.run(page.page.locator(".tile.lit").count()) == 0
    page.tap_tiles(4, 9)
    assert page.run(page.page.locator(".shield").is_hidden()), "a quick player's next Send is no slip"
    twice("Send")
    page.sees("Remove PI").sees("Type instead")
    assert written(evening) == ("led", "pi")


def test_a_half_made_word_outlasts_a_pause_and_a_jokers_question_the_sand(evening, writer):
    page = writer("LEMAPÅKÖRITLYLD?").tap_tiles(11, 15)
    evening.host.press("Space")
    page.sees("Paused")
    evening.host.press("Space")
    evening.wait(3)
    page.sees("L★").tap_tiles(14)
    evening.wait(30.5)
    page.sees("Which letter is the joker?").tap("E")
    assert written(evening) == ("led",)


def test_glide_typing_puts_the_space_before_each_word(evening, writer):
    page = writer().open("Type instead")
    words = ["kamel", "köld", "pryl", "rika", "låta", "peka", "pik", "köl", "kam", "rik"]
    for at, word in enumerate(words):
        page.run(page.page.keyboard.insert_text(" " * bool(at) + word))
    page.tap("Send")
    evening.until(lambda: page.text and list(written(evening)) == words)


@pytest.mark.long
def test_on_a_narrow_phone_the_jokers_question_and_the_top_rows_ring_have_room(evening, writer):
    def box(selector):
        return page.run(page.page.locator(selector).first.bounding_box())

    page = writer("ÅEMAPÅKÖRITLYLD?").drag(0, 1, 2, 3, 7, 11, 15).sees("Which letter")
    assert page.layout_faults((360, 640)) == []
    assert box(".word strong")["y"] + box(".word strong")["height"] <= box(".word p")["y"] + 1
    page.open("Clear", "Type instead")
    assert box(".letters b")["y"] - box(".answers")["y"] >= 4


def test_a_tap_whose_answer_is_lost_counts_once(evening, browser):
    (asa,) = evening.seat_pages(browser, SELSKAB, phones=FOUR[:1])
    evening.host.press("2", "3", "4")

    async def lose_the_answer(route):
        await route.fetch(url=route.request.url.replace("party.test", "127.0.0.1"), headers=own)
        await route.abort()

    own = {"Origin": evening.link.partition("/#")[0]}
    asa.tap("Remote")
    asa.run(asa.page.route("**/tap", lose_the_answer, times=1))
    asa.tap("Undo")
    assert (
        evening.host.scores,
        asa.run(asa.page.get_by_role("alert", include_hidden=True).inner_text()),
    ) == ([0, 1, 1, 0], "")


def test_a_sleeping_phone_catches_up_when_it_wakes(evening, browser):
    (bo,) = evening.seat_pages(browser, SELSKAB, phones=FOUR[1:2])
    session = bo.sees("Åsa judges").run(bo.page.context.new_cdp_session(bo.page))
    bo.run(session.send("Page.setWebLifecycleState", {"state": "frozen"}))
    evening.host.press("3")
    evening.host.restart(tv=True)  # so its connection is dead
    bo.run(session.send("Page.setWebLifecycleState", {"state": "active"}))
    bo.sees("You judge").tap("Dina")
    assert evening.host.scores == [0, 0, 1, 1]


def test_a_reload_and_a_second_tab_are_the_same_phone(evening, browser):
    (asa,) = evening.seat_pages(browser, BAT, phones=FOUR[:1])
    asa.run(asa.tap("Bird").page.reload())
    asa.sees("Waiting for Bo, Cai and Dina.")
    tab = browser.phone(evening.named_link.partition("#")[0], beside=asa).tap("Beast")
    assert (len(evening.phones.guests.book.phones), evening.host.draft.cards.given[0].value) == (1, "beast")
    evening.host.press("Left")
    for page in (asa, tab):
        page.sees("Waiting for Cai and Dina.")


def test_a_double_tap_does_not_reach_the_button_that_takes_its_place(evening, browser):
    (asa,) = evening.seat_pages(browser, SPRAKET, phones=FOUR[:1], no_box=True, police=1)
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


def test_taps_at_the_same_moment_all_count(evening, browser):
    pages = evening.seat_pages(browser, BAT, FOUR[:2])

    async def together():
        await asyncio.gather(*(page.button("Beast").tap() for page in pages))

    browser.run(together())
    for page in pages:
        page.sees("1 point")
    assert (evening.host.scores, evening.host.table.rounds) == ([1, 1], 1)


def test_a_half_written_card_is_still_there_after_its_writers_turn_as_judge(evening, browser):
    host, (bo,) = evening.host, evening.seat_pages(browser, SELSKAB, phones=["Bo"])
    host.press("Space")
    bo.open("Write a card").run(bo.page.get_by_role("textbox").fill("Never lend Cai _."))
    host.press("3")
    bo.sees("You judge.")
    host.press("Backspace")
    assert bo.open("Write a card").run(bo.page.get_by_role("textbox").input_value()) == "Never lend Cai _."
    bo.tap("Send").sees("Sent")
    assert bo.open("Write a card").run(bo.page.get_by_role("textbox").input_value()) == ""


def test_names_stay_text(evening, browser):
    names = ("<b>Bo", "<img src=x>", "${1}&amp;")
    judge, *_ = evening.seat_pages(browser, SELSKAB, names, names[:1])
    judge.sees("You judge")
    assert (
        all(name in judge.text for name in names)
        and judge.run(judge.page.locator("img:not(.badge img)").count()) == 0
    )
    judge.tap(names[2])
    assert evening.host.scores == [0, 0, 1]


def test_a_phone_that_cannot_scan_types_the_code_in_its_own_language(evening, browser):
    evening.host.start(BAT, FOUR)
    page = browser.phone(evening.named_link.partition("#")[0], "sv-SE").sees("Skriv koden")
    assert "Åsa" not in page.text
    for code, answer in (
        ("aaaaaa", "Det är inte koden"),
        (evening.phones.guests.book.code.lower(), "Vem är du?"),
    ):
        page.run(page.page.get_by_role("textbox").fill(code))
        page.open("Gå med").sees(answer)


def test_a_removed_phone_is_told_and_needs_a_yes(evening, browser):
    (asa,) = evening.seat_pages(browser, BAT, phones=FOUR[:1])
    evening.host.press("F10", "L", "R", "P")
    asa.sees("This phone was removed").tap("Åsa").sees("Waiting for a yes")
    evening.host.press("C")
    asa.sees("no longer at the table").open("Join again").sees("Scan the TV again")


@pytest.mark.long
def test_a_latecomer_gets_a_yes_from_a_remote(evening, browser):
    (asa,) = evening.seat_pages(browser, BAT, phones=FOUR[:1])
    eva = browser.phone(evening.named_link).open("Type your name").type("Eva").sees("Waiting for a yes")
    asa.tap("1 asks").tap("Yes")
    eva.tap("Bird")
    assert (evening.host.table.seat(5).name, evening.host.draft.cards.given[0].seat) == ("Eva", 5)


def test_what_is_being_typed_outlasts_a_reload(evening, browser):
    evening.host.press("1")
    page = browser.phone(evening.named_link).sees("Who are you?")
    page.run(page.page.get_by_role("textbox").fill("Anna-Ka"))
    page.run(page.page.reload())
    assert page.run(page.page.get_by_role("textbox").input_value()) == "Anna-Ka"


def test_a_tap_whose_reply_is_late_counts_once_and_is_not_called_a_failure(evening, browser):
    (asa,) = evening.seat_pages(browser, BAT, phones=FOUR[:1])

    async def late(route):
        reply = await route.fetch(
            url=route.request.url.replace("party.test", "127.0.0.1"), headers=own(route)
        )
        await asyncio.sleep(4)
        with suppress(PageError):  # it has given that try up
            await route.fulfill(response=reply)

    def own(route):
        return route.request.headers | {"origin": evening.link.partition("/#")[0]}

    asa.run(asa.page.route("**/tap", late))
    asa.tap("Bird").sees("Waiting for Bo")
    assert [one.value for one in evening.host.draft.cards.given] == ["bird"]
    assert "laptop" not in asa.text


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
