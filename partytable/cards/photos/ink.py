"""A card's print apart from its paper and the light on it, and the blanks in that print."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from partytable.cards.photos.models import Picture

INKED = 0.4
_SKETCH_SIZE = 12  # a line's height, where only the paper matters
_EDGE = 0.08  # a step in the logarithm of a colour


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
    """Print covers less than its paper does, so it strays further from their mean."""
    around_it = box.grown(0, box.height / 8).of(grey).astype(np.float32)
    side = max(box.height // 2, 1)
    detail = around_it - cv2.blur(around_it, (2 * side, side))  # which leaves out the glare
    return bool((detail**3).mean() > 0)


def _paper(picture: Picture, size: float, *, is_light: bool) -> Picture:
    """The picture without its print."""
    calm = cv2.GaussianBlur(picture, (0, 0), max(size / 14, 0.7))
    return cv2.morphologyEx(calm, cv2.MORPH_OPEN if is_light else cv2.MORPH_CLOSE, _kernel(size, size))


def _card_under(picture: Picture, lines: Sequence[Box], size: float, *, is_light: bool) -> Picture:
    """1 as far as the paper goes on, so that the table's grain is not taken for blanks."""
    scale = _SKETCH_SIZE / size
    sketch = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA).astype(np.float32)
    paper = np.log(_paper(sketch, _SKETCH_SIZE, is_light=is_light) + 24)
    # Less its blur, since glare is steep too, but not sudden.
    sudden = cv2.morphologyEx(paper - cv2.GaussianBlur(paper, (0, 0), 3), cv2.MORPH_GRADIENT, _kernel(3, 3))
    labels, pieces = _pieces(sudden.max(axis=2) < _EDGE)
    boxes = [Box(*(round(side * scale) for side in line)) for line in lines]
    under = np.concatenate([box.of(labels).ravel() for box in boxes])
    # Bold print leaves a shade whose rim shuts in a piece of its own, which is not the card.
    span = around(boxes)
    beyond = [label for label, box, _ in pieces if around([box, span]) != span]
    card = (labels == np.bincount(under, weights=np.isin(under, beyond)).argmax()).astype(np.uint8)
    cv2.fillConvexPoly(card, cv2.convexHull(np.argwhere(card)[:, ::-1].astype(np.int32)), (1,))
    card = cv2.erode(card, _kernel(3, 3))
    for box in boxes:
        box.of(card)[:] = 1
    return cv2.resize(card, picture.shape[1::-1], interpolation=cv2.INTER_NEAREST)


def ink_of(picture: Picture, lines: Sequence[Box], size: float) -> Picture:
    """From 0 for paper to 1 for print like that of these lines, which are `size` high."""
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY).astype(np.float32)
    is_light = 2 * sum(is_light_print(grey, line) for line in lines) > len(lines)
    sharp = cv2.GaussianBlur(grey, (0, 0), size / 60)
    strokes = (sharp - _paper(grey, size, is_light=is_light)) * (1 if is_light else -1)
    # The peak of a glare is left too, but it is wider than any stroke.
    strokes -= np.maximum(cv2.morphologyEx(strokes, cv2.MORPH_OPEN, _kernel(size / 3, size * 0.7)), 0)
    strokes *= _card_under(picture, lines, size, is_light=is_light)
    low, bare, full = np.percentile(np.concatenate([line.of(strokes).ravel() for line in lines]), (5, 35, 95))
    grain = min(bare + (bare - low) / 2, full / 4)
    # Under glare the print is faint, so it is compared with the print near it.
    near = cv2.blur(cv2.dilate(strokes, _kernel(size / 2, size / 2)), (int(size / 4) | 1,) * 2)
    ink = np.clip((strokes - grain) / np.maximum(near - grain, max(0.3 * (full - grain), 1)), 0, 1)
    return _without_litter(ink.astype(np.float32), lines, size)


def _pieces(mask: Picture) -> tuple[Picture, list[tuple[int, Box, int]]]:
    """Each with its label and its area."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    boxes = [(Box(x, y, x + width, y + height), area) for x, y, width, height, area in stats.tolist()]
    return labels, [(label, *each) for label, each in enumerate(boxes) if label]


def _without_litter(ink: Picture, lines: Sequence[Box], size: float) -> Picture:
    """Specks, what is too tall for a letter, and the strip of table round a cropped card."""
    labels, pieces = _pieces(ink > INKED)
    height, width = ink.shape
    inner = Box(1, 1, width - 1, height - 1)
    kept = [
        label
        for label, box, area in pieces
        if box.height < 2.5 * size and area > (size / 14) ** 2 and around([box, inner]) == inner
    ]
    wanted = cv2.dilate(np.isin(labels, kept).astype(np.uint8), _kernel(size / 8, size / 8))
    for line in lines:  # There a speck may be half of an ä.
        line.grown(-size / 4, 0).of(wanted)[:] = 1
    clean: Picture = ink * wanted
    return clean


def blanks_in(ink: Picture, size: float) -> list[Box]:
    """Thin level strokes that are longer than a dash."""
    inked = (ink > INKED).astype(np.uint8)
    thickened = cv2.dilate(inked, _kernel(size / 10, size / 12))  # for a slope, and gaps between _ and _
    strokes = cv2.morphologyEx(thickened, cv2.MORPH_OPEN, _kernel(size * 1.1, 1))
    level = (_trimmed(box, inked, size) for _, box, _ in _pieces(strokes)[1])
    blanks: list[Box] = []
    for box in sorted(box for box in level if box.width > size * 0.9 and _is_bare(box, inked, size)):
        broken = [each for each in blanks if _goes_on(each, box, ink)]
        blanks = [*(each for each in blanks if each not in broken), around([*broken, box])]
    return blanks


def _goes_on(first: Box, second: Box, ink: Picture) -> bool:
    """Under glare a blank fades, but between two the paper is bare."""
    if not first.grown(first.height * 6, 0).meets(second):
        return False
    gap = around([first, second])._replace(left=first.right - 1, right=max(second.left, first.right))
    return bool(np.percentile(gap.of(ink).max(axis=0), 20) > INKED / 2)


def _is_bare(stroke: Box, inked: Picture, size: float) -> bool:
    """The feet or heads of a bold word make a stroke too, but one with letters on it."""
    about = stroke._replace(top=stroke.top - int(size / 4), bottom=stroke.bottom + int(size / 8))
    thickness = about.of(inked).sum(axis=0)
    least, most = np.percentile(thickness, (15, 85))
    return bool(least > 0 and most < size / 6 and most - least < size / 14)


def _trimmed(stroke: Box, inked: Picture, size: float) -> Box:
    """Without a full stop or a letter's foot that touches it."""
    about = stroke._replace(top=stroke.top - int(size / 6)).of(inked)
    tops = np.where(about.any(axis=0), about.argmax(axis=0), len(about))

    def taken(from_its_end: Picture) -> int:
        rises = from_its_end[: int(size / 2)] < np.median(from_its_end[: int(size)]) - max(size / 26, 1.5)
        return int(np.flatnonzero(rises)[-1] + 1 + size / 25) if rises.any() else 0

    return stroke._replace(left=stroke.left + taken(tops), right=stroke.right - taken(tops[::-1]))
