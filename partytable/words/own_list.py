"""Reads a user's own word list: text in any case, a table, or a Hunspell dictionary."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from partytable.core.languages import Language
from partytable.files.problems import FileRefused
from partytable.words.errors import Cancelled, Problem, WordsError
from partytable.words.graph import Graph
from partytable.words.letters import ALPHABETS, LONGEST_WORD, SHORTEST_WORD, spelled
from partytable.words.lexicon import Lexicon, bundled

SUFFIXES = ("txt", "csv", "tsv", "dic", "xlsx", "xls", "ods", "docx", "odt", "rtf")
MAX_MEGABYTES = 50
MAX_LINES = 2_000_000
MAX_AFFIX_MEGABYTES = 2

# Work is done in pieces, so that a thread can be cancelled and never holds up the window's thread for long.
_PIECE = 50_000
_PROBLEMS = {"missing": Problem.LIST_MISSING, "too_big": Problem.LIST_TOO_LARGE}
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
    encoding: str = ""
    """What it was read as, unless that is Unicode."""

    def lexicon(self, *, replaces: bool) -> Lexicon:
        ours = bundled(self.words.language)
        return replace(ours, words=self.words) if replaces else replace(ours, added=(self.words,))


def read_own_list(path: Path, language: Language, cancelled: Callable[[], bool] = lambda: False) -> OwnList:
    """Safe to run in a thread. Raises `Cancelled` soon after `cancelled()` turns true."""
    from partytable.words.arrays import build_graph

    (text, encoding), missing = _text(path, MAX_MEGABYTES), ""
    affixes = path.with_suffix(".AFF" if path.suffix.isupper() else ".aff")
    has_flags = 20 * text.count("/", 0, _PIECE) > text.count("\n", 0, _PIECE)
    if _ENTRY_COUNT.match(text) and (has_flags or affixes.is_file()):
        missing = "" if affixes.is_file() else affixes.name
        rules = "" if missing else _text(affixes, MAX_AFFIX_MEGABYTES)[0]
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
    return OwnList(*build_graph(b"".join(words), language, cancelled), skipped, missing, encoding)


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


def _text(path: Path, megabytes: int) -> tuple[str, str]:
    """With its encoding, unless that is Unicode. A table's rows become lines, with tabs between the cells."""
    from partytable.files.decoding import decode
    from partytable.files.office import is_office, read_office
    from partytable.files.source import contents

    try:
        data = contents(path, megabytes * 1_000_000)
        if is_office(data):
            text, sheets = read_office(data)
            rows = (
                row for sheet in sheets if not sheet.is_hidden for row in zip(*sheet.columns, strict=True)
            )
            return "\n".join([text, *map("\t".join, rows)]), ""
        text, encoding = decode(data)
    except FileRefused as refusal:
        if refusal.code == "unreadable":
            raise WordsError(Problem.LIST_UNREADABLE, file=str(path), number=int(refusal.value)) from None
        problem = _PROBLEMS.get(refusal.code, Problem.LIST_NOT_TEXT)
        raise WordsError(
            problem, file=str(path) if refusal.code == "missing" else path.name, limit=megabytes
        ) from None
    if text.startswith("%PDF"):
        raise WordsError(Problem.LIST_NOT_TEXT, file=path.name)
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise WordsError(Problem.LIST_TOO_LONG, file=path.name, limit=MAX_LINES)
    return text, encoding


def _pieces(text: str) -> Iterator[str]:
    """Whole lines, with every kind of line break as a plain one."""
    line_break = re.compile(r"\r\n?|\n")
    start = 0
    while start < len(text):
        match = line_break.search(text, start + _PIECE)
        end = match.end() if match else len(text)
        yield text[start:end].replace("\r\n", "\n").replace("\r", "\n")
        start = end
