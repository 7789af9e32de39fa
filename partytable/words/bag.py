"""Our own bag of letter tiles for each language. The box's tile counts are not known to us."""

import random
from collections import Counter
from collections.abc import Mapping
from typing import Self

from pydantic import Field

from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.words.grid import SIDE, Grid
from partytable.words.letters import JOKER
from partytable.words.lexicon import Lexicon, bundled
from partytable.words.rack import MAX_RACK

# By the grid's size.
EVERYDAY_WORDS = {4: 25, 5: 60}
FEWEST_VOWELS = {4: 4, 5: 6}

# Letter and number of tiles. A letter that is in under 1% of everyday words is left to the jokers.
_COUNTS: dict[Language, str] = {
    "sv": "A9 B2 C1 D4 E8 F2 G3 H2 I5 J1 K4 L5 M3 N7 O4 P2 R8 S7 T8 U3 V2 X1 Y1 Å2 Ä2 Ö2",
    "da": "A6 B2 C1 D5 E14 F2 G4 H2 I5 J1 K4 L5 M3 N7 O4 P2 R8 S6 T7 U3 V2 Y1 Æ2 Ø1 Å1",
    "en": "A8 B2 C3 D4 E12 F2 G2 H3 I7 J1 K1 L5 M3 N6 O7 P2 Q1 R6 S6 T7 U3 V1 W2 X1 Y2 Z1",
}
_VOWELS: dict[Language, str] = {"sv": "AEIOUYÅÄÖ", "da": "AEIOUYÆØÅ", "en": "AEIOU"}
_TRIES_FOR_OWN_LIST = 30


def full_bag(language: Language) -> str:
    return "".join(entry[0] * int(entry[1:]) for entry in _COUNTS[language].split()) + 2 * JOKER


def deal_grid(
    language: Language, rng: random.Random, lexicon: Lexicon | None = None, *, size: int = SIDE
) -> str:
    """Tiles, row by row, with at least FEWEST_VOWELS vowels or jokers and EVERYDAY_WORDS everyday words.

    With the `lexicon` of a user's own list, the words are in that list too, unless it is too small for that.
    """
    ours, bag = bundled(language), full_bag(language)
    listed = lexicon or ours
    candidates: list[tuple[int, str]] = []
    while len(candidates) < _TRIES_FOR_OWN_LIST:
        tiles = "".join(rng.sample(bag, size**2))
        if sum(tile in _VOWELS[language] + JOKER for tile in tiles) < FEWEST_VOWELS[size]:
            continue
        grid = Grid(tiles, language)
        everyday = grid.words(ours.everyday)
        if len(everyday) >= EVERYDAY_WORDS[size] and not _offends(grid, ours):
            count = sum(word in listed for word in everyday)
            if count >= EVERYDAY_WORDS[size]:
                return tiles
            candidates.append((count, tiles))
    return max(candidates)[1]


def _offends(grid: Grid, lexicon: Lexicon) -> bool:
    """Whether a row or a column plainly spells something that we would never volunteer."""
    letters, size = grid.tiles.lower(), grid.size
    rows = [letters[start : start + size] for start in range(0, len(letters), size)]
    columns = [letters[start::size] for start in range(size)]
    spans = [(start, end) for start in range(size) for end in range(start + 3, size + 1)]
    return any(line[start:end] in lexicon.offensive for line in rows + columns for start, end in spans)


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


class Bag(Frozen):
    """The tiles that have left the bag, when the app holds it."""

    racks: dict[int, str] = Field(default_factory=dict)
    returned: str = ""
    """Given up, the latest last. They are drawn again before any new tile."""

    def settled(self, language: Language, rng: random.Random, counts: Mapping[int, int]) -> Self:
        """After a move that left the seats with `counts` tiles, of which a rack takes MAX_RACK.

        Racks and `returned` are stacks, emptied in one order of seats and filled in the other. So a duel's
        tile goes from loser to winner, and settling back to the old counts gives the very same racks.
        """
        seats = sorted({*self.racks, *counts})
        wanted = {seat: min(counts.get(seat, 0), MAX_RACK) for seat in seats}
        racks = {seat: self.racks.get(seat, "")[: wanted[seat]] for seat in seats}
        pile = self.returned + "".join(self.racks.get(seat, "")[wanted[seat] :][::-1] for seat in seats[::-1])
        for seat in seats:
            while pile and len(racks[seat]) < wanted[seat]:
                racks[seat], pile = racks[seat] + pile[-1], pile[:-1]
            racks[seat] += draw_tiles(language, rng, wanted[seat] - len(racks[seat]), "".join(racks.values()))
        return self.but(racks={seat: tiles for seat, tiles in racks.items() if tiles}, returned=pile)
