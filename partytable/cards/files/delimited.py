"""Text to rows: CSV with any separator, or plain lines whose commas are only commas."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from partytable.cards.files.csv_export import unguarded
from partytable.cards.files.headers import HEAD, Layout, find_header
from partytable.cards.files.limits import MAX_CELLS, MAX_LINES, MAX_ROWS
from partytable.cards.files.problems import FileRefused
from partytable.cards.files.sheet import Row, Sheet
from partytable.cards.files.text import is_stamp, whole_number

_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
_STATED = re.compile(r'"?sep=([\t;,|])"?[\t;, ]*', re.IGNORECASE)
_QUOTED_FOR_A_REASON = re.compile('[\t;,"\n]')
_LINES_IN_A_CELL = 30
_LONGEST_LINE = 50_000


def text_sheet(text: str, suffix: str, layout: Layout) -> Sheet:
    lines = _lines(text)
    if stated := _STATED.fullmatch(lines[0]):
        lines[0], separator = "", stated[1]
    else:
        separator = _separator(lines, layout, suffix)
    if text.count(separator) > MAX_CELLS:
        raise FileRefused("too_many_cells")
    return Sheet(tuple(_rows(lines, separator, suffix)), "line")


def _lines(text: str) -> list[str]:
    if text.count("\n") > MAX_LINES:
        raise FileRefused("too_many_rows")
    lines = [line if line.strip(_SEPARATORS + " ") else "" for line in text.split("\n")]
    if len(lines) - lines.count("") > MAX_ROWS:
        raise FileRefused("too_many_rows")
    return lines


def _separator(lines: list[str], layout: Layout, suffix: str) -> str:
    head = [line[:2_000] for line in islice(filter(None, lines), HEAD * 5)]
    samples = {separator: list(_rows(head, separator, suffix)) for separator in _SEPARATORS}

    def headings(separator: str) -> int:
        header = find_header(samples[separator], layout)
        if header is None or len(cells := samples[separator][header.at].cells) < 2:
            return 0
        return len(header.columns) if len(header.columns) > 1 else any(map(layout.is_heading, cells))

    if headings(best := max(_SEPARATORS, key=headings)):
        return best

    def tabular_rows(separator: str) -> int:
        rows = samples[separator]
        split = [row for row in rows if len(row.cells) > 1]
        tabular = sum(_is_tabular(row, head[row.number - 1], separator, layout, suffix) for row in split)
        # Sentences are full of commas, so there it takes most of the lines to make a table.
        rare_in_prose = separator != "," and suffix in (".csv", ".tsv")
        return tabular if tabular * 2 > len(split if rare_in_prose else rows) else 0

    best = max(_SEPARATORS, key=tabular_rows)
    return best if tabular_rows(best) else _NO_SEPARATOR


def _is_tabular(row: Row, line: str, separator: str, layout: Layout, suffix: str) -> bool:
    if separator == "\t":
        return True
    if separator == ";" and re.search(r"&#?\w+;|;-?\)", line):
        return False
    if any(not cell or whole_number(cell) is not None or layout.is_detail(cell) for cell in row.cells[1:9]):
        return True
    if separator == "," and re.search(r"\d,\d", line):
        return False
    first = row.cells[0]
    if is_stamp(first) and separator + " " not in line[: len(first) + 2]:
        return True
    is_labelled = whole_number(first) is not None or layout.is_detail(first)
    is_unspaced = line.count(separator) > line.count(separator + " ")
    return is_unspaced and (is_labelled or suffix == ".csv" or separator != ",")


def _rows(lines: list[str], separator: str, suffix: str) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        line = lines[at]
        at += 1
        if not line:
            continue
        if len(line) > _LONGEST_LINE:
            yield Row(at, (line[:100],), "too_long")
            continue
        number, cells, is_open = at, line.split(separator), False
        if '"' in line and any(cell.lstrip().startswith('"') for cell in cells):
            record = _quoted(lines[at - 1 : at + _LINES_IN_A_CELL], separator)
            if record is None:
                is_open = separator != _NO_SEPARATOR and line.count('"') % 2 == 1
            elif separator != _NO_SEPARATOR or _is_csv_quoting(record[0][0], suffix):
                cells = record[0]
                at += record[1] - 1
        if any(texts := tuple(map(unguarded, map(str.strip, cells)))):
            yield Row(number, texts, "open_quote" if is_open else None)


def _quoted(lines: list[str], separator: str) -> tuple[list[str], int] | None:
    """The first record, and how many lines it took. Read strictly, a stray quote swallows no other rows."""
    as_written = (line.rstrip(" ") + "\n" for line in lines)
    unpadded = (re.sub(f'" +(?=[{separator}])', '"', line.rstrip(" ")) + "\n" for line in lines)
    for attempt in (as_written, unpadded):
        reader = csv.reader(attempt, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            return next(reader), reader.line_num
        except csv.Error:
            continue
    return None


def _is_csv_quoting(cell: str, suffix: str) -> bool:
    """Whether the quotes round a whole line are a spreadsheet's, and not part of the sentence."""
    return suffix in (".csv", ".tsv") or (suffix != ".txt" and bool(_QUOTED_FOR_A_REASON.search(cell)))
