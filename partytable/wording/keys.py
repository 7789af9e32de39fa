"""A letter key belongs to its label: in a translation, `&` stands before it."""

import re
from collections.abc import Collection
from string import ascii_uppercase


def split_key(text: str) -> tuple[str, str]:
    """The key, and the label without its mark."""
    before, _, after = text.partition("&")
    return after[:1].upper(), before + after


def free_letter(label: str, taken: Collection[str]) -> str:
    """For a label that is not ours, or whose own is taken: a word's first letter, or else any."""
    letters = [*re.findall(r"\b[A-Z]", label.upper()), *re.findall("[A-Z]", label.upper()), *ascii_uppercase]
    return next((letter for letter in letters if letter not in taken), "")
