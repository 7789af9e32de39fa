"""Finding a sheet's header, and which column holds what."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from partytable.cards.files.limits import MAX_COLUMNS
from partytable.cards.files.sheet import Row
from partytable.cards.files.text import keyword, whole_number, words_of

HEAD = 40  # The header is among this many first rows.
_LONGEST_HEADING = 60
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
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
        words = words_of(_HUMP.sub(" ", _REMARK.sub("", cell)).replace("#", " number "))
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
        return len(cell) <= _LONGEST_HEADING and "__" not in cell and keyword(cell) in self._headings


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
