"""What real phones do to a page: Back, the keyboard, sleep and a pull from the top. In chapters, as
in `test_page.py`.
"""

import pytest

from partytable.cards.sent import SentCards
from partytable.core.quotes import Quotes
from tests.phones.browser import SIDEWAYS, UPRIGHT, USUAL, out_of_sight
from tests.phones.evening import BAT, FOUR, SELSKAB

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
LEAVING, ADVICE = "Go back once more", "Auto-Lock"
IS_GUARDED = "() => history.state === 'spare'"

pytestmark = pytest.mark.windowless


def test_back_closes_a_sheet_or_a_page_and_keeps_the_draft_and_only_a_second_one_leaves(
    evening, each_browser
):
    (bo,) = evening.seat_pages(each_browser, SELSKAB, phones=["Bo"])
    bo.open("Write a card").fill("Never lend Cai _.").press_back().sees("Åsa judges").until(IS_GUARDED)
    assert bo.open("Write a card").reload().sees("each blank").typed == "Never lend Cai _."
    assert bo.open("Back", "Write a card").typed == "Never lend Cai _."
    bo.pick("header button").sees("This phone").open("Change my name")
    bo.press_back().sees("This phone").until(IS_GUARDED)
    bo.press_back().sees("Åsa judges").until(IS_GUARDED)
    assert LEAVING not in bo.text
    bo.press_back().sees(LEAVING).sees("Åsa judges")
    bo.press_back().no_longer_sees("Åsa judges")


def something_listens_to_touchstart_so_that_ios_shows_a_button_as_pressed(bo):
    document = bo.command("Runtime.evaluate", expression="document")["result"]["objectId"]
    listeners = bo.command("DOMDebugger.getEventListeners", objectId=document)["listeners"]
    assert "touchstart" in [listener["type"] for listener in listeners]


def a_phone_buzzes_when_the_table_starts_to_wait_for_it(evening, bo):
    bo.sees("Åsa judges").evaluate("() => { window.buzzes = 0; navigator.vibrate = () => buzzes++; }")
    bo.skip(1)  # its owner has looked away
    evening.host.press("3")
    assert bo.sees("You judge").evaluate("() => buzzes") == 1
    assert bo.tap("Dina").sees("Cai judges").evaluate("() => buzzes") == 1


def chromium_plays_a_video_to_stay_awake_until_the_laptop_is_lost(bo):
    # What Chromium asks of a video before it holds the screen on
    holds_the_screen = """() => {
        const video = document.querySelector("video"), box = video.getBoundingClientRect();
        return !video.paused && video.videoWidth > 0 && box.width * box.height > innerWidth * innerHeight / 5;
    }"""
    bo.until(holds_the_screen)
    assert not bo.evaluate("() => isSecureContext") and ADVICE not in bo.text
    assert not bo.cut_off().sees("scan the TV again").evaluate(holds_the_screen)


def test_a_phone_that_lies_on_the_table(evening, browser):
    (bo,) = evening.seat_pages(browser, SELSKAB, phones=["Bo"])
    something_listens_to_touchstart_so_that_ios_shows_a_button_as_pressed(bo)
    a_phone_buzzes_when_the_table_starts_to_wait_for_it(evening, bo)
    chromium_plays_a_video_to_stay_awake_until_the_laptop_is_lost(bo)


def a_slip_on_back_is_forgotten_after_a_while(bo):
    bo.run(bo.page.clock.install())
    bo.press_back().sees(LEAVING).run(bo.page.clock.run_for(8000))
    bo.no_longer_sees(LEAVING).until(IS_GUARDED)
    bo.press_back().sees(LEAVING)


