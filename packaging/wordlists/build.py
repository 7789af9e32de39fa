"""Rebuilds resources/words/ from the makers' packages. See docs/developers/checks.md."""

import argparse
import fnmatch
import re
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path

from everyday import common_english, common_nordic
from packing import pack
from parts import compound_parts
from sources import added_entries, english_entries, hunspell_entries
from wordfreq import get_frequency_dict

from partytable.core.languages import LANGUAGES, Language
from partytable.words.hunspell import Entry
from partytable.words.letters import ALPHABETS, SHORTEST_WORD, spelled

HERE = Path(__file__).resolve().parent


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


def accented(entries: list[Entry], language: Language, words: set[str]) -> set[str]:
    """As "ide idé", for words that have an accent always or nearly so. ARMEN is as good as ARMÉN."""
    frequency = get_frequency_dict(language)
    spellings = {form for entry in entries for form in entry.forms if form.islower()}
    found: dict[str, str] = {}
    for entry in sorted(entries, key=lambda entry: entry.head):
        for form in sorted(entry.forms):
            if not form.islower() or (word := spelled(form)) == form or word not in words:
                continue
            if word not in spellings or frequency.get(form, 0) > 4 * frequency.get(word, 0):
                found.setdefault(word, form)
    return {f"{word} {form}" for word, form in found.items()}


def word_sets(language: Language, share: Path) -> dict[str, set[str]]:
    lists = tomllib.loads((HERE / f"{language}.toml").read_text("utf-8"))
    drop, rare = (set(lists[name].split()) for name in ("drop", "rare"))
    added = list(added_entries(lists["add"], lists["inflected"]))
    added_words = {form for entry in added for form in entry.forms}
    if language == "en":
        source = list(english_entries(share))
        entries = [*playable(source, language, dropped=set()), *added]
        common = common_english(share, added_words)
    else:
        source = list(hunspell_entries(share, language))
        names = {form.lower() for entry in source if entry.stem.istitle() for form in entry.forms}
        entries = [*playable(source, language, drop), *added]
        common = common_nordic(entries, language, names, set(lists["not_genitive"].split()))
    older = list(added_entries("", lists.get("older", {})))
    current = {form for entry in entries for form in entry.forms} - drop | added_words
    words = current.union(*(entry.forms for entry in older))
    offensive = offensive_words([*entries, *older], lists["offensive"], lists["innocent"]) & words
    everyday = (common & current) - offensive - rare
    leads, tails = compound_parts(entries, language, everyday, lists["compounds"])
    return {
        "words": words,
        "everyday": everyday,
        "offensive": offensive,
        "leads": leads & words,
        "tails": tails & words,
        "accents": accented(source, language, words),
    }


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
            text = "".join(f"{word}\n" for word in sorted(words)).encode()
            suffix, data = ("txt", text) if name == "accents" else ("graph", pack(words, language))
            path = HERE.parent.parent / "resources" / "words" / f"{language}-{name}.{suffix}"
            # Replaced, not rewritten: a running app may have the old file mapped.
            fresh = path.with_suffix(".new")
            fresh.write_bytes(data)
            fresh.replace(path)
            print(f"{path.name}: {len(words):,} words, {path.stat().st_size:,} bytes")
            if arguments.text:
                arguments.text.mkdir(parents=True, exist_ok=True)
                (arguments.text / f"{path.stem}.txt").write_bytes(text)


if __name__ == "__main__":
    main()
