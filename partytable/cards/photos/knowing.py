"""Knows a card again among those that the household has read or typed before."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches

from partytable.cards.card import Card
from partytable.cards.photos.mending import Word, text_of

_LEAST_LIKENESS = 0.62
_LEAST_LIKENESS_IF_SURE = 0.88
_LEAD = 0.05  # over the next card
_CLOSEST = 8
_DOUBTS_FOR_A_WORD = 3


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|_", text.casefold())


def _letters(text: str) -> str:
    return "".join(_words(text))


def _triples(letters: str) -> set[str]:
    return {letters[start : start + 3] for start in range(len(letters) - 2)}


def known_again(words: Sequence[Word], known: Iterable[Card], *, is_sure: bool) -> Card | None:
    """None if it is as like another card, or plainly has a word that the card has not."""
    letters = _letters(text_of(words))
    triples = _triples(letters)

    def shared(card: Card) -> float:
        its = _triples(_letters(card.text))
        return len(triples & its) / (len(triples | its) or 1)

    def likeness(card: Card) -> float:
        return SequenceMatcher(None, letters, _letters(card.text), autojunk=False).ratio()

    closest = sorted(sorted(known, key=shared)[-_CLOSEST:], key=likeness, reverse=True)
    if not closest:
        return None
    card, best, second = closest[0], likeness(closest[0]), max(map(likeness, closest[1:]), default=0)
    if best == 1:
        return card
    if best < (_LEAST_LIKENESS_IF_SURE if is_sure else _LEAST_LIKENESS) or best - second < _LEAD:
        return None
    plain = (part for word in words if word.is_sure and word.is_listed for part in _words(word.text))
    its_letters, its_words = _letters(card.text), _words(card.text)
    strange = (word for word in plain if len(word) > 2 and word not in its_letters)
    slip = 0.8 if is_sure else 0.65  # so a clear "farmor" is no misread "mormor"
    others = sum(not get_close_matches(word, its_words, cutoff=slip) for word in strange)
    # Where several words are illegible, one that looks plain may be misread too.
    return card if others <= sum(not word.is_sure for word in words) // _DOUBTS_FOR_A_WORD else None
