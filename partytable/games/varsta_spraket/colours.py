"""The colours of the scene, the cards and the spinner."""

from partytable.scene.colours import GOLD, Palette

PALETTE = Palette(GOLD, "#113059", "#06111f")
PAPER = "#fbf4e2"

# As in each square's picture.
SQUARE_COLOURS = {
    "dialect": "#ff9d6b",
    "occupation": "#7ee2a0",
    "duel": "#ff7eb6",
    "examen": "#5ac8ff",
    "word_stress": "#ffd23f",
    "word_creator": "#c0a6ff",
}
