"""How well compounds are told, and what the missed words end on. Run: python -m benchmarks.word_quality"""

import random
import tomllib
from pathlib import Path
from typing import NamedTuple

from partytable.core.languages import LANGUAGES, Language
from partytable.words.bag import deal_grid
from partytable.words.compounds import Parts, compound_parts
from partytable.words.grid import Grid
from partytable.words.lexicon import bundled
from partytable.words.referee import Referee

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "words" / "samples"
GRIDS = 1000


class Tally(NamedTuple):
    unlisted: list[str]
    missed: list[str]
    misparted: list[str]
    made_up_taken: list[str]


def parts_of(word: str, language: Language) -> Parts:
    """A listed compound is taken apart just like one that is not listed."""
    lexicon = bundled(language)
    return compound_parts(word, lexicon, lexicon.__contains__)


def compounds(language: Language) -> Tally:
    samples = tomllib.loads((SAMPLES / f"compounds-{language}.toml").read_text("utf-8"))
    tally = Tally([], [], [], [word for word in samples["made_up"].split() if parts_of(word, language)])
    for sample in samples["compounds"].split():
        word, _, right = sample.rpartition("=")
        word = word or right.replace("+", "")
        found = "+".join(piece for part in parts_of(word, language) for piece in part if piece)
        if word not in bundled(language):
            tally.unlisted.append(word)
        if not found:
            tally.missed.append(word)
        elif found != right:
            tally.misparted.append(found)
    return tally


def slips_taken(language: Language) -> float:
    """The share taken for compounds, of everyday words with two letters swapped into an unlisted string."""
    lexicon, rng = bundled(language), random.Random(1)
    slips: list[str] = []
    for word in rng.sample(sorted(word for word in lexicon.everyday if len(word) > 4), 2000):
        at = rng.randrange(len(word) - 1)
        slips.append(word[:at] + word[at + 1] + word[at] + word[at + 2 :])
    slips = [slip for slip in slips if slip not in lexicon]
    return sum(bool(parts_of(slip, language)) for slip in slips) / len(slips)


def finales(language: Language) -> list[str]:
    """The last word of "What we missed" in dealt grids, when nothing was claimed."""
    referee, rng = Referee(bundled(language)), random.Random(1)
    missed = (referee.missed(Grid(deal_grid(language, rng), language)) for _ in range(GRIDS))
    return [(one.longest or one.best[0]).word for one in missed]


if __name__ == "__main__":
    for language in LANGUAGES:
        tally, last = compounds(language), finales(language)
        right = 100 - len(tally.missed) - len(tally.misparted)
        print(
            f"{language}: of 100 compounds, {right} get the right parts ({len(tally.unlisted)} are unlisted)"
        )
        print("    other parts:", *tally.misparted)
        print("    none:", *tally.missed)
        print(f"    of 100 made-up strings, {len(tally.made_up_taken)} get parts:", *tally.made_up_taken)
        print(f"    of slips of the finger, {slips_taken(language):.1%} get parts")
        rare = sum(word not in bundled(language).everyday for word in last) / GRIDS
        in_s = sum(word.endswith("s") for word in last) / GRIDS
        print(
            f"    finales: {rare:.1%} rare, {in_s:.1%} end in -s, {sum(map(len, last)) / GRIDS:.1f} letters"
        )
