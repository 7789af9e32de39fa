"""Generated photos of printed cards: how many are read right, and how soon."""

import argparse
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks.card_photos import Print, photographed
from partytable.assets import RESOURCES
from partytable.cards.bonuses import BONUS_NAMES
from partytable.cards.card import Card
from partytable.cards.ours import our_deck
from partytable.cards.photos.photo import PhotoRefused
from partytable.cards.photos.reader import Reader, Reading
from partytable.cards.photos.taking import take
from partytable.core.languages import LANGUAGES, Language

# The reader was tuned on the first set alone. They share no seed, typeface or text.
TUNING = ("Inter-SemiBold", "Inter-ExtraBold", "DejaVuSans-Bold", "LiberationSerif-Bold", "Carlito-Bold")
TUNING += ("Inter-Medium", "DejaVuSerif-Bold", "LiberationSansNarrow-Bold", "Cantarell-Bold")
HELD_OUT = ("NimbusSans-Bold", "Roboto-Medium", "Lato-Bold", "OpenSans-Bold", "URWGothic-Demi", "C059-Bold")
PACKAGES = (
    "fonts-{dejavu-core,liberation,cantarell,crosextra-carlito,urw-base35,roboto-unhinted,lato,open-sans}"
)
TROUBLES = ("dim light", "glare", "small print", "a blank alone")


class Case(NamedTuple):
    card: Card
    language: Language
    is_answer: bool
    troubles: list[str]
    data: bytes


def cases(fonts: list[Path], count: int, *, is_tuning: bool, is_poor: bool) -> Iterator[Case]:
    for number in range(count):
        rng = Random(f"{is_tuning} {number}")
        language, is_answer = LANGUAGES[number % 3], number % 4 == 3
        cards = [card for card in our_deck(language).cards() if "{" not in card.text][is_tuning::2]
        text = rng.choice(cards).text
        if is_answer:  # a few words of a card
            words = max(re.split(r"[_.,:?!]", text), key=len).split()[-rng.randint(2, 6) :]
            text = re.sub(r"^.", lambda first: first[0].upper(), " ".join(words)) + "."
        bonus = rng.choice(list(BONUS_NAMES)) if not is_answer and rng.random() < 0.2 else None
        troubles = [each for each in TROUBLES if rng.random() < 0.33 and ("_" in text or "blank" not in each)]
        card = Print(
            text,
            rng.choice(fonts),
            is_black=is_answer or rng.random() < 0.1,
            size=rng.randint(32, 38) if "small print" in troubles else rng.randint(44, 58),
            blank=rng.randint(130, 300),
            lone_blanks="a blank alone" in troubles,
            is_centred=rng.random() < 0.25,
            bonus=BONUS_NAMES[bonus][language] if bonus else "",
        )
        light = rng.uniform(0.25, 0.45) if "dim light" in troubles else rng.uniform(0.7, 1)
        glare = rng.uniform(0.4, 0.75) if "glare" in troubles else 0
        blur = rng.uniform(4, 6) if is_poor else rng.uniform(0.6, 2)
        data = photographed([card], rng, light=light, glare=glare, blur=blur)
        yield Case(Card(text=text, bonus=bonus), language, is_answer, troubles, data)


def words_and_blanks(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|_", text.casefold())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="the set that may be tuned on")
    parser.add_argument("--known", action="store_true", help="blurred photos of cards that are known")
    parser.add_argument("--count", type=int, default=150)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    chosen = parser.parse_args()
    found = {path.stem: path for folder in (chosen.fonts, RESOURCES) for path in folder.rglob("*.[ot]tf")}
    names = TUNING if chosen.tuning else HELD_OUT
    if not found.keys() >= set(names):
        sys.exit(f"This needs Debian's {PACKAGES}.")
    reader, tally, taking, reading = Reader(), Counter(), [], []
    fonts = [found[name] for name in names]
    for case in cases(fonts, chosen.count, is_tuning=chosen.tuning, is_poor=chosen.known):
        if chosen.known and case.is_answer:
            continue
        start = time.perf_counter()
        photo = take(case.data)
        taking.append(time.perf_counter() - start)
        nothing = Reading(Card(text=""), case.language, is_sure=False)
        try:
            if case.is_answer:
                read = next(iter(reader.read_all(photo, case.language).answers), nothing)
            else:
                read = reader.read(
                    photo, case.language, our_deck(case.language).cards() if chosen.known else ()
                )
        except PhotoRefused:
            read = nothing
        reading.append(time.perf_counter() - start)
        is_right = words_and_blanks(read.card.text) == words_and_blanks(case.card.text)
        for group in ("all", case.language, "answers" if case.is_answer else "point cards", *case.troubles):
            tally[group] += 1
            tally[group, "right"] += is_right
        tally["right to the last comma"] += read.card.text == case.card.text
        tally["right, and called sure"] += is_right and read.is_sure
        tally["wrong, and called sure"] += not is_right and read.is_sure
        tally["printed bonuses"] += bool(case.card.bonus)
        tally["bonuses missed or made up"] += not chosen.known and read.card.bonus != case.card.bonus
        if not is_right:
            print(f"  {'sure' if read.is_sure else 'unsure'}: {read.card.text!r} for {case.card.text!r}")
    reader.close()
    for group in (each for each in tally if isinstance(each, str)):
        right = f"{tally[group, 'right']} of " if (group, "right") in tally else ""
        print(f"{group}: {right}{tally[group]}")
    if not chosen.known:
        print(f"Every word and blank right: {tally['all', 'right'] / tally['all']:.1%} (at least 95%)")
    print(f"The first reading, with the reader's start: {reading[0]:.2f} s")
    for name, times, most in (("photo", taking[1:], 0.3), ("text", reading[1:], 2)):
        print(f"To the {name}: median {median(times):.2f} s, slowest {max(times):.2f} s (at most {most})")


if __name__ == "__main__":
    main()
