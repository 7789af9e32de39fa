"""Finds the card in a photo: a smooth, four-cornered patch with an edge all round it.

It uses no OpenCV, which some systems lack, and whose loading would hold up the window.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from partytable.cards.photos.photo import LONGEST_SIDE

Mask = NDArray[np.bool_]
Points = NDArray[np.float64]

_SKETCH_SIDE = 200
_EDGE = 0.09  # a step in the logarithm of a colour, so that dim light changes nothing
_LEAST_SHARE = 0.08  # of the photo
_MARGIN = 1.08  # makes up for the round corners and the edge itself
_DIAGONALS = np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)])  # in the order that Pillow wants corners


def cropped_to_card(picture: Image.Image) -> Image.Image:
    """A photo of several cards, or of none that is whole, stays as it is."""
    step = max(picture.size) // _SKETCH_SIDE
    if not step or min(picture.size) < _SKETCH_SIDE:
        return picture
    sketch = picture.reduce(step)
    colours = _logarithm(sketch, blur=0.6)
    # Glare is steep too, but not sudden.
    smooth = _smooth(colours) | _smooth(colours - _logarithm(sketch, blur=2))
    cards = [corners for patch in _patches(smooth) if (corners := _corners(patch)) is not None]
    if len(cards) != 1 or not _stands_out(cards[0], colours):
        return picture
    middle = cards[0].mean(axis=0)
    if (np.abs(middle - np.array(sketch.size) / 2) > 0.4 * np.ptp(cards[0], axis=0)).any():
        return picture  # It was aimed at something else too.
    corners = (middle + 0.5 + (cards[0] - middle) * _MARGIN) * step
    left, bottom, right, top = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1)
    size = np.array([top + bottom, left + right]) / 2
    width, height = size * min(1, LONGEST_SIDE / size.max())
    quad = corners.ravel().tolist()
    return picture.transform((int(width), int(height)), Image.Transform.QUAD, quad, Image.Resampling.BILINEAR)


def _logarithm(sketch: Image.Image, blur: float) -> Points:
    colours: Points = np.log(np.asarray(sketch.filter(ImageFilter.GaussianBlur(blur)), dtype=float) + 24)
    return colours


def _stands_out(corners: Points, colours: Points) -> bool:
    """On every side. A patch that print and glare have fenced in has the same paper beyond it."""
    middle, last = corners.mean(axis=0), np.array(colours.shape[1::-1]) - 1
    sides = np.linspace(corners, np.roll(corners, 1, axis=0), 30) - middle
    inner, outer = ((middle + sides * scale).clip(0, last).astype(int).T for scale in (0.96, _MARGIN + 0.03))
    steps = np.abs(colours[inner[1], inner[0]] - colours[outer[1], outer[0]]).max(axis=2)
    return bool((np.percentile(steps, 25, axis=1) > _EDGE).all())


def _smooth(colours: Points) -> Mask:
    down, across = np.gradient(colours, axis=(0, 1))
    smooth: Mask = 2 * np.hypot(down, across).max(axis=2) < _EDGE
    return smooth


def _patches(smooth: Mask) -> Iterator[Mask]:
    """The large ones that do not reach the photo's border."""
    left = smooth.copy()
    height, width = smooth.shape
    for row, column in product(range(2, 7), repeat=2):
        seed = (height * row // 8, width * column // 8)
        if left[seed]:
            patch = _flooded(left, seed)
            left &= ~patch
            if patch.mean() > _LEAST_SHARE and patch[1:-1, 1:-1].sum() == patch.sum():
                yield patch


def _flooded(within: Mask, seed: tuple[int, int]) -> Mask:
    patch = np.zeros_like(within)
    patch[seed] = True
    for _ in range(2 * _SKETCH_SIDE):
        grown = patch.copy()
        grown[1:] |= patch[:-1]
        grown[:-1] |= patch[1:]
        grown[:, 1:] |= patch[:, :-1]
        grown[:, :-1] |= patch[:, 1:]
        grown &= within
        if np.array_equal(grown, patch):
            break
        patch = grown
    return patch


def _turning(degrees: float) -> Points:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([(cos, -sin), (sin, cos)])


def _corners(patch: Mask) -> Points | None:
    """None unless it has a card's shape."""
    rim = patch & ~(np.roll(patch, 1, axis=1) & np.roll(patch, -1, axis=1))
    points = np.argwhere(rim)[:, ::-1].astype(float)
    turning = min(map(_turning, range(-45, 45)), key=lambda each: np.ptp(points @ each, axis=0).prod())
    level = points @ turning
    size = np.ptp(level, axis=0)
    if patch.sum() < 0.55 * size.prod() or size.max() > 2 * size.min():
        return None
    corners = level[(level @ _DIAGONALS.T).argmax(axis=0)]
    box = level.min(axis=0) + size * (_DIAGONALS > 0)
    if (np.abs(corners - box) > 0.15 * size).any():  # a thumb hides a corner
        corners = box
    found: Points = corners @ turning.T
    return found
