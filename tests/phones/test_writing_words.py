"""Writing words on the real page, in chapters as in `test_page.py`."""

import pytest

from tests.phones.evening import FOUR, SPRAKET

pytestmark = pytest.mark.windowless

LOST = "The laptop does not answer"
SECONDS = 90  # the page's sand runs by the real clock


def start_the_sand(evening, page, grid="LEMAPÅKÖRITLYLD?"):
    evening.host.start(SPRAKET, FOUR, letters="sv", seconds=SECONDS).press("W")
    evening.wait(0)
    evening.lay(grid)
    evening.host.press("Space")
    evening.wait(3)
    return page.sees("Drag through a word")


@pytest.fixture
def page(evening, browser):
    """Bo's."""
    evening.seat(SPRAKET, phones=FOUR[:1])
    return browser.phone(evening.named_link).tap("Bo")


def written(evening):
    return " ".join(evening.host.draft.sheet.lists.get(2, ()))


def a_drag_starts_afresh_and_a_word_can_be_removed(evening, page):
    page.tap_tiles(9).open("Send").sees("Too short: at least 2 letters.")
    page.tap_tiles(9).drag(6, 3, 2).sees("Remove KAM").drag(6, 3, 2, 1, 0).sees("Remove KAMEL")
    assert "Too short" not in page.text
    assert written(evening) == "kam kamel"
    page.run(page.page.get_by_text("KAM", exact=True).tap())
    page.tap("Remove KAM")
    assert written(evening) == "kamel"


def a_finger_may_go_back_and_a_tile_be_tapped_off(evening, page):
    page.drag(6, 7, 6, 5, 0).tap_tiles(4, 9, 10, 10, 6).tap("Send")
    assert written(evening) == "kamel kål pik"


def a_double_tap_on_a_jokers_letter_or_on_send_counts_once(evening, page):
    def twice(label, word):
        point = page.middle_of(page.button(label)).values()
        page.answered(page.page.touchscreen.tap(*point)).sees(f"Remove {word}")
        page.run(page.page.touchscreen.tap(*point))

    page.drag(11, 15, 14).sees("Which letter is the joker?")
    twice("E", "LED")
    assert page.run(page.page.locator(".tile.lit").count()) == 0
    page.tap_tiles(4, 9)
    assert page.run(page.page.locator(".shield").is_hidden()), "a quick player's next Send is no slip"
    twice("Send", "PI")
    page.sees("Remove PI", "Type instead")
    assert written(evening) == "kamel kål pik led pi"


def a_half_made_word_outlasts_a_pause_and_a_jokers_question_the_sand(evening, page):
    page.tap_tiles(11, 15)
    evening.host.press("Space")
    page.sees("Paused")
    evening.host.press("Space")
    evening.wait(3)
    page.sees("L★").tap_tiles(14)
    evening.wait(SECONDS + 0.5)
    page.sees("Which letter is the joker?").tap("I")
    assert written(evening).endswith(" pi lid")


def a_word_that_is_tapped_but_not_sent_outlasts_a_reload_and_goes_when_the_time_is_up(evening, page):
    start_the_sand(evening, page).tap_tiles(4).reload().sees("Clear").tap_tiles(9)
    evening.wait(SECONDS + 0.5)
    evening.until(lambda: written(evening) == "pi")


def test_words_on_the_tiles(evening, page):
    start_the_sand(evening, page)
    a_drag_starts_afresh_and_a_word_can_be_removed(evening, page)
    a_finger_may_go_back_and_a_tile_be_tapped_off(evening, page)
    a_double_tap_on_a_jokers_letter_or_on_send_counts_once(evening, page)
    a_half_made_word_outlasts_a_pause_and_a_jokers_question_the_sand(evening, page)


def a_glided_word_is_left_alone_while_the_keyboard_holds_it_and_outlasts_a_reload(evening, page):
    def glide(word):
        page.command("Input.imeSetComposition", text=word, selectionStart=len(word), selectionEnd=len(word))

    for word in ("borg", " rit"):
        glide(word)
        page.command("Input.insertText", text=word)
    glide(" kål")
    assert page.sees("Remove BORG").typed == "rit kål"
    assert page.reload().sees("Use the tiles").typed == "rit kål"
    page.tap("Send").sees("Remove KÅL")
    assert (written(evening), page.typed) == ("borg rit kål", "")


