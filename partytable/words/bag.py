"""Our own bag of letter tiles for each language. The box's tile counts are not known to us."""

import random

from partytable.core.languages import Language

JOKER = "?"

# Letter and number of tiles. Letters that are rare in a language are left to the jokers.
_COUNTS: dict[Language, str] = {
    "sv": "A10 B2 D4 E8 F2 G3 H2 I5 J1 K4 L6 M3 N7 O4 P2 R8 S7 T8 U3 V2 Y1 Å2 Ä2 Ö2",
    "da": "A6 B2 D5 E14 F2 G4 H2 I5 J1 K4 L6 M3 N7 O4 P2 R8 S6 T7 U3 V2 Y1 Æ2 Ø1 Å1",
    "en": "A8 B2 C3 D4 E12 F2 G3 H3 I7 K1 L5 M3 N6 O7 P3 R6 S6 T8 U3 V1 W2 X1 Y2",
}


def full_bag(language: Language) -> str:
    return "".join(entry[0] * int(entry[1:]) for entry in _COUNTS[language].split()) + 2 * JOKER


def deal_grid(language: Language, rng: random.Random) -> str:
    """Sixteen tiles, row by row."""
    return "".join(rng.sample(full_bag(language), 16))
