"""Text to rows: CSV with any separator, or plain lines whose commas are only commas."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from partytable.files.csv_export import unguarded
from partytable.files.limits import MAX_CELLS, MAX_LINES
from partytable.files.problems import refuse_past
from partytable.files.sheet import Row, Sheet, sheet_of

SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
_STATED = re.compile(r'"?sep=([\t;,|])"?[\t;, ]*', re.IGNORECASE)
_INDENT = re.compile(r"^(\d+[.)]|[•·\uf0b7])\t", re.M)  # as a word processor sets a list
_PADDING = re.compile(r'" +(?=[\t;,|]|$)', re.M)
_IN_PROSE = re.compile(r'"[^"]*"|&#?\w+;|;-?\)|(?<! )[;,] |(?<=\d),(?=\d+ )')
_SAMPLE = 200


def text_sheet(text: str, suffix: str, is_label: Callable[[str], bool]) -> Sheet:
    """`is_label` tells a heading or a short value, of which a sentence would not have two."""
    refuse_past(text.count("\n"), MAX_LINES, "too_many_rows")
    lines = _PADDING.sub('"', _INDENT.sub(r"\1 ", text)).split("\n")
    sample = [line[:2000] for line in islice(filter(None, map(str.strip, lines)), _SAMPLE)]
    if stated := _STATED.fullmatch(lines[0]):
        lines[0], separator = "", stated[1]
    else:
        separator = _separator(sample, suffix, is_label)
    refuse_past(text.count(separator), MAX_CELLS, "too_many_cells")
    quoted = sum(line[0] == line[-1] == '"' for line in sample)
    if separator == _NO_SEPARATOR and suffix not in (".csv", ".tsv") and quoted * 2 <= max(len(sample), 2):
        return sheet_of(((number, [line]) for number, line in enumerate(lines, 1)), "line")
    open_quotes: set[int] = set()
    sheet = sheet_of(split_rows(lines, separator, open_quotes.add), "line")
    columns = [[unguarded(cell) if cell[:1] == "'" else cell for cell in cells] for cells in sheet.columns]
    return sheet._replace(columns=columns, open_quotes=open_quotes if separator != _NO_SEPARATOR else ())


def split_rows(
    lines: Sequence[str], separator: str, on_open_quote: Callable[[int], object] = lambda number: None
) -> Iterator[Row]:
    """Read strictly, so that a stray quote swallows no other rows. Its own line is split as it stands."""
    done = 0
    while done < len(lines):
        start, rest = done, (lines[at] + "\n" for at in range(done, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield done + 1, cells
                done = start + reader.line_num
        except csv.Error:
            if lines[done].count('"') % 2:
                on_open_quote(done + 1)
            yield done + 1, lines[done].split(separator)
            done += 1


def _separator(sample: list[str], suffix: str, is_label: Callable[[str], bool]) -> str:
    """`csv.Sniffer` would take the commas of a list of sentences."""

    def score(separator: str) -> float:
        rows = [(sample[number - 1], cells) for number, cells in split_rows(sample, separator)]
        split = [(line, [cell.strip() for cell in cells]) for line, cells in rows if len(cells) > 1]
        if any(sum(map(is_label, set(cells))) > 1 for _, cells in split[:3]):
            return 2
        tabular = sum(
            separator in _IN_PROSE.sub("", line) or any(map(str.isdigit, cells)) for line, cells in split
        )
        # Sentences are full of commas, so there it takes most of the lines to make a table.
        is_rare = separator == "\t" or (separator != "," and suffix in (".csv", ".tsv"))
        return tabular / len(rows) if tabular * 2 > len(split if is_rare else rows) else 0

    scores = {separator: score(separator) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else _NO_SEPARATOR
