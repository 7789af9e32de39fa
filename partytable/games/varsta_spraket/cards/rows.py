"""One row of a spreadsheet as a card."""

from collections.abc import Mapping
from typing import Literal

from partytable.cards.files.sheet import ERROR_CELLS
from partytable.cards.files.text import keyword, one_line, whole_number
from partytable.games.varsta_spraket.card import DUEL_LEVELS, MAX_ANSWER, MAX_NAME, MAX_TEXT, Kind
from partytable.games.varsta_spraket.cards.columns import ANSWER_COLUMNS, OPTIONAL, TEXT_COLUMNS
from partytable.games.varsta_spraket.cards.own import OwnCard

Fault = Literal[
    "no_text",
    "error_cell",
    "open_quote",
    "extra_cells",
    "too_long",
    "no_square",
    "bad_square",
    "no_answer",
    "bad_level",
    "repeat_differs",
]

# The longest text, and the longest answer. Word Creator has none.
_LIMITS: dict[Kind, tuple[int, int]] = {
    "dialect": (MAX_TEXT, MAX_NAME),
    "occupation": (MAX_TEXT, MAX_NAME),
    "duel": (MAX_NAME, MAX_ANSWER),
    "examen": (MAX_TEXT, MAX_ANSWER),
    "word_creator": (MAX_NAME, 0),
}


class UnusableRow(Exception):
    def __init__(self, fault: Fault, value: str = "", limit: int = MAX_TEXT) -> None:
        super().__init__(fault)
        self.fault = fault
        self.value = value
        self.limit = limit


def _text(cells: Mapping[str, str], columns: tuple[str, ...], limit: int) -> str:
    text = one_line(next(filter(None, map(cells.get, columns)), ""))
    if text in ERROR_CELLS:
        raise UnusableRow("error_cell", text)
    if len(text) > limit:
        raise UnusableRow("too_long", text, limit)
    return text


def _level(cell: str) -> int | None:
    level = whole_number(cell)
    if cell and not (level and 1 <= level <= DUEL_LEVELS):
        raise UnusableRow("bad_level", cell, DUEL_LEVELS)
    return level


def card_of(kind: Kind, cells: Mapping[str, str]) -> OwnCard:
    """From a row's cells by their column. Raises `UnusableRow`."""
    longest_text, longest_answer = _LIMITS[kind]
    text = _text(cells, TEXT_COLUMNS, longest_text)
    if not text:
        raise UnusableRow("no_text")
    answer = _text(cells, ANSWER_COLUMNS, longest_answer) if longest_answer else ""
    if kind == "dialect":
        answer = "" if keyword(answer) in OPTIONAL else answer
    elif longest_answer and not answer:
        raise UnusableRow("no_answer", text)
    heading = _text(cells, ("heading",), MAX_NAME) if kind == "examen" else ""
    level = _level(cells.get("level", "")) if kind == "duel" else None
    return OwnCard(kind=kind, text=text, answer=answer, heading=heading, number=level)
