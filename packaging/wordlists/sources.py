"""The makers' dictionaries and our additions, as entries: a word with all its forms."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from partytable.words.hunspell import Affixes, Entry, read_entries, without_forbidden

HUNSPELL_NAMES = {"sv": "sv_SE", "da": "da_DK"}
SCOWL_KINDS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
SCOWL_LEVEL = 70


def scowl_words(share: Path, level: int, category: str = "words") -> set[str]:
    return {
        word
        for kind in SCOWL_KINDS
        for path in (share / "dict" / "scowl").glob(f"{kind}-{category}.*")
        if int(path.suffix[1:]) <= level
        for word in path.read_text("utf-8").split()
    }


def english_entries(share: Path) -> Iterator[Entry]:
    """SCOWL lists forms one by one, so a word's regular inflections are gathered here."""
    words = scowl_words(share, SCOWL_LEVEL)
    for word in words:
        bases = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)}
        endings = ("es", "ed", "er", "ers", "est", "ing", "ings", "ish", "y", "ier", "iest", "ily", "iness")
        forms = {word, word + "s", *(base + ending for base in bases for ending in endings)}
        yield Entry(word, word, frozenset(forms & words))


def hunspell_entries(share: Path, language: str) -> Iterator[Entry]:
    path = share / "hunspell" / f"{HUNSPELL_NAMES[language]}.dic"
    affixes = Affixes(path.with_suffix(".aff").read_text("utf-8"))
    return without_forbidden(list(read_entries(path.read_text("utf-8").splitlines()[1:], affixes)))


def added_entries(single: str, inflected: Mapping[str, str]) -> Iterator[Entry]:
    for word in single.split():
        yield Entry(word, word, frozenset([word]))
    for pattern, words in inflected.items():
        endings = [ending.strip("-") for ending in pattern.split()]
        for word in words.split():
            if not word.endswith(endings[0]):
                raise ValueError(f"{word} does not fit the endings {pattern}")
            root = word.removesuffix(endings[0])
            # HEMLEVERANS is its own genitive.
            forms = (root + ending for ending in endings if not (ending == "s" and root.endswith("s")))
            yield Entry(word, word, frozenset(forms))
