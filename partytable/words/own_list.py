"""Reads a user's own word list: text in any case and any common encoding, or a Hunspell dictionary."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from partytable.core.encodings import CODE_PAGES, wide_text
from partytable.core.languages import Language
from partytable.disk import error_number
from partytable.words.errors import Cancelled, Problem, WordsError
from partytable.words.graph import Graph
from partytable.words.letters import ALPHABETS, LONGEST_WORD, SHORTEST_WORD, spelled
from partytable.words.lexicon import Lexicon, bundled

MAX_MEGABYTES = 50
MAX_LINES = 2_000_000
MAX_AFFIX_MEGABYTES = 2

# Work is done in pieces, so that a thread can be cancelled and never holds up the window's thread for long.
_PIECE = 50_000
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A(%pdf|\{\\rtf)", re.IGNORECASE)
_ENTRY_COUNT = re.compile(r"[0-9]+[ \t]*(#.*)?[\r\n]")

Batch = tuple[str, int]
"""Words that each end in a line break, and the number of lines that were skipped on the way."""


@dataclass(frozen=True)
class OwnList:
    words: Graph
    count: int
    skipped: int
    """Lines that hold something, but not one word in the language's letters."""
    missing_affixes: str = ""
    """The name of the .aff file that a Hunspell dictionary's inflections would have come from."""

    def lexicon(self, *, replaces: bool) -> Lexicon:
        ours = bundled(self.words.language)
        return replace(ours, words=self.words) if replaces else replace(ours, added=(self.words,))


def read_own_list(path: Path, language: Language, cancelled: Callable[[], bool] = lambda: False) -> OwnList:
    """Safe to run in a thread. Raises `Cancelled` soon after `cancelled()` turns true."""
    from partytable.words.arrays import build_graph

    text, missing = _text(path, language, MAX_MEGABYTES), ""
    affixes = path.with_suffix(".AFF" if path.suffix.isupper() else ".aff")
    has_flags = 20 * text.count("/", 0, _PIECE) > text.count("\n", 0, _PIECE)
    if _ENTRY_COUNT.match(text) and (has_flags or affixes.is_file()):
        missing = "" if affixes.is_file() else affixes.name
        rules = "" if missing else _text(affixes, language, MAX_AFFIX_MEGABYTES)
        batches = _dictionary_words(text, rules, path, language)
    else:
        batches = _listed_words(text, language)
    words, skipped = [], 0
    for lines, passed_over in batches:
        if cancelled():
            raise Cancelled
        words.append(lines.encode("latin-1"))
        skipped += passed_over
    if not any(words):
        raise WordsError(Problem.LIST_EMPTY, file=path.name, language=language)
    return OwnList(*build_graph(b"".join(words), language, cancelled), skipped, missing)


def _listed_words(text: str, language: Language) -> Iterator[Batch]:
    from partytable.words.columns import Layout

    layout = Layout(next(_pieces(text), "")[: 2 * _PIECE], language)
    return map(layout.read, _pieces(text))


def _dictionary_words(text: str, rules: str, path: Path, language: Language) -> Iterator[Batch]:
    """Here case does matter: what has a capital is a name."""
    from partytable.words.hunspell import Affixes, Entry, read_entries, without_forbidden

    is_word = re.compile(f"^[{ALPHABETS[language]}]{{{SHORTEST_WORD},{LONGEST_WORD}}}\n", re.M)
    affixes, forms = Affixes(rules), 0
    lines = (line for piece in _pieces(text) for line in piece.split("\n"))
    next(lines)
    entries: list[Entry] = []
    for entry in read_entries(lines, affixes):
        yield "", 0  # a chance to cancel
        entries.append(entry)
        if (forms := forms + len(entry.forms)) > MAX_LINES:
            raise WordsError(Problem.LIST_TOO_MANY_FORMS, file=path.name, limit=MAX_LINES)
    for entry in without_forbidden(entries):
        words = "".join(is_word.findall(spelled("\n".join(filter(str.islower, entry.forms))) + "\n"))
        yield words, bool(entry.forms) and not words
    while entries:  # one at a time: freeing them all at once would stall the window
        entries.pop()


def _text(path: Path, language: Language, megabytes: int) -> str:
    text = _decoded(_read(path, megabytes), language).rstrip("\x1a")  # how DOS ends a file
    if _NOT_TEXT.search(text, 0, _PIECE):
        raise WordsError(Problem.LIST_NOT_TEXT, file=path.name)
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise WordsError(Problem.LIST_TOO_LONG, file=path.name, limit=MAX_LINES)
    return text.removeprefix("\ufeff")


def _read(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * 1_000_000 + 1)
    except FileNotFoundError:
        raise WordsError(Problem.LIST_MISSING, file=str(path)) from None
    except OSError as error:
        raise WordsError(Problem.LIST_UNREADABLE, file=str(path), number=error_number(error)) from None
    if len(data) > megabytes * 1_000_000:
        raise WordsError(Problem.LIST_TOO_LARGE, file=path.name, limit=megabytes)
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

    return data.decode(max((*CODE_PAGES, "utf-8"), key=fit), "replace")


def _pieces(text: str) -> Iterator[str]:
    """Whole lines, with every kind of line break as a plain one."""
    line_break = re.compile(r"\r\n?|\n")
    start = 0
    while start < len(text):
        match = line_break.search(text, start + _PIECE)
        end = match.end() if match else len(text)
        yield text[start:end].replace("\r\n", "\n").replace("\r", "\n")
        start = end
