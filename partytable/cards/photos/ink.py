"""A card's print apart from its paper and the light on it, and the blanks in that print."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from partytable.cards.photos.models import Picture

INKED = 0.45


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def of(self, picture: Picture) -> Picture:
        return picture[max(self.top, 0) : max(self.bottom, 1), max(self.left, 0) : max(self.right, 1)]

    def grown(self, across: float, down: float) -> "Box":
        x, y = round(across), round(down)
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def meets(self, other: "Box") -> bool:
        beside = self.right <= other.left or other.right <= self.left
        return not (beside or self.bottom <= other.top or other.bottom <= self.top)


def around(boxes: Iterable[Box]) -> Box:
    left, top, right, bottom = zip(*boxes, strict=True)
    return Box(min(left), min(top), max(right), max(bottom))


def _kernel(width: float, height: float) -> Picture:
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def is_light_print(grey: Picture, box: Box) -> bool:
    """The paper is what lies along the box's top and bottom."""
    inside = box.of(grey).astype(np.float32)
    return bool((inside - (inside[0] + inside[-1]) / 2).mean() > 0)


def ink_of(grey: Picture, lines: Sequence[Box], size: float) -> Picture:
    """From 0 for paper to 1 for print like that of these lines, which are `size` high."""
    is_light = 2 * sum(is_light_print(grey, line) for line in lines) > len(lines)
    hat = cv2.MORPH_TOPHAT if is_light else cv2.MORPH_BLACKHAT
    strokes = cv2.morphologyEx(cv2.GaussianBlur(grey, (0, 0), size / 60), hat, _kernel(size / 2, size / 2))
    grain, full = np.percentile(np.concatenate([line.of(strokes).ravel() for line in lines]), (30, 95))
    # Under glare the print is faint, so it is compared with the print near it.
    near = cv2.blur(cv2.dilate(strokes, _kernel(size / 2, size / 2)), (int(size / 4) | 1,) * 2)
    contrast = np.maximum(near.astype(np.float32) - grain, max(0.4 * (full - grain), 1))
    ink: Picture = np.clip((strokes.astype(np.float32) - grain) / contrast, 0, 1).astype(np.float32)
    return ink


def _pieces(mask: Picture) -> tuple[Picture, list[tuple[int, Box, int]]]:
    """Each with its label and its area."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    boxes = [(Box(x, y, x + width, y + height), area) for x, y, width, height, area in stats.tolist()]
    return labels, [(label, *each) for label, each in enumerate(boxes) if label]


def without_edges(ink: Picture, size: float) -> Picture:
    """The card's own edge, and whatever else is too tall for a letter."""
    labels, pieces = _pieces(ink > INKED)
    tall = np.isin(labels, [label for label, box, _ in pieces if box.height > 2.5 * size])
    return np.where(cv2.dilate(tall.astype(np.uint8), _kernel(size / 6, size / 6)), 0, ink)


def blanks_in(ink: Picture, grey: Picture, size: float) -> list[Box]:
    """Thin level strokes that are longer than a dash, with the same paper above and below."""
    inked = (ink > INKED).astype(np.uint8)
    thickened = cv2.dilate(inked, _kernel(size / 12, size / 16))  # for a slope, and for gaps between _ and _
    strokes = cv2.morphologyEx(thickened, cv2.MORPH_OPEN, _kernel(size * 1.1, 1))
    blanks = []
    for _, box, area in _pieces(strokes)[1]:
        above = Box(box.left, box.top - int(size * 0.3), box.right, box.top)
        below = Box(box.left, box.bottom, box.right, box.bottom + int(size * 0.15) + 1)
        if area / box.width > size * 0.3 or above.top < 0 or below.bottom > len(ink):
            continue
        # The feet or heads of a bold word make a stroke too, but one with letters on it.
        is_bare = above.of(inked).mean() < 0.1 and below.of(inked).mean() < 0.15
        over, under = np.median(above.of(grey)), np.median(below.of(grey))
        stroke = np.median(box.of(grey)[box.of(inked) > 0]) if box.of(inked).any() else over
        if is_bare and abs(over - under) < 0.4 * abs(over - stroke):
            blanks.append(box)
    return blanks
