"""A file or a paste, opened as far as can be done without knowing what it should hold."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from partytable.disk import error_number
from partytable.files.decoding import decode
from partytable.files.json_text import parsed_json
from partytable.files.limits import MAX_BYTES, MEGABYTE
from partytable.files.office import is_office, read_office
from partytable.files.problems import FileRefused
from partytable.files.sheet import Sheet
from partytable.files.text import one_line

SUFFIXES = ("txt", "md", "csv", "tsv", "json", "json5", "jsonl", "xlsx", "xls", "ods", "docx", "odt", "rtf")

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyphei", re.S)
_COPIED = re.compile(r"^```\w* *$|\x1b\[[0-9;]*m", re.MULTILINE)  # a chat's fences, a terminal's colours
# Text whose syntax would end up on the cards: its extensions, and how it looks.
_OTHER_FORMATS = {
    "HTML": (".html .htm", r"\A\s*<(?i:!doctype html|html)"),
    "XML": (".xml .svg", r"\A\s*<(?:\?xml|(?!div|span|font|strong)\w{3,}[^<>]*>\s*<\w)"),
    "SQL": (".sql", r"^(?:INSERT INTO|CREATE TABLE|insert into \S+ ?\(|create table \S+ ?\()"),
    "YAML": (".yml .yaml", r"\A(?:%YAML|---\n\w+:)|^\w+:\n +- \w+: |^ +- [>|]-?$"),
    "LaTeX": (".tex", r"^\\(?:documentclass|usepackage|begin\{|(?!BLANK)\w+\{.*\}\n\\\w+\{)"),
    "": (".py .js .ts .c .h .cpp .cs .java .php .rs .go .sh .bat .ps1 .css .exe .dll", r"\A#! ?/"),
}
_SAMPLE = 10_000


class Source(NamedTuple):
    name: str = ""
    suffix: str = ""  # In lower case. Only a hint: the content decides.
    text: str = ""  # With "\n" for every line end.
    tables: Sequence[Sheet] = ()
    json: Any = None
    encoding: str = ""  # unless it is Unicode


def open_source(source: Path | str) -> Source:
    """A file, or a pasted text. Raises FileRefused."""
    if isinstance(source, str):
        if len(source) > MAX_BYTES:
            raise FileRefused("too_big", MAX_BYTES // MEGABYTE)
        return _with_text(Source(), source)
    data, opened = (
        contents(source),
        Source(one_line(source.stem.removesuffix(".deck")), source.suffix.lower()),
    )
    if _PICTURE.match(data):
        raise FileRefused("picture")
    if data.startswith(b"%PDF-"):
        raise FileRefused("other_format", "PDF")
    if is_office(data):
        text, tables = read_office(data)
        return _with_text(opened._replace(tables=[table for table in tables if table.numbers]), text)
    text, encoding = decode(data)
    return _with_text(opened._replace(encoding=encoding), text)


def contents(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            # In pieces, as one read would set aside room for the largest file.
            data = b"".join(file.read(MEGABYTE) for _ in range(limit // MEGABYTE + 1))
    except FileNotFoundError:
        raise FileRefused("missing") from None
    except OSError as error:
        raise FileRefused("unreadable", error_number(error)) from error
    if len(data) > limit:
        raise FileRefused("too_big", limit // MEGABYTE)
    return data


def _with_text(source: Source, text: str) -> Source:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if "```" in text or "\x1b" in text:
        text = _COPIED.sub("", text)
    if not text or text.isspace():
        if source.tables:
            return source
        raise FileRefused("empty")
    if (data := parsed_json(text, source.suffix)) is not None:
        return source._replace(json=data)
    for name, (suffixes, look) in _OTHER_FORMATS.items():
        if source.suffix in suffixes.split() or re.search(look, text[:_SAMPLE], re.MULTILINE):
            raise FileRefused("other_format", name)
    return source._replace(text=re.sub("[\v\f\x85\u2028\u2029]", "\n", text))
