"""What an import found: the cards, what was left out, and what is unsure."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from partytable.cards.deck import Deck
from partytable.cards.lines import Unusable
from partytable.files.sheet import Unit

Cell = tuple[str, str]  # What a cell was taken for, and its text. All such cells are moved together.
NoteCode = Literal["encoding", "maybe_cards", "odd_details", "repeat_differs"]


class Said(NamedTuple):
    """What the user has put right."""

    roles: Mapping[tuple[int, int], str] = {}  # by sheet and column
    moves: Mapping[Cell, str] = {}  # to a kind, or to UNUSED


class Place(NamedTuple):
    unit: Unit
    number: int  # From 1, as the user's editor or spreadsheet counts.
    sheet: str = ""


class Note(NamedTuple):
    code: NoteCode
    value: str
    place: Place | None = None


class LeftOut(NamedTuple):
    cell: Cell
    why: str | Unusable  # a Reason, or why it makes no card
    place: Place


class Column(NamedTuple):
    sheet: int
    at: int
    sheet_name: str
    heading: str
    example: str
    role: str


class Imported(NamedTuple):
    deck: Deck
    left_out: Sequence[LeftOut]
    counts: Mapping[str, int]  # of cells, by their kind or their Reason
    notes: Sequence[Note]
    unsure: Mapping[str, Collection[str]]  # the texts of each kind that may be of another
    columns: Sequence[Column]
    made: Mapping[str, Mapping[Cell, str]]  # by kind: the text of the card that each cell became

    @property
    def bad_rows(self) -> list[LeftOut]:
        return [each for each in self.left_out if isinstance(each.why, Unusable)]

    def cells_of(self, kind: str, texts: Collection[str]) -> list[Cell]:
        """Those that some cards were made of."""
        return [cell for cell, text in self.made[kind].items() if text in texts]
