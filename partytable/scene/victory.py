"""The end of a match: the scores grow into a podium, and the winner is celebrated."""

import math
import random
from collections.abc import Hashable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from partytable.scene.canvas import Canvas, band, cells, centred
from partytable.scene.colours import INK, MUTED, SEAT_COLOURS, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.keys import seat_key

GROW_SECONDS = 1.0
WINNER_SECONDS = 0.5
CONFETTI_SECONDS = 4.5
PLINTH = 84  # for the emblem, even with no points


@dataclass(frozen=True)
class Placing:
    number: int
    name: str
    score: int
    winner: bool


def paint_confetti(canvas: Canvas, rect: QRectF, occasion: Hashable, delay: float = 0) -> None:
    share = canvas.motion.progress(("confetti", occasion), CONFETTI_SECONDS, delay)
    if not 0 < share < 1:
        return
    scatter = random.Random(1)
    for index in range(90):
        start, x, sway = scatter.uniform(0, 0.45), scatter.random(), scatter.uniform(4, 11)
        fall = (share - start) / 0.55
        if 0 < fall < 1:
            at = QPointF(rect.left() + x * rect.width() + 40 * math.sin(fall * sway), -30 + 1140 * fall**1.3)
            with canvas.moved(at, angle=fall * sway * 90, squeeze=abs(math.cos(fall * sway * 2))):
                canvas.box(centred(at, 26, 15), SEAT_COLOURS[1 + index % 7])


@dataclass(frozen=True)
class Victory:
    headline: str
    placings: tuple[Placing, ...]
    caption: str = ""
    shows_keys: bool = False  # only when a seat is asked for: on a podium, a number reads as a placing

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        shown = canvas.ease("winner", 0.5, WINNER_SECONDS)
        heading = band(rect, 0, 140)
        with canvas.moved(heading.center(), scale=0.8 + 0.2 * shown, opacity=shown):
            canvas.text(heading, self.headline, 116, TEXT, HEAVY, "centre")
        canvas.text(band(rect, 140, 48), self.caption, 38, MUTED, align="centre")
        count = len(self.placings)
        podium = rect.adjusted(0, 196, 0, 0)
        podium = centred(podium.center(), min(podium.width(), count * 280), podium.height())
        best = max(1, *(placing.score for placing in self.placings))
        for box, placing in zip(cells(podium, count, gap=14), self.placings, strict=True):
            self._paint_placing(canvas, box, placing, best, shown)
        paint_confetti(canvas, rect, self.headline, WINNER_SECONDS)

    def _paint_placing(
        self, canvas: Canvas, box: QRectF, placing: Placing, best: int, crowned: float
    ) -> None:
        base = placing.score * canvas.ease("podium", GROW_SECONDS)
        name = band(box, box.height() - 108, 108)
        canvas.text(name, canvas.fitting(placing.name, name), 40, TEXT, BOLD, "centre", "top")
        floor, unit = name.top() - 12, (box.height() - 120 - PLINTH - 150) / best
        lane = centred(box.center(), min(200, box.width() - 6), 0)
        colour = canvas.seat_colour(placing.number)
        height = PLINTH + base * unit
        low = QRectF(lane.left(), floor - height, lane.width(), height)
        canvas.box(low, colour, min(20, height / 2))
        if self.shows_keys and canvas.has_keys:
            badge = centred(QPointF(low.center().x(), floor - 36), 48)
            canvas.box(badge, INK, 13)
            canvas.text(badge, seat_key(placing.number), 30, colour, HEAVY, "centre")
        else:
            emblem = centred(QPointF(low.center().x(), floor - PLINTH / 2), min(64, low.width() - 12))
            canvas.art(f"person-{canvas.look(placing.number).emblem}", emblem)
        score = QRectF(box.left(), low.top() - 82, box.width(), 80)
        canvas.text(score, str(round(base)), 66, TEXT, HEAVY, "centre")
        canvas.hotspot(box, seat_key(placing.number))
        if placing.winner:
            crown = centred(QPointF(score.center().x(), score.top() - 32), 92, 70)
            with canvas.moved(crown.center(), dy=-60 * (1 - crowned), opacity=crowned):
                canvas.art("crown", crown)
