"""Keeps a sentence left to right around a name that runs the other way."""

import re

MARK = "\u200e"
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_RIGHT_TO_LEFT = re.compile(f"{_LETTER}+(?:[ '-]{_LETTER}+)*")


def left_to_right(text: str) -> str:
    """With an invisible mark on each side of such a name."""
    return _RIGHT_TO_LEFT.sub(lambda name: MARK + name[0] + MARK, text)
