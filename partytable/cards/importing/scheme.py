"""What the importer and the editor must know of a game's cards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from partytable.cards.importing.cleaning import Cleaner, without_markup
from partytable.cards.importing.headers import Layout
from partytable.cards.importing.table import Table

Line = Callable[..., str]  # from a card's text and its details; raises Unusable


class Shape(NamedTuple):
    """Of one kind of card."""

    line: Line
    details: tuple[str, ...] = ()  # the roles of the columns that it takes them from
    most: int | None = None  # cards in a file, with repeats


class Judged(NamedTuple):
    kinds: Sequence[str]  # one for each row; empty where there is no telling
    unsure: Collection[int] = ()  # rows


class Scheme(ABC):
    layout: Layout
    shapes: Mapping[str, Shape]  # by kind

    def written_out(self, data: Any) -> Any:
        """A JSON file's, with every card as a text."""
        return data

    @abstractmethod
    def guess(self, tables: Sequence[Table]) -> None:
        """Finds their headings and gives their columns roles."""

    @abstractmethod
    def judge(self, table: Table, column: int, texts: Sequence[int]) -> Judged:
        """The kinds of the cards in one of a table's columns of cards, which are `texts`."""

    def reader(self, kind: str, cells: Sequence[str]) -> Line:
        """As the kind's `line`, for a column that someone else wrote."""
        clean, line = Cleaner(cells), self.shapes[kind].line
        # Only a card's text is numbered: an answer such as "1. maj" is left as it is.
        return lambda text, *details: line(clean(text), *map(without_markup, details))

    def is_odd(self, kind: str, line: str) -> bool:
        """Whether a card's details do not fit its text."""
        return False
