"""A race, replayed: the lines run from the left, and the names change places beside them."""

import math
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from partytable.scene.canvas import Canvas, band, centred, tint
from partytable.scene.colours import MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY

CROWN = 60
SECONDS = 1.2


class Lane(NamedTuple):
    name: str
    colour: str
    xs: tuple[int, ...]
    scores: tuple[float, ...]
    winner: bool
    seat: int

    def at(self, x: float) -> float:
        after = bisect_right(self.xs, x)
        if not 0 < after < len(self.xs):
            return self.scores[-1 if after else 0]
        share = (x - self.xs[after - 1]) / (self.xs[after] - self.xs[after - 1])
        return self.scores[after - 1] + share * (self.scores[after] - self.scores[after - 1])


@lru_cache(maxsize=1)
def _side_by_side(lanes: tuple[Lane, ...], gap: float) -> list[Lane]:
    """With equal scores moved apart, so that no line hides another."""
    equal = Counter(point for lane in lanes for point in zip(lane.xs, lane.scores, strict=True))
    above: Counter[tuple[int, float]] = Counter()
    apart = []
    for lane in lanes:
        points = list(zip(lane.xs, lane.scores, strict=True))
        apart.append(
            lane._replace(scores=tuple(p[1] + gap * ((equal[p] - 1) / 2 - above[p]) for p in points))
        )
        above.update(points)
    return apart


def whole_ticks(top: int, most: int = 6) -> tuple[tuple[float, str], ...]:
    steps = (factor * 10**power for power in range(12) for factor in (1, 2, 5))
    step = next(step for step in steps if top <= step * most)
    return tuple((value, str(value)) for value in range(0, top + 1, step))


@dataclass(frozen=True)
class Race:
    title: str
    outcome: str  # takes the title's place at the finish
    axes: str
    lanes: tuple[Lane, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        from partytable.story.stages.plates import Curve, paint_lines

        length = max(1, *(lane.xs[-1] for lane in self.lanes))
        top = max(2, *(round(max(lane.scores)) for lane in self.lanes))
        x = length * canvas.motion.progress(self, SECONDS, 0.15)
        done = canvas.ease(self, 0.4, SECONDS + 0.15)
        heading = band(rect, 0, 84)
        title = self.outcome if done else self.title
        with canvas.moved(heading.center(), scale=0.9 + 0.1 * done if done else 1):
            canvas.text(band(rect, 0, 84), title, 68, TEXT, HEAVY, "centre")
        canvas.text(band(rect, heading.height(), 42), self.axes, 32, MUTED, align="centre")

        longest = max(canvas.measure(lane.name, 2000, 60, 40, BOLD).width for lane in self.lanes)
        digits = 20 + 32 * len(str(top))
        names = min(longest + 110 + digits + CROWN, rect.width() * 0.46)
        chart = rect.adjusted(0, heading.height() + 52, -names, 0)
        area = QRectF(-0.015 * length, -0.06 * top, 0, 1.12 * top)
        area.setRight(length * 1.03)
        drawn = _side_by_side(self.lanes, top * 0.012)
        curves = tuple(Curve(lane.colour, lane.xs, lane.scores) for lane in drawn)
        across = whole_ticks(length, 12)
        shown = (area.x(), area.y(), area.width(), area.height())
        plot = paint_lines(canvas, chart, curves, across, whole_ticks(top), shown, x)

        def point(score: float) -> QPointF:
            return QPointF(
                plot.left() + plot.width() * (x - area.left()) / area.width(),
                plot.bottom() - plot.height() * (score - area.top()) / area.height(),
            )

        heads = [(point(line.at(x)), lane) for lane, line in zip(self.lanes, drawn, strict=True)]
        heads.sort(key=lambda head: (-head[1].at(x), head[0].y()))
        row = min(64, chart.height() / len(heads))
        level = -math.inf
        for place, (head, lane) in enumerate(heads):
            lowest = chart.bottom() - (len(heads) - place - 0.5) * row
            level = min(max(head.y(), level + row, chart.top() + row / 2), lowest)
            box = QRectF(chart.right() + 30, level - row / 2, names - 30, row)
            if x >= lane.xs[0]:
                canvas.painter.setPen(QPen(tint(lane.colour, 0.5 * done), 2.5, Qt.PenStyle.DotLine))
                canvas.painter.drawLine(head, QPointF(box.left() - 6, level))
                canvas.box(centred(head, 22), lane.colour, 11)
                self._paint_name(canvas, box.adjusted(0, 0, -digits - CROWN, 0), lane)
                score = QRectF(box.right() - digits - CROWN, box.top(), digits, row)
                canvas.text(score, str(round(lane.at(x))), 44, TEXT, HEAVY, "right")
                if lane.winner:
                    with canvas.moved(score.center(), dy=-40 * (1 - done), opacity=done):
                        canvas.art("crown", centred(QPointF(box.right() - 23, level), 46, 36))

    @staticmethod
    def _paint_name(canvas: Canvas, box: QRectF, lane: Lane) -> None:
        mark = centred(QPointF(box.left() + 22, box.center().y()), min(44, box.height() - 3))
        canvas.badge(mark, lane.seat)
        canvas.text(box.adjusted(58, 0, 0, 0), lane.name, 40, TEXT, BOLD)
