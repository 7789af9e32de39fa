"""A deck and its packs. Every edit gives a new deck, so to undo one is to keep the old."""

from collections.abc import Collection, Iterable, Mapping
from typing import ClassVar, Self

from partytable.cards.card import POINT, Card
from partytable.cards.pack import Pack, Stack, card_in, line_of, stack_of, text_in, unique
from partytable.core.documents import Document
from partytable.core.languages import Language

MAX_NAME_LENGTH = 120


class Deck(Document):
    """A card may be in several packs. It is still one card, and an edit reaches it everywhere."""

    STEM: ClassVar[str] = "deck"
    VERSION: ClassVar[int] = 2  # which added `others`

    name: str = ""
    language: Language | None = None  # For the voice and for names, where it is known.
    packs: tuple[Pack, ...] = ()  # the point cards
    others: tuple[Stack, ...] = ()  # the cards of any other kind

    @property
    def stacks(self) -> tuple[Stack, ...]:
        return *self.packs, *self.others

    @property
    def pack_names(self) -> list[str]:
        return list(dict.fromkeys(stack.name for stack in self.stacks))

    @property
    def has_bonuses(self) -> bool:
        return any(pack.has_bonuses for pack in self.packs)

    def lines(self, kind: str) -> list[str]:
        return unique(line for stack in self.stacks if stack.kind == kind for line in stack.listed)

    def cards(self) -> tuple[Card, ...]:
        """The point cards. Slow for a large deck, where `lines` serves."""
        return tuple(map(card_in, self.lines(POINT)))

    def holding(self, stacks: Iterable[Stack]) -> Self:
        stacks = list(stacks)
        packs = tuple(stack for stack in stacks if stack.kind == POINT)
        return self.but(packs=packs, others=tuple(stack for stack in stacks if stack.kind != POINT))

    def only(self, packs: Collection[str]) -> Self:
        names = set(packs)
        return self.holding(stack for stack in self.stacks if stack.name in names)

    def without_pack(self, name: str) -> Self:
        return self.holding(stack for stack in self.stacks if stack.name != name)

    def with_card(self, card: Card, pack: str = "") -> Self:
        return self.with_lines(POINT, [line_of(card)], pack)

    def with_lines(self, kind: str, lines: Collection[str], pack: str = "") -> Self:
        """Adds cards, and the pack if it is new. A card with the same text gives way."""
        by_text = {text_in(line): line for line in lines}
        return self.replacing(kind, by_text)._joined([stack_of(kind, lines, pack)])

    def without(self, kind: str, texts: Iterable[str]) -> Self:
        return self.replacing(kind, dict.fromkeys(texts, ""))

    def replacing(self, kind: str, by_text: Mapping[str, str]) -> Self:
        """A pack that stays the same is shared with the old deck, so that an undo costs little memory."""

        def changed(old: Stack) -> Stack:
            lines = filter(None, (by_text.get(text_in(line), line) for line in old.listed))
            return old if old.lines == (new := stack_of(kind, unique(lines), old.name)).lines else new

        return self.holding(changed(stack) if stack.kind == kind else stack for stack in self.stacks)

    def merged(self, restored: Self) -> Self:
        for kind in {stack.kind for stack in self.stacks}:
            restored = restored.replacing(kind, {text_in(line): line for line in self.lines(kind)})
        named = self.but(name=self.name or restored.name, language=self.language or restored.language)
        return named._joined(restored.stacks)

    def _joined(self, more: Iterable[Stack]) -> Self:
        stacks = {(stack.name, stack.kind): stack for stack in self.stacks}
        for new in more:
            known = stacks.get((new.name, new.kind), new)
            stacks[new.name, new.kind] = stack_of(new.kind, unique(known.listed + new.listed), new.name)
        return self.holding(stacks.values())
