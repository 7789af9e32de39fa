"""Plain text from the formats that style their cards."""

import html
import re

from partytable.decks.formats.entries import LONGEST_ENTRY

# Only tags and entities that are whole and known, so that "<3", "<name>" and "R&D" stand.
_BREAK = re.compile(r"</?(?:br|p|div|li)\s*/?>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:i|b|u|s|em|strong|small|big|sub|sup|strike|del|span|font|a)(?:\s+[\w-]+=[^<>]*)?\s*/?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=[^\s*])([^*]+)(?<=\S)\1(?![\w*])")


def from_html(text: str) -> str:
    if len(text) > LONGEST_ENTRY or not ("<" in text or "&" in text):
        return text
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", _BREAK.sub(" ", text)))


def from_markdown(text: str) -> str:
    """JSON Against Humanity has used both HTML and Markdown, and writes a line break as \\n in text."""
    text = from_html(text.replace("\\n", " "))
    return _EMPHASIS.sub(r"\2", text) if "*" in text else text
