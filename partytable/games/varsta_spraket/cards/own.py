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

    def merged(self, restored: Self) -> Self:
        known = {card.identity for card in self.cards}
        return self.adding(card for card in restored.cards if card.identity not in known)
