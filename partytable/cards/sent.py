"""Cards that were sent in from phones. They are in no deck, so nothing shows them until they are dealt."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, Self

from pydantic import Field

from partytable.cards.card import Card
from partytable.cards.changes import DeckChanges
from partytable.cards.choice import WRITTEN_KEY
from partytable.cards.dealer import PILE_KEY, Dealt, point_pile
from partytable.cards.names import with_name
from partytable.cards.pile import id_of
from partytable.core.documents import Document, DocumentStore
from partytable.core.languages import Language

CARDS_FROM_A_PHONE = 20  # waiting at once
MAX_SENT_LENGTH = 200
KEEPABLE = 12  # of those that were dealt last


class SentCards(Document):
    STEM: ClassVar[str] = "sent-cards"

    cards: tuple[Card, ...] = ()
    senders: dict[str, str] = Field(default_factory=dict)  # by card id: stands for a phone on one evening
    dealt: tuple[Card, ...] = ()  # the host may still keep these

    def adding(self, card: Card, sender: str) -> Self:
        return self.merged(self.but(cards=(card,), senders={id_of(card.text): sender}))

    def sent_by(self, sender: str) -> list[Card]:
        return [card for card in self.cards if self.senders.get(id_of(card.text)) == sender]

    def without(self, *gone: Card) -> Self:
        cards = tuple(card for card in self.cards if card not in gone)
        ids = {id_of(card.text) for card in cards}
        return self.but(cards=cards, senders={one: tag for one, tag in self.senders.items() if one in ids})

    def keepable(self, card_id: str) -> Card | None:
        return next((card for card in self.dealt if id_of(card.text) == card_id), None)

    def merged(self, restored: Self) -> Self:
        cards = tuple(dict.fromkeys((*self.cards, *restored.cards)))
        return self.but(cards=cards, senders=restored.senders | self.senders)


def deal_sent(
    cards: Sequence[Card], names: Sequence[str], language: Language, documents: DocumentStore, rng: Random
) -> Dealt | None:
    """Any of those `cards`, so that the order does not tell who wrote it."""
    sent = documents.load(SentCards)
    if not cards:
        return None
    card = rng.choice(cards)
    documents.save(sent.without(card).but(dealt=(*sent.dealt, card)[-KEEPABLE:]))
    return Dealt(id_of(card.text), with_name(card, names, language, rng), language, reshuffled=False)


def keep_sent(card: Card, language: Language, documents: DocumentStore) -> None:
    """From now on it is one of the household's written cards."""
    sent, changes = documents.load(SentCards), DeckChanges(documents, language)
    documents.save(changes.library.deck(WRITTEN_KEY).with_card(card), WRITTEN_KEY)
    changes.put_in_play(WRITTEN_KEY)
    documents.save(point_pile(documents).having_dealt(id_of(card.text)), PILE_KEY)
    documents.save(sent.but(dealt=tuple(other for other in sent.dealt if other != card)))
