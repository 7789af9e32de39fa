"""Sorts every cell of a file into a card or what is left out. Nothing is stored: a preview comes first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import compress, count
from pathlib import Path
from typing import NamedTuple

from partytable.cards.deck import MAX_NAME_LENGTH, Deck
from partytable.cards.importing.result import (
    Cell,
    Column,
    Imported,
    LeftOut,
    Made,
    Note,
    NoteCode,
    Place,
    Said,
)
from partytable.cards.importing.scheme import Judged, Scheme
from partytable.cards.importing.table import TEXT, UNUSED, Table
from partytable.cards.lines import Fault, Unusable
from partytable.cards.pack import stack_of, text_in
from partytable.core.languages import LANGUAGES
from partytable.files.delimited import text_sheet
from partytable.files.json_sheets import json_sheets, name_in, written
from partytable.files.limits import MAX_LINES, MAX_ROWS
from partytable.files.problems import refuse_past
from partytable.files.source import open_source
from partytable.files.text import one_line

_ON_A_CARD = "on a card"  # of another column
_NO_TEXT = "no text"  # beside a detail
_FAULTS: dict[str, Fault] = {"": "no_kind", _NO_TEXT: "no_text"}
_LISTED = 100  # left-out cells of a column, once a huge sheet has filled the list


class Opened(NamedTuple):
    """A file's cells, from which cards can be sorted again and again."""

    scheme: Scheme
    tables: Sequence[Table]
    deck: Deck  # with its name and language, and no cards
    encoding: str


def import_cards(source: Path | str, scheme: Scheme) -> Imported:
    """From a file or a paste. Raises FileRefused."""
    return sort_cards(open_cards(source, scheme), Said())


def open_cards(source: Path | str, scheme: Scheme) -> Opened:
    file = open_source(source)
    about = file.json if isinstance(file.json, dict) else {}
    tag = written(about.get("language")).lower().partition("-")[0]
    language = next((each for each in LANGUAGES if each == tag), None)
    if file.json is None:
        sheets = [text_sheet(file.text, file.suffix, scheme.layout.is_label), *file.tables]
    else:
        sheets = json_sheets(scheme.written_out(file.json))
    tables = [Table(sheet, file.name) for sheet in sheets if sheet.numbers]
    scheme.guess(tables)
    deck = Deck(name=_name(name_in(about) or file.name), language=language)
    return Opened(scheme, tables, deck, file.encoding)


def sort_cards(opened: Opened, said: Said) -> Imported:
    """By what the user has said, and else by guessing. Raises FileRefused past a limit."""
    scheme, sorter, columns = opened.scheme, _Sorter(opened.scheme, said.moves), []
    notes = [Note("encoding", opened.encoding)] if opened.encoding else []
    tables = [
        table.with_roles({at: role for (sheet, at), role in said.roles.items() if sheet == index})
        for index, table in enumerate(opened.tables)
    ]
    are_packs = sum(bool(table.texts(scheme.shapes)) for table in tables) > 1
    for index, table in enumerate(tables):
        texts = table.texts(scheme.shapes)
        refuse_past(len(texts) * table.height, MAX_LINES, "too_many_rows")
        judged = {at: _judged(scheme, table, at, texts) for at in texts}
        roles = table.roles | {at: _only_kind(table, at, judged[at]) for at in texts}
        for at in range(len(table.columns)):
            role, example = roles.get(at, UNUSED), next(table.filled_in(at), "")
            pack = table.sheet.name if are_packs else ""
            if at in texts and not table.sheet.fields and sum(roles[each] == role for each in texts) > 1:
                pack = table.headings[at]
            sorter.take(table, at, judged.get(at) or _beside_cards(scheme, table, at, judged), pack)
            if example:
                columns.append(Column(index, at, table.sheet.name, table.headings[at], example, role))
            if at in table.doubted and (index, at) not in said.roles:
                notes.append(Note("maybe_cards", example))
    sorter.left_out.sort(
        key=lambda each: (isinstance(each.why, str), each.why == "heading", each.place[::-1])
    )
    stacks = (stack_of(kind, lines, name) for (name, kind), lines in sorter.packs.items())
    notes += sorter.notes
    return Imported(
        opened.deck.holding(stacks),
        sorter.left_out,
        sorter.counts,
        notes,
        sorter.unsure,
        columns,
        sorter.made,
    )


def _name(name: str) -> str:
    return one_line(name[:MAX_NAME_LENGTH])


def _judged(scheme: Scheme, table: Table, at: int, texts: Sequence[int]) -> Judged:
    role = table.roles[at]
    return scheme.judge(table, at, texts) if role == TEXT else Judged([role] * table.height)


def _only_kind(table: Table, at: int, judged: Judged) -> str:
    kinds = set(table.filled_in(at, judged.kinds))
    return (len(kinds) == 1 and kinds.pop()) or TEXT


