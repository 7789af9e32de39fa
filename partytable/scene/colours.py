"""The one dark theme's colours."""

from typing import NamedTuple

WINDOW = "#0e0f13"
SURFACE = "#191b21"
CONTROL = "#272a33"
HOVER = "#343844"
TEXT = "#f6f2ea"
MUTED = "#bdb9b1"
DISABLED = "#8f8d8a"
INK = "#16120f"
GOOD = "#7ee2a0"
BAD = "#ff8a80"
GOLD = "#ffd23f"


class Palette(NamedTuple):
    accent: str
    glow: str  # the middle of a scene
    edge: str


HOME = Palette(GOLD, "#173a40", "#071114")

# By `Look.colour`, from the Guest's, which no table has beside the tenth.
# Chosen to stay apart for colour-blind eyes too.
SEAT_COLOURS = (
    "#e2e6e7",
    "#f8b45c",
    "#4ee1ff",
    "#ee5c85",
    "#afeeaa",
    "#8680cf",
    "#ffe54e",
    "#f75107",
    "#0cb4a2",
    "#7282ff",
    "#e2e6e7",
)
# For a name on the backdrop, where the darker colours need more light.
_LIGHTER = {"#ee5c85": "#f77b9e", "#8680cf": "#a39ee6", "#f75107": "#ff7f45", "#7282ff": "#909dff"}
SEAT_INKS = tuple(_LIGHTER.get(colour, colour) for colour in SEAT_COLOURS)
