"""The process that `office` starts: a file on standard input, and its text and tables as JSON."""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Any, Final

from partytable.files.limits import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, MEGABYTE
from partytable.files.office import OLE, RTF
from partytable.files.problems import FileRefused, refuse_past
from partytable.files.sheet import Sheet, sheet_of

Content = tuple[str, list[Sheet]]

_TOO_BIG: Final = "unpacks_too_big", MAX_UNPACKED_BYTES // MEGABYTE


def _read(data: bytes) -> Content:
    if data.startswith(RTF):
        return _rtf(data), []
    if data.startswith(OLE):
        if "WordDocument".encode("utf-16-le") in data:
            raise FileRefused("other_office")
        return "", _workbook(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    names = archive.namelist()
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise FileRefused(*_TOO_BIG)
    kind = archive.read("mimetype") if "mimetype" in names else b""
    if b"spreadsheet" in kind or any(name.startswith("xl/") for name in names):
        return "", _workbook(data)
    if b"opendocument.text" in kind:
        return _writer(data)
    if any(name.startswith("word/") for name in names):
        return _word(data)
    raise FileRefused("other_format", "ZIP")


def _table(rows: Iterable[Iterable[str]]) -> Sheet:
    return sheet_of(enumerate(map(list, rows), 1), "row")


def _workbook(data: bytes) -> list[Sheet]:
    try:
        from python_calamine import CalamineWorkbook, CellError, PasswordError, SheetVisibleEnum
    except ImportError:  # It has no wheel for every system.
        raise FileRefused("other_office") from None

    def text(value: object) -> str:
        if isinstance(value, CellError):
            return value.value
        return str(value).removesuffix(".0") if isinstance(value, float) else str(value)

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise FileRefused("other_office") from None
    sheets = []
    for about in book.sheets_metadata:
        page = book.get_sheet_by_name(about.name, load_merged_cells=False)
        rows = page.to_python(skip_empty_area=False, preserve_errors=True)
        sheet = _table(map(text, row) for row in rows)
        sheets.append(sheet._replace(name=about.name, is_hidden=about.visible != SheetVisibleEnum.Visible))
    return sheets


def _line(text: str, is_heading: bool) -> str:
    """A document's heading is marked as in Markdown."""
    return f"# {text}" if is_heading and text.strip() and not {"_", "?"} & set(text) else text


def _word(data: bytes) -> Content:
    import docx

    def text(paragraph: Any) -> str:
        """The library's own would leave out what was typed with Track Changes on."""
        return "".join(run.text for run in paragraph.iter(f"{{{paragraph.nsmap['w']}}}r"))

    document = docx.Document(io.BytesIO(data))
    headings = {each.style_id for each in document.styles if re.match("Heading|Title", each.name or "")}
    paragraphs = document.element.xpath("//w:p[not(ancestor::w:tbl or ancestor::w:p)]")
    tables = [
        _table(("\n".join(map(text, cell.p_lst)) for cell in row.tc_lst) for row in table.tr_lst)
        for table in document.element.xpath("//w:tbl")
    ]
    return "\n".join(_line(text(each), each.style in headings) for each in paragraphs), tables


def _writer(data: bytes) -> Content:
    from odfdo import Document

    body: Any = Document(io.BytesIO(data)).body
    for unseen in body.get_elements("//office:annotation | //text:tracked-changes | //text:note"):
        unseen.delete()
    lines = [
        _line(each.inner_text, each.tag == "text:h" or each.style == "Title")
        for each in body.get_elements("(//text:p | //text:h)[not(ancestor::table:table)]")
    ]
    return "\n".join(lines), [_table(_writer_rows(table)) for table in body.tables]


def _writer_rows(table: Any) -> Iterator[list[str]]:
    """The library would make every copy of a repeated row before the limits see the first."""
    for row in table.get_elements("table:table-row | */table:table-row"):
        cells: list[str] = []
        for cell in row.children:
            text = "\n".join(each.inner_text for each in cell.paragraphs)
            cells += [text] * min(cell.repeated or 1, MAX_COLUMNS)
        yield from repeat(cells, row.repeated or 1)


def _rtf(data: bytes) -> str:
    from striprtf.striprtf import rtf_to_text

    refuse_past(len(re.findall(rb"[^\s}]\s*\\(?:par|row)\b", data)), MAX_ROWS, "too_many_rows")
    if not data.rstrip(b"\0\r\n\t ").endswith(b"}"):
        raise FileRefused("damaged_office")
    # Tabs part a table's cells more surely than the library's bars.
    source = re.sub(r"\\cell(?![a-z])", r"\\tab", data.decode("cp1252", "replace"))
    text: str = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    # RTF writes an emoji as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def answer() -> int:
    found: dict[str, object]
    try:
        text, sheets = _read(sys.stdin.buffer.read())
        if (
            sum(len(cell) for sheet in sheets for cells in sheet.columns for cell in cells)
            > MAX_UNPACKED_BYTES
        ):
            raise FileRefused(*_TOO_BIG)
        found = {"text": text, "sheets": sheets}
    except FileRefused as refusal:
        found = {"refused": [refusal.code, refusal.value]}
    except BaseException as error:  # The libraries let anything through, a panic in Rust too.
        is_big = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        found = {"refused": _TOO_BIG if is_big else ["damaged_office"]}
    print(json.dumps(found), flush=True)
    return 0
