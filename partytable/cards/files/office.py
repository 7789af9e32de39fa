"""Which office format a file has, and the guard round the libraries that read them."""

import io
import re
import warnings
import zipfile

from partytable.cards.files.limits import MAX_LINES, MAX_ROWS, MAX_UNPACKED_BYTES
from partytable.cards.files.office_xml import read_office_xml
from partytable.cards.files.problems import FileRefused, RefusalCode
from partytable.cards.files.sheet import Sheet
from partytable.cards.files.workbook import read_xls, read_xlsx

_ZIP, _OLE, _RTF = (b"PK\x03\x04", b"PK\x05\x06"), b"\xd0\xcf\x11\xe0", b"{\\rtf"
_RTF_CELL = re.compile(r"\\cell(?![a-z])")
_RTF_PARAGRAPH = re.compile(rb"\\(?:par|row|line)(?![a-z])")


def is_office(data: bytes) -> bool:
    return data.startswith((*_ZIP, _OLE, _RTF))


def read_office(data: bytes) -> tuple[Sheet, ...] | str:
    """Its tables, or the text of a document that has none."""
    try:
        with warnings.catch_warnings():
            # The libraries warn of styles and extensions that they skip. Only the values matter here.
            warnings.simplefilter("ignore")
            if data.startswith(_RTF):
                return _rtf(data)
            return _old_office(data) if data.startswith(_OLE) else _archive(data)
    except FileRefused:
        raise
    except Exception as error:  # They let through whatever zip, XML or their own models raise.
        raise FileRefused(_damage(data)) from error


def _damage(data: bytes) -> RefusalCode:
    if data.startswith(_OLE):
        return "old_workbook"
    is_workbook = b"xl/w" in data or b"opendocument.spreadsheet" in data[:200]
    return "damaged_workbook" if is_workbook else "damaged_document"


def _old_office(data: bytes) -> tuple[Sheet, ...]:
    if "WordDocument".encode("utf-16-le") in data:
        raise FileRefused("old_document")
    return read_xls(data)


def _archive(data: bytes) -> tuple[Sheet, ...] | str:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        # zipfile never unpacks more of a member than its stated size.
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise FileRefused("unpacks_too_big")
        if "xl/workbook.xml" in names:
            sheets = (name for name in names if name.startswith("xl/worksheets/"))
            if sum(archive.read(name).count(b"</row>") for name in sheets) > MAX_ROWS:
                raise FileRefused("too_many_rows")
            return read_xlsx(data)
        for name in names:
            if re.fullmatch(r"word/document\d?\.xml|content\.xml", name):
                xml = archive.read(name)
                # Counting is quick, and parsing is not.
                if max(map(xml.count, (b"</w:tr>", b"</table:table-row>"))) > MAX_ROWS:
                    raise FileRefused("too_many_rows")
                return read_office_xml(xml)
        raise FileRefused("old_workbook" if "xl/workbook.bin" in names else "document")


def _rtf(data: bytes) -> str:
    from striprtf.striprtf import rtf_to_text

    paragraphs = _RTF_PARAGRAPH.split(data, MAX_LINES)
    if len(paragraphs) > MAX_LINES or sum(bool(each.strip()) for each in paragraphs) > MAX_ROWS:
        raise FileRefused("too_many_rows")
    if not data.rstrip(b"\0\r\n\t ").endswith(b"}"):
        raise FileRefused("damaged_document")
    # Tabs part a table's cells more surely than the library's bars.
    source = _RTF_CELL.sub(r"\\tab", data.decode("cp1252", "replace"))
    text: str = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    # RTF writes an emoji as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