def a_woken_phone_gives_up_a_dead_connection_within_the_second_and_raises_no_alarm(evening, bo):
    clock, unanswered = bo.sees("Åsa judges").page.clock, []
    bo.run(clock.pause_at(bo.evaluate("() => Date.now() / 1000 + 1")))
    bo.run(bo.page.route("**/poll", lambda route: unanswered.append(route), times=1))
    bo.evaluate("() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    evening.until(lambda: bo.text and unanswered)
    evening.host.press("3")
    for _ in range(7):
        bo.run(clock.run_for(100))
        assert "does not answer" not in bo.text
    bo.sees("You judge")


def test_a_phone_that_is_left_alone_for_a_while(evening, browser):
    (bo,) = evening.seat_pages(browser, SELSKAB, phones=["Bo"])
    a_slip_on_back_is_forgotten_after_a_while(bo)
    a_woken_phone_gives_up_a_dead_connection_within_the_second_and_raises_no_alarm(evening, bo)


@pytest.mark.long
def test_a_lent_phone_keeps_its_two_peoples_drafts_apart(evening, browser):
    (bo,) = evening.seat_pages(browser, SELSKAB, FOUR[:3], ["Bo"], no_box=True)
    evening.caller("Åsa")
    bo.tap("Remote").tap("Deal: they will borrow").open("Write your own").fill("Bo's joke").open("Back")
    assert bo.tap("Lend the phone").tap("I am Cai").open("Write your own").typed == ""
    bo.open("Back").tap("Give the phone back").tap("I am Bo")
    assert bo.open("Write your own").typed == "Bo's joke"


def test_back_presses_nothing_that_changes_the_game(evening):
    def closing(caller):
        return [offer["label"] for offer in caller.pad["offers"] if offer["closes"]]

    (asa,) = evening.seat("varsta-spraket", phones=FOUR[:1])
    assert "Back" in asa.tap("Guess the Dialect").labels and closing(asa) == []
    assert closing(asa.remote()) == ["My pad"]
    assert closing(asa.tap("Phones")) == ["My pad", "Back"]


def test_the_field_and_all_the_letters_are_above_the_keyboard(evening, each_browser):
    (asa,) = evening.seat_pages(each_browser, "letter-grid", phones=FOUR[:1], letters="sv", size=5)
    evening.lay("ÅEMAS PÅKÖT RITLE YLDAN BORGA")
    evening.host.press("Space")
    evening.wait(4)
    asa.open("Type instead").type("borg").sees("Remove BORG")
    assert out_of_sight(asa, UPRIGHT, "form *, .letters b, .seconds, .words li, footer button") == []
    assert out_of_sight(asa, SIDEWAYS, "form *, .letters b, .seconds") == []


def a_half_written_card_is_still_there_after_its_writers_turn_as_judge(host, bo):
    bo.open("Write a card").fill("<b>Zebra</b> & _")
    host.press("3")
    bo.sees("You judge.")
    host.press("Backspace")
    assert bo.open("Write a card").typed == "<b>Zebra</b> & _"


def a_card_is_sent_in_secret_and_a_quote_is_kept(host, bo):
    bo.tap("Send").sees("Sent")
    assert [card.text for card in host.services.documents.load(SentCards).cards] == ["<b>Zebra</b> & _"]
    assert "A guest's card comes" in host.line and "Zebra" not in host.shown(tv=True)
    host.press("3")
    bo.open("Show a card or a quote").type("Not my oars")
    quotes = host.services.documents.load(Quotes).quotes
    assert [(quote.text, quote.by) for quote in quotes] == [("Not my oars", "Cai")]


def a_sheets_field_opens_empty_with_the_keyboard_and_is_above_it(host, bo):
    host.start(SELSKAB, FOUR)
    assert bo.open("Write a card").evaluate("() => document.activeElement.matches('form input')")
    assert bo.typed == ""
    assert out_of_sight(bo, UPRIGHT, "h1, form *, footer button") == []
    assert out_of_sight(bo, SIDEWAYS, "h1, form *") == []


def test_a_phone_that_writes_in_a_sheet(evening, each_browser):
    (bo,) = evening.seat_pages(each_browser, SELSKAB, phones=["Bo"])
    a_half_written_card_is_still_there_after_its_writers_turn_as_judge(evening.host, bo)
    a_card_is_sent_in_secret_and_a_quote_is_kept(evening.host, bo)
    a_sheets_field_opens_empty_with_the_keyboard_and_is_above_it(evening.host, bo)


def test_an_iphone_is_told_once_how_to_stay_awake_and_not_while_it_is_waited_for(evening, browser):
    evening.host.start(BAT, FOUR)
    bo = browser.phone(evening.named_link, user_agent=IPHONE).tap("Bo").sees("Which card")
    assert ADVICE not in bo.text
    bo.tap("Bird").sees(ADVICE).open("OK").no_longer_sees(ADVICE)
    assert ADVICE not in bo.reload().sees("Waiting for").text


def test_a_pull_moves_nothing_but_a_list_that_has_room(evening, browser):
    def is_stopped(by):
        start = phone.middle_of(phone.page.locator(".answers"))
        phone.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[start])
        phone.evaluate("() => { window.stopped = null; }")
        phone.command(
            "Input.dispatchTouchEvent", type="touchMove", touchPoints=[start | {"y": start["y"] + by}]
        )
        stopped = phone.until("() => stopped")
        phone.let_go()
        return stopped == [True]

    (phone,) = evening.seat_pages(browser, SELSKAB, ["Åsa", "Bo", "Cai"], ["Bo"], no_box=True)
    for name in ("Åsa", "Cai"):
        evening.caller(name)
    phone.resize((USUAL[0], 560)).sees("Write your own")
    phone.evaluate(
        "() => addEventListener('touchmove', (event) => { stopped ??= [event.defaultPrevented]; })"
    )
    assert is_stopped(by=60) and not is_stopped(by=-60)
    assert phone.until("() => document.querySelector('.answers').scrollTop")
