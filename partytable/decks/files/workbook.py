"""The sheets of an .xlsx file."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from partytable.decks.files.limits import MAX_CELLS, MAX_LINES, MAX_ROWS, MAX_UNPACKED_BYTES
from partytable.decks.files.problems import FileRefused
from partytable.decks.files.sheet import Row, Sheet


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_workbook(data: bytes) -> tuple[Sheet, ...]:
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            # openpyxl warns of styles and extensions that it skips. Only the values matter here.
            warnings.simplefilter("ignore")
            return tuple(_sheets(data))
    except FileRefused:
        raise
    except Exception as error:  # openpyxl lets through whatever zip, XML or its own models raise.
        raise FileRefused("damaged_workbook") from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if "xl/workbook.xml" not in names:
            is_spreadsheet = "xl/workbook.bin" in names or b"opendocument.spreadsheet" in data[:200]
            raise FileRefused("old_workbook" if is_spreadsheet else "document")
        # zipfile never unpacks more of a member than its stated size.
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise FileRefused("unpacks_too_big")
        sheets = (name for name in names if name.startswith("xl/worksheets/"))
        if sum(archive.read(name).count(b"</row>") for name in sheets) > MAX_ROWS:
            raise FileRefused("too_many_rows")


def _sheets(data: bytes) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    lines = cells = 0
    for page in book.worksheets:
        if page.sheet_state != "visible":
            continue
        page.reset_dimensions()  # Some programs state a wrong size.
        rows = []
        for number, values in enumerate(page.iter_rows(values_only=True), 1):
            lines += 1
            cells += len(values)
            if lines > MAX_LINES or cells > MAX_CELLS:
                raise FileRefused("too_many_rows" if lines > MAX_LINES else "too_many_cells")
            if any(texts := tuple(map(_text, values))):
                rows.append(Row(number, texts))
        if rows:
            yield Sheet(tuple(rows), "row", page.title)


def _text(value: Any) -> str:
    if value is None:
        return ""
    # A workbook writes a carriage return inside a cell this way, and openpyxl leaves it so.
    return str(value).replace("_x000D_", "").strip()
