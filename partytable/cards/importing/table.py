"""A sheet while it is read: its headings, the rows that are no cards, and what each column holds."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import compress, count
from typing import Literal, TypeVar

from partytable.cards.importing.cleaning import is_chat_noise
from partytable.cards.lines import Fault
from partytable.files.sheet import Sheet
from partytable.files.text import whole_number

T = TypeVar("T")
Reason = Literal["unused", "comment", "heading", "layout"]  # why a cell is in no card

# A column's role is one of these, a kind of card, or a detail that a kind of card has.
TEXT = "text"  # cards, of whichever kind each row turns out to be
UNUSED: Reason = "unused"

_RULE = re.compile(r"[-–—=*~#|:+ ]*|_{3,}")
_COMMENT = re.compile(r"#+\s|//\s[^_?]*$|[=*~-]{2,} ?\w[^_?]{0,60}[=~-]{2}$")
_TOTALS = frozenset({"total", "totals", "totalt", "sum", "summa", "i alt"})
_SAMPLE = 300


def sample(cells: Sequence[T]) -> Sequence[T]:
    """From all along them."""
    return cells[:: len(cells) // _SAMPLE + 1]


class Table:
    """Rows are known by their index in the sheet."""

    def __init__(self, sheet: Sheet, file_name: str) -> None:
        self.sheet, self.columns, self.file_name = sheet, sheet.columns, file_name
        self.headings = list(sheet.fields) or [""] * len(self.columns)
        self.height = len(sheet.numbers)
        self.groups = sheet.groups or [""] * self.height  # for each row, the name of what holds it
        self.sections: dict[int, str] = {}  # in a plain list, the rows that part it, with their words
        self.doubted: set[int] = set()  # unused columns that may hold cards
        self.passed: dict[int, Reason] = {}
        self.roles: dict[int, str] = {}
        self.is_ours = False  # Partytable wrote it, so its cards are not cleaned again.

    @property
    def rows(self) -> list[int]:
        """Those that may be cards."""
        return [at for at in range(self.height) if at not in self.passed]

    def filled(self, row: int) -> list[str]:
        return [cell for cell in self.sheet.row(row) if cell]

    def filled_in(self, column: int, beside: Sequence[str] = ()) -> Iterator[str]:
        """A column's cells that may be in cards, or what stands `beside` them."""
        is_taken = list(self.columns[column])
        for row in self.passed:
            is_taken[row] = ""
        return compress(beside or is_taken, is_taken)

    def samples(self) -> dict[int, Sequence[str]]:
        return {at: sample(cells) for at in range(len(self.columns)) if (cells := [*self.filled_in(at)])}

    def with_roles(self, roles: Mapping[int, str]) -> "Table":
        table = copy(self)
        table.roles = self.roles | dict(roles)
        return table

    def texts(self, kinds: Container[str]) -> list[int]:
        """The columns of cards."""
        return sorted(at for at, role in self.roles.items() if role == TEXT or role in kinds)

    def headed_width(self) -> int:
        """Up to the last heading, in a text that has several. Otherwise 0."""
        headed = [at for at, heading in enumerate(self.headings, 1) if heading]
        return headed[-1] if self.sheet.unit == "line" and len(headed) > 1 else 0

    def faults(self) -> dict[int, Fault]:
        """The rows of a text that a stray separator or quotation mark has split wrongly."""
        width = self.headed_width()
        extra = self.columns[max([width - 1, *self.roles]) + 1 :] if width else ()
        split: dict[int, Fault] = {row: "extra_cells" for cells in extra for row in compress(count(), cells)}
        return split | {bisect_left(self.sheet.numbers, at): "open_quote" for at in self.sheet.open_quotes}

    def pass_over(self, rows: Iterable[int], reason: Reason) -> None:
        self.passed = dict.fromkeys(rows, reason) | self.passed

    def pass_over_remarks(self) -> None:
        """Comments, ruled lines and a last row of totals."""
        for at, first in enumerate(self.columns[0]):
            if not first[:1].isalpha() or " — " in first:
                cells = self.filled(at)
                if all(map(_RULE.fullmatch, cells)):
                    self.passed[at] = "layout"
                elif _COMMENT.match(cells[0]) or (len(cells) == 1 and is_chat_noise(cells[0])):
                    self.passed[at] = "comment"
        label, *sums = self.filled(last := self.height - 1)
        if label.lower().rstrip(":") in _TOTALS and any((whole_number(cell) or 0) > 1 for cell in sums):
            self.passed[last] = "layout"

    def detail(self, text: int, role: str, texts: Sequence[int]) -> Sequence[str]:
        """The cells that go with a column of cards. Where several stand side by side, each has its own."""
        end = next((at for at in texts if at > text), len(self.columns))
        between = range(0) if self.is_ours or self.sheet.fields else range(min([text, *texts]), text)
        found = [at for at, each in self.roles.items() if each == role and at not in between]
        nearest = min(found, key=lambda at: (not text < at < end, at), default=None)
        return [""] * self.height if nearest is None else self.columns[nearest]
