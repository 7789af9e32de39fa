"""A card as it is dealt, and the lines that cards are made of."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from partytable.core.languages import Language
from partytable.core.model import Frozen

Kind = Literal["dialect", "occupation", "duel", "examen", "word_creator"]
KINDS: tuple[Kind, ...] = get_args(Kind)

DUEL_LEVELS = 5
# What the TV can show in full.
MAX_TEXT = 160
MAX_ANSWER = 100
MAX_NAME = 30  # of a word, a heading, a dialect or an occupation

Number = Annotated[int, Field(ge=1, le=6)]
Name = Annotated[str, Field(max_length=MAX_NAME)]


class Entry(Frozen):
    """One line of a card."""

    text: Annotated[str, Field(min_length=1, max_length=MAX_TEXT)]  # a sentence, a question or a word
    # A dialect (none if it is optional), an occupation, a definition or a question's answer.
    answer: Annotated[str, Field(max_length=MAX_ANSWER)] = ""
    heading: Name = ""
    number: Number | None = None  # a Duel word's level. Without one, it can come at any.


class Card(Frozen):
    """What a turn has drawn: one line, or the Duel's words so far."""

    kind: Kind
    language: Language
    entries: Annotated[tuple[Entry, ...], Field(min_length=1)]
    number: Number | None = None  # the one that was said, in an earlier release
    choices: tuple[Name, ...] = ()  # to guess from
