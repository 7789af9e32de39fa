"""Each language's letters, and how a typed word is spelled in tiles."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from partytable.core.languages import Language

JOKER = "?"
SHORTEST_WORD = 2
LONGEST_WORD = 63

_LATIN = "abcdefghijklmnopqrstuvwxyz"
ALPHABETS: dict[Language, str] = {"sv": _LATIN + "åäö", "da": _LATIN + "æøå", "en": _LATIN}

# No tile has an accent, but Å, Ä, Ö, Æ and Ø are letters of their own.
_PLAIN = dict(zip("àáâãçèéêëìíîïñòóôõùúûüýÿ", "aaaaceeeeiiiinoooouuuuyy", strict=True))
_ACCENTED = re.compile(f"[{''.join(_PLAIN)}]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")


def composed(text: str) -> str:
    """With a + ring as å, and without the invisible characters that come along when text is pasted."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def spelled(text: str) -> str:
    """The form in which words are listed and compared: "IDÉ " gives "ide"."""
    return _ACCENTED.sub(lambda match: _PLAIN[match[0]], composed(text).lower()).strip()


def playable(word: str, language: Language) -> bool:
    """Whether any tiles could hold a spelled word."""
    return SHORTEST_WORD <= len(word) <= LONGEST_WORD and set(word) <= set(ALPHABETS[language])


def split_words(text: str) -> list[str]:
    """The words of a typed list, parted by spaces, line breaks or punctuation."""
    return re.findall(r"[^\s,;.]+", spelled(text))


def sort_key(language: Language) -> Callable[[str], str]:
    """By their codes, Ä would come before Å in Swedish, and Å before Æ in Danish."""
    alphabet = ALPHABETS[language]
    order = str.maketrans(alphabet, "".join(sorted(alphabet)))
    return lambda text: text.lower().translate(order)


def alphabetical(words: Iterable[str], language: Language) -> list[str]:
    return sorted(words, key=sort_key(language))
