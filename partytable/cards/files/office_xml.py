"""The paragraphs and tables of .docx, .odt and .ods, which differ in little but their tags.

The XML is streamed, as a few bytes of it can stand for a million rows, which the limits must stop in time.
"""

from dataclasses import dataclass, field

from partytable.cards.files.limits import MAX_CELLS, MAX_NESTING, MAX_UNPACKED_BYTES
from partytable.cards.files.problems import FileRefused
from partytable.cards.files.sheet import Row, Sheet, Tally

_PARAGRAPHS, _TABLES = {"p", "h"}, {"tbl", "table"}
_ROWS, _CELLS = {"tr", "table-row"}, {"tc", "table-cell", "covered-table-cell"}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "s": " ", "noBreakHyphen": "-"}
# What a reader of the page does not see, or sees elsewhere.
_UNSEEN = {
    *("annotation", "tracked-changes", "note-citation", "del", "moveFrom", "instrText", "Fallback"),
    *("tabs", "posOffset", "align", "title", "desc", "binary-data"),
}
_DEEPEST = MAX_NESTING * 8  # A table in a table takes several levels.


@dataclass
class _Table:
    name: str
    rows: list[Row] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)
    paragraphs: list[str] = field(default_factory=list)
    number: int = 0
    gap: int = 0  # Empty cells, which count only if a filled one follows.


class _Reader:
    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self.lines: list[str] = []
        self._tally = Tally()
        self._tables: list[_Table] = []
        self._paragraphs: list[list[str]] = []
        self._open: list[tuple[str, dict[str, str]]] = []
        self._unseen = self._elements = self._characters = 0
        self._is_workbook = self._is_heading = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition("}")[2]
        values = {key.rpartition("}")[2]: value for key, value in attributes.items()}
        self._open.append((name, values))
        self._elements += 1
        if len(self._open) > _DEEPEST or self._elements > MAX_CELLS:
            raise FileRefused("too_many_cells" if self._elements > MAX_CELLS else "too_deep")
        if self._unseen or name in _UNSEEN:
            self._unseen += 1
        elif name in _PARAGRAPHS:
            self._paragraphs.append([])
            self._is_heading = name == "h" or values.get("style-name") == "Title"
        elif name == "pStyle":
            style = values.get("val", "")
            self._is_heading = style.startswith(("Heading", "Title", "Rubrik", "Overskrift", "Titel"))
        elif name in _TABLES:
            self._tables.append(_Table(values.get("name", "") if self._is_workbook else ""))
        elif name in _CHARACTERS:
            self.data(_CHARACTERS[name])
        elif name == "spreadsheet":
            self._is_workbook = True

    def data(self, text: str) -> None:
        # In Word, the line ends between these tags only lay out the XML.
        if self._paragraphs and not self._unseen and self._open[-1][0] not in ("r", "pPr", "rPr"):
            self._paragraphs[-1].append(text)

    def end(self, tag: str) -> None:
        name, values = self._open.pop()
        if self._unseen:
            self._unseen -= 1
        elif name in _PARAGRAPHS:
            self._end_paragraph("".join(self._paragraphs.pop()))
        elif name in _CELLS:
            self._end_cell(self._tables[-1], max(int(values.get("number-columns-repeated", 1)), 1))
        elif name in _ROWS:
            self._end_row(self._tables[-1], max(int(values.get("number-rows-repeated", 1)), 1))
        elif name in _TABLES and (table := self._tables.pop()).rows:
            self.sheets.append(Sheet(tuple(table.rows), "row", table.name))

    def _end_paragraph(self, text: str) -> None:
        if self._tables:
            self._tables[-1].paragraphs.append(text)
            return
        self._tally.add(1, bool(text.strip()))
        is_title = self._is_heading and text.strip() and not {"_", "?"} & set(text)
        self.lines += (f"# {text}" if is_title else text).split("\n")

    def _end_cell(self, table: _Table, times: int) -> None:
        text, table.paragraphs = "\n".join(table.paragraphs).strip(), []
        if not text:
            table.gap += times
            return
        if len(table.cells) + table.gap + times > MAX_CELLS:
            raise FileRefused("too_many_cells")
        table.cells += [""] * table.gap + [text] * times
        table.gap = 0

    def _end_row(self, table: _Table, times: int) -> None:
        if cells := tuple(table.cells):
            self._tally.add(len(cells), True, times)
            self._characters += times * sum(map(len, cells))
            if self._characters > MAX_UNPACKED_BYTES:
                raise FileRefused("unpacks_too_big")
            table.rows += (Row(table.number + copy + 1, cells) for copy in range(times))
        table.number += times
        table.cells, table.gap = [], 0


def read_office_xml(xml: bytes) -> tuple[Sheet, ...] | str:
    """Its tables, or the text of a document that has none."""
    from defusedxml.ElementTree import XMLParser

    reader = _Reader()
    parser = XMLParser(target=reader)
    parser.feed(xml)
    parser.close()
    if not reader.sheets:
        return "\n".join(reader.lines)
    prose = Tally().rows((line.strip(),) for line in reader.lines)
    return (Sheet(prose, "line"), *reader.sheets) if prose else tuple(reader.sheets)
