"""The cells of each card, once the columns have their roles."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from partytable.cards.bonuses import bonus_named
from partytable.cards.files.cleaning import Cleaner
from partytable.cards.files.limits import MAX_LINES
from partytable.cards.files.problems import BadRow, FileRefused
from partytable.cards.files.sheet import Row
from partytable.cards.files.table import UNUSED, Table
from partytable.cards.formats.blanks import as_seen
from partytable.cards.formats.chooser import is_ours, named, names_answer_cards
from partytable.cards.formats.columns import LAYOUT, is_answer_kind, is_kind, is_prompt

_DETAILS = ("answers", "bonus", "pack", "kind", "order")
_DIVIDER = re.compile(r"[-–—]{3,}")
_LINE = re.compile(r"_{3,}")


class Entry(NamedTuple):
    row: Row
    columns: tuple[int, ...]  # Those that it is made of.
    text: str = ""
    answers: str = ""
    bonus: str = ""
    order: str = ""  # As in "1 1 2": which answer goes in each blank.
    pack: str = ""
    fault: BadRow | None = None


def pass_over_answer_lists(table: Table) -> None:
    """In a plain list: what stands under a heading such as "White cards", or above a line of dashes."""
    if table.sheet.fields or any(any(row.cells[1:]) for row in table.rows):
        return
    rows = table.rows
    at = next((at for at, row in enumerate(rows[:-1]) if _DIVIDER.fullmatch(row.cells[0])), 0)
    above = [row.cells[0] for row in rows[:at]]
    is_title = at == 1 and not above[0].endswith(".")
    if above and sum(map(is_prompt, above)) * 4 <= len(above):
        table.pass_over(rows[:at], "heading" if is_title else "answer_card")
    headings, answers, is_white = [], [], False
    for row in table.rows:
        cell = row.cells[0]
        if row is not rows[-1] and not is_prompt(cell) and LAYOUT.is_heading(cell):
            is_answers = names_answer_cards(cell)
            if is_answers or named(cell) == "text":
                is_white = is_answers
                headings.append(row)
                continue
        if is_white:
            answers.append(row)
    table.pass_over(headings, "heading")
    table.pass_over(answers, "answer_card")
    table.pass_over([row for row in table.rows if _LINE.fullmatch(row.cells[0])], "layout")


def entries(table: Table, sheet_pack: str) -> Iterator[Entry]:
    texts = [at for at, role in table.roles.items() if role == "text"]
    if len(texts) * len(table.rows) > MAX_LINES:
        raise FileRefused("too_many_rows")
    blocks = [_Block(table, at, texts, sheet_pack) for at in texts]
    if len(texts) > 1 and all(sum(bool(row.cell(at)) for at in texts) < 2 for row in table.rows):
        pairs = ((block, row) for row in table.rows for block in blocks)
    else:
        pairs = ((block, row) for block in blocks for row in table.rows)
    return (entry for block, row in pairs if (entry := block.entry(row)))


@lru_cache(maxsize=256)
def _group(name: str) -> str | None:
    """The pack that a sheet, a column or a JSON key stands for. None if it holds answer cards."""
    if names_answer_cards(name):
        return None
    return "" if LAYOUT.is_heading(name) and named(name) == "text" else name


class _Block:
    """A column of cards and its details, of which there are several where packs stand side by side."""

    def __init__(self, table: Table, text: int, texts: list[int], sheet_pack: str) -> None:
        self._table, self._text, self._is_alone = table, text, len(texts) == 1
        end = next((at for at in texts if at > text), max(table.roles) + 1)
        near = [at for at in table.roles if text < at < end] + [at for at in table.roles if at < texts[0]]
        if table.sheet.fields:
            near = list(table.roles)
        self._details = [self._surest([at for at in near if table.roles[at] == role]) for role in _DETAILS]
        self._columns = (text, *(at for at in self._details if at is not None))
        heading = table.heading(text)
        is_pack = len(texts) > 1 and not table.sheet.fields and not is_prompt(heading)
        self._pack = (is_pack and _group(heading)) or _group(sheet_pack) or ""
        last = max(at for at, role in table.roles.items() if role != UNUSED)
        self._width = (
            max(len(table.headings), last + 1) if table.headings and table.sheet.unit == "line" else 0
        )
        self._clean: Callable[[str], str] | None = None if is_ours(table) else Cleaner(table.values(text))

    def _surest(self, columns: list[int]) -> int | None:
        return min(
            columns, key=lambda at: (LAYOUT.column_of(self._table.heading(at)) or ("", 999))[1], default=None
        )

    def _is_answer(self, kind: str) -> bool:
        if kind.lower() in ("true", "false"):
            is_flag_for_prompts = named(self._table.heading(self._details[3] or 0)) == "text"
            return (kind.lower() == "true") != is_flag_for_prompts
        return is_answer_kind(kind)

    def entry(self, row: Row) -> Entry | None:
        text = row.cell(self._text)
        answers, bonus, pack, kind, order = map(row.cell, self._details)
        group = _group(row.within)
        is_answer = self._is_answer(kind) if kind else answers == "0" and bool(text) and not is_prompt(text)
        if group is None or is_answer:
            self._table.mark(row, self._columns, "answer_card")
            return None
        fault = None
        if row.damage:
            fault = BadRow(row.damage, self._table.sheet.place(row), text)
        elif not (text or (self._is_alone and (answers or bonus or kind))):
            return None
        elif self._width and any(row.cells[self._width :]):
            fault = BadRow("extra_cells", self._table.sheet.place(row), text)
        elif kind and not (is_kind(kind) or kind.lower() in ("true", "false") or is_prompt(text)):
            fault = BadRow("bad_kind", self._table.sheet.place(row), kind)
        if fault:
            return Entry(row, tuple(range(len(row.cells))), fault=fault)
        if answers and not bonus and not answers.isdigit() and bonus_named(answers):  # Under "Special".
            answers, bonus = "", answers
        if self._clean:
            text, answers = as_seen(self._clean(text), answers)
        return Entry(row, self._columns, text, answers, bonus, order, group or pack or self._pack)
