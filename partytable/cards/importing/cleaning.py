"""The one cleaner: what a list, a chat or a web page put round a card's text comes off."""

import html
import re
from collections.abc import Sequence
from html.entities import html5
from itertools import pairwise

from partytable.files.limits import LONGEST_CELL

# Only tags and entities that are whole and known, so that "<3", "<name>" and "R&D" stand.
_BREAK = re.compile(r"</?(?:br|p|div|li|ul|ol)\s*/?>|\\r\\n|\\n|\\\\(?= )", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:i|b|u|s|em|strong|small|big|sub|sup|strike|del|span|font|a|p|div)(?:\s+[\w-]+=[^<>]*)?\s*/?>"
    r"|\[/?[biu]\]",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(#?\w{1,10})(;?)")
# As TeX, SQL and CSV write them.
_ESCAPE = re.compile(r"""\\([%&#$'"]|(?<=\w\\)_(?=[^\W_]))|(?<=\w)'(')(?=\w)|"(")(?=\w)|(?<=\w)"(")""")
_TEX_QUOTES = re.compile(r"``(.*?)''")
_MARKUP = re.compile(r"[<&\\[*`]")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=[^\s*])([^*]+)(?<=\S)\1(?![\w*])")

_DATE, _TIME = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}", r"\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[APap][Mm])?"
_WHEN = rf"\u200e?(?:\[(?:{_DATE},? )?{_TIME}(?:, {_DATE})?\]|{_DATE},? (?:kl\. )?{_TIME}(?: [-–])?) "
_SENDER = r"(?:[^:_?]{1,40}:|<[^>]{1,40}>)\s+"
_CHAT = re.compile(_WHEN + _SENDER)
_CHAT_NOISE = re.compile(
    rf"{_WHEN}(?:[^:_?]*|{_SENDER}(?:<[^>]*>|\u200e[^_?]*))|[^_?]{{1,40}} — [^_?]{{0,20}}{_TIME}"
)
_NUMBER = re.compile(r"#?(\d{1,6})(?:[.):]{1,2}(?!\d)\s*|\s[-–]\s|\t)(?=[^\s.])")
# A bare number or one in brackets may be part of the card, or its count, unless it runs down the list.
_RUNNING = re.compile(r"[#\[(]?(\d{1,6})[\])]?\s+")
_BULLET = re.compile(r"[•◦▪▫●○■□‣⁃·☐☑✓✔➢►\uf0b7]\s*|[-*] \[[ xX]\] ")
# These may also begin a sentence, so they come off only where they begin most of the list.
_HABITS = (
    re.compile(r"[-–—*+>]\s+"),
    re.compile(r"-(?=[^\W\d])"),
    re.compile(r"[a-zA-Z][.)]\s+"),
    re.compile(rf"{_TIME}\s{_SENDER}"),
)
_DASH = re.compile(r"[-*]\s+")


def is_chat_noise(text: str) -> bool:
    """A chat's own line: someone joined, or sent a picture."""
    return len(text) < 300 and bool(_CHAT_NOISE.fullmatch(text))


def _character(entity: re.Match[str]) -> str:
    is_whole = entity[2] or entity[1] in html5 or entity[1] == "trade"
    return html.unescape(f"&{entity[1]};") if is_whole else entity[0]


def without_markup(text: str) -> str:
    if not (_MARKUP.search(text) or "''" in text or '""' in text) or len(text) > LONGEST_CELL:
        return text
    text = _TEX_QUOTES.sub(r"“\1”", _ESCAPE.sub(r"\1\2\3\4", _TAG.sub("", _BREAK.sub(" ", text))))
    return _EMPHASIS.sub(r"\2", _ENTITY.sub(_character, text)).strip()


def _is_running(cells: Sequence[str], total: int) -> bool:
    numbers = [int(found[1]) for cell in cells if (found := _RUNNING.match(cell))]
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    return steps * 3 >= total * 2 - 1 and steps > 0 and (steps > 2 or numbers[0] == 1)


class Cleaner:
    """For one column. Its other cells tell a list's "1. " from that of "1. maj"."""

    def __init__(self, cells: Sequence[str]) -> None:
        marked = [cell for cell in cells if not cell[:2].isalpha()]
        self._numbers = {int(found[1]) for cell in marked if (found := _NUMBER.match(cell))}
        self._is_numbered = len(self._numbers) * 2 > max(len(cells), 2)
        self._marks = [_CHAT, _BULLET]
        if _is_running(marked, len(cells)):
            self._marks.append(_RUNNING)
        self._marks += (each for each in _HABITS if sum(map(bool, map(each.match, marked))) * 2 > len(cells))
        if sum(map(bool, map(_DASH.match, marked))) > 1:
            self._marks.append(_DASH)

    def __call__(self, text: str) -> str:
        return without_markup(text if text[:2].isalpha() else self._without_marks(text))

    def _without_marks(self, text: str) -> str:
        for mark in self._marks:
            if found := mark.match(text):
                text = text[found.end() :]
        if (found := _NUMBER.match(text)) and self._is_a_lists(int(found[1]), found[0], text[found.end()]):
            text = text[found.end() :]
        return text

    def _is_a_lists(self, number: int, mark: str, following: str) -> bool:
        has_neighbour = not self._numbers.isdisjoint((number - 1, number + 1))
        is_first = number == 1 and ":" not in mark and following.isupper()
        return self._is_numbered or is_first or (has_neighbour and not following.islower())
