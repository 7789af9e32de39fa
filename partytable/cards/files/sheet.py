"""Rows of cells, numbered as the user sees them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from partytable.cards.files.limits import MAX_CELLS, MAX_LINES, MAX_ROWS
from partytable.cards.files.problems import BadRowCode, FileRefused, Place

# What a spreadsheet shows for a failed formula, as when a card starts with a dash.
ERROR_CELLS = frozenset(
    "#NAME? #NAMN? #NAVN? #VALUE! #VÄRDEFEL! #VÆRDI! #REF! #REFERENS! #REFERENCE! "  # noqa: SIM905
    "#N/A #SAKNAS! #I/T #DIV/0! #DIVISION/0! #NUM! #ERROR!".split()
)


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]
    damage: BadRowCode | None = None
    within: str = ""  # The name of the JSON object that holds its list.

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: tuple[Row, ...]  # None of them is empty.
    unit: Literal["line", "row", "card"]  # Lines of text, rows of a table, or items in JSON.
    name: str = ""
    fields: tuple[str, ...] = ()  # What JSON calls the columns, in place of a header.
    is_hidden: bool = False

    def place(self, row: Row) -> Place:
        return Place(self.unit, row.number, self.name)


class Tally:
    """Counts what a file unfolds to while it is read, and refuses it at the first limit."""

    def __init__(self) -> None:
        self._lines = self._rows = self._cells = 0

    def add(self, cells: int, is_filled: bool, times: int = 1) -> None:
        self._lines += times
        self._rows += times * is_filled
        self._cells += times * cells
        if self._lines > MAX_LINES or self._rows > MAX_ROWS:
            raise FileRefused("too_many_rows")
        if self._cells > MAX_CELLS:
            raise FileRefused("too_many_cells")

    def rows(self, lines: Iterable[tuple[str, ...]]) -> tuple[Row, ...]:
        rows = []
        for number, cells in enumerate(lines, 1):
            self.add(len(cells), any(cells))
            if any(cells):
                rows.append(Row(number, cells))
        return tuple(rows)
