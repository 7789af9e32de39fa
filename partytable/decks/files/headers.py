"""Finding a sheet's header, and which column holds what."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from partytable.decks.files.limits import MAX_COLUMNS
from partytable.decks.files.sheet import Row
from partytable.decks.files.text import keyword, whole_number, words_of

HEAD = 40  # The header is among this many first rows.
_LONGEST_HEADING = 60
_TOTALS = frozenset({"total", "totals", "totalt", "sum", "summa", "i alt"})
_REMARK = re.compile(r"\(.*?\)|\[.*?\]")


class Layout:
    """What a kind of spreadsheet holds.

    `columns` has each column's headings, the surest first. Its first column is the main one.
    `is_content` tells a cell that belongs to a card, so that its row is no header.
    `is_detail` tells a short value, such as a bonus's name, that would not be part of a sentence.
    """

    def __init__(
        self,
        columns: Mapping[str, Sequence[str]],
        is_content: Callable[[str], bool],
        is_detail: Callable[[str], bool] = lambda cell: False,
    ) -> None:
        self.main = next(iter(columns))
        self.is_content = is_content
        self.is_detail = is_detail
        self._headings = {
            keyword(heading): (name, rank)
            for name, headings in columns.items()
            for rank, heading in enumerate(headings)
        }

    def column_of(self, cell: str) -> tuple[str, int] | None:
        """The column that a heading names, and a rank that is lower the surer that is."""
        if len(cell) > _LONGEST_HEADING:
            return None
        words = words_of(_REMARK.sub("", cell).replace("#", " number "))
        if exact := self._headings.get("".join(words)):
            return exact
        if len(words) <= 4:
            # The last word says most: "Card type" is a type.
            for word in reversed(words):
                if found := self._headings.get(word):
                    return found[0], found[1] + len(self._headings)
        return None

    def is_heading(self, cell: str) -> bool:
        """Word for word."""
        return keyword(cell) in self._headings


class Header(NamedTuple):
    at: int  # Its index among the rows.
    columns: dict[str, list[int]]  # By name, the surest first.


def find_header(rows: Sequence[Row], layout: Layout) -> Header | None:
    """The row that names the most columns. What stands above it is a title. It may lack the main column."""
    best, best_score = None, (0, 0, 0)
    after_content = False
    for at, row in enumerate(rows[:HEAD]):
        filled = [(index, cell) for index, cell in enumerate(row.cells[:MAX_COLUMNS]) if cell]
        if any(layout.is_content(cell) for _, cell in filled):
            after_content = True
            continue
        named = sorted(
            (found[1], index, found[0]) for index, cell in filled if (found := layout.column_of(cell))
        )
        columns: dict[str, list[int]] = {}
        for _, index, name in named:
            columns.setdefault(name, []).append(index)
        exact = sum(layout.is_heading(cell) for _, cell in filled)
        # Below a card or beside a number, one familiar word is more likely a card than a header.
        is_doubtful = after_content or any(whole_number(cell) is not None for _, cell in filled)
        if min(exact, len(columns)) < 2 and (is_doubtful or layout.main not in columns):
            continue
        if (score := (len(columns), exact, len(filled))) > best_score:
            best, best_score = Header(at, columns), score
    return best


def rows_below(rows: Sequence[Row], header: Header) -> list[Row]:
    """Without a last row of totals, and without the header's repeats, which come of joining files."""
    heading = rows[header.at].cells
    return without_totals([row for row in rows[header.at + 1 :] if row.cells != heading])


def without_totals(rows: Sequence[Row]) -> list[Row]:
    label, *sums = filter(None, rows[-1].cells) if rows else [""]
    is_total = label.lower().rstrip(":") in _TOTALS and any((whole_number(cell) or 0) > 1 for cell in sums)
    return list(rows[:-1] if is_total else rows)


def title_rows(rows: Sequence[Row], layout: Layout) -> int:
    """How many rows are a title, in a sheet with no header: lone cells set off by an empty row or a #."""
    count = 0
    for row, below in pairwise(rows[:HEAD]):
        first, *others = filter(None, row.cells)
        if others or layout.is_content(first):
            break
        if below.number > row.number + 1 or first.startswith("# "):
            count = rows.index(below)
    # Where every row is set off, the first is nothing special.
    is_airy = all(below.number > row.number + 1 for row, below in pairwise(rows[count : count + HEAD]))
    return 0 if is_airy else count
