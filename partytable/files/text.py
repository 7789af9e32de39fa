"""Text as people type and paste it, made comparable."""

import re
import unicodedata

_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]"  # Control characters and half characters.
    r"|[\xad\u200b\u202a-\u202e\ufeff]"  # Soft breaks, direction overrides and byte-order marks.
)
_STAMP = re.compile(
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?:[ T,]+\d\d?[:.]\d\d[\d:.]*"
    r"(?: ?[aApPfe][mM])?(?: ?[A-Z]{1,4})?[\d:+-]*)?"
    r"|[\w.+-]+@[\w.-]+|https?://\S+"
)
_WORD = re.compile(r"[^\W_]+")


def one_line(text: str) -> str:
    """With composed letters, single spaces and nothing invisible."""
    if text.isprintable() and "  " not in text:
        return unicodedata.normalize("NFC", text).strip()
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def words_of(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def keyword(text: str) -> str:
    """The same for "Num Blanks", "num_blanks" and "NUMBLANKS:"."""
    return "".join(words_of(text))


def whole_number(text: str) -> int | None:
    """As a spreadsheet may write it: 2, 2.0, 2,0 or 2.00E+00."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return int(number) if number.is_integer() else None


def is_stamp(text: str) -> bool:
    """A date or an address, such as a form puts beside each reply."""
    return len(text) < 200 and bool(_STAMP.fullmatch(text))
