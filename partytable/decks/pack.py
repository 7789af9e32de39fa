"""A pack keeps its cards as one string, which is loaded and saved many times faster than 60,000 objects."""

from collections.abc import Iterable
from functools import cached_property
from typing import get_args

from pydantic import ConfigDict, Field

from partytable.core.model import Frozen
from partytable.decks.card import MAX_ANSWERS, MAX_CARD_LENGTH, Bonus, Card

_BONUSES: dict[str, Bonus] = {bonus: bonus for bonus in get_args(Bonus)}
_COUNTS = "|".join(str(count) for count in range(1, MAX_ANSWERS + 1))
_LINES = rf"^([^\t\n]*\t({_COUNTS})\t({'|'.join(_BONUSES)})?\t([0-9]{{1,2}} ?)*\n)*$"


def _line(card: Card) -> str:
    return f"{card.text}\t{card.answers}\t{card.bonus or ''}\t{' '.join(map(str, card.slots))}\n"


def _card(line: str) -> Card:
    text, answers, bonus, slots = line.split("\t")
    order = tuple(int(slot) for slot in slots.split())
    return Card(text=text[:MAX_CARD_LENGTH], answers=int(answers), bonus=_BONUSES.get(bonus), slots=order)


class Pack(Frozen):
    model_config = ConfigDict(extra="forbid")

    name: str = ""  # Empty for the cards that are in no named pack.
    lines: str = Field(default="", pattern=_LINES)

    @classmethod
    def of(cls, cards: Iterable[Card], name: str = "") -> "Pack":
        cards = tuple(cards)
        pack = cls.model_construct(name=name, lines="".join([_line(card) for card in cards]))
        pack.__dict__["cards"] = cards
        return pack

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple([_card(line) for line in self.lines.split("\n")[:-1]])

    @cached_property
    def size(self) -> int:
        return self.lines.count("\n")
