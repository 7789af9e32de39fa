"""CSV, TSV and workbooks, with a header or without. Plain text is a table of one column."""

from collections.abc import Iterator, Sequence

from partytable.decks.bonuses import bonus_named
from partytable.decks.files.headers import Header, find_header, rows_below, title_rows, without_totals
from partytable.decks.files.limits import MAX_LINES
from partytable.decks.files.problems import BadRow, FileRefused, Note
from partytable.decks.files.sheet import Row, Sheet
from partytable.decks.files.text import keyword
from partytable.decks.formats.columns import (
    LAYOUT,
    Columns,
    guess_columns,
    is_answer_kind,
    is_count,
    is_kind,
    is_prompt,
    values,
)
from partytable.decks.formats.entries import Entry, Findings
from partytable.decks.formats.lines import is_divider, read_divided_lines
from partytable.decks.formats.markup import from_html


def read_sheets(sheets: Sequence[Sheet], found: Findings) -> None:
    """A workbook's sheets become packs, apart from those with answer cards or instructions."""
    wanted = [sheet for sheet in sheets if len(sheets) == 1 or _has_prompts(sheet)] or sheets
    names = {sheet.name for sheet in wanted}
    for sheet in sheets:
        if sheet.name not in names:
            found.notes.append(Note("sheet_left_out", value=sheet.name))
        elif sheet.rows:
            _read_sheet(sheet, sheet.name if len(wanted) > 1 else "", found)


def _has_prompts(sheet: Sheet) -> bool:
    named = LAYOUT.column_of(sheet.name)
    if named and named[0] in ("white", "answers") and LAYOUT.is_heading(sheet.name):
        return False
    header = find_header(sheet.rows, LAYOUT)
    is_table = header is not None and len(header.columns) > 1
    return is_table or any(is_prompt(cell) for row in sheet.rows for cell in row.cells if cell)


def _read_sheet(sheet: Sheet, pack: str, found: Findings) -> None:
    if all(len(row.cells) == 1 for row in sheet.rows) and any(map(is_divider, sheet.rows)):
        read_divided_lines(sheet, found)
        return
    header = find_header(sheet.rows, LAYOUT)
    if header:
        rows = rows_below(sheet.rows, header)
        _note_headings(sheet, header, found)
    else:
        titles = title_rows(sheet.rows, LAYOUT)
        rows = without_totals(sheet.rows[titles:])
        found.notes += (
            Note("taken_as_heading", sheet.place(row), max(row.cells)) for row in sheet.rows[:titles]
        )
    if not rows:
        return
    # One word alone may as well be a title, and says nothing of the other columns.
    if header and sum(map(bool, sheet.rows[header.at].cells)) > 1:
        blocks = list(_named_columns(sheet.rows[header.at], header, rows, found))
        width = len(sheet.rows[header.at].cells) if sheet.unit == "line" else None
        is_html = "kind" in header.columns and ("draw" in header.columns or "answers" in header.columns)
    else:
        blocks, width = [guess_columns(rows)], None
        is_html = blocks[0].kind is not None and blocks[0].answers is not None
        _note_guesses(sheet, rows, blocks[0], found)
    for columns in blocks:
        for row in rows:
            entry = _entry(sheet, row, columns, width, pack)
            if is_html and isinstance(entry, Entry):
                entry = entry._replace(text=from_html(entry.text))
            if entry:
                found.add(entry)


def _note_headings(sheet: Sheet, header: Header, found: Findings) -> None:
    """Names what was passed over and might have been a card."""
    is_lone = sum(map(bool, sheet.rows[header.at].cells)) == 1
    for at, row in enumerate(sheet.rows[: header.at + 1]):
        cells = [cell for cell in row.cells if cell]
        if at == header.at:
            is_doubtful = is_lone and not LAYOUT.is_heading(cells[0])
        else:
            is_doubtful = is_lone or any(map(LAYOUT.is_content, cells))
        if is_doubtful:
            found.notes.append(Note("taken_as_heading", sheet.place(row), cells[0]))


def _note_guesses(sheet: Sheet, rows: Sequence[Row], columns: Columns, found: Findings) -> None:
    if any(sum(map(bool, row.cells)) > 1 for row in rows):
        found.notes.append(Note("guessed_columns", value=str(columns.text + 1)))
    first = rows[0].cell(columns.text)
    if len(rows) > 1 and first[-1:].isalnum() and not is_prompt(first):
        found.notes.append(Note("maybe_title", sheet.place(rows[0]), first))


def _named_columns(heading: Row, header: Header, rows: Sequence[Row], found: Findings) -> Iterator[Columns]:
    """Several, where packs stand side by side under the same headings."""
    texts = header.columns.get("text") or _unnamed_text(header, rows)
    if not texts:
        return
    if len(texts) * len(rows) > MAX_LINES:
        raise FileRefused("too_many_rows")
    surest = max(texts, key=lambda column: any(map(is_prompt, values(rows, column))))
    starts = sorted(
        column for column in texts if keyword(heading.cell(column)) == keyword(heading.cell(surest))
    )
    for column in texts:
        if column not in starts and any(map(is_prompt, values(rows, column))):
            found.notes.append(Note("column_left_out", value=heading.cell(column)))
    for start, end in zip(starts, [*starts[1:], len(heading.cells)], strict=True):
        near = {
            name: [column for column in columns if start < column < end]
            or [column for column in columns if column < start and len(starts) == 1]
            for name, columns in header.columns.items()
        }
        counts = [column for column in near.get("answers", ()) if _holds_counts(values(rows, column))]
        if near.get("answers") and not counts:
            found.notes.append(Note("column_left_out", value=heading.cell(near["answers"][0])))
        kinds = [column for column in near.get("kind", ()) if any(map(is_kind, values(rows, column)))]
        bonus, pack, order = (next(iter(near.get(name, ())), None) for name in ("bonus", "pack", "order"))
        yield Columns(start, next(iter(counts), None), bonus, pack, next(iter(kinds), None), order)


def _unnamed_text(header: Header, rows: Sequence[Row]) -> list[int]:
    column = guess_columns(rows).text
    is_named = any(column in columns for columns in header.columns.values())
    return [] if is_named else [column]


def _holds_counts(cells: list[str]) -> bool:
    """A column called "Answers" may hold answer cards."""
    return len(cells) < 2 or any(is_count(cell) or bonus_named(cell) for cell in cells)


def _entry(
    sheet: Sheet, row: Row, columns: Columns, width: int | None, sheet_pack: str
) -> Entry | BadRow | None:
    text, answers, bonus, pack, kind, order = map(row.cell, columns)
    if kind and is_answer_kind(kind):
        return None
    place = sheet.place(row)
    if row.damage:
        return BadRow(row.damage, place, text)
    if not (text or answers or bonus or kind):
        return None
    if width and any(row.cells[width:]):
        return BadRow("extra_cells", place, text)
    if kind and not is_kind(kind) and not is_prompt(text):
        return BadRow("bad_kind", place, kind)
    if answers and not bonus and not answers.isdigit() and bonus_named(answers):  # Under "Special".
        answers, bonus = "", answers
    return Entry(place, text, answers, bonus, pack or sheet_pack, order)
