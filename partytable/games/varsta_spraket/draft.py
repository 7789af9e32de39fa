"""The turn in progress. It is saved as it changes, so that a restart finds the same die and tiles."""

from typing import Annotated

from pydantic import Field

from partytable.core.model import Frozen
from partytable.games.varsta_spraket.referee.draft import WordsDraft


class Draft(Frozen):
    die: Annotated[int, Field(ge=1, le=6)] | None = None
    rolls: int = 0
    square: str | None = None
    picks: tuple[int, ...] = ()  # seats, in the order they were named
    words: WordsDraft = Field(default_factory=WordsDraft)
