"""JSON Lines as editors and other programs really save them."""

import json
from collections import Counter
from typing import Any

from partytable.core.moves import shortened
from partytable.core.refusal import Malformed

MAX_LINE_LENGTH = 250_000


def _decoded(line: bytes) -> str | None:
    try:
        return line.decode("utf-8-sig")  # A program that appends may put a byte-order mark before any line.
    except UnicodeDecodeError:
        return None if line.lstrip().startswith(b"{") else line.decode(errors="replace")


def text_lines(data: bytes) -> list[str | None]:
    """Each with its line ending, if it has one. An object that is not Unicode is `None`."""
    if not (encoding := json.detect_encoding(data)).startswith("utf-8"):
        data = data.decode(encoding, "replace").encode()
    return [_decoded(line) for line in data.rstrip(b"\x1a").splitlines(keepends=True)]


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
    if text is None:
        raise Malformed("not_unicode")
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
