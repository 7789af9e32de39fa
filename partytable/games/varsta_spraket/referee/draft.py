"""The tiles and words of the turn in progress."""

from pydantic import Field

from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.core.moves import Count
from partytable.games.varsta_spraket.moves import Grid
from partytable.play.scribe import SavedGlass
from partytable.words.bag import Bag


class Sheet(Frozen):
    """One round of Word Stress, or the final."""

    grid: Grid | None = None
    dealt_in: Language | None = None
    on_board: bool = False  # the grid is physical, typed or not
    racks: dict[int, str] = Field(default_factory=dict)  # typed ones
    lists: dict[int, tuple[str, ...]] = Field(default_factory=dict)
    counts: dict[int, Count] = Field(default_factory=dict)  # the final's words, where only a number is given
    glass: SavedGlass | None = None  # while the round is put aside


class WordsDraft(Frozen):
    sheet: Sheet = Field(default_factory=Sheet)
    # These outlast the turn. One for each language, so that a change of letters can be taken back.
    bags: dict[Language, Bag] = Field(default_factory=dict)
