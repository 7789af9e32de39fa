"""The tiles and words of a round, and what the Police is doing with them."""

from typing import Annotated

from pydantic import Field

from partytable.core.hourglass import SavedHourglass
from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.core.moves import Count

GridText = Annotated[str, Field(pattern="^(.{16}|.{25})$")]


class Decision(Frozen):
    seat: int | None
    word: str
    before: bool | None  # what the household had ruled


class Bookmark(Frozen):
    """Among all of a grid's words: those that start on a tile, or else those of a length."""

    tile: Count | None = None
    length: Count = 0  # 0 for the longest
    at: Count = 0


class WordRound(Frozen):
    grid: GridText | None = None
    dealt_in: Language | None = None
    deals: int = 0  # how often the tiles have been changed
    on_board: bool = False  # the grid is physical, typed or not
    racks: dict[int, str] = Field(default_factory=dict)  # typed ones
    lists: dict[int, tuple[str, ...]] = Field(default_factory=dict)
    counts: dict[int, Count] = Field(default_factory=dict)  # where only a number is given
    # For each seat whose list came by phone, the unlisted words that it brings before the Police
    appealed: dict[int, tuple[str, ...]] = Field(default_factory=dict)
    ready: tuple[int, ...] = ()  # the seats whose phones have no more to appeal, or to hand in
    glass: SavedHourglass | None = None  # while the round is put aside
    replaced: "WordRound | None" = None  # one slip of a key must cost neither tiles, words nor time

    checked: tuple[str, ...] = ()  # disputed words, which nobody has missed
    passed: tuple[str, ...] = ()  # unlisted words that the Police has seen, and left undecided
    lists_are_in: bool = False
    decisions: tuple[Decision, ...] = ()  # that can be taken back

    # The Police's screens, from the one in front
    appeals: tuple[tuple[int, str], ...] = ()  # unlisted words, each with a seat that has it
    missed: int | None = None  # which of the missed words is on show
    browsing: Bookmark | None = None
    review: int | None = None  # the seat whose rack is on show
