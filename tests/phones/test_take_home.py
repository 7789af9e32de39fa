"""The ceremony's vote, and the picture that each phone keeps."""

import pytest
from PIL import Image

from partytable.play.navigation import ToWebPage
from tests.phones.browser import ON_ITS_SIDE, SMALL
from tests.phones.evening import BAT, FOUR
from tests.story.records import full_evening

pytestmark = pytest.mark.windowless


def ceremony_until(evening, act):
    host = evening.host
    if not hasattr(host.draft, "source"):
        host.press("F7")
        evening.until(lambda: host.draft.source and not host.window.story.browser.archive.busy)
    for _ in range(300):
        if host.draft.page.act == act:
            return
        host.wait(0.5)
    raise AssertionError(f"it stopped at {host.draft.page.act}")


def test_a_phone_votes_and_downloads_its_picture_over_plain_http(evening, browser, home):
    (bo,) = evening.seat_pages(browser, BAT, phones=["Bo"])
    full_evening(home, [*FOUR, "Emil"])
    ceremony_until(evening, "Voting")
    assert bo.sees("Which was the best?").layout_faults(SMALL) == []
    bo.tap("2. Grandma")
    ceremony_until(evening, "Farewell")
    bo.sees("Thanks for tonight, Bo").sees("Save the picture")

    async def download():
        async with bo.page.expect_download() as started:
            await bo.page.get_by_role("link", name="Save the picture").click()
        return await (await started.value).path()

    assert Image.open(bo.run(download())).size == (1080, 1620)
    assert (
        bo.run(bo.page.get_by_alt_text("The judge's favourite").evaluate("img => img.naturalHeight")) == 1620
    )
    assert bo.layout_faults(ON_ITS_SIDE) == bo.layout_faults(SMALL) == []
    bo.tap("A quote as a picture", "The worst answer")
    bo.run(bo.page.get_by_alt_text("The worst answer of all.").wait_for())
    link = bo.tap("Back").open("BG Stats").page.get_by_role("link", name="Cowardly Bat")
    assert bo.run(link.get_attribute("href")).startswith("https://app.bgstatsapp.com/createPlay.html?data=")


@pytest.mark.long
def test_webkit_votes_and_shows_the_picture(evening, webkit, home):
    (bo,) = evening.seat_pages(webkit, BAT, phones=["Bo"])
    full_evening(home, [*FOUR, "Emil"])
    ceremony_until(evening, "Voting")
    bo.tap("2. Grandma")
    ceremony_until(evening, "Farewell")
    bo.until("() => document.querySelector('.keepsake img')?.naturalHeight === 1620")
    assert bo.layout_faults(ON_ITS_SIDE) == bo.layout_faults(SMALL) == []
    assert bo.evaluate("() => document.querySelector('.keepsake img').height") > 200


def test_a_phone_fetches_only_the_picture_on_its_pad_and_opens_nothing_on_the_laptop(evening, home):
    asa, bo = evening.seat(BAT, phones=FOUR[:2])
    opened = []
    evening.host.window.navigator.actions[ToWebPage] = opened.append
    full_evening(home, [*FOUR, "Emil"])
    ceremony_until(evening, "Voting")
    asa.tap("1.")
    ceremony_until(evening, "Crowning")
    asa.remote()
    ceremony_until(evening, "Farewell")
    own, others = bo.pad["picture"]["id"], asa.pad["picture"]["id"]
    assert bo.post("/picture", picture=own)[1]["jpeg"].startswith("/9j/")
    assert bo.post("/picture", picture=others) == (404, {"error": "not_found"})
    assert bo.send(bo.offer("19:00")).startswith("Too late") and opened == []
    evening.host.press("F6")
    assert bo.pad["picture"] is None and bo.post("/picture", picture=own)[0] == 404
