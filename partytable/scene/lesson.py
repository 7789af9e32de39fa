"""One picture of a game's rules: a few things side by side, a heading and a sentence."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from partytable.scene.canvas import Canvas, band, centred, inset
from partytable.scene.colours import INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY


class Figure(NamedTuple):
    """A card or a tile in `ground`, or art on its own. Its text stands on it, or in place of it."""

    text: str = ""
    art: str = ""
    ground: str = ""
    caption: str = ""
    dimmed: bool = False


THEN = Figure("→")


def tile_figures(letters: str) -> tuple[Figure, ...]:
    return tuple(Figure(letter, ground="#f3e4c0") for letter in letters)


def _paint_figure(canvas: Canvas, box: QRectF, figure: Figure, tilt: float) -> None:
    face = box.adjusted(0, 0, 0, -84)
    face = centred(face.center(), face.width(), min(face.height(), face.width() * 1.25))
    caption = QRectF(box.left() - 12, face.bottom() + 12, box.width() + 24, 72)
    canvas.text(caption, figure.caption, 38, canvas.palette.accent, BOLD, "centre", "top")
    if not figure.ground:
        canvas.art(figure.art, face) if figure.art else canvas.text(
            face, figure.text, 110, MUTED, HEAVY, "centre"
        )
        return
    with canvas.moved(face.center(), angle=tilt, opacity=0.35 if figure.dimmed else 1):
        is_dark = QColor(figure.ground).lightness() < 110
        canvas.box(face, figure.ground, face.width() * 0.1, MUTED if is_dark else "")
        inner = inset(face, face.width() * 0.09)
        if figure.art:
            canvas.art(figure.art, inner)
        size = face.width() * (0.6 if len(figure.text) <= 2 else 0.15)
        canvas.text(inner, figure.text, size, TEXT if is_dark else INK, HEAVY, "centre")


@dataclass(frozen=True)
class Lesson:
    topics: tuple[str, ...]  # of the rules, whose moments it is for
    title: str
    text: str
    figures: tuple[Figure, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.hotspot(rect, "Space")
        canvas.text(band(rect, 0, 104), self.title, 84, TEXT, HEAVY, "centre")
        words = band(rect, rect.height() - 130, 130)
        canvas.text(
            centred(words.center(), min(words.width(), 1560), 130), self.text, 48, TEXT, align="centre"
        )
        room, gap = rect.adjusted(0, 150, 0, -130), 34
        shares = [0.4 if figure.text and not figure.ground else 1 for figure in self.figures]
        unit = min((room.height() - 84) * 0.85, (room.width() - gap * len(shares)) / sum(shares))
        left = room.center().x() - (unit * sum(shares) + gap * (len(shares) - 1)) / 2
        for place, (figure, share) in enumerate(zip(self.figures, shares, strict=True)):
            box, shown = (
                QRectF(left, room.top(), unit * share, room.height()),
                canvas.ease(self, 0.3, place * 0.18),
            )
            with canvas.moved(box.center(), dy=40 * (1 - shown), opacity=shown):
                _paint_figure(canvas, box, figure, 2 if place % 2 else -2)
            left = box.right() + gap
