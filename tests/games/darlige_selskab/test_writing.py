"""The household's own point cards: written at the laptop or on a phone, and dealt soon."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from partytable.cards.card import Card
from partytable.cards.choice import WRITTEN_KEY, DeckChoice
from partytable.cards.dealer import Dealer
from partytable.cards.deck import Deck
from partytable.cards.library import Library
from partytable.cards.ours import our_deck
from partytable.cards.pack import Pack
from partytable.cards.sent import SentCards
from partytable.catalog import GAMES
from partytable.core.documents import MemoryDocumentStore
from partytable.games.darlige_selskab.dealing import SendCard
from partytable.play.commands import Who
from partytable.play.navigation import Errand
from tests.host import NAMES
from tests.sitting import Sitting

pytestmark = pytest.mark.windowless


def written(host):
    return [card.text for card in Library(host.services.documents).deck(WRITTEN_KEY).cards()]


def write(host, manager, rest, text):
    host.click(manager.cards.add_button)
    host.type(text)
    rest()


def test_an_in_joke_is_written_with_a_name_by_button_and_dealt_next(host, manager, rest):
    host.click(manager.cards.add_button)
    editor = host.dialog
    for insert, text in ((2, " boat is full of "), (0, ", says "), (1, ".")):
        host.click(editor.inserts[insert])
        host.type(text, enter=False)
    assert editor.text.toPlainText() == "‹name’s› boat is full of _, says ‹name›."
    editor.deal_next.click()
    host.press("Enter")
    rest()
    assert written(host) == ["{player's} boat is full of _, says {player}."]
    assert manager.cards.table.model().index(0, 0).data() == "‹name’s› boat is full of ____, says ‹name›."
    host.press("Esc")
    rest()
    host.press("Space")
    assert host.draft.held.card.text in [f"{name}’s boat is full of _, says {name}." for name in NAMES]
    host.press("K")
    assert "boat is full" not in host.draft.held.card.text


def test_a_first_card_is_undone_with_its_deck(host, manager, rest):
    before = manager.shelf.in_play
    write(host, manager, rest, "Gone _.")
    host.click(manager.undo_button)
    assert (written(host), manager.shelf.in_play) == ([], before)


def test_only_our_own_cards_is_one_tick(host, manager, rest):
    assert not manager.choice.only_own.isVisible()
    write(host, manager, rest, "Ours _.")
    for keys in ([WRITTEN_KEY], ["ours-en", WRITTEN_KEY]):
        manager.choice.only_own.click()
        rest()
        assert [chosen.key for chosen in manager.shelf.in_play] == keys
    manager.choice.own_often.click()
    manager.tree.decks["ours-en"].setCheckState(0, Qt.CheckState.Unchecked)
    rest()
    assert manager.choice.only_own.isChecked() and manager.shelf.choice.own_often


@pytest.mark.parametrize(("often", "expected"), [(False, range(7)), (True, range(12, 21))])
def test_own_cards_can_come_often_but_never_twice(often, expected):
    own = Deck(packs=(Pack.of(Card(text=f"Own {n}") for n in range(20)),))
    dealer, documents, rng = Dealer([our_deck("en"), own], "en"), MemoryDocumentStore(), Random(2)
    documents.save(DeckChoice(own_often=often))
    texts = [dealer.deal(["Bo"], documents, rng).card.text for _ in range(270)]
    assert sum(text.startswith("Own") for text in texts[:50]) in expected
    assert len(set(texts)) == 270


def sending(sitting, seat):
    return [offer for offer in sitting.session.ask(Who(seat)).offers if isinstance(offer.command, SendCard)]


def test_a_card_from_a_phone_is_secret_until_it_is_dealt_and_the_households_only_if_it_is_kept():
    sitting = Sitting(GAMES["darlige-selskab"], NAMES, phones=(1, 2, 3))
    documents, (offer,) = sitting.documents, sending(sitting, 2)
    for text in ("Zebra  ___ and ____", " _ "):
        sitting.take(offer, Who(2), text)
    assert documents.load(SentCards).cards == (Card(text="Zebra _ and _", answers=2),)
    sitting.press("Space")
    for _ in range(20):
        if "Zebra" in sitting.state.draft.held.card.text:
            break
        assert "Zebra" not in repr((sitting.seen(), Library(documents).deck(WRITTEN_KEY)))
        sitting.press("K")
    assert list(Library(documents).deck(WRITTEN_KEY).cards()) == []
    sitting.press("G")
    assert list(Library(documents).deck(WRITTEN_KEY).cards()) == [sitting.state.draft.held.card]
    assert documents.load(SentCards).cards == ()


def test_the_manager_counts_secret_cards_and_shows_none(host, match, rest):
    host.services.documents.save(SentCards(cards=[Card(text="Zebra _")]))
    match.games.go(Errand.CARDS)
    rest()
    assert host.dialog.choice.tally.text().endswith("1 secret card from a phone is to come.")
