"""Photos that are dropped on the card manager."""

import pytest

from partytable.cards.card import ANSWER, Card
from partytable.cards.library import TYPED_KEY, Library
from partytable.cards.photos import files
from partytable.cards.photos.reader import Reader
from tests.cards.photos.stand_in import StandInEyes
from tests.games.darlige_selskab.test_manager import drop, listed

pytestmark = pytest.mark.windowless


@pytest.fixture
def photo(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "READER", Reader(eyes := StandInEyes()))

    def save(name, *text, **seen):
        (tmp_path / name).write_bytes(eyes.photo_of(*text, **seen))
        return tmp_path / name

    return save


def test_photos_join_the_box_and_what_went_wrong_is_named(host, manager, rest, photo):
    point = photo("1.JPG", "Chefen køber altid _.", small_print=["Fallit"])
    unsure, answer = (
        photo("2.jpg", "Jeg elsker _.", is_sure=False),
        photo("3.png", answers=["En lunken rødkål."]),
    )
    drop(manager, point, photo("cat.jpg"), unsure, answer)
    rest()
    box = Library(host.services.documents).deck(TYPED_KEY)
    assert [card for card in box.cards() if "køb" in card.text] == [
        Card(text="Chefen køber altid _.", bonus="bankruptcy")
    ]
    assert box.lines(ANSWER) == ["En lunken rødkål."]
    assert listed(manager) == ["Chefen køber altid _.", "Jeg elsker _."]
    assert manager.status.text() == (
        "Read 3 cards. cat.jpg: No card's text was found in the photo. Unsure: check “Jeg elsker _.”."
    )
    host.click(manager.undo_button)
    assert Library(host.services.documents).deck(TYPED_KEY).lines(ANSWER) == []


def test_a_poor_photo_of_a_corrected_card_adds_no_second_one(host, manager, rest, photo):
    library, card = Library(host.services.documents), Card(text="Årets julegave var _.", bonus="swap")
    library.remember_typed(card)
    drop(manager, photo("1.jpg", "Arts julegve vr _", is_sure=False))
    rest()
    assert (list(library.deck(TYPED_KEY).cards()), manager.status.text()) == ([card], "Read 1 card.")
