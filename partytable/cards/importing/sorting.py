"""Sorts every cell of a file into a card or what is left out. Nothing is stored: a preview comes first."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from functools import cache, partial
from itertools import compress, count, islice
from pathlib import Path
from typing import NamedTuple

from partytable.cards.deck import MAX_NAME_LENGTH, Deck
from partytable.cards.importing.headers import Layout
from partytable.cards.importing.result import Cell, Column, Imported, LeftOut, Note, NoteCode, Place, Said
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
    notes += sorter.notes.values()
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
        self.made: dict[str, dict[Cell, str]] = defaultdict(dict)
        self.left_out: list[LeftOut] = []
        self.notes: dict[tuple[NoteCode, str], Note] = {}  # one of a kind for each card
        self.counts: Counter[str] = Counter()  # cells, by their kind or why they are left out
        self._scheme, self._moves = scheme, moves
        self._first: dict[str, dict[str, str]] = defaultdict(dict)  # each kind's lines, by text
        self._pack_name = cache(partial(_pack_name, scheme.layout))

    def take(self, table: Table, at: int, judged: Judged, pack: str) -> None:
        """A column. `pack` is for the rows that name none."""
        texts, guesses = table.columns[at], list(judged.kinds)
        for row, reason in table.passed.items():
            guesses[row] = reason
        by_fate: dict[str, dict[int, Cell]] = defaultdict(dict)
        for row in compress(count(), texts):
            if (fate := self._moves.get(cell := (guesses[row], texts[row]), cell[0])) != _ON_A_CARD:
                by_fate[fate][row] = cell
        for fate, cells in by_fate.items():
            self.counts[fate] += len(cells)
            if fate in self._scheme.shapes:
                self._make(table, at, fate, cells, pack, set(judged.unsure))
                continue
            for row, cell in islice(cells.items(), max(_LISTED, MAX_ROWS - len(self.left_out))):
                why = Unusable(_FAULTS[fate], texts[row]) if fate in _FAULTS else fate
                self.left_out.append(LeftOut(cell, why, _place(table, row)))

    def _make(
        self, table: Table, at: int, kind: str, cells: Mapping[int, Cell], pack: str, unsure: Container[int]
    ) -> None:
        """Of a cell that the user has moved, nothing is unsure, nor wrongly split."""
        shape, texts = self._scheme.shapes[kind], table.texts(self._scheme.shapes)
        refuse_past(self.counts[kind], shape.most or MAX_LINES, "too_many_cards")
        packs, *details = (table.detail(at, role, texts) for role in ("pack", *shape.details))
        distinct, faults = list({text: None for _, text in cells.values()}), table.faults()
        read = shape.line if table.is_ours else self._scheme.reader(kind, distinct)
        lines: dict[tuple[Cell, tuple[str, ...]], str] = {}  # a card that is in many packs is read once
        stated = list(zip(*details, strict=True)) or [()] * len(packs)
        for row, cell in cells.items():
            try:
                if row in faults and cell not in self._moves:
                    raise Unusable(faults[row], cell[1])
                if not (line := lines.get(whole := (cell, stated[row]))):
                    line = lines[whole] = self._kept(kind, cell, read(cell[1], *stated[row]), table, row)
            except Unusable as error:
                self.left_out.append(LeftOut(cell, error.with_traceback(None), _place(table, row)))
                continue
            if row in unsure and cell not in self._moves:
                self.unsure[kind][text_in(line)] = None
            self.packs[self._pack_name(table.groups[row], packs[row], pack), kind][line] = None

    def _kept(self, kind: str, cell: Cell, line: str, table: Table, row: int) -> str:
        """The first line with that text."""
        text = self.made[kind][cell] = text_in(line)
        first = self._first[kind].setdefault(text, line)
        if line != first or self._scheme.is_odd(kind, line):
            code: NoteCode = "odd_details" if line == first else "repeat_differs"
            self.notes.setdefault((code, text), Note(code, text, _place(table, row)))
        return first


def _pack_name(layout: Layout, group: str, stated: str, otherwise: str) -> str:
    """The names of lists, sheets and columns stand for packs, unless they only say what is in them."""
    group, otherwise = ("" if layout.exactly(name) else name for name in (group, otherwise))
    return _name(group or stated or otherwise)


def _place(table: Table, row: int) -> Place:
    return Place(table.sheet.unit, table.sheet.numbers[row], table.sheet.name)
