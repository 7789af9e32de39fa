"""Reads photographed cards. Any thread but the window's may call it, and several at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Protocol

from partytable.cards.bonuses import BONUS_NAMES
from partytable.cards.card import BLANK, Bonus, Card, typed_card
from partytable.cards.photos.knowing import known_again
from partytable.cards.photos.link import ReaderLink
from partytable.cards.photos.mending import Word, language_of, mended, text_of
from partytable.cards.photos.photo import Frame, Photo, PhotoRefused
from partytable.cards.photos.sight import Block, Sight, likeliest
from partytable.core.languages import Language

_FEWEST_LETTERS = 2
_BONUSES = {name.casefold(): bonus for bonus, names in BONUS_NAMES.items() for name in names.values()}


@dataclass(frozen=True)
class Reading:
    card: Card
    language: Language
    is_sure: bool
    is_known: bool = False  # The card is one of those that were known, as it was corrected.
    is_answer: bool = False  # It is black, with no blank and no question.
    quarters: int = 0  # for `taking.turned`, if the photo lies on its side


@dataclass(frozen=True)
class Spread:
    """All the cards in a photo."""

    card: Reading | None
    answers: Sequence[Reading]
    frame: Frame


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

    def read(self, photo: Photo, language: Language | None = None, known: Iterable[Card] = ()) -> Reading:
        """The point card. `language` is the one to expect. Raises `PhotoRefused`."""
        return self._point_card(self._eyes.look(photo), language, known)

    def read_all(self, photo: Photo, language: Language | None = None, known: Iterable[Card] = ()) -> Spread:
        """At one look, and no card as both kinds. Raises `PhotoRefused`."""
        sight = self._eyes.look(photo)
        card = self._point_card(sight, language, known)
        if card.is_answer:
            return Spread(None, self._answers(sight, language), sight.frame)
        has_both = _blocks(sight, dark=False) != _blocks(sight, dark=True)
        return Spread(card, self._answers(sight, language) if has_both else [], sight.frame)

    @staticmethod
    def _point_card(sight: Sight, language: Language | None, known: Iterable[Card]) -> Reading:
        blocks = _blocks(sight, dark=False)
        block = max(blocks, key=lambda block: len(block.glyphs))
        language = language_of(block.glyphs, language)
        words = mended(block.glyphs, language)
        is_sure, bonus = len(blocks) == 1 and _is_sure(block, words), _bonus(sight.small_print)
        if card := known_again(words, known, is_sure=is_sure):
            return Reading(card.but(bonus=card.bonus or bonus), language, True, True, quarters=sight.quarters)
        card = typed_card(text_of(words), bonus)
        asks = BLANK in card.text or "?" in card.text
        is_answer = block.is_dark and not asks
        is_sure &= asks or is_answer  # or its blank was probably missed
        is_sure &= not (card.text[0] == BLANK and card.text[2:3].isupper())  # perhaps the card's edge
        return Reading(card, language, is_sure, is_answer=is_answer, quarters=sight.quarters)

    @staticmethod
    def _answers(sight: Sight, language: Language | None) -> list[Reading]:
        readings = []
        for block in _blocks(sight, dark=True):
            its_language = language_of(block.glyphs, language)
            words = mended(block.glyphs, its_language)
            text = text_of(words)
            card, is_sure = typed_card(text.replace(BLANK, "")), _is_sure(block, words) and BLANK not in text
            readings.append(Reading(card, its_language, is_sure, is_answer=True, quarters=sight.quarters))
        return readings


READER = Reader()  # The card manager and the games share its process.


def _blocks(sight: Sight, *, dark: bool) -> list[Block]:
    """Those of the wanted colour, if there are any."""
    blocks = [
        each for each in sight.blocks if sum(map(str.isalpha, likeliest(each.glyphs))) >= _FEWEST_LETTERS
    ]
    if not blocks:
        raise PhotoRefused("no_text")
    return [block for block in blocks if block.is_dark == dark] or blocks


def _is_sure(block: Block, words: Sequence[Word]) -> bool:
    return block.is_whole and all(word.is_sure for word in words) and any(word.is_listed for word in words)


def _bonus(small_print: Iterable[str]) -> Bonus | None:
    lines = (line.casefold().removeprefix("bonus").strip(" :!.") for line in small_print)
    names = (name for line in lines for name in get_close_matches(line, _BONUSES, cutoff=0.75))
    return next((_BONUSES[name] for name in names), None)
