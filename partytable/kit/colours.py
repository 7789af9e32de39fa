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

# By seat number, from the Guest. The lightness varies as well as the hue, for colour-blind eyes.
SEAT_COLOURS = (
    "#e6e6e6",
    "#ffb454",
    "#5ac8ff",
    "#ff7eb6",
    "#7ee2a0",
    "#c0a6ff",
    "#fff06a",
    "#f0603c",
    "#20b0a0",
    "#6f84ff",
    "#e6e6e6",
)
