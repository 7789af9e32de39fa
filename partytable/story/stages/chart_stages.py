"""All time's table with its bars."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from partytable.scene.canvas import Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import GOLD, INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.story.stages.list_stages import ROWS

HEADINGS = 72
FIGURE_WIDTH = 150
LEGEND_ROW, LEGEND_GAP, SWATCH = 40, 44, 36


class Bar(NamedTuple):
    name: str
    parts: tuple[int, ...]
    figures: tuple[int, ...]


class _Key(NamedTuple):
    text: str
    colour: str
    width: float  # with its swatch, and the gap after it


def _legend_rows(canvas: Canvas, width: float, legend: tuple[tuple[str, str], ...]) -> list[list[_Key]]:
    rows: list[list[_Key]] = []
    for text, colour in legend:
        key = _Key(text, colour, canvas.measure(text, 600, LEGEND_ROW, 30).width + 2 + SWATCH + LEGEND_GAP)
        if not rows or sum(each.width for each in rows[-1]) + key.width - LEGEND_GAP > width:
            rows.append([])
        rows[-1].append(key)
    return rows


def _paint_legend_row(canvas: Canvas, rect: QRectF, keys: list[_Key]) -> None:
    left = rect.center().x() - (sum(key.width for key in keys) - LEGEND_GAP) / 2
    for text, colour, width in keys:
        canvas.box(centred(QPointF(left + 12, rect.center().y()), 24), colour, 6)
        canvas.text(
            QRectF(left + SWATCH, rect.top(), width - SWATCH - LEGEND_GAP, LEGEND_ROW), text, 30, MUTED
        )
        left += width


@dataclass(frozen=True)
class Bars:
    bars: tuple[Bar, ...]
    legend: tuple[tuple[str, str], ...]
    columns: tuple[str, ...]  # of the figures beside the bars
    longest: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        legend = _legend_rows(canvas, rect.width(), self.legend)
        room = rect.adjusted(0, HEADINGS, 0, -8 - LEGEND_ROW * len(legend))
        room.setHeight(min(116, room.height() / min(ROWS, len(self.bars) + 1)) * len(self.bars))
        longest = max(canvas.measure(bar.name, 2000, 60, 42, BOLD).width for bar in self.bars)
        names = min(rect.width() * 0.28, max(220, longest + 50))
        chart = room.adjusted(names, 0, -FIGURE_WIDTH * len(self.columns) - 10, 0)
        for lane, bar in zip(cells(room, 1, len(self.bars)), self.bars, strict=True):
            canvas.box(inset(lane, 0, 4), tint(TEXT, 0.05), 18)
            name = QRectF(lane.left() + 24, lane.top(), names - 44, lane.height())
            canvas.text(name, bar.name, 42, TEXT, BOLD)
            self._paint_parts(canvas, band(chart, lane.top() - chart.top(), lane.height()), bar)
            beside = QRectF(QPointF(chart.right() + 10, lane.top()), lane.bottomRight())
            figures = zip(cells(beside, len(self.columns)), map(str, bar.figures), strict=True)
            for index, (box, figure) in enumerate(figures):
                canvas.text(box, figure, 44, TEXT if index else GOLD, BOLD if index else HEAVY, "centre")
        top = QRectF(chart.right() + 10, rect.top(), FIGURE_WIDTH * len(self.columns), HEADINGS)
        for box, heading in zip(cells(top, len(self.columns)), self.columns, strict=True):
            canvas.text(inset(box, 4, 0), heading, 29, MUTED, align="centre", valign="bottom")
        for index, keys in enumerate(legend):
            _paint_legend_row(canvas, band(room, room.height() + 8 + LEGEND_ROW * index, LEGEND_ROW), keys)

    def _paint_parts(self, canvas: Canvas, lane: QRectF, bar: Bar) -> None:
        left, unit = lane.left(), lane.width() * canvas.ease(self, 0.7) / (self.longest or 1)
        for count, (_, colour) in zip(bar.parts, self.legend, strict=True):
            box = QRectF(left, lane.top(), count * unit, lane.height())
            if count:
                canvas.box(inset(box, min(2, box.width() / 4), lane.height() * 0.19), colour, 6)
            if box.width() > 14 + 24 * len(str(count)):
                canvas.text(box, str(count), 36, INK, HEAVY, "centre")
            left = box.right()
