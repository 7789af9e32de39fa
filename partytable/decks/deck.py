"""A deck and its packs. Every edit gives a new deck, so to undo one is to keep the old."""

from collections.abc import Collection, Iterable, Mapping
from typing import ClassVar, Self

from partytable.core.cupboard import Document
from partytable.core.languages import Language
from partytable.decks.card import Card
from partytable.decks.pack import Pack


def unique(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards with the same text are one card. The first stands."""
    first: dict[str, Card] = {}
    for card in cards:
        first.setdefault(card.text, card)
    return tuple(first.values())


class Deck(Document):
    """A card may be in several packs. It is still one card, and an edit reaches it everywhere."""

    STEM: ClassVar[str] = "deck"

    name: str = ""
    language: Language | None = None  # For the voice and for names, where it is known.
    packs: tuple[Pack, ...] = ()

    def cards(self, packs: Collection[str] | None = None) -> tuple[Card, ...]:
        """Those of the named packs, or all."""
        chosen = self.packs if packs is None else self.only(packs).packs
        return unique(card for pack in chosen for card in pack.cards)

    @property
    def has_bonuses(self) -> bool:
        return any(card.bonus for pack in self.packs for card in pack.cards)

    def only(self, packs: Collection[str]) -> Self:
        names = set(packs)
        return self.but(packs=tuple(pack for pack in self.packs if pack.name in names))

    def with_card(self, card: Card, pack: str = "") -> Self:
        """Adds a card, and the pack if it is new. A card with the same text gives way."""
        return self.replacing({card.text: card})._joined([Pack.of([card], pack)])

    def with_edit(self, old: Card, new: Card) -> Self:
        return self.replacing({old.text: new, new.text: new})

    def replacing(self, by_text: Mapping[str, Card]) -> Self:
        return self.but(
            packs=tuple(
                Pack.of(unique(by_text.get(card.text, card) for card in pack.cards), pack.name)
                if any(card.text in by_text for card in pack.cards)
                else pack
                for pack in self.packs
            )
        )

    def without_cards(self, cards: Iterable[Card]) -> Self:
        texts = {card.text for card in cards}
        return self.but(
            packs=tuple(
                Pack.of((card for card in pack.cards if card.text not in texts), pack.name)
                if any(card.text in texts for card in pack.cards)
                else pack
                for pack in self.packs
            )
        )

    def without_pack(self, name: str) -> Self:
        return self.but(packs=tuple(pack for pack in self.packs if pack.name != name))

    def with_pack_renamed(self, old: str, new: str) -> Self:
        """Taking another pack's name joins the two."""
        renamed = [pack.but(name=new) if pack.name == old else pack for pack in self.packs]
        return self.but(packs=())._joined(renamed)

    def merged(self, restored: Self) -> Self:
        ours = {card.text: card for card in self.cards()}
        named = self.but(name=self.name or restored.name, language=self.language or restored.language)
        return named._joined(restored.replacing(ours).packs)

    def _joined(self, more: Iterable[Pack]) -> Self:
        packs = {pack.name: pack for pack in self.packs}
        for pack in more:
            known = packs.get(pack.name)
            packs[pack.name] = Pack.of(unique(known.cards + pack.cards), pack.name) if known else pack
        return self.but(packs=tuple(packs.values()))
