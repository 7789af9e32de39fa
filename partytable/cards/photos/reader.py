"""Reads photographed cards. Any thread but the window's may call it, and several at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple, Protocol

from partytable.cards.bonuses import BONUS_NAMES
from partytable.cards.card import BLANK, Bonus, Card, typed_card
from partytable.cards.photos.knowing import known_again
from partytable.cards.photos.link import ReaderLink
from partytable.cards.photos.mending import Word, language_of, mended, text_of
from partytable.cards.photos.photo import Photo, PhotoRefused
from partytable.cards.photos.sight import Block, Sight
from partytable.core.languages import Language
from partytable.core.quotes import Frame

_FEWEST_LETTERS = 2
_BONUSES = {name.casefold(): bonus for bonus, names in BONUS_NAMES.items() for name in names.values()}


@dataclass(frozen=True)
class Reading:
    card: Card
    language: Language
    is_sure: bool
    is_known: bool = False  # The card is one of those that were known, as it was corrected.


@dataclass(frozen=True)
class Spread:
    """All the cards in a photo."""

    card: Reading | None
    answers: Sequence[Reading]
    frame: Frame
    quarters: int  # for `taking.turned`, if the photo lies on its side

    @property
    def readings(self) -> list[Reading]:
        """At least one."""
        return [self.card, *self.answers] if self.card else [*self.answers]


class Eyes(Protocol):
    def warm_up(self) -> None: ...
    def look(self, photo: Photo) -> Sight: ...
    def close(self) -> None: ...


class Reader:
    """Making one starts nothing."""

    def __init__(self, eyes: Eyes | None = None) -> None:
        self._eyes = eyes or ReaderLink()

    def warm_up(self) -> None:
        """Returns at once, so the window's thread may call it."""
        self._eyes.warm_up()

    def close(self) -> None:
        self._eyes.close()

    def read(self, photo: Photo, language: Language | None = None, known: Iterable[Card] = ()) -> Spread:
        """`language` is the one to expect. Raises `PhotoRefused`."""
        sight = self._eyes.look(photo)
        prints = [_print(block, language) for block in sight.blocks]
        prints = [each for each in prints if sum(map(str.isalpha, each.text)) >= _FEWEST_LETTERS]
        if not prints:
            raise PhotoRefused("no_text")
        light, dark = ([each for each in prints if each.is_dark == is_dark] for is_dark in (False, True))
        card = _point_card(light or dark, _bonus(sight.small_print), known)
        answers = [*map(_answer, dark)] if light or not card else []
        return Spread(card, answers, sight.frame, sight.quarters)


READER = Reader()  # The card manager and the games share its process.


class _Print(NamedTuple):
    """One card's, mended."""

    words: Sequence[Word]
    text: str
    language: Language
    is_dark: bool
    is_sure: bool


def _print(block: Block, expected: Language | None) -> _Print:
    language = language_of(block.glyphs, expected)
    words = mended(block.glyphs, language)
    is_sure = block.is_whole and all(word.is_sure for word in words) and any(word.is_listed for word in words)
    return _Print(words, text_of(words), language, block.is_dark, is_sure)


def _point_card(prints: Sequence[_Print], bonus: Bonus | None, known: Iterable[Card]) -> Reading | None:
    """The longest. None if that is black, with no blank and no question."""
    words, text, language, is_dark, is_sure = max(prints, key=lambda each: len(each.text))
    is_sure &= len(prints) == 1
    if card := known_again(words, known, is_sure=is_sure):
        return Reading(card.but(bonus=card.bonus or bonus), language, is_sure=True, is_known=True)
    asks = BLANK in text or "?" in text
    if is_dark and not asks:
        return None
    is_sure &= asks  # or its blank was probably missed
    is_sure &= not (text[0] == BLANK and text[2:3].isupper())  # perhaps the card's edge
    return Reading(typed_card(text, bonus), language, is_sure)


def _answer(read: _Print) -> Reading:
    return Reading(
        typed_card(read.text.replace(BLANK, "")), read.language, read.is_sure and BLANK not in read.text
    )


def _bonus(small_print: Iterable[str]) -> Bonus | None:
    lines = (line.casefold().removeprefix("bonus").strip(" :!.") for line in small_print)
    names = (name for line in lines for name in get_close_matches(line, _BONUSES, cutoff=0.75))
    return next((_BONUSES[name] for name in names), None)
