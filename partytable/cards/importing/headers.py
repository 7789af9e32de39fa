"""Finding a sheet's titles and headings."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from partytable.cards.importing.table import TEXT, UNUSED, Table
from partytable.files.text import is_stamp, keyword, words_of

HEAD = 40  # The header is among this many first rows.
_MOST_TITLES = 2  # unless a header below them shows that there are more
_LONGEST_LABEL = 30
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_REMARK = re.compile(r"\(.*?\)|\[.*?\]")


def heading_words(cell: str) -> list[str]:
    """Without what is said in brackets."""
    return words_of(_HUMP.sub(" ", _REMARK.sub("", cell[:300]) or cell[:300]).replace("#", " number "))


class Layout:
    """What a game's spreadsheets hold.

    `roles` has the headings of each, with commas between and the surest first.
    `is_content` tells a cell that belongs to a card, so that its row is no header.
    `is_detail` tells a short value, such as a bonus's name, that would not be part of a sentence.
    """

    def __init__(
        self, roles: Mapping[str, str], is_content: Callable[[str], bool], is_detail: Callable[[str], bool]
    ) -> None:
        self.is_content, self.is_detail = is_content, is_detail
        named = ((role, heading) for role, headings in roles.items() for heading in headings.split(", "))
        self._headings = {keyword(heading): (rank, role) for rank, (role, heading) in enumerate(named)}

    def exactly(self, cell: str) -> str | None:
        """The role that a cell is the very heading of."""
        found = "__" not in _REMARK.sub("", cell[:300]) and self._headings.get("".join(heading_words(cell)))
        return found[1] if found else None

    def ranked(self, cell: str) -> tuple[int, str]:
        """A rank that is lower the surer the heading is, and its role, if it has one."""
        words = heading_words(cell)
        if exact := self._headings.get("".join(words)):
            return exact
        # The last word says most: "Card type" is a type.
        known = [self._headings[word] for word in words if word in self._headings]
        if known and len(words) <= 4 and not cell.endswith((".", "!")):
            return known[-1][0] + len(self._headings), known[-1][1]
        return 2 * len(self._headings), ""

    def role(self, cell: str) -> str:
        return self.ranked(cell)[1]

    def is_label(self, cell: str) -> bool:
        return cell[-1:] != "." and bool(self.exactly(cell) or self.is_detail(cell))


def take_headings(table: Table, layout: Layout) -> None:
    """Passes over remarks, titles, the header and its repeats, which come of joining files."""
    table.pass_over_remarks()
    rows, is_top = table.rows[:HEAD], True
    for place, at in enumerate(rows):
        below = [table.sheet.row(row) for row in rows[place + 1 :]]
        if _is_header(table.sheet.row(at), below, layout, is_top=is_top and place <= _MOST_TITLES):
            table.pass_over(rows[:place], "heading")
            _take(table, at, layout)
            if below and _is_subheader(below[0], below[1:], layout):
                _take(table, rows[place + 1], layout)
            return
        is_top &= len(table.filled(at)) == 1 or not any(map(layout.is_content, table.filled(at)))
        is_top &= "_" not in table.filled(at)[0]
    _pass_over_titles(table, rows, layout)


def _take(table: Table, at: int, layout: Layout) -> None:
    """A second row of headings says more of each column, unless its words are unknown."""
    cells = table.sheet.row(at)
    table.headings = [
        f"{upper} {lower}".strip() if layout.role(lower) or not layout.role(upper) else upper
        for upper, lower in zip(table.headings, cells, strict=True)
    ]
    alike = (row for row, first in enumerate(table.columns[0]) if first == cells[0])
    table.pass_over([row for row in alike if table.sheet.row(row) == cells], "heading")


def _is_header(cells: list[str], below: list[list[str]], layout: Layout, *, is_top: bool) -> bool:
    # A word that comes again further down, such as "black", is a value.
    others = [row for row in below if row != cells]
    labels = [cell for at, cell in enumerate(cells) if cell and all(row[at] != cell for row in others)]
    exact = [role for cell in labels if (role := layout.exactly(cell))]
    filled = [cell for cell in cells if cell]
    odd = (cell for cell in filled if cell.isdigit() or cell[-1] in ".!" or layout.is_content(cell))
    is_plain = all(map(layout.exactly, odd))
    if is_plain and len(exact) > 1:
        return True
    if not is_top or len(filled) == 1:
        return is_top and exact == [TEXT]
    # A form asks who wrote and when, and its other headings may be questions that look like cards.
    if UNUSED in exact or _heads_figures(cells, below, layout, is_stamp):
        return True
    is_known = TEXT in exact or (bool(exact) and sum(map(bool, map(layout.role, labels))) * 2 > len(filled))
    are_names = all(map(_is_name, filled)) and not any(map(layout.is_detail, filled))
    is_above_cards = bool(below) and any("_" in cell or "?" in cell for row in below[:3] for cell in row)
    is_below_header = bool(below) and sum(map(bool, map(layout.exactly, below[0]))) > 1
    return is_plain and (
        is_known or (are_names and is_above_cards and not is_below_header and labels == filled)
    )


def _is_subheader(cells: list[str], below: list[list[str]], layout: Layout) -> bool:
    filled = [cell for cell in cells if cell]
    if len(cells) < 2 or any(
        layout.is_content(cell) or (layout.is_detail(cell) and not layout.exactly(cell)) for cell in filled
    ):
        return False
    is_known = all(map(layout.role, filled)) and any(map(layout.exactly, filled))
    return is_known or (all(map(_is_name, filled)) and _heads_figures(cells, below, layout, str.isdigit))


def _is_name(cell: str) -> bool:
    return len(cell) <= _LONGEST_LABEL and cell[0].isalpha() and cell[-1] not in ".!?"


def _heads_figures(
    cells: list[str], below: Sequence[list[str]], layout: Layout, is_figure: Callable[[str], bool]
) -> bool:
    """Whether a word stands above a column of dates or numbers."""
    words = (at for at, cell in enumerate(cells) if cell[:1].isalpha() and not is_figure(cell))
    columns = ([row[at] for row in below if row[at]] for at in words if not layout.is_detail(cells[at]))
    return any(column and all(map(is_figure, column)) for column in columns)


def _pass_over_titles(table: Table, rows: list[int], layout: Layout) -> None:
    """In a sheet with no header: lone cells at the top that are set off, or that speak of cards."""
    numbers = [table.sheet.numbers[at] for at in rows]
    gaps = [below > above + 1 for above, below in pairwise(numbers)]
    for place, at in enumerate(rows[: min(_MOST_TITLES, len(gaps))]):
        first, *others = table.filled(at)
        if others or layout.is_content(first) or first.endswith((".", "?")):
            return
        # Where every row is set off, the first is nothing special.
        if (gaps[place] and not all(gaps[place:])) or layout.role(first) == TEXT:
            table.pass_over(rows[: place + 1], "heading")
