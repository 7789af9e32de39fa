"""Rebuilds resources/words/ from the makers' packages. See docs/words.md."""

import argparse
import fnmatch
import re
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path

from hunspell import Dictionary, Entry
from packing import pack
from wordfreq import get_frequency_dict

from partytable.core.languages import LANGUAGES, Language
from partytable.words.letters import ALPHABETS, SHORTEST_WORD, spelled

HERE = Path(__file__).resolve().parent
HUNSPELL_NAMES = {"sv": "sv_SE", "da": "da_DK"}
SCOWL_KINDS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
SCOWL_LEVEL = 70
SCOWL_EVERYDAY_LEVEL = 35
EVERYDAY = 1e-6  # once in a million words, which is Zipf 3
VERY_COMMON = 1e-4


def scowl_words(share: Path, level: int) -> set[str]:
    return {
        word
        for kind in SCOWL_KINDS
        for path in (share / "dict" / "scowl").glob(f"{kind}-words.*")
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
        yield Entry(word, frozenset(forms & words), offensive=False)


def playable(entries: list[Entry], language: Language, dropped: set[str]) -> Iterator[Entry]:
    """Forms are filtered, not stems: Swedish "de" comes from the stem "d"."""
    is_word = re.compile(f"[{ALPHABETS[language]}]{{{SHORTEST_WORD},}}").fullmatch
    for entry in entries:
        if entry.stem not in dropped:
            forms = (spelled(form) for form in entry.forms if form.islower())
            yield entry._replace(forms=frozenset(filter(is_word, forms)) - dropped)


def matcher(patterns: str) -> Callable[[str], object]:
    return re.compile("|".join(map(fnmatch.translate, patterns.split()))).match


def offensive_words(entries: list[Entry], patterns: str, innocent: str) -> set[str]:
    offends, is_innocent = matcher(patterns), matcher(innocent)
    caught: set[str] = set()
    for entry in entries:
        if not is_innocent(entry.stem):
            whole = entry.offensive or offends(spelled(entry.stem))
            caught.update(entry.forms if whole else filter(offends, entry.forms))
    return {word for word in caught if not is_innocent(word)}


def common_english(share: Path) -> set[str]:
    frequency = get_frequency_dict("en")
    words = map(spelled, scowl_words(share, SCOWL_EVERYDAY_LEVEL))
    return {word for word in words if frequency.get(word, 0) >= EVERYDAY}


def common_nordic(entries: list[Entry], language: Language, names: set[str]) -> set[str]:
    """Frequencies ignore case and language, so a form that is also a name or an English word needs a
    second, unsuspected form of the same word to be common too."""
    frequency, english = get_frequency_dict(language), get_frequency_dict("en")
    common = {spelled(word) for word, share in frequency.items() if share >= EVERYDAY}
    found: set[str] = set()
    for entry in entries:
        forms = entry.forms & common
        suspect = {
            form
            for form in forms
            if frequency.get(form, 0) < VERY_COMMON
            and (form in names or english.get(form, 0) > 3 * frequency.get(form, EVERYDAY))
        }
        if forms - suspect:
            found |= {form for form in forms if form not in suspect or form == entry.stem}
    return found


def word_sets(language: Language, share: Path) -> dict[str, set[str]]:
    lists = tomllib.loads((HERE / f"{language}.toml").read_text("utf-8"))
    drop, add, rare = (set(lists[name].split()) for name in ("drop", "add", "rare"))
    if language == "en":
        entries = list(playable(list(english_entries(share)), language, dropped=set()))
        common = common_english(share)
    else:
        source = Dictionary(share / "hunspell" / f"{HUNSPELL_NAMES[language]}.dic").entries()
        names = {form.lower() for entry in source if entry.stem.istitle() for form in entry.forms}
        entries = list(playable(source, language, drop))
        common = common_nordic(entries, language, names)
    words = {form for entry in entries for form in entry.forms} - drop | add
    offensive = offensive_words(entries, lists["offensive"], lists["innocent"]) & words
    return {"words": words, "everyday": (common & words) - offensive - rare, "offensive": offensive}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=LANGUAGES, help="only this language")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="holds hunspell/ and dict/")
    parser.add_argument("--text", type=Path, help="a folder that also gets the lists as text, for reading")
    arguments = parser.parse_args()
    for source in ("hunspell/sv_SE.dic", "hunspell/da_DK.dic", "dict/scowl"):
        if not (arguments.share / source).exists():
            parser.error(f"{arguments.share / source} is missing: apt install hunspell-sv hunspell-da scowl")
    for language in [arguments.lang] if arguments.lang else LANGUAGES:
        for name, words in word_sets(language, arguments.share).items():
            path = HERE.parent.parent / "resources" / "words" / f"{language}-{name}.graph"
            # Replaced, not rewritten: a running app may have the old file mapped.
            fresh = path.with_suffix(".new")
            fresh.write_bytes(pack(words, language))
            fresh.replace(path)
            print(f"{path.name}: {len(words):,} words, {path.stat().st_size:,} bytes")
            if arguments.text:
                arguments.text.mkdir(parents=True, exist_ok=True)
                (arguments.text / f"{path.stem}.txt").write_text("\n".join(sorted(words)) + "\n", "utf-8")


if __name__ == "__main__":
    main()
