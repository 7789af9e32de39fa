"""A quote, as large as a point card."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, band, centred, gradient, inset, tint
from partytable.scene.colours import GOLD, INK, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.photo import Snapshot
from partytable.scene.stages import paint_answered
from partytable.scene.text import Run


def quote_runs(text: str, answers: Sequence[tuple[int, int]], colour: str) -> list[Run]:
    edges = pairwise((0, *chain(*answers), len(text)))
    return [Run(text[start:end], colour if at % 2 else None) for at, (start, end) in enumerate(edges)]


@dataclass(frozen=True)
class QuoteCard:
    text: str
    by: str = ""
    answers: tuple[tuple[int, int], ...] = ()
    title: str = ""
    photo: Snapshot | None = None  # beside the text, or in its place

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.title:
            canvas.text(band(rect, 0, 84), self.title, 68, TEXT, HEAVY, "centre")
            rect = rect.adjusted(0, 112, 0, 0)
        card = centred(rect.center(), min(rect.width() - 40, 1440), rect.height()).adjusted(0, 6, 0, -96)
        canvas.text(band(rect, rect.height() - 66, 66), self.by, 50, GOLD, BOLD, "centre")
        if self.photo:
            share = 0.36 if self.answers else 0.52  # with no answer in the text, it is the punch line
            width = card.width() * (share if self.text else 1)
            self.photo.paint(canvas, card.adjusted(card.width() - width, 0, 0, 0))
            card.setRight(card.right() - width - 40)
        if self.text or not self.photo:
            self._paint_card(canvas, card)

    def _paint_card(self, canvas: Canvas, card: QRectF) -> None:
        left = 1 - canvas.ease(self if self.title else "quote", 0.6)
        with canvas.moved(card.center(), dx=-900 * left, angle=-1.2 - 16 * left, opacity=1 - left):
            canvas.box(card.translated(0, 12), tint(INK, 0.5), 44)
            canvas.box(card, gradient(card, "#ffa53f", "#f57a0a"), 44)
            paint_answered(canvas, inset(card, 60, 30), quote_runs(self.text, self.answers, TEXT), 88, INK)
