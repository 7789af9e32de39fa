"""The evening on one picture, upright or wide: awards, a joke and the standings."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import GOLD, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.quote import QuoteCard
from partytable.story.stages.ceremony_stages import Prize, paint_joke, paint_medal
from partytable.story.stages.list_stages import RANKS_IN_A_COLUMN, Rank, paint_ranks

GAP = 28
HEADING = 56


@dataclass(frozen=True)
class Keepsake:
    day: str
    prizes: tuple[Prize, ...] = ()
    joke: QuoteCard | None = None
    champions: str = ""
    ranks: tuple[Rank, ...] = ()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.text(band(rect, 0, HEADING), "Partytable", 38, TEXT, HEAVY)
        canvas.text(band(rect, 0, HEADING).adjusted(240, 0, 0, 0), self.day, 34, MUTED, BOLD, "right")
        rect = rect.adjusted(0, HEADING + GAP, 0, 0)
        prizes, joke, ranks = self._upright(rect) if rect.height() > rect.width() else self._wide(rect)
        if len(self.prizes) == 1:
            _paint_own_prize(canvas, prizes, self.prizes[0])
        elif self.prizes:
            columns = 2 if len(self.prizes) <= 12 else 3
            boxes = cells(prizes, columns, math.ceil(len(self.prizes) / columns), 8)
            for box, prize in zip(boxes, self.prizes, strict=False):
                _paint_prize(canvas, box, prize)
        if self.joke:
            canvas.text(band(joke, 0, HEADING), self.joke.title, 40, GOLD, HEAVY, valign="top")
            paint_joke(canvas, joke.adjusted(0, HEADING * bool(self.joke.title), 0, 0), self.joke)
        if self.ranks:
            canvas.art("trophy", QRectF(ranks.left(), ranks.top(), 84, 84))
            canvas.text(band(ranks, 0, 84).adjusted(100, 0, 0, 0), self.champions, 48, GOLD, HEAVY)
            paint_ranks(canvas, ranks.adjusted(0, 96, 0, 0), self.ranks)

    def _upright(self, rect: QRectF) -> tuple[QRectF, QRectF, QRectF]:
        rows = min(len(self.ranks), RANKS_IN_A_COLUMN)
        prize = (290 if self.joke else 520) if self.prizes else 0
        ranks = 96 + min(rows * (72 if self.joke else 130), 520 if self.joke else 780) if rows else 0
        top = prize + GAP * bool(prize)
        joke = rect.height() - top - ranks - GAP * bool(ranks) if self.joke else 0
        return band(rect, 0, prize), band(rect, top, joke), band(rect, top + joke + GAP, ranks)

    def _wide(self, rect: QRectF) -> tuple[QRectF, QRectF, QRectF]:
        ranks = rect.adjusted(0, 0, -rect.width() * 0.6, 0)
        right = rect.adjusted(ranks.width() + 40, 0, 0, 0)
        prizes = band(
            right, 0, min(math.ceil(len(self.prizes) / 2) * 130, right.height() - 280 * bool(self.joke))
        )
        return prizes, right.adjusted(0, prizes.height() + GAP, 0, 0), ranks


def _paint_own_prize(canvas: Canvas, box: QRectF, prize: Prize) -> None:
    canvas.box(box, tint(prize.accent, 0.12), 38, prize.accent)
    box = inset(centred(box.center(), box.width(), min(box.height(), 400)), 26)
    side = min(box.height(), 300)
    paint_medal(canvas, QRectF(box.left(), box.center().y() - side / 2, side, side), prize.art, prize.look)
    words, height = box.adjusted(side + 36, 0, 0, 0), box.height()
    canvas.text(band(words, 0, height * 0.3), prize.holders, 64, TEXT, HEAVY, valign="bottom")
    canvas.text(band(words, height * 0.3, height * 0.42), prize.title, 84, prize.accent, HEAVY)
    canvas.text(band(words, height * 0.72, height * 0.28), prize.reason, 42, TEXT, valign="top")


def _paint_prize(canvas: Canvas, box: QRectF, prize: Prize) -> None:
    canvas.box(box, tint(prize.accent, 0.12), 22)
    side = min(84, box.height() - 12)
    paint_medal(canvas, QRectF(box.left() + 10, box.center().y() - side / 2, side, side), prize.art)
    title, holders = cells(box.adjusted(side + 22, 2, -6, -2), 1, 2)
    canvas.text(title, canvas.fitting(prize.title, title), 30, prize.accent, BOLD, valign="bottom")
    canvas.text(holders, canvas.fitting(prize.holders, holders), 40, TEXT, HEAVY, valign="top")
