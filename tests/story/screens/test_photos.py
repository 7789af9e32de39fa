"""Photos in the quote book: shown, held back, and deleted for good."""

from datetime import date

import pytest

from partytable.cards.photos.taking import take
from partytable.core.quotes import Quote, Quotes
from partytable.store.backup import back_up
from partytable.store.restore import Restore
from tests.host import NAMES
from tests.story.records import END, SELSKAB, tonight, won, write

pytestmark = pytest.mark.windowless


@pytest.fixture
def photo(host, eyes):
    return host.services.album.keep(take(eyes.photo_of()))


def stored(home):
    return [path.name for path in home.glob("photos/*")]


def keep(host, photo, text=""):
    quote = Quote(id="kept", evening=date(2025, 3, 1), text=text, photo=photo)
    host.services.documents.save(Quotes(quotes=(quote,)))


def test_a_winning_photo_is_there_with_its_card_and_winner_and_goes_by_itself(host, press, home, photo):
    write(home, SELSKAB, NAMES, [won(2, photo=photo, card={"text": "I love _."})])
    assert {"I love ____.", "Bo"} <= set(press("F3", "1")) and host.view.stage.photo.name == photo
    host.runner.press(next(offer.key for offer in host.offers if offer.label == "Delete the photo"))
    assert "I love ____." in press("Y")
    assert (host.view.stage.photo, stored(home)) == (None, [])


def test_a_quote_that_is_only_a_photo_is_starred_deleted_and_brought_back(host, press, home, photo, qtbot):
    keep(host, photo)
    assert "A photo" in press("F3")
    assert "A photo" not in press("1") and host.view.stage.photo.name == photo
    assert "Nothing here yet" in press("S", "D") and stored(home) == []
    press("Backspace")
    qtbot.waitUntil(lambda: not host.runner.jobs)
    assert "A photo" in host.texts() and stored(home) == [photo]


def test_a_restore_brings_photos_but_none_that_was_deleted(host, press, home, photo, eyes, tmp_path):
    other = host.services.album.keep(take(eyes.photo_of()))
    keep(host, photo)
    back_up(home, tmp_path / "backup.zip")
    (home / "photos" / other).unlink()
    press("F3", "1", "D")
    erased = host.services.documents.load(Quotes).erased
    Restore(home, host.window.household.match_store, unwanted=erased).unpack(tmp_path / "backup.zip")
    assert stored(home) == [other]


def test_the_family_filter_holds_it_back_until_the_host_lets_it_through(host, press, photo):
    keep(host, photo, "Look!")
    host.services.prefer(family_filter=True)
    press("F3", "1")
    assert host.view.stage.photo is None
    press("L")
    assert host.view.stage.photo.name == photo


def test_a_deleted_match_takes_the_photos_that_nothing_else_names(host, press, home, photo, eyes):
    its_own = host.services.album.keep(take(eyes.photo_of()))
    path = write(home, SELSKAB, NAMES, [won(2, photo=photo), won(3, photo=its_own), END], tonight(19))
    keep(host, photo)
    press("F3")
    undo = host.window.story.browser.archive.delete_match(path)
    assert stored(home) == [photo]
    undo()
    assert sorted(stored(home)) == sorted([photo, its_own])
