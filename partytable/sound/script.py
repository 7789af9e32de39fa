"""Turns a card into what is to be heard, in order: phrases and beeps."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

PAUSE_SECONDS = 0.08  # Between a phrase and a beep.

# Speech engines take orders in <tags>, [[brackets]] and \escapes\, and would say "underscore".
_NEVER_SPOKEN = frozenset("<>[]\\_")
# The full stop that follows a blank would be read as "dot".
_LEADING_PUNCTUATION = re.compile(r"^(?:[\s.,:;!?…)”’\"'»–—]|-(?!\d))+")


class Blank(NamedTuple):
    number: int


def segments_of(text: str | Sequence[str]) -> list[str]:
    """The texts around the blanks."""
    return text.split("_") if isinstance(text, str) else list(text)


def script(segments: Sequence[str]) -> list[str | Blank]:
    steps: list[str | Blank] = []
    for number, segment in enumerate(segments):
        if number:
            steps.append(Blank(number - 1))
        phrase = _plain(segment)
        if any(_has_a_name(character) for character in phrase):
            steps.append(phrase)
    return steps


def _has_a_name(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNS" or character in "&%@"


def _plain(segment: str) -> str:
    characters = []
    for character in unicodedata.normalize("NFC", segment):
        category = unicodedata.category(character)
        if character in _NEVER_SPOKEN or category in ("Cc", "Cs"):
            characters.append(" ")
        elif category != "Cf":  # A soft hyphen or its like, inside a word.
            characters.append(character)
    return _LEADING_PUNCTUATION.sub("", " ".join("".join(characters).split()))
