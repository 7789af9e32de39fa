"""What each column of a sheet of own cards holds."""

import re
from collections.abc import Collection

from partytable.cards.files.headers import HEAD, Header, find_header
from partytable.cards.files.sheet import Row
from partytable.cards.files.table import Table
from partytable.cards.files.text import is_stamp
from partytable.games.varsta_spraket.card import Kind
from partytable.games.varsta_spraket.cards.columns import (
    KIND_BY_COLUMN,
    LAYOUT,
    TEMPLATE_COLUMNS,
    TEXT_COLUMNS,
    kind_named,
)

_NUMBER = re.compile(r"#?\d+[.)]?")


def is_ours(table: Table) -> bool:
    """Whether it has just the template's headings, as an export does. Then it is not cleaned again."""
    if not all(map(LAYOUT.is_heading, table.headings)) or table.sheet.unit != "line":
        return False
    return tuple(found[0] for found in map(LAYOUT.column_of, table.headings) if found) == TEMPLATE_COLUMNS


def implied_kind(roles: Collection[str], named: Kind | None) -> Kind | None:
    """The square of rows that name none, by the columns or else by the sheet's name."""
    if "kind" in roles:
        return None
    implied = next((kind for role, kind in KIND_BY_COLUMN.items() if role in roles), named)
    return implied or ("word_creator" if list(roles) == ["word"] else None)


def guess_roles(table: Table) -> dict[int, str]:
    """Takes the titles and the header out of the table too."""
    table.pass_over_remarks()
    if table.sheet.is_hidden or not table.rows:
        return {}
    if not table.sheet.fields:
        header = find_header(table.rows, LAYOUT)
        if header and _is_header(table.rows[header.at], header):
            table.take_header(header.at)
        elif _is_lone_heading(table.rows[0]) or table.starts_with_labels(LAYOUT):
            table.take_header(0)
    named = [(found, at) for at, cell in enumerate(table.headings) if (found := LAYOUT.column_of(cell))]
    surest = {role: at for (role, _), at in sorted(named, reverse=True)}
    if surest or table.sheet.fields not in ((), ("",)):
        return {at: role for role, at in surest.items()}
    return _by_position(table)


def _is_lone_heading(row: Row) -> bool:
    """A list of words under "Word", which is too little for `find_header`."""
    return not any(row.cells[1:]) and LAYOUT.is_heading(row.cells[0])


def _is_header(row: Row, header: Header) -> bool:
    """A first card such as "Dialect; Not a word!" has familiar words too, but none of them stands alone."""
    texts = [row.cell(index) for name in TEXT_COLUMNS for index in header.columns.get(name, ())]
    is_plain = sum(map(LAYOUT.is_heading, row.cells)) > 1 or any(map(LAYOUT.is_heading, texts))
    return is_plain or (bool(texts) and len(header.columns) > 2)


def _kind_column(row: Row) -> int | None:
    """Where a row names a square, with a text after it."""
    return next((at for at, cell in enumerate(row.cells[:3]) if kind_named(cell) and row.cell(at + 1)), None)


def _by_position(table: Table) -> dict[int, str]:
    """The template's columns, from the first that names a square or else the first that holds words."""
    for at, row in enumerate(table.rows[:HEAD]):
        if (first := _kind_column(row)) is not None:
            table.pass_over(table.rows[:at], "heading")
            return dict(enumerate(TEMPLATE_COLUMNS, first))
    if any(any(row.cells[1:]) for row in table.rows):  # In a list of words, a title looks like any of them.
        table.pass_over_titles(LAYOUT)
    for first, cells in table.samples.items():
        if sum(bool(_NUMBER.fullmatch(cell)) or is_stamp(cell) for cell in cells) * 2 <= len(cells):
            return dict(enumerate(TEMPLATE_COLUMNS[1:], first))
    return {}
