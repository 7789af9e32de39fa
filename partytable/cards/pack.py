"""Cards are kept as lines of text, and become objects only when they are looked at.

60,000 objects take long to load, save and garbage-collect, and the window would stand still meanwhile.
"""

from collections.abc import Iterable
from typing import get_args

from pydantic import ConfigDict, Field

from partytable.cards.card import MAX_ANSWERS, MAX_CARD_LENGTH, POINT, Bonus, Card
from partytable.core.model import Frozen

_BONUSES: dict[str, Bonus] = {bonus: bonus for bonus in get_args(Bonus)}
_COUNTS = "|".join(str(count) for count in range(1, MAX_ANSWERS + 1))
_LINES = rf"^([^\t\n]*\t({_COUNTS})\t({'|'.join(_BONUSES)})?\t([0-9]{{1,2}}( [0-9]{{1,2}})*)?\n)*$"


def line_of(card: Card) -> str:
    return f"{card.text}\t{card.answers}\t{card.bonus or ''}\t{' '.join(map(str, card.slots))}"


def card_in(line: str) -> Card:
    text, answers, bonus, slots = line.split("\t")
    order = tuple(int(slot) for slot in slots.split())
    return Card(text=text[:MAX_CARD_LENGTH], answers=int(answers), bonus=_BONUSES.get(bonus), slots=order)


def text_in(line: str) -> str:
    return line.partition("\t")[0]


def unique(lines: Iterable[str]) -> list[str]:
    """Cards with the same text are one card. The first stands."""
    first: dict[str, str] = {}
    for line in lines:
        first.setdefault(text_in(line), line)
    return list(first.values())


class Stack(Frozen):
    """A pack's cards of one kind. A line is a card's text, and then its details after tabs."""

    model_config = ConfigDict(extra="forbid")

    name: str = ""  # Of the pack. Empty for the cards that are in none.
    kind: str
    lines: str = ""

    @property
    def listed(self) -> list[str]:
        return self.lines.split("\n")[:-1]

    @property
    def size(self) -> int:
        return self.lines.count("\n")


class Pack(Stack):
    """A pack's point cards."""

    kind: str = Field(default=POINT, exclude=True)
    lines: str = Field(default="", pattern=_LINES)

    @classmethod
    def of(cls, cards: Iterable[Card], name: str = "") -> "Pack":
        return cls.model_construct(name=name, lines="".join(f"{line_of(card)}\n" for card in cards))

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(map(card_in, self.listed))

    def has(self, text: str) -> bool:
        return self.lines.startswith(f"{text}\t") or f"\n{text}\t" in self.lines

    @property
    def has_bonuses(self) -> bool:
        return any(f"\t{bonus}\t" in self.lines for bonus in _BONUSES)


def stack_of(kind: str, lines: Iterable[str], name: str = "") -> Stack:
    made = Pack if kind == POINT else Stack
    return made.model_construct(name=name, kind=kind, lines="\n".join([*lines, ""]))
