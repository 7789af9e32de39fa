"""A sheet while it is read: its header, the rows that may be cards, and what became of every cell."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from partytable.cards.files.cleaning import is_chat_noise
from partytable.cards.files.headers import HEAD, Layout
from partytable.cards.files.limits import MAX_COLUMNS
from partytable.cards.files.problems import Place, Reason
from partytable.cards.files.sheet import Row, Sheet
from partytable.cards.files.text import is_stamp, whole_number

UNUSED = "unused"  # The role of a column that no card takes anything from.

Roles = Mapping[tuple[int, int], str]  # What the user says that a column is, by its sheet and its index.

_RULE = re.compile(r"[-–—=*~#|:+ ]+")
_COMMENT = re.compile(r"#+\s|//\s[^_?]*$|[=*~-]{2,} ?\w[^_?]{0,60}[=~-]{2}$")
_TOTALS = frozenset({"total", "totals", "totalt", "sum", "summa", "i alt"})
MOST_TITLES = 2  # Unless a full header below them shows that there are more.
_SAMPLE = 500


class Column(NamedTuple):
    sheet: int
    at: int
    sheet_name: str
    heading: str
    example: str
    role: str


class PassedCell(NamedTuple):
    place: Place
    column: int
    text: str


class Passed:
    """The filled cells that are in no card, by reason."""

    def __init__(self, tables: Iterable["Table"] = ()) -> None:
        # Plain tuples of plain values, which the garbage collector need not walk while the window waits.
        self._cells: dict[Reason, list[tuple[int, int, int, str]]] = {each: [] for each in get_args(Reason)}
        self._sheets: list[Sheet] = []
        for index, table in enumerate(tables):
            self._sheets.append(table.sheet._replace(rows=()))
            for reason, number, column, text in table.passed():
                self._cells[reason].append((index, number, column, text))

    @property
    def counts(self) -> dict[Reason, int]:
        return {reason: len(cells) for reason, cells in self._cells.items() if cells}

    def cell(self, reason: Reason, index: int) -> PassedCell:
        at, number, column, text = self._cells[reason][index]
        return PassedCell(Place(self._sheets[at].unit, number, self._sheets[at].name), column, text)


class Table:
    """A cell that nothing has marked counts as passed over, so that none can vanish."""

    def __init__(self, sheet: Sheet, index: int) -> None:
        self.sheet, self.index = sheet, index
        self.headings: tuple[str, ...] = sheet.fields
        self.rows: Sequence[Row] = sheet.rows
        self.roles: dict[int, str] = {}
        self._fates: dict[tuple[int, int], Reason | Literal["card"]] = {}

    def heading(self, column: int) -> str:
        return self.headings[column] if column < len(self.headings) else ""

    def values(self, column: int) -> list[str]:
        return [cell for row in self.rows if (cell := row.cell(column))]

    @cached_property
    def samples(self) -> dict[int, list[str]]:
        """Cells from all along each column that has any."""
        found: dict[int, list[str]] = {}
        for row in self.rows:
            for column, cell in enumerate(row.cells[:MAX_COLUMNS]):
                if cell:
                    found.setdefault(column, []).append(cell)
        return {column: found[column][:: len(found[column]) // _SAMPLE + 1] for column in sorted(found)}

    def mark(self, row: Row, columns: Iterable[int], fate: Reason | Literal["card"]) -> None:
        for column in columns:
            if self._fates.get((row.number, column)) != "card":
                self._fates[row.number, column] = fate

    def pass_over(self, rows: Iterable[Row], reason: Reason) -> None:
        numbers = set()
        for row in rows:
            self.mark(row, range(len(row.cells)), reason)
            numbers.add(row.number)
        if numbers:
            self.rows = [row for row in self.rows if row.number not in numbers]
            vars(self).pop("samples", None)  # They were taken from the old rows.

    def pass_over_remarks(self) -> None:
        """Comments, ruled lines and a last row of totals. JSON has none of them."""
        if self.sheet.fields:
            return
        self.pass_over([row for row in self.rows if all(map(_RULE.fullmatch, _filled(row)))], "layout")
        self.pass_over([row for row in self.rows if _is_comment(_filled(row))], "comment")
        label, *sums = _filled(self.rows[-1]) if self.rows else [""]
        if label.lower().rstrip(":") in _TOTALS and any((whole_number(cell) or 0) > 1 for cell in sums):
            self.pass_over(self.rows[-1:], "layout")

    def take_header(self, at: int) -> None:
        """With the titles above it, and its repeats, which come of joining files."""
        self.headings = self.rows[at].cells
        repeats = (row for row in self.rows[at:] if row.cells == self.headings)
        self.pass_over([*self.rows[:at], *repeats], "heading")

    def pass_over_titles(self, layout: Layout) -> None:
        """In a sheet with no header: lone cells at the top, set off by an empty row."""
        rows, count = self.rows, 0
        for at, (row, below) in enumerate(pairwise(rows[: MOST_TITLES + 1]), 1):
            first, *others = _filled(row)
            if others or layout.is_content(first):
                break
            if below.number > row.number + 1:
                count = at
        # Where every row is set off, the first is nothing special.
        if not all(below.number > row.number + 1 for row, below in pairwise(rows[count : count + HEAD])):
            self.pass_over(rows[:count], "heading")

    def starts_with_labels(self, layout: Layout) -> bool:
        """Whether the first row has a word above a column of dates or numbers, as a form's export does."""
        if len(self.rows) < 2:
            return False
        for column, label in enumerate(self.rows[0].cells[:MAX_COLUMNS]):
            below = [row.cell(column) for row in self.rows[1:HEAD]]
            if label[:1].isalpha() and not (is_stamp(label) or layout.is_detail(label)):
                is_counted = len(below) > 1 and below == [str(number + 1) for number in range(len(below))]
                if is_counted or all(map(is_stamp, below)):
                    return True
        return False

    def assign(self, guessed: Mapping[int, str], said: Roles) -> list[Column]:
        """Gives each column its role. The user's word goes before the guess."""
        columns = []
        for at, cells in self.samples.items():
            role = self.roles[at] = said.get((self.index, at), guessed.get(at, UNUSED))
            columns.append(Column(self.index, at, self.sheet.name, self.heading(at), cells[0], role))
        return columns

    def passed(self) -> Iterator[tuple[Reason, int, int, str]]:
        for row in self.sheet.rows:
            for column, cell in enumerate(row.cells):
                if not cell:
                    continue
                fate = self._fates.get((row.number, column))
                if fate is None:
                    fate = "answer_card" if self.roles.get(column) == "white" else "unused"
                if fate != "card":
                    yield fate, row.number, column, cell


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _is_comment(cells: list[str]) -> bool:
    return bool(_COMMENT.match(cells[0])) or (len(cells) == 1 and is_chat_noise(cells[0]))
