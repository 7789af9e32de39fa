"""A point card, and how any way of writing one becomes ours."""

import re
from typing import Final, Literal

from pydantic import Field

from partytable.core.model import Frozen
from partytable.files.text import one_line

Bonus = Literal["swap", "pickpocket", "bankruptcy"]

# The kinds of card in a deck.
POINT: Final = "point"
ANSWER: Final = "answer"

BLANK = "_"
MAX_CARD_LENGTH = 1000
MAX_ANSWERS = 13  # A full hand.

BLANKS = re.compile(r"_(?:\\?[_＿])*|＿[_＿]*|\\(?:_(?:\\?_)*|BLANK(?:\{\})?)|\[\[ ?(?i:blank) ?\]\]")


class Card(Frozen):
    text: str = Field(max_length=MAX_CARD_LENGTH)  # Each blank is one BLANK.
    answers: int = Field(default=1, ge=1, le=MAX_ANSWERS)
    bonus: Bonus | None = None
    # Which answer, from 0, goes in each blank. Empty when they simply come in order.
    slots: tuple[int, ...] = ()


def card_text(text: str) -> str:
    return BLANKS.sub(BLANK, one_line(text))


def typed_card(text: str, bonus: Bonus | None = None) -> Card:
    """The card that a host typed, in a field that takes MAX_CARD_LENGTH characters."""
    text = card_text(text)[:MAX_CARD_LENGTH]
    return Card(text=text, answers=min(max(text.count(BLANK), 1), MAX_ANSWERS), bonus=bonus)
