"""The cards that a household has added."""

from collections.abc import Iterable
from typing import ClassVar, Self

from partytable.core.documents import Document
from partytable.games.varsta_spraket.card import Entry, Kind

MAX_OWN_CARDS = 5_000


class OwnCard(Entry):
    kind: Kind

    @property
    def identity(self) -> tuple[str, str]:
        return self.kind, self.text.casefold()

    def entry(self) -> Entry:
        return Entry(**self.model_dump(exclude={"kind"}))


class OwnCards(Document):
    """One for each language, which is its key."""

    STEM: ClassVar[str] = "spraket-cards"

    cards: tuple[OwnCard, ...] = ()

    def adding(self, cards: Iterable[OwnCard]) -> Self:
        """A card with the text of an old one takes its place, so that a file can be corrected."""
        return self.but(cards=tuple({card.identity: card for card in (*self.cards, *cards)}.values()))

    def replacing(self, old: OwnCard, new: OwnCard) -> Self:
        return self.but(cards=tuple(new if card == old else card for card in self.cards)).adding([new])

    def without(self, cards: Iterable[OwnCard]) -> Self:
        gone = {card.identity for card in cards}
        return self.but(cards=tuple(card for card in self.cards if card.identity not in gone))

    def merged(self, restored: Self) -> Self:
        return self.adding(restored.without(self.cards).cards)
