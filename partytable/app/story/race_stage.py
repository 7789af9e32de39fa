"""A race, replayed: the lines run from the left, and the names change places beside them."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from partytable.kit.canvas import Canvas, band, centred, tint
from partytable.kit.colours import MUTED, TEXT
from partytable.kit.fonts import BOLD, HEAVY


class Lane(NamedTuple):
    name: str
    colour: str
    xs: tuple[int, ...]
    scores: tuple[int, ...]
    winner: bool = False
    seat: int | None = None

    def at(self, x: float) -> float:
        after = bisect_right(self.xs, x)
        if not 0 < after < len(self.xs):
            return self.scores[-1 if after else 0]
        share = (x - self.xs[after - 1]) / (self.xs[after] - self.xs[after - 1])
        return self.scores[after - 1] + share * (self.scores[after] - self.scores[after - 1])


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
    ticks: tuple[tuple[float, str], ...] = ()
    seconds: float = 1.2

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        from partytable.app.charts.plates import Curve, paint_lines

        length = max(1, *(lane.xs[-1] for lane in self.lanes))
        top = max(2, *(max(lane.scores) for lane in self.lanes))
        x = length * canvas.motion.progress(self, self.seconds, 0.15)
        done = canvas.ease(self, 0.4, self.seconds + 0.15)
        heading = band(rect, 0, 84)
        with canvas.moved(heading.center(), scale=0.9 + 0.1 * done if done and self.outcome else 1):
            canvas.text(
                heading, self.outcome if done and self.outcome else self.title, 68, TEXT, HEAVY, "centre"
            )
        canvas.text(band(rect, 84, 42), self.axes, 32, MUTED, align="centre")

        longest = max(canvas.measure(lane.name, 2000, 60, 38, BOLD).width for lane in self.lanes)
        names = min(longest + 290, rect.width() * 0.46)
        chart = rect.adjusted(0, 136, -names, 0)
        area = QRectF(-0.07 * length * bool(self.ticks) - 0.015 * length, -0.06 * top, 0, 1.12 * top)
        area.setRight(length * (1.08 if self.ticks else 1.03))
        nudge = top * 0.011  # equal scores run side by side
        nudges = [(len(self.lanes) / 2 - 0.5 - index) * nudge for index in range(len(self.lanes))]
        curves = tuple(
            Curve(lane.colour, lane.xs, tuple(score + by for score in lane.scores))
            for lane, by in zip(self.lanes, nudges, strict=True)
        )
        across = self.ticks or whole_ticks(length, 12)
        shown = (area.x(), area.y(), area.width(), area.height())
        plot = paint_lines(canvas, chart, curves, across, whole_ticks(top), shown, x)

        def point(score: float) -> QPointF:
            return QPointF(
                plot.left() + plot.width() * (x - area.left()) / area.width(),
                plot.bottom() - plot.height() * (score - area.top()) / area.height(),
            )

        heads = [(point(lane.at(x) + by), lane) for lane, by in zip(self.lanes, nudges, strict=True)]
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
                self._paint_name(canvas, box, lane, round(lane.at(x)), done)

    @staticmethod
    def _paint_name(canvas: Canvas, box: QRectF, lane: Lane, score: int, done: float) -> None:
        mark = centred(QPointF(box.left() + 22, box.center().y()), min(44, box.height() - 3))
        if lane.seat is None:
            canvas.box(centred(mark.center(), 28), lane.colour, 14)
        else:
            canvas.badge(mark, lane.seat)
        digits = 18 + 28 * len(str(max(lane.scores)))
        canvas.text(
            QRectF(box.left() + 48, box.top(), digits, box.height()), str(score), 42, TEXT, HEAVY, "right"
        )
        room = box.adjusted(48 + digits + 18, 0, -62 * lane.winner, 0)
        name = canvas.text(room, lane.name, 38, lane.colour, BOLD)
        if lane.winner:
            crown = centred(QPointF(name.box.right() + 38, box.center().y()), 46, 36)
            with canvas.moved(crown.center(), dy=-40 * (1 - done), opacity=done):
                canvas.art("crown", crown)
