"""Plain text: one card a line."""

import re

from partytable.decks.files.problems import Note
from partytable.decks.files.sheet import Row, Sheet
from partytable.decks.formats.columns import is_prompt
from partytable.decks.formats.entries import Entry, Findings
from partytable.decks.formats.markup import from_markdown

_DIVIDER = re.compile(r"[-–—]{3,}")


def is_divider(row: Row) -> bool:
    return bool(_DIVIDER.fullmatch(row.cells[0]))


def read_divided_lines(sheet: Sheet, found: Findings) -> None:
    """JSON Against Humanity's text has answers, a line of dashes, and prompts. Other dashes only decorate."""
    at = next(at for at, row in enumerate(sheet.rows) if is_divider(row))
    above, below = sheet.rows[:at], sheet.rows[at + 1 :]
    has_answers = bool(below) and sum(is_prompt(row.cells[0]) for row in above) * 4 <= len(above)
    if has_answers and above:
        found.notes.append(Note("answers_left_out", sheet.place(sheet.rows[at])))
    for row in below if has_answers else sheet.rows:
        if not is_divider(row):
            found.add(Entry(sheet.place(row), from_markdown(row.cells[0]) if has_answers else row.cells[0]))
