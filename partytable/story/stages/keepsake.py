"""The evening on one picture: the standings, the awards and the best quotes."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, band, cells, gradient, inset, tint
from partytable.scene.colours import GOLD, INK, TEXT
from partytable.scene.fonts import BOLD, HEAVY, MEDIUM
from partytable.scene.stages import Paragraph, paint_column
from partytable.scene.text import Run
from partytable.story.stages.ceremony_stages import Prize
from partytable.story.stages.list_stages import Rank, paint_ranks


@dataclass(frozen=True)
class Keepsake:
    title: str
    names: str
    ranks: tuple[Rank, ...]
    prizes: tuple[Prize, ...]
    quotes: tuple[tuple[str, str], ...]  # with who said each

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        has_more = self.prizes or self.quotes
        left = rect.adjusted(0, 0, -rect.width() * 0.6, 0) if has_more else inset(rect, rect.width() * 0.2, 0)
        canvas.art("trophy", QRectF(left.left(), left.top(), 150, 150))
        names = [Paragraph(self.title, 36, GOLD, BOLD), Paragraph(self.names, 84, TEXT, HEAVY, space=0)]
        paint_column(canvas, band(left, 0, 170).adjusted(170, 0, 0, 0), names)
        paint_ranks(canvas, left.adjusted(0, 184, 0, 0), self.ranks)
        right, rows = rect.adjusted(left.width() + 40, 0, 0, 0), math.ceil(len(self.prizes) / 2)
        prizes = band(right, 0, min(rows * 124, right.height() - 170 * bool(self.quotes)))
        for box, prize in zip(cells(prizes, 2, rows or 1, 10), self.prizes, strict=False):
            _paint_prize(canvas, box, prize)
        room = right.adjusted(0, prizes.height() + 14 * bool(rows), 0, 0)
        quotes = self.quotes[: max(1, int(room.height() / 150))]
        room.setHeight(min(room.height(), 300 * len(quotes)))
        for box, (text, by) in zip(cells(room, 1, len(quotes) or 1, 10), quotes, strict=False):
            canvas.box(box, gradient(box, "#ffa53f", "#f57a0a"), 26)
            canvas.text(
                inset(box, 26, 8), [Run(text), Run(f"  — {by}" if by else "", weight=MEDIUM)], 50, INK, HEAVY
            )


def _paint_prize(canvas: Canvas, box: QRectF, prize: Prize) -> None:
    canvas.box(box, tint(prize.accent, 0.12), 22)
    side = min(84, box.height() - 12)
    medal = QRectF(box.left() + 10, box.center().y() - side / 2, side, side)
    canvas.box(medal, "#f7ecd0", side / 2)
    canvas.art(prize.art, inset(medal, side * 0.15))
    title, holders = cells(box.adjusted(side + 22, 2, -6, -2), 1, 2)
    canvas.text(title, canvas.fitting(prize.title, title), 30, prize.accent, BOLD, valign="bottom")
    canvas.text(holders, canvas.fitting(prize.holders, holders), 40, TEXT, HEAVY, valign="top")
