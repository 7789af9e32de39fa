"""A household's cards from a file or a paste. Nothing is stored here, so a preview can come first."""

from collections.abc import Iterator
from typing import NamedTuple

from partytable.cards.files.cleaning import Cleaner, without_markup
from partytable.cards.files.headers import HEAD
from partytable.cards.files.problems import Note, Place
from partytable.cards.files.sheet import Row
from partytable.cards.files.source import Source, sheets_of
from partytable.cards.files.table import UNUSED, Column, Passed, Roles, Table
from partytable.cards.files.text import one_line
from partytable.games.varsta_spraket.card import Kind
from partytable.games.varsta_spraket.cards.chooser import guess_roles, implied_kind, is_ours
from partytable.games.varsta_spraket.cards.columns import ANSWER_COLUMNS, LAYOUT, TEXT_COLUMNS, kind_named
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
    columns: tuple[Column, ...]
    passed: Passed
    source: Source  # To read again, when the user says what a column is.


def import_cards(source: Source, said: Roles | None = None) -> Imported:
    """Raises `FileRefused` or `TooManyCards`."""
    cards: dict[tuple[str, str], OwnCard] = {}
    left_out: list[LeftOut] = []
    notes, columns = list(source.notes), []
    tables = [Table(sheet, index) for index, sheet in enumerate(sheets_of(source, LAYOUT))]
    if sum(len(table.rows) for table in tables) > MAX_OWN_CARDS + HEAD:
        raise TooManyCards
    for table in tables:
        named = kind_named(table.sheet.name) or kind_named(source.name)
        columns += table.assign(guess_roles(table), said or {})
        texts = [at for at, role in table.roles.items() if role in TEXT_COLUMNS]
        if texts and len(table.roles) > 1 and not (table.headings or said):
            notes.append(Note("guessed_columns", value=str(texts[0] + 1)))
        for row, used, found in _cards(table, named):
            if isinstance(found, OwnCard) and (first := cards.setdefault(found.identity, found)) is not found:
                if first.but(text=found.text) == found:
                    table.mark(row, used, "repeat")
                    continue
                found = UnusableRow("repeat_differs", found.text)
            if isinstance(found, UnusableRow):
                left_out.append(LeftOut(table.sheet.place(row), found))
                table.mark(row, range(len(row.cells)), "bad_row")
            else:
                table.mark(row, used, "card")
    return Imported(
        tuple(cards.values()), tuple(left_out), tuple(notes), tuple(columns), Passed(tables), source
    )


def _cards(table: Table, named: Kind | None) -> Iterator[tuple[Row, list[int], OwnCard | UnusableRow]]:
    """Each row's card, with the columns that went into it."""
    columns = {role: at for at, role in reversed(table.roles.items()) if role != UNUSED}
    if not columns:
        return
    kind = implied_kind(columns, named)
    is_split = table.headings and table.sheet.unit == "line"
    width = max(len(table.headings), max(columns.values()) + 1) if is_split else 0
    # Only a card's text is numbered: an answer such as "1. maj" is left as it is.
    cleaners = {role: Cleaner(table.values(columns[role])) for role in TEXT_COLUMNS if role in columns}
    is_cleaned = not is_ours(table)
    for row in table.rows:
        cells = {role: row.cell(at) for role, at in columns.items()}
        if is_cleaned:
            cells = {role: cleaners.get(role, without_markup)(cell) for role, cell in cells.items()}
        # An empty cell means "as above", as does a merged one.
        if square := one_line(cells.get("kind", "")):
            kind = kind_named(square)
        try:
            if row.damage:
                raise UnusableRow("too_long" if row.damage == "too_long" else "open_quote", row.cells[0])
            if width and any(row.cells[width:]):
                raise UnusableRow("extra_cells")
            if kind is None:
                raise UnusableRow("bad_square" if square else "no_square", square)
            card = card_of(kind, cells)
        except UnusableRow as cause:
            yield row, [], cause
        else:
            yield row, [columns[role] for role in _used(card, cells)], card


def _used(card: OwnCard, cells: dict[str, str]) -> list[str]:
    """Each square takes only some of the columns."""
    choices = (
        ("kind",),
        TEXT_COLUMNS,
        () if card.kind == "word_creator" else ANSWER_COLUMNS,
        ("heading",) if card.heading else (),
        ("level",) if card.number else (),
    )
    return [role for roles in choices for role in [each for each in roles if cells.get(each)][:1]]
