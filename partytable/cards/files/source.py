"""A file or a paste, opened as far as can be done without knowing what it should hold."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from partytable.cards.files.decoding import decode
from partytable.cards.files.delimited import text_sheet
from partytable.cards.files.headers import Layout
from partytable.cards.files.json_rows import json_sheets
from partytable.cards.files.json_text import parsed_json
from partytable.cards.files.limits import MAX_BYTES, MEGABYTE
from partytable.cards.files.office import is_office, read_office
from partytable.cards.files.problems import FileRefused, Note
from partytable.cards.files.sheet import Sheet
from partytable.cards.files.text import one_line
from partytable.disk import error_number

SUFFIXES = ("txt", "md", "csv", "tsv", "json", "json5", "jsonl", "xlsx", "xls", "ods", "docx", "odt", "rtf")

_PROGRAMS = re.compile(r"\.(py|js|ts|c|h|cpp|java|rs|go|sh|bat|ps1|css|exe|dll)")
_DOCUMENT = re.compile(r"\s*+(<\?xml|<!doctype|<html|<svg)", re.IGNORECASE)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_SOFT_BREAK = re.compile("[\v\f\x85\u2028\u2029]")
# Text whose syntax would end up on the cards: its extensions, and how it looks.
_OTHER_FORMATS = {
    "YAML": ((".yml", ".yaml"), re.compile(r"\A(?:%YAML|---\n\w+:)|^\w+:\n +- \w+: |^ +- [>|]-?$", re.M)),
    "LaTeX": (
        (".tex",),
        re.compile(r"^\\(?:documentclass|usepackage|begin\{|(?!BLANK)\w+\{.*\}\n\\\w+\{)", re.M),
    ),
}
_SAMPLE = 10_000


class Source(NamedTuple):
    name: str = ""
    suffix: str = ""  # In lower case. Only a hint: the content decides.
    # It is one of these three.
    text: str = ""  # With "\n" for every line end.
    tables: tuple[Sheet, ...] = ()
    json: Any = None
    notes: tuple[Note, ...] = ()


def open_file(path: Path) -> Source:
    data = _contents(path)
    source = Source(one_line(path.stem.removesuffix(".deck")), path.suffix.lower())
    if is_office(data):
        content = read_office(data)
        if isinstance(content, str):
            return _with_text(source, content)
        if not content:
            raise FileRefused("empty")
        return source._replace(tables=content)
    if _PROGRAMS.fullmatch(source.suffix):
        raise FileRefused("program")
    text, notes = decode(data)
    return _with_text(source._replace(notes=notes), text)


def open_paste(text: str) -> Source:
    if len(text) > MAX_BYTES:
        raise FileRefused("too_big")
    return _with_text(Source(), text)


def sheets_of(source: Source, layout: Layout) -> tuple[Sheet, ...]:
    """The same rows and cells, whatever held them."""
    if source.json is not None:
        return json_sheets(source.json)
    return source.tables or (text_sheet(source.text, source.suffix, layout),)


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # In pieces, as one read would set aside room for the largest file.
            data = b"".join(file.read(MEGABYTE) for _ in range(MAX_BYTES // MEGABYTE + 1))
    except FileNotFoundError:
        raise FileRefused("missing") from None
    except OSError as error:
        raise FileRefused("unreadable", str(error_number(error))) from error
    if len(data) > MAX_BYTES:
        raise FileRefused("too_big")
    return data


def _with_text(source: Source, text: str) -> Source:
    text = text.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if "```" in text:  # Copied from a chat or a README.
        text = _FENCE.sub("", text)
    if not text.strip():
        raise FileRefused("empty")
    if _DOCUMENT.match(text):
        raise FileRefused("document")
    if (data := parsed_json(text, source.suffix)) is not None:
        return source._replace(json=data)
    for name, (suffixes, look) in _OTHER_FORMATS.items():
        if source.suffix in suffixes or look.search(text[:_SAMPLE]):
            raise FileRefused("other_format", name)
    return source._replace(text=_SOFT_BREAK.sub("\n", text))
