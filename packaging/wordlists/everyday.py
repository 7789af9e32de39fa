"""Chooses the words that people know, from frequencies that ignore case and language."""

from collections import defaultdict
from pathlib import Path

from sources import scowl_words
from wordfreq import get_frequency_dict

from partytable.core.languages import Language
from partytable.words.hunspell import Entry
from partytable.words.letters import spelled

EVERYDAY = 1e-6  # once in a million words, which is Zipf 3
VERY_COMMON = 1e-4
SCOWL_EVERYDAY_LEVEL = 35


def frequencies(language: Language) -> dict[str, float]:
    """By spelled word, of its commonest spelling."""
    shares = get_frequency_dict(language)
    return {spelled(word): shares[word] for word in sorted(shares, key=shares.__getitem__)}


def common_english(share: Path, added: set[str]) -> set[str]:
    frequency = frequencies("en")
    words = {*map(spelled, scowl_words(share, SCOWL_EVERYDAY_LEVEL)), *added}
    return {word for word in words if frequency.get(word, 0) >= EVERYDAY}


def common_nordic(entries: list[Entry], language: Language, names: set[str], exempt: set[str]) -> set[str]:
    """A form that is also a name or an English word needs a second, unsuspected form of the same word to be
    common too."""
    frequency, english = frequencies(language), frequencies("en")
    common = {word for word, share in frequency.items() if share >= EVERYDAY}
    common -= genitives(entries, frequency) - exempt
    found: set[str] = set()
    for entry in entries:
        forms = entry.forms & common
        suspect = {
            form
            for form in forms
            if frequency[form] < VERY_COMMON and (form in names or english.get(form, 0) > 3 * frequency[form])
        }
        if forms - suspect:
            found |= {form for form in forms if form not in suspect or form == spelled(entry.stem)}
    return found


def genitives(entries: list[Entry], frequency: dict[str, float]) -> set[str]:
    """The forms that can only be read as another form plus a genitive's -s."""
    by_stem: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        by_stem[spelled(entry.stem)] |= entry.forms
    found, otherwise = set(), set()
    for stem, forms in by_stem.items():
        participles = (f"{stem}nde", f"{stem}ende")
        is_verb = not forms.isdisjoint(participles) or (stem[-1] == "a" and f"{stem[:-1]}er" in forms)
        for form in (form for form in forms if form[-1] == "s"):
            base = form[:-1]
            is_past = base.endswith(("de", "te", "t")) and not base.endswith((*participles, "et"))
            is_passive = is_verb and (is_past or stem in (base, f"{base}a"))
            (found if base in forms and not is_passive else otherwise).add(form)
    # The Swedish dictionary saves a line by making OSS from OS, and TILLSAMMANS from TILLSAMMAN.
    return {form for form in found - otherwise if frequency.get(form, 0) <= 2 * frequency.get(form[:-1], 0)}
