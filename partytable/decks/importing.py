"""A deck from a file or a paste. Nothing is stored here, so a preview can come first."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from partytable.decks.card import BLANK, Card
from partytable.decks.deck import Deck
from partytable.decks.files.delimited import sheets_of
from partytable.decks.files.problems import BadRow, FileRefused, Note, Unusable
from partytable.decks.files.source import Source, open_file, open_paste
from partytable.decks.files.text import one_line
from partytable.decks.formats.columns import LAYOUT, is_prompt
from partytable.decks.formats.entries import Entry, Findings, card_of
from partytable.decks.formats.json_deck import read_json_deck
from partytable.decks.formats.json_text import parsed_json
from partytable.decks.formats.table import read_sheets
from partytable.decks.pack import Pack

MAX_NAME_LENGTH = 120


class Imported(NamedTuple):
    deck: Deck
    bad_rows: tuple[BadRow, ...]
    notes: tuple[Note, ...]


def import_file(path: Path) -> Imported:
    """Raises FileRefused."""
    return _import(open_file(path))


def import_text(text: str) -> Imported:
    """Raises FileRefused. The deck has no name unless the text gives one."""
    return _import(open_paste(text))


def _import(source: Source) -> Imported:
    found = Findings()
    if (data := parsed_json(source)) is not None:
        read_json_deck(data, found)
    else:
        read_sheets(sheets_of(source, LAYOUT), found)
    sorter = _Sorter()
    for entry in found.entries:
        sorter.take(entry)
    if not sorter.cards:
        raise FileRefused("no_cards", bad_row=next(iter(sorter.bad_rows), None))
    deck = Deck(
        name=_name(found.name) or source.name,
        language=found.language,
        packs=tuple(Pack.of(cards.values(), name) for name, cards in sorter.packs.items()),
    )
    # A card that is in several packs is named once.
    bad_rows = tuple(dict.fromkeys(sorter.bad_rows))
    return Imported(deck, bad_rows, (*source.notes, *found.notes, *sorter.summary(), *sorter.notes))


def _name(name: str) -> str:
    return one_line(name[:MAX_NAME_LENGTH])


def _card(*cells: str) -> Card | Unusable:
    try:
        return card_of(*cells)
    except Unusable as error:
        return error


class _Sorter:
    """Sorts entries into packs and bad rows."""

    def __init__(self) -> None:
        self.cards: dict[str, Card] = {}
        self.packs: dict[str, dict[str, Card]] = {}
        self.bad_rows: list[BadRow] = []
        self.notes: list[Note] = []
        self._repeats = 0
        self._card = cache(_card)  # Many packs may list the same card.
        self._name = cache(_name)

    def take(self, entry: Entry | BadRow) -> None:
        if isinstance(entry, BadRow):
            self.bad_rows.append(entry)
            return
        card = self._card(entry.text, entry.answers, entry.bonus, entry.order)
        if isinstance(card, Unusable):
            self.bad_rows.append(BadRow(card.code, entry.place, card.value))
            return
        is_known = card.text in self.cards
        first = self.cards.setdefault(card.text, card)
        if is_known:
            if first != card:
                self.notes.append(Note("repeat_differs", entry.place, card.text))
        elif not card.slots and card.text.count(BLANK) not in (0, card.answers):
            self.notes.append(Note("answers_differ", entry.place, card.text))
        pack = self.packs.setdefault(self._name(entry.pack), {})
        self._repeats += card.text in pack
        pack[card.text] = first

    def summary(self) -> list[Note]:
        notes = [Note("repeats", value=str(self._repeats))] if self._repeats else []
        if len(self.cards) > 1 and not any(map(is_prompt, self.cards)):
            notes.append(Note("no_blanks"))
        return notes
