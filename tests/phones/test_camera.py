"""A photo's way from a phone's camera to a flow."""

from io import BytesIO
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image

from partytable import system
from partytable.cards.photos.sight import Sight
from partytable.games.cowardly_bat.steps import Choosing
from partytable.phones import guests
from partytable.play.commands import Text
from partytable.play.offers import Field, Offer
from tests.cards.photos.stand_in import block
from tests.phones.browser import SMALL, UPRIGHT, out_of_sight
from tests.phones.evening import BAT, FOUR, SELSKAB

pytestmark = pytest.mark.windowless


class Show(Text): ...


@pytest.fixture
def shown(monkeypatch):
    """Every pad gets a camera. Gives the names of the photos that come."""
    names, ask, handle = [], Choosing.ask, Choosing.handle
    camera = Offer("Take a photo", Show(), field=Field(photo="whole"))
    monkeypatch.setattr(Choosing, "ask", lambda *given: ask(*given).plus(camera))

    def taking(step, state, who, command, env):
        if not isinstance(command, Show):
            return handle(step, state, who, command, env)
        names.append(command.text)
        return state.then()

    monkeypatch.setattr(Choosing, "handle", taking)
    return names


def picture(size=(60, 40), **options):
    Image.new("RGB", size, "orange").save(file := BytesIO(), "JPEG", **options)
    return file.getvalue()


def a_photo_arrives_upright_small_and_with_no_metadata(evening, bo, shown, home):
    evening.host.start(BAT, FOUR)
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Phonemaker"
    bo.sees("Which card").no_longer_sees("Sent")
    bo.photograph("Take a photo", picture((4000, 3000), exif=exif)).sees("Sent")
    stored = home / "photos" / shown[0]
    assert Image.open(stored).size == (1200, 1600) and b"Phonemaker" not in stored.read_bytes()
    assert "Take a photo" not in [offer.label for offer in evening.host.runner.laptop.layout.offers]


def the_judges_photo_reaches_every_phone_and_a_few_letters_find_it_again(evening, asa, bo, eyes):
    eyes.look = lambda _: Sight(blocks=[block("Granny hides _ in the freezer.")])
    assert asa.layout_faults(SMALL) == []
    asa.photograph("Photograph the card", picture())
    bo.sees("Granny hides")
    evening.host.press("3")
    bo.open("Show a card or a quote").fill("FREEZ gran")
    assert out_of_sight(bo, UPRIGHT, "form > *, footer button") == []
    bo.tap("Granny hides")
    assert evening.host.view.stage.text == "Granny hides _ in the freezer."


def test_photos_from_real_pages(evening, each_browser, eyes, shown, home):
    asa, bo = evening.seat_pages(each_browser, SELSKAB, phones=FOUR[:2])
    the_judges_photo_reaches_every_phone_and_a_few_letters_find_it_again(evening, asa, bo, eyes)
    a_photo_arrives_upright_small_and_with_no_metadata(evening, bo, shown, home)


def test_the_library_is_offered_after_a_camera_that_gave_nothing_and_a_text_is_no_picture(
    evening, browser, shown
):
    (bo,) = evening.seat_pages(browser, BAT, phones=["Bo"])
    bo.page.on("filechooser", lambda _: None)
    bo.open("Take a photo").photograph("Pick a photo", b"no picture").sees(
        "This is not a JPEG or PNG picture."
    )
    assert shown == []


@pytest.mark.window
def test_only_a_photo_that_a_flow_takes_is_kept_and_each_phone_has_its_share(
    evening, shown, home, monkeypatch
):
    monkeypatch.setattr(guests, "PHOTOS_FROM_A_PHONE", 1)
    asa, bo = evening.seat(BAT, phones=FOUR[:2])
    camera = bo.offer("Take a photo")
    assert bo.send_photo(camera, b"GIF89a") == {"error": "no_picture"}
    assert bo.send(camera, "0123456789abcdef0123.jpg").startswith("Too late")
    assert [bo.send_photo(camera, picture(), id="retried") for _ in range(2)] == ["", ""]
    assert bo.send_photo(camera, picture((70, 40))) == "A phone can send 1 photos in an evening."
    assert asa.send_photo(camera, picture((80, 40))) == ""
    assert sorted(path.name for path in (home / "photos").iterdir()) == sorted(shown) and len(shown) == 2
    with monkeypatch.context() as scanned:  # by an antivirus, which holds the file for a moment
        scanned.setattr(system, "current", system.WINDOWS)
        scanned.setattr(Path, "unlink", Mock(side_effect=PermissionError))
        evening.host.press("F10", "L", "B", "T")
    evening.until(lambda: not evening.host.window.household.saver.refusal)
    assert [path.name for path in (home / "photos").iterdir()] == shown[1:]
