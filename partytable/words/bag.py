"""Our own bag of letter tiles for each language. The box's tile counts are not known to us."""

import random
from collections import Counter
from collections.abc import Mapping

from partytable.core.languages import Language
from partytable.words.grid import GRID_TILES, SIDE, Grid
from partytable.words.letters import JOKER
from partytable.words.lexicon import Lexicon, bundled

__all__ = ["EVERYDAY_WORDS", "JOKER", "deal_grid", "draw_tiles", "full_bag", "settle_racks"]

EVERYDAY_WORDS = 25

# Letter and number of tiles. Letters that are rare in a language are left to the jokers.
_COUNTS: dict[Language, str] = {
    "sv": "A10 B2 D4 E8 F2 G3 H2 I5 J1 K4 L6 M3 N7 O4 P2 R8 S7 T8 U3 V2 Y1 Å2 Ä2 Ö2",
    "da": "A6 B2 D5 E14 F2 G4 H2 I5 J1 K4 L6 M3 N7 O4 P2 R8 S6 T7 U3 V2 Y1 Æ2 Ø1 Å1",
    "en": "A8 B2 C3 D4 E12 F2 G3 H3 I7 K1 L5 M3 N6 O7 P3 R6 S6 T8 U3 V1 W2 X1 Y2",
}
_TRIES_FOR_OWN_LIST = 30


def full_bag(language: Language) -> str:
    return "".join(entry[0] * int(entry[1:]) for entry in _COUNTS[language].split()) + 2 * JOKER


def deal_grid(language: Language, rng: random.Random, lexicon: Lexicon | None = None) -> str:
    """Sixteen tiles, row by row, that hold at least EVERYDAY_WORDS everyday words.

    With the `lexicon` of a user's own list, the words are in that list too, unless it is too small for that.
    """
    ours, bag = bundled(language), full_bag(language)
    listed = (lexicon or ours).words
    candidates: list[tuple[int, str]] = []
    while len(candidates) < _TRIES_FOR_OWN_LIST:
        tiles = "".join(rng.sample(bag, GRID_TILES))
        everyday = Grid(tiles, language).words(ours.everyday)
        if len(everyday) >= EVERYDAY_WORDS and not _offends(tiles, ours):
            count = sum(word in listed for word in everyday)
            if count >= EVERYDAY_WORDS:
                return tiles
            candidates.append((count, tiles))
    return max(candidates)[1]


def _offends(tiles: str, lexicon: Lexicon) -> bool:
    """Whether a row or a column plainly spells something that we would never volunteer."""
    letters = tiles.lower()
    rows = [letters[start : start + SIDE] for start in range(0, GRID_TILES, SIDE)]
    columns = [letters[start::SIDE] for start in range(SIDE)]
    return any(part in lexicon.offensive for line in rows + columns for part in (line, line[1:], line[:-1]))


def draw_tiles(language: Language, rng: random.Random, count: int, held: str = "") -> str:
    """Tiles from the bag less those `held` at the table. An empty bag is refilled, without jokers."""
    bag = Counter(full_bag(language))
    refill = Counter(full_bag(language).replace(JOKER, ""))
    drawn = ""
    for _ in range(count):
        while not (left := bag - Counter(held + drawn)):
            bag += refill
        drawn += rng.choice(list(left.elements()))
    return drawn


def settle_racks(
    language: Language, rng: random.Random, racks: Mapping[int, str], counts: Mapping[int, int]
) -> dict[int, str]:
    """The racks after a move that left the seats with `counts` tiles.

    A seat with too many gives up random ones. They go to a seat with too few, as in a duel, or else back in
    the bag, as a fine does. What is still lacking is drawn.
    """
    settled = {seat: list(racks.get(seat, "")) for seat in {**racks, **counts}}
    given = []
    for seat, count in counts.items():
        while len(settled[seat]) > count:
            given.append(settled[seat].pop(rng.randrange(len(settled[seat]))))
    for seat, count in counts.items():
        while given and len(settled[seat]) < count:
            settled[seat].append(given.pop())
        held = "".join(map("".join, settled.values()))
        settled[seat] += draw_tiles(language, rng, count - len(settled[seat]), held)
    return {seat: "".join(tiles) for seat, tiles in settled.items()}
