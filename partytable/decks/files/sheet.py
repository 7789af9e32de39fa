"""Rows of cells, numbered as the user sees them."""

from typing import Literal, NamedTuple

from partytable.decks.files.problems import BadRowCode, Place

# What a spreadsheet shows for a failed formula, as when a card starts with a dash.
ERROR_CELLS = frozenset(
    "#NAME? #NAMN? #NAVN? #VALUE! #VÄRDEFEL! #VÆRDI! #REF! #REFERENS! #REFERENCE! "  # noqa: SIM905
    "#N/A #SAKNAS! #I/T #DIV/0! #DIVISION/0! #NUM! #ERROR!".split()
)


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]
    damage: BadRowCode | None = None

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: tuple[Row, ...]  # None of them is empty.
    unit: Literal["line", "row"]  # Lines of text, or rows of a workbook.
    name: str = ""

    def place(self, row: Row) -> Place:
        return Place(self.unit, row.number, self.name)
