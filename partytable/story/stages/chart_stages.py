"""All time's table with its bars, one player's figures, and the tabs above a page."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from partytable.scene.canvas import Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import GOLD, INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.text import marked
from partytable.scene.view import Stage
from partytable.story.stages.list_stages import ROWS

HEADINGS = 72
FIGURE_WIDTH = 150
LEGEND_ROW, LEGEND_GAP, SWATCH = 40, 44, 36


class Bar(NamedTuple):
    key: str
    name: str
    parts: tuple[int, ...]
    figures: tuple[str, ...]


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
        texts = [text for bar in self.bars for text in (bar.name, *bar.figures)]
        longest = max(canvas.measure(text, 2000, 60, 42, BOLD).width for text in texts)
        names = min(rect.width() * 0.28, max(280, longest + 110))
        chart = room.adjusted(names, 0, -FIGURE_WIDTH * len(self.columns) - 10, 0)
        for lane, bar in zip(cells(room, 1, len(self.bars)), self.bars, strict=True):
            canvas.box(inset(lane, 0, 4), tint(TEXT, 0.05), 18)
            name = QRectF(lane.left() + 16, lane.top(), names - 36, lane.height())
            name.setLeft(canvas.keycap(name.left(), name.center().y(), bar.key, 50).right() + 16)
            canvas.hotspot(lane, bar.key)
            canvas.text(name, bar.name, 42, TEXT, BOLD)
            self._paint_parts(canvas, band(chart, lane.top() - chart.top(), lane.height()), bar)
            beside = QRectF(QPointF(chart.right() + 10, lane.top()), lane.bottomRight())
            figures = zip(cells(beside, len(self.columns)), bar.figures, strict=True)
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


@dataclass(frozen=True)
class Profile:
    figures: tuple[tuple[str, str], ...]  # each with its label

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        tiles = cells(centred(rect.center(), rect.width(), 340), len(self.figures), gap=18)
        for index, (box, (figure, label)) in enumerate(zip(tiles, self.figures, strict=True)):
            canvas.panel(box)
            canvas.text(band(box, 20, 200), figure, 150, TEXT if index else GOLD, HEAVY, "centre")
            canvas.text(inset(band(box, 220, 100), 10, 0), label, 40, MUTED, align="centre")


@dataclass(frozen=True)
class Tabbed:
    tabs: tuple[tuple[str, str], ...]  # keys and labels
    chosen: str
    stage: Stage

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        for box, (key, label) in zip(
            cells(band(rect, 0, 72), len(self.tabs), gap=14), self.tabs, strict=True
        ):
            chosen = key == self.chosen
            canvas.box(box, tint(GOLD, 0.16) if chosen else tint(TEXT, 0.07), 20, GOLD if chosen else "")
            cap = canvas.keycap(box.left() + 14, box.center().y(), key)
            canvas.text(
                box.adjusted(cap.width() + 28, 0, -8, 0),
                marked(label, key),
                36,
                TEXT if chosen else MUTED,
                BOLD,
            )
            canvas.hotspot(box, key)
        self.stage.paint(canvas, rect.adjusted(0, 92, 0, 0))
