from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QColor

from partytable.catalog import GAMES
from partytable.scene import colours

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISION = {
    "typical": np.eye(3),
    "protanopia": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    "deuteranopia": [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    "tritanopia": [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
PALETTES = [colours.HOME, *(game.palette for game in GAMES.values())]


def linear(colour):
    rgb = np.array(QColor(colour).getRgbF()[:3])
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def lab(colour, vision):
    xyz = TO_XYZ @ np.clip(np.array(vision) @ linear(colour), 0, 1) / [0.9505, 1, 1.089]
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def contrast(first, second):
    dark, light = sorted(TO_XYZ[1] @ linear(colour) for colour in (first, second))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("vision", VISION)
def test_seats_stay_apart(vision):
    for seats in (colours.SEAT_COLOURS[1:], colours.SEAT_COLOURS[:-1]):  # ten seats, or nine and the Guest
        for first, second in combinations(seats, 2):
            assert np.linalg.norm(lab(first, VISION[vision]) - lab(second, VISION[vision])) > 18, (
                first,
                second,
            )


def test_text_has_contrast():
    light = (colours.TEXT, colours.MUTED, colours.BAD, colours.GOOD)
    pairs = [(text, ground) for text in light for ground in (colours.HOVER, *(p.glow for p in PALETTES))]
    pairs += [(palette.accent, ground) for palette in PALETTES for ground in (palette.glow, colours.INK)]
    pairs += [(seat, ground) for seat in colours.SEAT_COLOURS for ground in (colours.INK, colours.SURFACE)]
    pairs += [(seat, palette.glow) for seat in colours.SEAT_INKS for palette in PALETTES]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