def glide_typing_puts_the_space_before_each_word(evening, page):
    words = "kamel köld pryl rika låta peka pik kö kam rik"
    for at, word in enumerate(words.split()):
        page.run(page.page.keyboard.insert_text(" " * bool(at) + word))
    page.tap("Send")
    evening.until(lambda: written(evening) == f"borg rit kål ide {words}")


def a_half_typed_word_outlasts_redraws_and_is_sent_when_the_time_is_up(evening, page):
    page.run(page.page.keyboard.type("pi kö"))
    page.sees("Remove PI").run(page.page.keyboard.type("l"))
    evening.wait(SECONDS + 0.5)
    evening.until(lambda: written(evening).endswith(" rik pi köl"))


def test_typed_words(evening, page):
    a_word_that_is_tapped_but_not_sent_outlasts_a_reload_and_goes_when_the_time_is_up(evening, page)
    start_the_sand(evening, page).open("Type instead")
    a_glided_word_is_left_alone_while_the_keyboard_holds_it_and_outlasts_a_reload(evening, page)
    page.type("Idé")
    glide_typing_puts_the_space_before_each_word(evening, page)
    a_half_typed_word_outlasts_redraws_and_is_sent_when_the_time_is_up(evening, page)


def a_dropped_connection_is_told_and_its_words_arrive_once(evening, page):
    page.cut_off().drag(6, 3, 2).sees(LOST, "KAM").drag(4, 9)
    assert written(evening) == ""
    page.cut_off(False).no_longer_sees(LOST)
    evening.until(lambda: written(evening) == "kam pi")


def words_stay_when_the_sand_is_out_and_arrive_as_late(evening, page):
    page.cut_off().drag(6, 7, 11).sees("KÖL")
    evening.wait(SECONDS + 5)
    page.skip(SECONDS + 5).sees("KÖL (late)").cut_off(False)
    evening.until(lambda: evening.host.draft.sheet.late == {2: ("köl",)})
    page.sees("✓ PI", "KÖL (late)")


def test_words_with_no_wifi(evening, page):
    start_the_sand(evening, page)
    a_dropped_connection_is_told_and_its_words_arrive_once(evening, page)
    words_stay_when_the_sand_is_out_and_arrive_as_late(evening, page)


@pytest.mark.long
def test_on_a_narrow_phone_the_jokers_question_and_the_top_rows_ring_have_room(evening, page):
    def box(selector):
        return page.run(page.page.locator(selector).first.bounding_box())

    start_the_sand(evening, page, "ÅEMAPÅKÖRITLYLD?").drag(0, 1, 2, 3, 7, 11, 15).sees("Which letter")
    assert page.layout_faults((360, 640)) == []
    assert box(".word strong")["y"] + box(".word strong")["height"] <= box(".word p")["y"] + 1
    page.open("Clear", "Type instead")
    assert box(".letters b")["y"] - box(".answers")["y"] >= 4


def test_a_paper_count_is_asked_for_and_mended_under_its_owners_name(evening, browser):
    (asa,) = evening.seat_pages(browser, SPRAKET, FOUR[:2], ["Åsa"], letters="sv", seconds=SECONDS)
    asa.tap("Word Stress")
    evening.lay()
    asa.tap("Start the hourglass")
    evening.wait(3)
    asa.sees("Drag through a word").drag(6, 3, 2).sees("Remove KAM")
    evening.wait(SECONDS + 5)
    asa.sees("Bo: how many").no_longer_sees("KAM")
    asa.type("22").sees("Hand out letters").open("Change")
    assert (asa.until("() => document.querySelector('h1').innerText"), asa.typed) == ("Bo: 22 words", "22")
    asa.type("2").sees("Hand out letters")
    assert evening.host.draft.sheet.handed.by_seat[2] == 2
