"""The same rows, written in each format that an import reads."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

import xlwt
from docx import Document as WordDocument
from odfdo import Document as OpenDocument
from openpyxl import Workbook

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
OPEN = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


def book(**sheets):
    made = Workbook()
    made.remove(made.active)
    for name, rows in sheets.items():
        page = made.create_sheet(name)
        for row in rows:
            page.append(row)
    data = io.BytesIO()
    made.save(data)
    return data.getvalue()


def archive(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return data.getvalue()


def xlsx(rows):
    return book(Blad1=rows)


def xls(rows):
    made, data = xlwt.Workbook(), io.BytesIO()
    page = made.add_sheet("Blad1")
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            page.write(number, column, cell)
    made.save(data)
    return data.getvalue()


def _table(rows, table, row, cell):
    return table.format("".join(row.format("".join(cell.format(escape(c)) for c in cells)) for cells in rows))


def _with_part(empty, name, content):
    """A library's empty document, with one part replaced."""
    data = io.BytesIO()
    empty.save(data)
    with zipfile.ZipFile(data) as file:
        return archive(**{each: file.read(each) for each in file.namelist()} | {name: content})


def word(body):
    content = f"<w:document {WORD}><w:body>{body}</w:body></w:document>"
    return _with_part(WordDocument(), "word/document.xml", content)


def open_document(body, kind="text"):
    inner = f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    content = f"<office:document-content {OPEN}>{inner}</office:document-content>"
    return _with_part(OpenDocument(kind), "content.xml", content)


def docx(rows):
    return word(
        _table(
            rows, "<w:tbl>{}</w:tbl>", "<w:tr>{}</w:tr>", "<w:tc><w:p><w:r><w:t>{}</w:t></w:r></w:p></w:tc>"
        )
    )


def odt(rows, kind="text"):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    return open_document(
        _table(
            rows,
            '<table:table table:name="Blad1">{}</table:table>',
            "<table:table-row>{}</table:table-row>",
            cell,
        ),
        kind,
    )


def ods(rows):
    return odt(rows, "spreadsheet")


def rtf(rows):
    body = "".join("\\trowd " + "".join(f"{cell}\\cell " for cell in row) + "\\row\n" for row in rows)
    return ("{\\rtf1\\ansi " + "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in body) + "}").encode()


def delimited(rows):
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows(rows)
    return text.getvalue().encode()


def json_lists(rows):
    return json.dumps(rows).encode()


def json_objects(rows):
    return json.dumps({"data": [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]}).encode()


WRITERS = (delimited, json_lists, json_objects, xlsx, xls, ods, docx, odt, rtf)
