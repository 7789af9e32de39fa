"""Steps that the tests of the app's cards share."""

from partytable.cards.pile import Pile
from partytable.games.varsta_spraket.cards.dealer import entry_id
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.cards.own import OwnCards
from partytable.games.varsta_spraket.squares import peek
from tests.host import settle

GAME = "varsta-spraket"
SQUARE_KEYS = {
    "dialect": "D",
    "occupation": "O",
    "duel": "U",
    "examen": "E",
    "word_stress": "W",
    "word_creator": "R",
}


def wait(host, seconds):
    host.wait(seconds)
    settle()


def look(host):
    """Holds the key through the countdown, and keeps it down."""
    host.hold(peek.offer().key)
    wait(host, 3)


def entry(host):
    draft = host.draft
    return draft.card.entries[draft.explained if draft.card.kind == "duel" else 0]


def only_own_cards_left(host, *cards, language="en"):
    """Adds a household's cards, and uses up ours, so that a test knows what comes."""
    documents = host.services.documents
    documents.save(OwnCards(cards=cards), language)
    for kind, entries in our_cards(language).entries.items():
        drawn = " ".join(entry_id(ours.text, language) for ours in entries)
        documents.save(Pile(drawn=drawn), f"spraket-{language}-{kind}")
