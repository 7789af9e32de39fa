"""Cards that were sent in from phones. They are in no deck until dealt, so nothing can show them."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, Self

from partytable.cards.card import Card
from partytable.cards.changes import DeckChanges
from partytable.cards.dealer import PILE_KEY, Dealt, point_pile
from partytable.cards.library import WRITTEN_KEY
from partytable.cards.names import with_name
from partytable.cards.pile import id_of
from partytable.core.documents import Document, DocumentStore
from partytable.core.languages import Language

MAX_SENT_CARDS = 200
MAX_SENT_LENGTH = 200


class SentCards(Document):
    STEM: ClassVar[str] = "sent-cards"

    cards: tuple[Card, ...] = ()

    def adding(self, *cards: Card) -> Self:
        return self.but(cards=tuple(dict.fromkeys((*self.cards, *cards))))

    def merged(self, restored: Self) -> Self:
        return self.adding(*restored.cards)


def deal_sent(
    names: Sequence[str], language: Language, documents: DocumentStore, rng: Random
) -> Dealt | None:
    """Any of them, so that the order does not tell who wrote it. From then on it is a written card."""
    sent = documents.load(SentCards)
    if not sent.cards:
        return None
    card, changes = rng.choice(sent.cards), DeckChanges(documents, language)
    documents.save(changes.library.deck(WRITTEN_KEY).with_card(card), WRITTEN_KEY)
    changes.put_in_play(WRITTEN_KEY)
    documents.save(point_pile(documents).having_dealt(id_of(card.text)), PILE_KEY)
    documents.save(sent.but(cards=tuple(other for other in sent.cards if other != card)))
    return Dealt(id_of(card.text), with_name(card, names, language, rng), language, reshuffled=False)
