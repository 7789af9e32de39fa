"""The set-up's picture: the chairs round a table, the bench of known people, and the options."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from partytable.core.looks import Look
from partytable.core.moves import MAX_SEATS
from partytable.i18n import translate
from partytable.scene.canvas import Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.invitation import Invitation
from partytable.scene.keys import STEPPER_KEYS
from partytable.scene.stages import Paragraph, paint_column, paint_heading

FREE_CHAIR = "chair 99"  # after all the others
BENCH_PLACES = 8
BENCH_ROW, OPTION_ROW, CAPTION = 68, 84, 72


class Sitter(NamedTuple):
    key: str
    name: str
    look: Look | None = None
    number: int = 0


class Option(NamedTuple):
    key: str
    label: str
    value: str = ""  # with one, it has arrows


def _rows(chairs: int) -> int:
    return max(2, math.ceil(chairs / 2))


def _round_the_table(rect: QRectF, table: QRectF, count: int, *, is_free: bool) -> list[QRectF]:
    """Clockwise from the top left."""
    rows, left, right = _rows(count), QRectF(rect), QRectF(rect)
    left.setRight(table.left() - 16)
    right.setLeft(table.right() + 16)
    first, *others = cells(left, 1, rows, 10)
    boxes = [first, *cells(right, 1, rows, 10), *reversed(others)]
    if is_free and count + 1 == len(boxes):  # the free chair fills the gap
        boxes[count - 1] = boxes[count - 1].united(boxes[count])
    return boxes[:count]


def _paint_sitter(canvas: Canvas, box: QRectF, sitter: Sitter, *, is_marked: bool) -> None:
    canvas.box(box, tint(TEXT, 0.1), min(26, box.height() / 2), canvas.palette.accent if is_marked else "")
    canvas.hotspot(box, sitter.key, draggable=sitter.look is not None)
    side = min(64 if canvas.has_keys else 120, box.height() - 14, box.width() * 0.25)
    mark = QRectF(
        box.left() + max(10, side / 6), box.center().y() - side / 2, side if sitter.look else 0, side
    )
    if sitter.number:
        mark.setWidth(canvas.badge_width(side) if box.width() > 400 else side)
        canvas.badge(mark, sitter.number)
    elif sitter.look:
        canvas.emblem(mark, sitter.look)
    name = QRectF(QPointF(mark.right() + max(12, side / 5), box.top()), box.bottomRight() - QPointF(8, 0))
    canvas.text(
        name,
        canvas.fitting(sitter.name, name, cuts_words=True),
        max(46, side * 0.6) if sitter.number else 34,
        TEXT,
        BOLD,
    )


def _paint_option(canvas: Canvas, box: QRectF, option: Option, *, is_marked: bool) -> None:
    accent = canvas.palette.accent
    canvas.box(box, tint(TEXT, 0.07 if option.value else 0.14), 18, accent if is_marked else "")
    if not option.value:
        canvas.hotspot(box, option.key)
        canvas.text(inset(box, 10, -4), option.label, 32, TEXT, BOLD, "centre")
        return
    stepper = box.adjusted(box.width() * 0.45, 6, -6, -6)
    canvas.text(
        QRectF(box.topLeft(), stepper.bottomLeft()).adjusted(18, 0, -4, 6), option.label, 32, MUTED, BOLD
    )
    value = inset(stepper, 58, -6)
    canvas.text(value, canvas.fitting(option.value, value), 40, accent, HEAVY, "centre")
    canvas.hotspot(box, option.key + STEPPER_KEYS[1])
    for left, arrow in zip((stepper.left(), stepper.right() - 54), STEPPER_KEYS, strict=True):
        button = QRectF(left, stepper.top(), 54, stepper.height())
        canvas.box(button, tint(TEXT, 0.14), 14)
        canvas.text(button, arrow.strip(), 48, TEXT, HEAVY, "centre")
        canvas.hotspot(button, option.key + arrow)


@dataclass(frozen=True)
class SetupStage:
    emblem: str
    title: str
    duration: str
    chairs: tuple[Sitter, ...]
    has_room: bool
    bench: tuple[Sitter, ...]
    options: tuple[Option, ...]
    marked: str
    advice: tuple[str, ...]
    invitation: Invitation | None

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if canvas.has_keys:
            self._paint_for_host(canvas, rect)
        else:
            room = paint_heading(canvas, rect, self.title, self.duration)
            self._paint_table(canvas, centred(room.center(), min(room.width(), 1720), room.height()))

    def _paint_for_host(self, canvas: Canvas, rect: QRectF) -> None:
        left = rect.adjusted(0, 0, -max(560, rect.width() * 0.37) - 36, 0)
        right = rect.adjusted(left.width() + 36, 0, 0, 0)
        canvas.text(band(left, 0, 84), self.title, 72, TEXT, HEAVY)
        bench = band(left, left.height() - 2 * BENCH_ROW, 2 * BENCH_ROW) if self.bench else QRectF()
        for box, sitter in zip(cells(bench, BENCH_PLACES // 2, 2, 8), self.bench, strict=False):
            _paint_sitter(canvas, box, sitter, is_marked=False)
        self._paint_table(canvas, left.adjusted(0, 96, 0, -bench.height() - 22 * bool(self.bench)))
        canvas.text(band(right, 0, 84), self.duration, 44, canvas.palette.accent, BOLD, "right")
        pair = [option for option in self.options if option.key in ("lots", "pairs")]  # share a row
        rows = [pair if option in pair else [option] for option in self.options if option not in pair[1:]]
        options = band(right, 96, min(OPTION_ROW, (right.height() - 270) / len(rows)) * len(rows))
        lanes = zip(cells(options, 1, len(rows), 8), rows, strict=True)
        for box, option in (
            both for lane, row in lanes for both in zip(cells(lane, len(row), gap=8), row, strict=True)
        ):
            _paint_option(canvas, box, option, is_marked=option.key == self.marked)
        advice = QRectF(options.bottomLeft() + QPointF(0, 14), right.bottomRight())
        paint_column(canvas, advice, [Paragraph(line, 32, MUTED) for line in self.advice])

    def _paint_table(self, canvas: Canvas, rect: QRectF) -> None:
        count = len(self.chairs) + self.has_room
        if count > MAX_SEATS:  # until they have made teams
            self._paint_crowd(canvas, rect)
            return
        row = 130 if canvas.has_keys else 200
        chairs = centred(rect.center(), rect.width(), min(rect.height(), _rows(count) * row))
        table = self._paint_middle(canvas, rect if self.invitation else chairs)
        boxes = _round_the_table(chairs, table, count, is_free=self.has_room and len(self.chairs) > 3)
        self._paint_chairs(canvas, boxes)
        if self.has_room:
            canvas.box(boxes[-1], None, 26, QPen(tint(TEXT, 0.3), 3, Qt.PenStyle.DashLine))
            canvas.text(inset(boxes[-1], 8, 0), translate("Setup", "A free chair"), 34, MUTED, align="centre")
            canvas.hotspot(boxes[-1], FREE_CHAIR)

    def _paint_crowd(self, canvas: Canvas, rect: QRectF) -> None:
        if self.invitation:
            code = self._paint_middle(canvas, rect.translated(rect.width() * 0.36, 0), share=0.28)
            rect = QRectF(rect.topLeft(), QPointF(code.left() - 16, rect.bottom()))
        columns = 2 + len(self.chairs) // 14
        self._paint_chairs(canvas, cells(rect, columns, math.ceil(len(self.chairs) / columns), 4))

    def _paint_chairs(self, canvas: Canvas, boxes: list[QRectF]) -> None:
        for box, sitter in zip(boxes, self.chairs, strict=False):
            with canvas.moved(box.center(), scale=0.8 + 0.2 * canvas.ease(("chair", sitter.name))):
                _paint_sitter(canvas, box, sitter, is_marked=canvas.has_keys and sitter.key == self.marked)

    def _paint_middle(self, canvas: Canvas, rect: QRectF, share: float = 0.42) -> QRectF:
        """The table, or in its place a code large enough to scan from the sofa."""
        if not self.invitation:
            table = centred(rect.center(), rect.width() * 0.17, rect.height())
            canvas.box(table, tint(canvas.palette.accent, 0.16), table.width() / 2, canvas.palette.accent)
            canvas.art(self.emblem, centred(table.center(), table.width() * 0.72))
            return table
        side = min(rect.height() - CAPTION, rect.width() * share)
        table = centred(rect.center(), side, side + CAPTION)
        self.invitation.paint_code(canvas, band(table, 0, side))
        scan = translate("Phones", "Scan with the Camera app")
        canvas.text(band(table, side, CAPTION), scan, 40, TEXT, HEAVY, "centre")
        return table
