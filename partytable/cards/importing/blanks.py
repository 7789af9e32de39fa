"""The blanks and the count that a reader sees in a file's text. Typed and stored cards never come here."""

import re
from collections.abc import Sequence

from partytable.cards.card import BLANK, BLANKS, MAX_ANSWERS, card_text
from partytable.files.limits import LONGEST_CELL

_WIDE = BLANK * 2  # Unlike a single one, it is a blank inside a word too.
_OTHER_BLANKS = re.compile(
    r"\.\.{3,}|……+|\[(?<!\[\[)(?i:blank|lucka|tomt?| )\]|\((?i:blank)\)|<(?i:blank)>|\{\{?(?i:blank)?\}\}?"
)
_THREE_DOTS = re.compile(r"\.{3}|…")
_IN_A_WORD = re.compile(r"_(?<=[^\W_]_)(?=[^\W_])")
_SPACED = re.compile(r"(?<![_\\])_(?: _){2,}(?!_)")
_ITALICS = re.compile(r"_(?<![\w\\]_)([^\W_]+)_(?!\w)")
_COUNT = (
    r"(?:\[\[?|\()\s?(?:(?:draw|dra|træk)\s\d,?\s)?"
    r"(?:((?:pick|play|välj|vælg|spela|spil):?\s?\d\d?|\d\d?\s(?:svar|kort|answers?|cards?))|(\d\d?))\s?(?:\]\]?|\))"
)
_COUNTS = (re.compile(rf"^{_COUNT}", re.IGNORECASE), re.compile(rf"{_COUNT}$", re.IGNORECASE))
# Most cards have nothing but words, single stops and blanks set apart, and are spared all the above.
_PLAIN = re.compile(r"(?:[^_.…\[({<]++|\.(?!\.)|(?<!\w)_++(?!\w| _))*+")
_MOST_IN_BARE_BRACKETS = 4  # On a card with no blanks, a larger number is more likely an age.


def with_blanks(text: str) -> str:
    return _OTHER_BLANKS.sub(_WIDE, _IN_A_WORD.sub("-", text) if BLANK in text else text)


def has_blank(cell: str) -> bool:
    return bool(BLANKS.search(with_blanks(cell[:LONGEST_CELL])))


def is_prompt(cell: str) -> bool:
    """Whether it has a blank, asks something or trails off, as few answer cards do."""
    return "?" in cell or "..." in cell or "…" in cell or cell.endswith(":") or has_blank(cell)


def are_dots_blanks(texts: Sequence[str]) -> bool:
    """Three dots are a pause, except where most cards have them and none has another blank."""
    if any(BLANK in text for text in texts):
        return False
    return 2 * sum(bool(_THREE_DOTS.search(text)) for text in texts) > len(texts) > 1


def dots_as_blanks(text: str) -> str:
    return _THREE_DOTS.sub(BLANK, text)


def as_seen(text: str, answers: str) -> tuple[str, str]:
    """The text, and the number of answers from its own cell or else from brackets at an end of the text."""
    if len(text) > LONGEST_CELL or _PLAIN.fullmatch(text):
        return text, answers
    # Where the underscores alone make up the file's own count, a row of dots is only a pause.
    is_pause = "...." in text and answers == str(card_text(text).count(BLANK))
    text = text if is_pause else with_blanks(text)
    if _ITALICS.search(text) and BLANK in (plain := _ITALICS.sub(r"\1", text)):
        text = plain
    if text.startswith(("[", "(")) or text.endswith(("]", ")")):
        text, count = _without_count(text)
        answers = answers or count
    if "_ _ _" in text and answers != str(card_text(text).count(BLANK)):
        text = _SPACED.sub(BLANK, text)
    return text, answers


def _without_count(text: str) -> tuple[str, str]:
    for pattern in _COUNTS:
        if found := pattern.search(text):
            rest = text[: found.start()] + text[found.end() :]
            blanks = card_text(rest).count(BLANK)
            bare = int(found[2] or 0)
            if found[1] or 0 < bare <= _MOST_IN_BARE_BRACKETS or 0 < bare == blanks <= MAX_ANSWERS:
                return rest, found[1] or found[2]
    return text, ""