def _beside_cards(scheme: Scheme, table: Table, at: int, judged: Mapping[int, Judged]) -> Judged:
    """The cells of a column that holds no cards are left out, unless the card in their row takes them."""
    role = table.roles.get(at, UNUSED)
    if role == UNUSED or not judged:
        return Judged([UNUSED] * table.height)
    fates = [_ON_A_CARD] * table.height
    if role not in ("pack", "kind"):
        takers = {"", *(kind for kind, shape in scheme.shapes.items() if role in shape.details)}
        texts = [(table.columns[text], each.kinds) for text, each in judged.items()]
        for row, cell in enumerate(table.columns[at]):
            if cell and not (texts[0][0][row] and texts[0][1][row] in takers):
                kinds = {kinds[row] for cells, kinds in texts if cells[row]}
                if not kinds or not (kinds & takers or cell.isdigit()):
                    fates[row] = UNUSED if kinds else _NO_TEXT
    return Judged(fates)


class _Sorter:
    def __init__(self, scheme: Scheme, moves: Mapping[Cell, str]) -> None:
        self.packs: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)  # lines, by pack and kind
        self.unsure: dict[str, dict[str, None]] = defaultdict(dict)
        self.left_out: list[LeftOut] = []
        self.notes: list[Note] = []
        self.made: list[tuple[str, Made]] = []
        self._scheme, self._moves = scheme, moves
        self._first: dict[str, dict[str, str]] = defaultdict(dict)  # each kind's lines, by text
        self.counts: Counter[str] = Counter()  # cells, by their kind or why they are left out

    def take(self, table: Table, at: int, judged: Judged, pack: str) -> None:
        """A column. `pack` is for the rows that name none."""
        cells, guesses = table.columns[at], list(judged.kinds)
        for row, reason in table.passed.items():
            guesses[row] = reason
        fates = [*map(self._moves.get, zip(guesses, cells, strict=True), guesses)] if self._moves else guesses
        for fate in dict.fromkeys(fates):
            if fate == _ON_A_CARD:
                continue
            rows = [row for row in compress(count(), cells) if fates[row] == fate]
            left: Iterable[tuple[int, str | Unusable]]
            if fate in self._scheme.shapes:
                left = self._make(table, at, fate, rows, judged._replace(kinds=guesses), pack).items()
            else:
                self.counts[fate] += len(rows)
                listed = rows[: max(_LISTED, MAX_ROWS - len(self.left_out))]
                left = (
                    (row, Unusable(_FAULTS[fate], cells[row]) if fate in _FAULTS else fate) for row in listed
                )
            self.left_out += (
                LeftOut((guesses[row], cells[row]), why, _place(table, row)) for row, why in left
            )

    def _make(
        self, table: Table, at: int, kind: str, rows: list[int], judged: Judged, pack: str
    ) -> dict[int, Unusable]:
        """Gives the rows that make no card. Cells that come again are read once."""
        scheme, shape, texts = self._scheme, self._scheme.shapes[kind], table.texts(self._scheme.shapes)
        self.counts[kind] += len(rows)
        refuse_past(self.counts[kind], shape.most or MAX_LINES, "too_many_cards")
        cells, guesses = table.columns[at], judged.kinds
        faults = {
            row: fault
            for row, fault in table.faults().items()
            if (guesses[row], cells[row]) not in self._moves
        }
        bad = {row: Unusable(faults[row], cells[row]) for row in rows if row in faults} if faults else {}
        rows = [row for row in rows if row not in bad] if bad else rows

        columns = [table.groups, table.detail(at, "pack", texts), guesses, cells]
        columns += (table.detail(at, role, texts) for role in shape.details)
        if len(rows) < table.height:
            columns = [[column[row] for row in rows] for column in columns]
        make = shape.line if table.is_ours else scheme.reader(kind, [*dict.fromkeys(columns[3])])
        lines_in = cache(lambda group, stated: self.packs[self._pack_name(group, stated, pack), kind])
        unsure, made, first, failed = set(judged.unsure), Made(), self._first[kind], {}
        self.made.append((kind, made))
        for entry, row in dict(zip(zip(*columns, strict=True), rows, strict=True)).items():
            if not (line := made.get(key := entry[2:])):
                try:
                    new = make(*key[1:])
                except Unusable as error:
                    failed[key] = error.with_traceback(None)
                    continue
                line = made[key] = first.setdefault(text := text_in(new), new)
                if line != new or (line is new and scheme.is_odd(kind, line)):
                    code: NoteCode = "odd_details" if line == new else "repeat_differs"
                    self.notes.append(Note(code, text, _place(table, row)))
                if row in unsure and key[:2] not in self._moves:
                    self.unsure[kind][text] = None
            lines_in(entry[0], entry[1])[line] = None
        keys = zip(rows, zip(*columns[2:], strict=True), strict=True) if failed else ()
        return bad | {row: failed[key] for row, key in keys if key in failed}

    def _pack_name(self, group: str, stated: str, otherwise: str) -> str:
        """The names of lists, sheets and columns stand for packs, unless they only say what is in them."""
        layout = self._scheme.layout
        group, otherwise = ("" if layout.exactly(name) else name for name in (group, otherwise))
        return _name(group or stated or otherwise)


def _place(table: Table, row: int) -> Place:
    return Place(table.sheet.unit, table.sheet.numbers[row], table.sheet.name)
