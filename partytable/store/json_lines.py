"""JSON Lines as editors and other programs really save them."""

import codecs
import json
from collections import Counter
from typing import Any

from partytable.core.encodings import LETTERS, likeliest_code_page, wide_text
from partytable.core.moves import shortened
from partytable.core.refusal import Malformed

MAX_LINE_LENGTH = 250_000


def _decoded(line: bytes, encoding: str) -> str | None:
    try:
        return line.decode(encoding)
    except UnicodeDecodeError:
        return None


def _code_page(lines: list[bytes]) -> str:
    """The first line has the names, which tell best. Windows' line endings leave no doubt: Miloš is Miloš."""
    pages = ("cp1252",) if lines[0].endswith(b"\r\n") else ("cp1252", "mac_roman")
    if lines[0].isascii():
        return likeliest_code_page(b"".join(lines), among=pages)[0]
    return likeliest_code_page(lines[0], LETTERS + "’íóáë", pages)[0]


def text_lines(data: bytes) -> list[str | None]:
    """Each with its line ending, if it has one. A line that is no text is `None`."""
    if (wide := wide_text(data, opening="{")) is not None:
        data = wide.encode()
    # A program that appends may put a byte-order mark before any line.
    raw = [line.removeprefix(codecs.BOM_UTF8) for line in data.rstrip(b"\x1a").splitlines(keepends=True)]
    lines = [_decoded(line, "utf-8") for line in raw]
    # Stray bytes among good UTF-8 are damage. Where nothing is UTF-8, the file has a code page.
    if None in lines and all(line is None or line.isascii() for line in lines):
        page = _code_page(raw)
        return [_decoded(line, page) for line in raw]
    return lines


def trimmed(text: str | None) -> str:
    """Without the line ending, and without the zeros that a power cut can leave after a whole line."""
    return (text or "").rstrip("\0").strip()


def _object(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(fields)
    if len(found) < len(fields):
        [(name, _)] = Counter(name for name, _ in fields).most_common(1)
        raise Malformed("field_twice", field=shortened(name))
    return found


def _number(text: str) -> int | float:
    """Some programs write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_number)


def parse_line(text: str | None, longest: int = MAX_LINE_LENGTH) -> dict[str, Any]:
    """Raises `Malformed`."""
    text = trimmed(text)
    if "\0" in text:
        raise Malformed("unreadable")
    if len(text) > longest:
        raise Malformed("line_too_long", limit=longest)
    try:
        line = _DECODER.decode(text)
        if "\\ud" in text.lower():
            json.dumps(line, ensure_ascii=False).encode()  # half of a surrogate pair is no text
    except (ValueError, RecursionError):
        raise Malformed("unreadable") from None
    if not isinstance(line, dict):
        raise Malformed("unreadable")
    return line
