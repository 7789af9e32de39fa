"""The turn in progress. It is saved as it changes, so that a restart finds the same die, card and tiles."""

from typing import Annotated

from pydantic import Field

from partytable.core.model import Frozen
from partytable.core.moves import Count
from partytable.games.varsta_spraket.cards.card import Card, Number
from partytable.games.varsta_spraket.referee.draft import WordsDraft
from partytable.play.scribe import SavedGlass


class Draft(Frozen):
    die: Annotated[int, Field(ge=1, le=6)] | None = None
    spun: str | None = None  # the square that the spinner chose
    rolls: int = 0
    square: str | None = None
    picks: tuple[int, ...] = ()  # seats, in the order they were named
    questions: Number | None = None  # on the Examen card
    card: Card | None = None
    card_glass: SavedGlass | None = None  # while its square has been left
    explained: Count = 0  # how many of the Duel's words
    revealed: bool = False  # the card's secret or answer is due
    words: WordsDraft = Field(default_factory=WordsDraft)
