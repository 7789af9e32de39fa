"""Weighs what each sign looked like against which words there are."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import groupby
from typing import NamedTuple

from partytable.cards.photos.sight import Glyph, likeliest
from partytable.core.languages import LANGUAGES, Language
from partytable.words.compounds import compound_parts
from partytable.words.letters import ALPHABETS, spelled
from partytable.words.lexicon import bundled

# What the model takes our letters for, however sure it is.
_LOOKS_LIKE: dict[Language, dict[str, str]] = {
    "sv": {"å": "aäàáâãăā", "ä": "aåàáâãăā", "ö": "oòóôõőō"},
    "da": {"å": "aäàáâãăā", "ø": "oeöòóôõ0", "æ": "aeœ"},
    "en": {},
}
_TWINS = {"l": "I", "I": "l", "0": "o", "ı": "I", "1": "Il"}
_SLIP = 0.01  # the least probability of such a letter
_UNDERRATED = 30  # The model has seldom met our letters, and hardly ever sees one that is not there.
_MOST_SPELLINGS = 64
_SHORT = 3  # No list has the abbreviations.
_LONG = 14  # Each further letter makes an unlisted word less likely.
_PER_WORD = 8  # Each further word makes a reading less likely.
_SURE = 0.9
_ONE_LETTER = {"sv": "iåöà", "da": "iåøà", "en": "ai"}

# How likely a spelling is in itself.
_EVERYDAY, _LISTED, _COMPOUND, _NAME, _UNKNOWN, _ODD = 1, 0.1, 0.02, 0.002, 5e-5, 1e-8

_OPENING = re.compile('[.:!?"“”]')
_TIDYING = (
    ("[“”]", '"'),
    (r'" ?([^"]*?) ?"', r' "\1" '),
    (r'(?<=[\w"]) +(?=[.,:;!?]( |$))', ""),
    (r"""^([^"']*_)["']$""", r"\1."),  # A full stop with no letter beside it is easily misread.
    ('(?<=[_"]),$', "."),
    (r"(?<=[,:;!?])(?=[^\W\d])|(?<=[a-zåäöæø]{2}\.)(?=[A-ZÅÄÖÆØ_])", " "),
    (r"(?<=[^\W_]{2})(?=_)|(?<=_)(?=[^\W_]{2})", " "),  # but "_s" may be meant
    (r"(?<=\b[iIaA])(?=_)|(?<=_)(?=[iI]\b)", " "),  # words of one letter
)


class Word(NamedTuple):
    text: str  # or the spaces and marks between two words
    is_sure: bool
    is_listed: bool = False


def language_of(glyphs: Sequence[Glyph], expected: Language | None) -> Language:
    """A Swedish table may well play with the Danish box."""
    words = re.findall(r"[^\W\d_]{2,}", spelled(likeliest(glyphs)))

    def fit(language: Language) -> float:
        lexicon = bundled(language)
        listed = sum((word in lexicon) + (word in lexicon.everyday) for word in words)
        return listed + 2.5 * (language == expected)

    return max(LANGUAGES, key=fit)


def mended(glyphs: Sequence[Glyph], language: Language) -> list[Word]:
    words: list[Word] = []
    for is_word, run in groupby(glyphs, key=_is_in_word):
        signs, is_first = list(run), not words or bool(_OPENING.search(words[-1].text))
        words.append(_word(signs, language, is_first) if is_word else Word(likeliest(signs), is_sure=True))
    return words


def text_of(words: Sequence[Word]) -> str:
    text = " ".join("".join(word.text for word in words).split())
    for pattern, replacement in _TIDYING:
        text = re.sub(pattern, replacement, text)
    return " ".join(text.split())


def _is_in_word(glyph: Glyph) -> bool:
    """Nothing, which may be a letter or a space, is in a word too."""
    sign = likeliest([glyph])
    return sign.isalnum() or not sign


@lru_cache(maxsize=4096)
def _likelihood(text: str, language: Language) -> float:
    word, lexicon = spelled(text), bundled(language)
    if not word or re.fullmatch(r"\d+[^\W\d]{0,2}", word):
        return _LISTED
    if not set(word) <= set(ALPHABETS[language]) or re.search("[li][A-Z]$", text):
        return _ODD
    is_cased = text in (text.lower(), text.upper(), text.capitalize())
    if len(word) == 1:
        return _EVERYDAY if text.lower() in _ONE_LETTER[language] else _NAME
    if text.lower() not in (word, lexicon.shown(word)):  # an accent that the word does not have
        is_stressed = text.lower().replace("é", "e") == word  # as in "én"
        return _likelihood(word, language) / 30 if is_stressed else _ODD
    if word in lexicon:
        return (_EVERYDAY if word in lexicon.everyday else _LISTED) * (1 if is_cased else _UNKNOWN)
    if is_cased and compound_parts(word, lexicon, lexicon.__contains__):
        return _COMPOUND
    is_name = text[0].isupper() or len(word) < _SHORT
    return (_NAME if is_name else _UNKNOWN) / (1 << max(len(word) - _LONG, 0))


def _fit(text: str, is_first: bool) -> float:
    """I and l are the same stroke. After a capital, it is l where a sentence starts, and I inside one."""
    return 0.01 if re.fullmatch("[A-Z]I" if is_first else "[A-Z]l", text.strip()) else 1


def _widened(glyph: Glyph, language: Language) -> Glyph:
    glyph = {
        each: chance * (_UNDERRATED if each.lower() in _LOOKS_LIKE[language] else 1)
        for each, chance in glyph.items()
    }
    sign, wider = likeliest([glyph]), {each: chance / sum(glyph.values()) for each, chance in glyph.items()}
    cased: Callable[[str], str] = str.upper if sign.isupper() else str.lower
    others = [cased(ours) for ours, likes in _LOOKS_LIKE[language].items() if sign and sign.lower() in likes]
    for other in (*others, *_TWINS.get(sign, ""), cased(spelled(sign)) if sign.isalpha() else sign):
        wider[other] = max(wider.get(other, 0), _SLIP)
    if sign and "" in wider:  # or a word of one letter would gain by going
        wider[""] /= _PER_WORD
    return {sign: chance for sign, chance in wider.items() if sign.isalnum() or sign in " "}


def _spellings(glyphs: Sequence[Glyph], language: Language) -> Iterator[tuple[float, str]]:
    spellings = [(1.0, "")]
    for glyph in glyphs:
        signs = _widened(glyph, language).items()
        longer = ((so_far * chance, start + sign) for so_far, start in spellings for sign, chance in signs)
        spellings = nlargest(_MOST_SPELLINGS, longer)
    yield from spellings
    if language == "da":  # Few of its words have an "ae", but "træet" is as good as "træt".
        for chance, text in spellings:
            yield chance * (0.5 if "ae" in text else _SLIP), re.sub("ae|aæ|æe", "æ", text)


def _word(glyphs: Sequence[Glyph], language: Language, is_first: bool) -> Word:
    weights: dict[str, float] = {}
    looks: dict[str, float] = {}
    for chance, text in _spellings(glyphs, language):
        looks.setdefault(text, chance)
        chance *= _fit(text, is_first)
        for part in text.split():
            chance *= _likelihood(part, language) / _PER_WORD
        weights[text] = max(weights.get(text, 0), chance)
    best = max(weights, key=weights.__getitem__)
    alike = sum(weight for text, weight in weights.items() if text.lower().split() == best.lower().split())
    least = min((_likelihood(part, language) for part in best.split()), default=_EVERYDAY)
    signs = (glyph for glyph in glyphs if likeliest([glyph]))
    is_clear = best.strip() == likeliest(glyphs) and all(max(glyph.values()) > _SURE for glyph in signs)
    share = alike / sum(weights.values())
    # An unlisted name shares its weight with its unlisted twins: Danmark, Dånmark and Danmårk.
    is_sure = share > _SURE if least >= _COMPOUND else is_clear and least > _ODD and share > 0.7
    is_sure &= looks[best] > _SLIP / 2  # or it is more the word list's than the photo's
    return Word(best, is_sure, is_listed=least >= _COMPOUND)
