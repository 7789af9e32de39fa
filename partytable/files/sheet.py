"""Cells in columns, with the rows numbered as the user sees them."""

from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from partytable.files.limits import MAX_CELLS, MAX_COLUMNS, MAX_LINES, MAX_ROWS
from partytable.files.problems import refuse_past

Unit = Literal["line", "row", "card"]  # Lines of text, rows of a table, or items in JSON.
Row = tuple[int, Sequence[str]]  # with its number


class Sheet(NamedTuple):
    columns: Sequence[Sequence[str]]  # All are as long as `numbers`.
    numbers: Sequence[int]
    unit: Unit
    name: str = ""
    fields: Sequence[str] = ()  # What JSON calls the columns, in place of a header.
    groups: Sequence[str] = ()  # For each row of JSON, the name of the object that holds its list.
    open_quotes: Collection[int] = ()  # The numbers of the lines where one is never closed.
    is_hidden: bool = False

    def row(self, at: int) -> list[str]:
        return [column[at] for column in self.columns]


def sheet_of(rows: Iterable[Row], unit: Unit) -> Sheet:
    """Without the empty rows. It is refused at the first limit, before the rest is read."""
    numbers, filled, count = [], [], 0
    for number, cells in rows:
        count += len(cells)
        refuse_past(count, MAX_CELLS, "too_many_cells")
        refuse_past(number, MAX_LINES, "too_many_rows")
        if any(texts := [cell.strip() for cell in cells[:MAX_COLUMNS]]):
            numbers.append(number)
            filled.append(texts)
            refuse_past(len(filled), MAX_ROWS, "too_many_rows")
    refuse_past(len(filled) * max(map(len, filled), default=0), MAX_CELLS, "too_many_cells")
    return Sheet(list(zip_longest(*filled, fillvalue="")), numbers, unit)
