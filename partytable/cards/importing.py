"""A deck from a file or a paste. Nothing is stored here, so a preview can come first."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from partytable.cards.card import BLANK, Card
from partytable.cards.deck import Deck
from partytable.cards.files.json_rows import name_in
from partytable.cards.files.json_text import written
from partytable.cards.files.limits import MAX_CARDS
from partytable.cards.files.problems import BadRow, FileRefused, Note, Unusable
from partytable.cards.files.sheet import Sheet
from partytable.cards.files.source import Source, open_file, sheets_of
from partytable.cards.files.table import Column, Passed, Roles, Table
from partytable.cards.files.text import one_line
from partytable.cards.formats.against_humanity import with_cards_in_packs
from partytable.cards.formats.blanks import are_dots_blanks, dots_as_blanks
from partytable.cards.formats.calls import with_calls_joined
from partytable.cards.formats.chooser import find_headings, guess_roles, is_ours
from partytable.cards.formats.columns import LAYOUT, is_prompt
from partytable.cards.formats.entries import card_of
from partytable.cards.formats.picking import Entry, entries, pass_over_answer_lists
from partytable.cards.pack import Pack
from partytable.core.languages import LANGUAGES, Language

MAX_NAME_LENGTH = 120


class Opened(NamedTuple):
    """A file's cells, from which cards can be chosen again and again."""

    sheets: tuple[Sheet, ...]
    name: str
    language: Language | None
    notes: tuple[Note, ...]


class Imported(NamedTuple):
    deck: Deck
    bad_rows: tuple[BadRow, ...]
    notes: tuple[Note, ...]
    columns: tuple[Column, ...]
    passed: Passed


def import_file(path: Path) -> Imported:
    """Raises FileRefused."""
    source = open_file(path)
    imported = choose_cards(open_deck(source), {})
    if not imported.deck.packs:
        is_other = source.json is not None and bool(imported.columns) and not imported.bad_rows
        raise FileRefused(
            "other_json" if is_other else "no_cards", bad_row=next(iter(imported.bad_rows), None)
        )
    return imported


def open_deck(source: Source) -> Opened:
    """Raises FileRefused."""
    name, language = source.name, None
    if isinstance(data := source.json, dict):
        tag = written(data.get("language")).lower().partition("-")[0]
        name = _name(name_in(data)) or name
        language = next((each for each in LANGUAGES if each == tag), None)
        source = source._replace(json=with_cards_in_packs(with_calls_joined(data)))
    return Opened(sheets_of(source, LAYOUT), name, language, source.notes)


def choose_cards(opened: Opened, said: Roles) -> Imported:
    """By what the user has `said` of the columns, and else by guessing. Raises FileRefused past a limit."""
    tables = [_table(sheet, index) for index, sheet in enumerate(opened.sheets)]
    guesses = [guess_roles(table, is_alone=False) for table in tables]
    if not any("text" in guess.values() for guess in guesses):
        guesses = [guess_roles(table, is_alone=True) for table in tables]
    columns = [
        each for table, guess in zip(tables, guesses, strict=True) for each in table.assign(guess, said)
    ]
    wanted = [table for table in tables if "text" in table.roles.values()]
    sorter = _Sorter()
    for table in wanted:
        found = list(entries(table, table.sheet.name if len(wanted) > 1 else ""))
        is_dotted = not is_ours(table) and are_dots_blanks([entry.text for entry in found])
        for entry in found:
            sorter.take(table, entry._replace(text=dots_as_blanks(entry.text)) if is_dotted else entry)
    packs = tuple(Pack.of(cards.values(), name) for name, cards in sorter.packs.items())
    doubts = [] if said else [note for table in wanted for note in _doubts(table)]
    return Imported(
        Deck(name=opened.name, language=opened.language, packs=packs),
        tuple(dict.fromkeys(sorter.bad_rows)),
        (*opened.notes, *doubts, *sorter.summary(), *sorter.notes),
        tuple(columns),
        Passed(tables),
    )


def _table(sheet: Sheet, index: int) -> Table:
    table = Table(sheet, index)
    if not is_ours(table):
        pass_over_answer_lists(table)
        table.pass_over_remarks()
        find_headings(table)
    elif not sheet.fields:
        table.take_header(0)
    return table


def _doubts(table: Table) -> list[Note]:
    if table.headings:
        return []
    text = next(at for at, role in table.roles.items() if role == "text")
    notes = [Note("guessed_columns", value=str(text + 1))] if len(table.roles) > 1 else []
    first = table.rows[0].cell(text)
    if len(table.rows) > 1 and first[-1:].isalnum() and not is_prompt(first):
        notes.append(Note("maybe_title", table.sheet.place(table.rows[0]), first))
    return notes


def _name(name: str) -> str:
    return one_line(name[:MAX_NAME_LENGTH])


def _card(*cells: str) -> Card | Unusable:
    try:
        return card_of(*cells)
    except Unusable as error:
        return error


class _Sorter:
    """Sorts entries into packs and bad rows, and tells their table what became of them."""

    def __init__(self) -> None:
        self.cards: dict[str, Card] = {}
        self.packs: dict[str, dict[str, Card]] = {}
        self.bad_rows: list[BadRow] = []
        self.notes: list[Note] = []
        self._taken = 0
        self._card = cache(_card)  # Many packs may list the same card.
        self._name = cache(_name)

    def take(self, table: Table, entry: Entry) -> None:
        self._taken += 1
        if self._taken > MAX_CARDS:
            raise FileRefused("too_many_cards")
        place = table.sheet.place(entry.row)
        card = entry.fault or self._card(entry.text, entry.answers, entry.bonus, entry.order)
        if not isinstance(card, Card):
            self.bad_rows.append(BadRow(card.code, place, card.value))
            table.mark(entry.row, entry.columns, "bad_row")
            return
        is_known = card.text in self.cards
        first = self.cards.setdefault(card.text, card)
        if is_known:
            if first != card:
                self.notes.append(Note("repeat_differs", place, card.text))
        elif not card.slots and card.text.count(BLANK) not in (0, card.answers):
            self.notes.append(Note("answers_differ", place, card.text))
        pack = self.packs.setdefault(self._name(entry.pack), {})
        table.mark(entry.row, entry.columns, "repeat" if card.text in pack else "card")
        pack[card.text] = first

    def summary(self) -> list[Note]:
        return [Note("no_blanks")] if len(self.cards) > 1 and not any(map(is_prompt, self.cards)) else []
