"""Rows of chips to click, of which one row has the digits."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, cells, centred, inset, tint
from partytable.scene.colours import MUTED, TEXT
from partytable.scene.fonts import BOLD
from partytable.scene.text import marked

ONE_COLUMN = 6  # rows


class Chip(NamedTuple):
    click: str  # the key that a click sends
    label: str
    chosen: bool
    key: str = ""
    seat: int | None = None


class ChipRow(NamedTuple):
    label: str
    key: str
    chips: tuple[Chip, ...]
    is_active: bool


def _paint_chip(canvas: Canvas, box: QRectF, chip: Chip) -> None:
    """Where there is no room for words, a seat has its badge alone, and a choice no keycap."""
    colour = canvas.palette.accent if chip.seat is None else canvas.seat_colour(chip.seat)
    canvas.box(box, tint(colour, 0.3) if chip.chosen else tint(TEXT, 0.08), 16, colour if chip.chosen else "")
    canvas.hotspot(box, chip.click)
    side, label = min(46, box.height() - 8), f"✓ {chip.label}" if chip.chosen else chip.label
    words = box.adjusted(side + 20, 0, -6, 0)
    fits = canvas.measure(label, words.width(), words.height(), 0, BOLD).is_whole
    mark = QRectF(box.left() + 10, box.center().y() - side / 2, side, side)
    if chip.seat is not None:
        canvas.badge(mark if fits else centred(box.center(), side), chip.seat)
    elif chip.key and fits and len(chip.label) > 1:
        canvas.keycap(mark.left(), mark.center().y(), chip.key, side)
    else:
        canvas.text(
            inset(box, 5, 0), marked(label, chip.key), 36 if len(label) > 1 else 64, TEXT, BOLD, "centre"
        )
        return
    if fits:
        canvas.text(words, marked(label, chip.key if chip.seat is None else ""), 36, TEXT, BOLD)


@dataclass(frozen=True)
class ChipRows:
    rows: tuple[ChipRow, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        columns = 1 if len(self.rows) <= ONE_COLUMN else 2
        count = math.ceil(len(self.rows) / columns)
        rect = centred(rect.center(), rect.width(), min(rect.height(), count * 140))
        lanes = [lane for column in cells(rect, columns, gap=20) for lane in cells(column, 1, count, 8)]
        for lane, row in zip(lanes, self.rows, strict=False):
            canvas.panel(lane, canvas.palette.accent if row.is_active else "")
            title = QRectF(lane.left() + 16, lane.top(), 270 if columns == 1 else 150, lane.height())
            if row.key:
                canvas.hotspot(title, row.key)
                title.setLeft(canvas.keycap(title.left(), title.center().y(), row.key).right() + 10)
            canvas.text(title, marked(canvas.fitting(row.label, title), row.key), 36, MUTED, BOLD)
            room = inset(QRectF(title.topRight(), lane.bottomRight()), 10, min(12, lane.height() * 0.1))
            room.setWidth(min(room.width(), 400 * len(row.chips)))
            for box, chip in zip(cells(room, len(row.chips), gap=8), row.chips, strict=True):
                _paint_chip(canvas, box, chip)
