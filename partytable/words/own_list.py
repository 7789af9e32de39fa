"""Reads a user's own word list: one word a line, in any case and any common encoding."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from partytable.core.languages import Language
from partytable.core.wide_text import wide_text
from partytable.words.errors import Cancelled, Problem, WordsError
from partytable.words.letters import ALPHABETS, SHORTEST_WORD, spelled
from partytable.words.lexicon import Lexicon, bundled

MAX_MEGABYTES = 50
MAX_LINES = 2_000_000
LONGEST_WORD = 63

_MAX_BYTES = MAX_MEGABYTES * 1_000_000
# Work is done in pieces, so that a thread can be cancelled and never holds up the window's thread for long.
_PIECE = 50_000
_ONE_BYTE_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A(%pdf|\{\\rtf)", re.IGNORECASE)


@dataclass(frozen=True)
class OwnList:
    lexicon: Lexicon
    count: int
    skipped: int
    """Lines that hold something, but not one word in the language's letters."""


def read_own_list(path: Path, language: Language, cancelled: Callable[[], bool] = lambda: False) -> OwnList:
    """Safe to run in a thread. Raises `Cancelled` soon after `cancelled()` turns true."""
    from partytable.words.arrays import build_graph

    text = _decoded(_read(path), language).rstrip("\x1a")  # how DOS ends a file
    if _NOT_TEXT.search(text, 0, _PIECE):
        raise WordsError(Problem.LIST_NOT_TEXT, file=path.name)
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise WordsError(Problem.LIST_TOO_LONG, file=path.name, limit=MAX_LINES)

    # A spreadsheet may add quotes, separators and a column of numbers.
    word = f"[{ALPHABETS[language]}]{{{SHORTEST_WORD},{LONGEST_WORD}}}"
    gap = '\t "\xa0,;'
    number = f"[0-9]++[.){gap}]++"
    one_word = re.compile(rf"^[{gap}]*+(?:{number})?({word})(?:[{gap}][.0-9{gap}]*+)?$", re.M)
    filled = re.compile(rf"^[{gap}]*+[^#\n]", re.M)
    plain = re.compile(f"(?:{word}\n)*+")
    words, skipped = [], 0
    for piece in _pieces(text):
        if cancelled():
            raise Cancelled
        lines = piece.lower()
        if not plain.fullmatch(lines):
            lines = spelled(lines)
            found = one_word.findall(lines)
            skipped += len(filled.findall(lines)) - len(found)
            lines = "\n".join([*found, ""])
        words.append(lines.encode("latin-1"))
    if not any(words):
        raise WordsError(Problem.LIST_EMPTY, file=path.name, language=language)
    graph, count = build_graph(b"".join(words), language, cancelled)
    return OwnList(replace(bundled(language), words=graph), count, skipped)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except FileNotFoundError:
        raise WordsError(Problem.LIST_MISSING, file=str(path)) from None
    except OSError as error:
        raise WordsError(Problem.LIST_UNREADABLE, file=str(path), cause=error.strerror or "") from None
    if len(data) > _MAX_BYTES:
        raise WordsError(Problem.LIST_TOO_LARGE, file=path.name, limit=MAX_MEGABYTES)
    return data


def _decoded(data: bytes, language: Language) -> str:
    if (wide := wide_text(data)) is not None:
        return wide
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    # A general detector has little to go on in loose words, but we know which letters to expect.
    # Small letters decide, since one encoding's small letters can be another's capitals.
    sample = b" ".join(re.findall(rb"[\x80-\xff]+", data[: 20 * _PIECE]))
    expected = ALPHABETS[language] + "é"

    def fit(encoding: str) -> int:
        text = sample.decode(encoding, "replace")
        return sum(2 * text.count(letter) + text.count(letter.upper()) for letter in expected)

    return data.decode(max((*_ONE_BYTE_ENCODINGS, "utf-8"), key=fit), "replace")


def _pieces(text: str) -> Iterator[str]:
    """Whole lines, with every kind of line break as a plain one."""
    line_break = re.compile(r"\r\n?|\n")
    start = 0
    while start < len(text):
        match = line_break.search(text, start + _PIECE)
        end = match.end() if match else len(text)
        yield text[start:end].replace("\r\n", "\n").replace("\r", "\n")
        start = end
