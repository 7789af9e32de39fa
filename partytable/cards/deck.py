"""A deck and its packs. Every edit gives a new deck, so to undo one is to keep the old."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import ClassVar, Self

from partytable.cards.card import Card
from partytable.cards.pack import Cards, Pack, line_of, text_in
from partytable.core.documents import Document
from partytable.core.languages import Language


class Deck(Document):
    """A card may be in several packs. It is still one card, and an edit reaches it everywhere."""

    STEM: ClassVar[str] = "deck"

    name: str = ""
    language: Language | None = None  # For the voice and for names, where it is known.
    packs: tuple[Pack, ...] = ()

    def cards(self, packs: Collection[str] | None = None) -> Cards:
        """Those of the named packs, or all."""
        chosen = self.packs if packs is None else self.only(packs).packs
        return Cards.unique(line for pack in chosen for line in pack.cards.lines)

    @property
    def has_bonuses(self) -> bool:
        return any(pack.has_bonuses for pack in self.packs)

    def only(self, packs: Collection[str]) -> Self:
        names = set(packs)
        return self.but(packs=tuple(pack for pack in self.packs if pack.name in names))

    def with_card(self, card: Card, pack: str = "") -> Self:
        """Adds a card, and the pack if it is new. A card with the same text gives way."""
        return self.replacing({card.text: card})._joined([Pack.of([card], pack)])

    def with_edit(self, old: Card, new: Card) -> Self:
        return self.replacing({old.text: new, new.text: new})

    def replacing(self, by_text: Mapping[str, Card]) -> Self:
        lines = {text: line_of(card) for text, card in by_text.items()}
        return self._with_lines(lambda old: (lines.get(text_in(line), line) for line in old))

    def without_cards(self, cards: Iterable[Card]) -> Self:
        texts = set(cards.texts() if isinstance(cards, Cards) else (card.text for card in cards))
        return self._with_lines(lambda old: (line for line in old if text_in(line) not in texts))

    def _with_lines(self, change: Callable[[list[str]], Iterable[str]]) -> Self:
        """A pack that stays the same is shared with the old deck, so that an undo costs little memory."""
        changed = ((old, Pack.of(Cards.unique(change(old.cards.lines)), old.name)) for old in self.packs)
        return self.but(packs=tuple(old if old == new else new for old, new in changed))

    def without_pack(self, name: str) -> Self:
        return self.but(packs=tuple(pack for pack in self.packs if pack.name != name))

    def merged(self, restored: Self) -> Self:
        ours = {card.text: card for card in self.cards()}
        named = self.but(name=self.name or restored.name, language=self.language or restored.language)
        return named._joined(restored.replacing(ours).packs)

    def _joined(self, more: Iterable[Pack]) -> Self:
        packs = {pack.name: pack for pack in self.packs}
        for pack in more:
            known = packs.get(pack.name, pack)
            packs[pack.name] = Pack.of(Cards.unique(known.cards.lines + pack.cards.lines), pack.name)
        return self.but(packs=tuple(packs.values()))
