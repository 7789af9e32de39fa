"""The sheets of an Excel file."""

import io
from typing import Any

from partytable.cards.files.problems import FileRefused
from partytable.cards.files.sheet import Sheet, Tally


def read_xlsx(data: bytes) -> tuple[Sheet, ...]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets, tally = [], Tally()
    for page in book.worksheets:
        page.reset_dimensions()  # Some programs state a wrong size.
        rows = tally.rows(tuple(map(_text, values)) for values in page.iter_rows(values_only=True))
        sheets.append(Sheet(rows, "row", page.title, is_hidden=page.sheet_state != "visible"))
    return tuple(sheet for sheet in sheets if sheet.rows)


def read_xls(data: bytes) -> tuple[Sheet, ...]:
    import xlrd

    def value(cell: Any) -> Any:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    _refuse_loops(data)
    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), on_demand=True, ragged_rows=True)
    sheets, tally = [], Tally()
    for index in range(book.nsheets):
        page = book.sheet_by_index(index)
        rows = tally.rows(tuple(_text(value(cell)) for cell in row) for row in page.get_rows())
        sheets.append(Sheet(rows, "row", page.name, is_hidden=bool(page.visibility)))
        book.unload_sheet(index)
    return tuple(sheet for sheet in sheets if sheet.rows)


def _refuse_loops(data: bytes) -> None:
    """xlrd would for ever follow a small file's chain of sectors that damage has bent into a ring."""
    from xlrd.compdoc import CompDoc

    document = CompDoc(data, logfile=io.StringIO())
    seen: set[int] = set()
    for entry in document.dirlist:
        if entry.name.lower() in ("workbook", "book") and entry.tot_size < document.min_size_std_stream:
            sector = entry.first_SID
            while sector >= 0:
                if sector in seen:
                    raise FileRefused("damaged_workbook")
                seen.add(sector)
                sector = document.SSAT[sector]


def _text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    # A workbook writes a carriage return inside a cell this way, and openpyxl leaves it so.
    return str(value).replace("_x000D_", "").strip()
