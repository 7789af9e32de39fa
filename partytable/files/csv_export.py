"""CSV that a Swedish or Danish Excel opens with a double click, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import date

Cell = str | int | float | date | None

# What a spreadsheet would take for a formula, a number or a date. Text that already has apostrophes
# before it gets one more, so that reading can always take one away.
_MONTH = r"(?:jan|feb|mar|apr|ma[yj]|jun|jul|aug|sep|o[ck]t|nov|dec)[a-z]{0,6}"
_RISKY = re.compile(
    r"'*(?:\s*[=+\-@＝＋－＠]|\s*(?:"
    r"[($€£.,]{0,2}\d[\d .,:/%-]*+(?:e[+-]?\d+|[ap]m?|kr\.?|[$€£)])?"
    r"|true|false|sant|falskt|sand|falsk"
    rf"|{_MONTH}[ ./-]*+\d[\d .,/-]*+|\d[\d ./-]*+{_MONTH}[\d .,/-]*+"
    r")$)",
    re.IGNORECASE,
)


def csv_bytes(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Semicolons, decimal commas, and the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def unguarded(cell: str) -> str:
    """A cell as it was before it was written."""
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell) else cell


def _written(cell: Cell) -> str:
    if isinstance(cell, str):
        return f"'{cell}" if _RISKY.match(cell) else cell
    return "" if cell is None else str(cell).replace(".", ",")
