"""Expands a Hunspell dictionary to its inflected forms.

Only suffixes are read: the Swedish dictionary has no prefixes, and the Danish one uses them for place names.
Hunspell's own `unmunch` knows neither numbered flags nor suffixes that follow suffixes.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Entry(NamedTuple):
    stem: str
    forms: frozenset[str]
    offensive: bool


class _Suffix(NamedTuple):
    strip: str
    add: str
    flags: frozenset[str]
    condition: re.Pattern[str]


class Dictionary:
    def __init__(self, path: Path) -> None:
        """`path` is the .dic file, with the .aff file beside it."""
        self._path = path
        rows = [line.split() for line in path.with_suffix(".aff").read_text("utf-8").splitlines()]
        self._options = {row[0]: row[1] for row in rows if len(row) == 2}
        self._suffixes: dict[str, list[_Suffix]] = defaultdict(list)
        for row in rows:
            if len(row) >= 5 and row[0] == "SFX":
                _, flag, strip, addition, condition, *_ = row
                add, _, flags = addition.partition("/")
                strip, add = ("" if part == "0" else part for part in (strip, add))
                self._suffixes[flag].append(
                    _Suffix(strip, add, self._flags(flags), re.compile(f"{condition}$"))
                )

    def entries(self) -> list[Entry]:
        entries, forbidden = [], set()
        for line in self._path.read_text("utf-8").splitlines()[1:]:
            word, *notes = re.split(r"\s+(?=\w\w:)", line.strip())
            word, _, flag_text = word.partition("/")
            flags = self._flags(flag_text)
            forms = frozenset(self._forms(word, flags, levels=2))
            if self._options["FORBIDDENWORD"] in flags:
                forbidden |= forms
            else:
                stem = next((note[3:] for note in notes if note.startswith("st:")), word)
                entries.append(Entry(stem, forms, self._options["NOSUGGEST"] in flags))
        # A forbidden misspelling can have an inflection that is also a word in its own right.
        forbidden -= {entry.stem for entry in entries if entry.stem in entry.forms}
        return [entry._replace(forms=entry.forms - forbidden) for entry in entries]

    def _flags(self, text: str) -> frozenset[str]:
        return frozenset(text.split(",") if self._options.get("FLAG") == "num" else text)

    def _forms(self, word: str, flags: frozenset[str], levels: int) -> Iterator[str]:
        if self._options["ONLYINCOMPOUND"] in flags:
            return
        if self._options["NEEDAFFIX"] not in flags:
            yield word
        for flag in flags if levels else ():
            for suffix in self._suffixes.get(flag, ()):
                if word.endswith(suffix.strip) and suffix.condition.search(word):
                    form = word.removesuffix(suffix.strip) + suffix.add
                    yield from self._forms(form, suffix.flags, levels - 1)
