"""A household's cards from a spreadsheet. Nothing is stored here, so a preview can come first."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from partytable.decks.files.delimited import sheets_of
from partytable.decks.files.headers import HEAD, Header, find_header, rows_below, without_totals
from partytable.decks.files.problems import Note, Place
from partytable.decks.files.sheet import Row, Sheet
from partytable.decks.files.source import Source
from partytable.decks.files.text import one_line
from partytable.games.varsta_spraket.card import Kind
from partytable.games.varsta_spraket.cards.columns import (
    KIND_BY_COLUMN,
    LAYOUT,
    TEMPLATE_COLUMNS,
    TEXT_COLUMNS,
    kind_named,
)
from partytable.games.varsta_spraket.cards.own import MAX_OWN_CARDS, OwnCard
from partytable.games.varsta_spraket.cards.rows import UnusableRow, card_of


class TooManyCards(Exception):
    pass


class LeftOut(NamedTuple):
    place: Place
    cause: UnusableRow


class Imported(NamedTuple):
    cards: tuple[OwnCard, ...]
    left_out: tuple[LeftOut, ...]
    notes: tuple[Note, ...]


class _Table(NamedTuple):
    rows: Sequence[Row]
    columns: Mapping[str, int]
    kind: Kind | None = None  # of a row that names none
    width: int | None = None  # where a stray separator could have split a cell


def import_cards(source: Source) -> Imported:
    """Raises `FileRefused` or `TooManyCards`."""
    cards: dict[tuple[str, str], OwnCard] = {}
    left_out: list[LeftOut] = []
    notes, repeats = list(source.notes), 0
    sheets = sheets_of(source, LAYOUT)
    if sum(len(sheet.rows) for sheet in sheets) > MAX_OWN_CARDS + HEAD:
        raise TooManyCards
    for sheet in sheets:
        for row, found in _cards(_table(sheet, source.name, notes)):
            if isinstance(found, UnusableRow):
                left_out.append(LeftOut(sheet.place(row), found))
            elif (first := cards.setdefault(found.identity, found)) is not found:
                if first.but(text=found.text) == found:
                    repeats += 1
                else:
                    left_out.append(LeftOut(sheet.place(row), UnusableRow("repeat_differs", found.text)))
    if repeats:
        notes.append(Note("repeats", value=str(repeats)))
    return Imported(tuple(cards.values()), tuple(left_out), tuple(notes))


def _table(sheet: Sheet, file_name: str, notes: list[Note]) -> _Table:
    named = kind_named(sheet.name) or kind_named(file_name)
    header = find_header(sheet.rows, LAYOUT) or _lone_heading(sheet)
    if header and _is_header(sheet.rows[header.at], header):
        heading = sheet.rows[header.at]
        columns = {name: indexes[0] for name, indexes in header.columns.items()}
        rows = rows_below(sheet.rows, header)
        notes += (
            Note("column_left_out", value=cell)
            for index, cell in enumerate(heading.cells)
            if cell and index not in columns.values() and any(row.cell(index) for row in rows)
        )
        notes += (
            Note("taken_as_heading", sheet.place(row), max(row.cells, key=len))
            for row in sheet.rows[: header.at]
            if _kind_column(row) is not None
        )
        implied = next((kind for name, kind in KIND_BY_COLUMN.items() if name in columns), None)
        kind = None if "kind" in columns else implied or named
        if kind is None and list(columns) == ["word"]:
            kind = "word_creator"
        return _Table(rows, columns, kind, len(heading.cells) if sheet.unit == "line" else None)
    return _guessed_table(sheet, named, notes)


def _lone_heading(sheet: Sheet) -> Header | None:
    """A list of words under "Word", which is too little for `find_header`."""
    cells = sheet.rows[0].cells if sheet.rows else ()
    found = (
        LAYOUT.column_of(cells[0]) if cells and not any(cells[1:]) and LAYOUT.is_heading(cells[0]) else None
    )
    return Header(0, {found[0]: [0]}) if found else None


def _is_header(row: Row, header: Header) -> bool:
    """A first card such as "Dialect; Not a word!" has familiar words too, but none of them stands alone."""
    texts = [row.cell(index) for name in TEXT_COLUMNS for index in header.columns.get(name, ())]
    is_plain = sum(map(LAYOUT.is_heading, row.cells)) > 1 or any(map(LAYOUT.is_heading, texts))
    return is_plain or (bool(texts) and len(header.columns) > 2)


def _kind_column(row: Row) -> int | None:
    """Where a row names a square, with a text after it."""
    return next((at for at, cell in enumerate(row.cells[:3]) if kind_named(cell) and row.cell(at + 1)), None)


def _guessed_table(sheet: Sheet, named: Kind | None, notes: list[Note]) -> _Table:
    """The template's columns, from the first row that names a square. What is above that is a title."""
    rows = without_totals(sheet.rows)
    start = next((at for at, row in enumerate(rows[:HEAD]) if _kind_column(row) is not None), None)
    if start is None:
        names, first = TEMPLATE_COLUMNS[1:], 0
    else:
        names, first, named = TEMPLATE_COLUMNS, _kind_column(rows[start]) or 0, None
        notes += (Note("taken_as_heading", sheet.place(row), max(row.cells, key=len)) for row in rows[:start])
    columns = {name: index for index, name in enumerate(names, first)}
    if rows and (named or start is not None):
        notes.append(Note("guessed_columns", value=str(columns["text"] + 1)))
    return _Table(rows[start:], columns, named)


def _cards(table: _Table) -> Iterator[tuple[Row, OwnCard | UnusableRow]]:
    kind = table.kind
    for row in table.rows:
        cells = {name: row.cell(index) for name, index in table.columns.items()}
        # An empty cell means "as above", as does a merged one.
        if square := one_line(cells.pop("kind", "")):
            kind = kind_named(square)
        try:
            if row.damage:
                raise UnusableRow("too_long" if row.damage == "too_long" else "open_quote", row.cells[0])
            if table.width and any(row.cells[table.width :]):
                raise UnusableRow("extra_cells")
            if kind is None:
                raise UnusableRow("bad_square" if square else "no_square", square)
            yield row, card_of(kind, cells)
        except UnusableRow as cause:
            yield row, cause
