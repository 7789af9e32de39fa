"""Generated photos of printed cards: how many are read right, and how soon."""

import argparse
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks.card_photos import Print, photographed
from partytable.assets import RESOURCES
from partytable.cards.bonuses import BONUS_NAMES
from partytable.cards.card import ANSWER, Card
from partytable.cards.ours import our_deck
from partytable.cards.photos.photo import PhotoRefused
from partytable.cards.photos.reader import Reader, Reading
from partytable.cards.photos.taking import take
from partytable.core.languages import LANGUAGES, Language

# The reader was tuned on the first set alone. They share no seed, typeface or text.
TUNING = ("Inter-SemiBold", "Inter-ExtraBold", "DejaVuSans-Bold", "LiberationSerif-Bold", "Carlito-Bold")
TUNING += ("Inter-Medium", "DejaVuSerif-Bold", "LiberationSansNarrow-Bold", "Cantarell-Bold", "C059-Bold")
TUNING += ("NimbusSans-Bold", "Roboto-Medium", "Lato-Bold", "OpenSans-Bold", "URWGothic-Demi")
TUNING_PACKAGES = (
    "dejavu-core,liberation,cantarell,crosextra-carlito,urw-base35,roboto-unhinted,lato,open-sans"
)
HELD_OUT = ("ClearSans-Bold", "Cabin-Bold", "Manrope-Bold", "Karla-Bold", "PTS75F", "Caladea-Bold")
HELD_OUT_PACKAGES = "clear-sans,cabin,manrope,karla,paratype,crosextra-caladea"
TROUBLES = ("dim light", "glare", "small print", "a blank alone")


class Case(NamedTuple):
    card: Card
    language: Language
    is_answer: bool
    troubles: list[str]
    data: bytes


@cache
def texts(language: Language, *, is_answer: bool, is_tuning: bool) -> list[str]:
    deck = our_deck(language)
    if is_answer:
        answers = [line for line in deck.lines(ANSWER) if "{" not in line]
        return [f"{text[0].upper()}{text[1:]}." for text in answers[is_tuning::2]]
    cards = [card.text for card in deck.cards() if "{" not in card.text]
    # Tuning has the texts that these seeds draw.
    numbers = range(LANGUAGES.index(language), 190, 3)
    tuned_on = {Random(f"{odd} {each}").choice(cards[odd::2]) for odd in (True, False) for each in numbers}
    return [text for text in cards if (text in tuned_on) == is_tuning]


def cases(fonts: list[Path], count: int, *, is_tuning: bool, is_poor: bool) -> Iterator[Case]:
    for number in range(count):
        rng = Random(f"{'tuning' if is_tuning else 'held out'} {number}")
        language, is_answer = LANGUAGES[number % 3], number % 4 == 3
        text = rng.choice(texts(language, is_answer=is_answer, is_tuning=is_tuning))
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
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    chosen = parser.parse_args()
    found = {path.stem: path for folder in (chosen.fonts, RESOURCES) for path in folder.rglob("*.[ot]tf")}
    names, packages = (TUNING, TUNING_PACKAGES) if chosen.tuning else (HELD_OUT, HELD_OUT_PACKAGES)
    if not found.keys() >= set(names):
        sys.exit(f"This needs Debian's fonts-{{{packages}}}.")
    reader, tally, taking, reading = Reader(), Counter(), [], []
    fonts = [found[name] for name in names]
    for case in cases(fonts, chosen.count, is_tuning=chosen.tuning, is_poor=chosen.known):
        if chosen.known and case.is_answer:
            continue
        box = [
            card for card in our_deck(case.language).cards() if chosen.known or card.text != case.card.text
        ]
        start = time.perf_counter()
        photo = take(case.data)
        taking.append(time.perf_counter() - start)
        read = Reading(Card(text=""), case.language, is_sure=False)
        with suppress(PhotoRefused):
            spread = reader.read(photo, case.language, box)
            if len(spread.readings) == 1 and bool(spread.answers) == case.is_answer:
                read = spread.readings[0]
        reading.append(time.perf_counter() - start)
        is_right = words_and_blanks(read.card.text) == words_and_blanks(case.card.text)
        for group in ("all", case.language, "answers" if case.is_answer else "point cards", *case.troubles):
            tally[group] += 1
            tally[group, "right"] += is_right
        tally["right to the last comma"] += read.card.text == case.card.text
        tally["right, and called sure"] += is_right and read.is_sure
        tally["wrong, and called sure"] += not is_right and read.is_sure
        tally["taken for another card"] += not is_right and read.is_known
        if not chosen.known:  # or the box's bonus stands
            tally["printed bonuses"] += bool(case.card.bonus)
            tally["bonuses missed or made up"] += read.card.bonus != case.card.bonus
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
