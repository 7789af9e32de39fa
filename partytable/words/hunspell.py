"""Expands a Hunspell dictionary to its inflected forms: a user's own, and those that our lists are built on.

Hunspell's own `unmunch` knows neither numbered flags nor suffixes that follow suffixes.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

Flags = frozenset[str]

# After the word and its flags come notes, such as "st:gå" for the word that "gik" is a form of.
_LINE = re.compile(r"([^/\t]*?)(?:/(\S*))?(?:\t.*?|\s+(?=\w\w:|#).*?)??(?:\bst:(\S+).*)?")
_CONDITION_PART = re.compile(r"\[(\^?)([^\]]+)\]|(.)")
_LONGEST_LINE = 500
# Bounds what a dictionary with runaway rules can cost.
_MOST_FORMS = 10_000


class Entry(NamedTuple):
    head: str
    """As the dictionary's line has it."""
    stem: str
    forms: frozenset[str]
    offensive: bool = False
    forbidden: bool = False
    """The forms are misspellings, even where another entry gives them."""


class _Affix(NamedTuple):
    strip: str
    add: str
    flags: Flags
    condition: re.Pattern[str]


class Affixes:
    """The rules of an .aff file. With none, each entry is only itself."""

    def __init__(self, text: str = "") -> None:
        rows = [row for line in text.splitlines() if len(row := line[:_LONGEST_LINE].split()) > 1]
        self._options = {row[0]: row[1] for row in rows}
        self._aliases = {str(n): row[1] for n, row in enumerate(row for row in rows if row[0] == "AF") if n}
        self._rules: dict[tuple[str, str], list[_Affix]] = defaultdict(list)
        self._reach: dict[str, int] = defaultdict(lambda: 1)  # how many last letters a flag's rules look at
        self._combines: dict[tuple[str, str], bool] = {}
        self._flags = lru_cache(maxsize=None)(self._read_flags)
        self._suffixes = lru_cache(maxsize=100_000)(self._fitting_suffixes)
        for kind, flag, *rest in rows:
            if kind in ("PFX", "SFX") and len(rest) >= 2:
                if (kind, flag) in self._combines:
                    self._add_rule(kind, flag, *rest[:3])
                else:
                    self._combines[kind, flag] = rest[0] == "Y"
        self._prefix_flags = {flag for kind, flag in self._rules if kind == "PFX"}

    def entry(self, line: str) -> Entry | None:
        """Of one line of the .dic file."""
        match = _LINE.fullmatch(line.rstrip()[:_LONGEST_LINE])
        if not (match and match[1]) or line[0] == "#":
            return None
        head, flags = match[1].strip(), self._flags(match[2] or "")
        forms = self._forms(head, flags, levels=2)
        for flag in flags & self._prefix_flags:
            bases = list(forms) if self._combines["PFX", flag] else [head]
            for prefix in self._rules["PFX", flag]:
                if head.startswith(prefix.strip) and prefix.condition.match(head):
                    forms += [prefix.add + base.removeprefix(prefix.strip) for base in bases]
                    del forms[_MOST_FORMS:]
        marks = (self._options.get(name) in flags for name in ("NOSUGGEST", "FORBIDDENWORD"))
        return Entry(head, match[3] or head, frozenset(forms), *marks)

    def _add_rule(self, kind: str, flag: str, strip: str, addition: str, condition: str = ".") -> None:
        add, _, flags = addition.partition("/")
        strip, add = ("" if part == "0" else part for part in (strip, add))
        parts = [
            "." if letter == "." else f"[{negated}{re.escape(letters or letter)}]"
            for negated, letters, letter in _CONDITION_PART.findall(condition)
        ]
        pattern = re.compile("".join(parts) + ("$" if kind == "SFX" else ""))
        self._rules[kind, flag].append(_Affix(strip, add, self._flags(flags), pattern))
        self._reach[flag] = max(self._reach[flag], len(parts), len(strip))

    def _read_flags(self, text: str) -> Flags:
        text = self._aliases.get(text, text)
        match self._options.get("FLAG"):
            case "num":
                return frozenset(text.split(","))
            case "long":
                return frozenset(re.findall("..", text))
        return frozenset(text)

    def _fitting_suffixes(self, flag: str, tail: str) -> list[_Affix]:
        rules = self._rules.get(("SFX", flag), ())
        return [rule for rule in rules if tail.endswith(rule.strip) and rule.condition.search(tail)]

    def _forms(self, word: str, flags: Flags, levels: int) -> list[str]:
        if self._options.get("ONLYINCOMPOUND") in flags:
            return []
        forms = [] if self._options.get("NEEDAFFIX") in flags else [word]
        for flag in flags if levels else ():
            for suffix in self._suffixes(flag, word[-self._reach[flag] :]):
                form = word.removesuffix(suffix.strip) + suffix.add
                forms += self._forms(form, suffix.flags, levels - 1) if suffix.flags else (form,)
                if len(forms) > _MOST_FORMS:
                    return forms
        return forms


def read_entries(lines: Iterable[str], affixes: Affixes) -> Iterator[Entry]:
    """The lines of a .dic file after its first, which only counts them."""
    return filter(None, map(affixes.entry, lines))


def without_forbidden(entries: list[Entry]) -> Iterator[Entry]:
    forbidden = {form for entry in entries if entry.forbidden for form in entry.forms}
    # A forbidden misspelling can have an inflection that is also a word in its own right.
    forbidden -= {entry.stem for entry in entries if not entry.forbidden and entry.stem in entry.forms}
    for entry in entries:
        if not entry.forbidden:
            yield (
                entry if forbidden.isdisjoint(entry.forms) else entry._replace(forms=entry.forms - forbidden)
            )
