"""Stages for a round's moments: who has answered, two seats face to face, and the answer."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from partytable.scene.canvas import Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import GOLD, GOOD, INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.keys import seat_key
from partytable.scene.motion import overshoot
from partytable.scene.view import SeatView, Stage

ANSWERED_ROW = 116


def paint_portrait(canvas: Canvas, rect: QRectF, seat: SeatView, pips: int = 0) -> None:
    """One seat, large: its emblem, its name, its tag, and as many of the pips filled as it has marks."""
    colour, words = canvas.seat_ink(seat.number), 150 + 70 + 50 * bool(pips)
    side = min(340, rect.width() * 0.72, max(80, rect.height() - words))
    rect = centred(rect.center(), rect.width(), min(rect.height(), side + words))
    emblem = centred(QPointF(rect.center().x(), rect.top() + side / 2), side - 28)
    if seat.chosen:
        ring = canvas.ease(("ring", seat.number))
        canvas.box(inset(emblem, -12 * ring), None, side / 2, QPen(tint(TEXT, ring), 7))
    canvas.emblem(emblem, canvas.look(seat.number))
    unit = (rect.height() - side) / words
    name = band(rect, side, 150 * unit)
    canvas.text(name, canvas.fitting(seat.name, name), min(110, side * 0.34), colour, HEAVY, "centre")
    canvas.text(band(rect, side + 150 * unit, 70 * unit), seat.tag, 48, TEXT, BOLD, "centre", "top")
    row = centred(band(rect, rect.height() - 44, 44).center(), min(rect.width(), pips * 56), 44)
    for place, cell in enumerate(cells(row, pips) if pips else ()):
        pip = centred(cell.center(), min(cell.width() - 8, 38))
        canvas.box(pip, None, 19, QPen(tint(TEXT, 0.4), 3))
        if place < seat.marks:
            with canvas.moved(pip.center(), scale=2 - canvas.ease(("pip", seat.number, place))):
                canvas.box(inset(pip, -2), colour, 21)
    canvas.hotspot(rect, seat_key(seat.number))


@dataclass(frozen=True)
class FaceOff:
    """Two portraits that come in from the sides. A chosen seat has a ring: it has the word, or has won."""

    left: SeatView
    right: SeatView
    between: Stage | None = None  # such as the card
    pips: int = 0

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        width = rect.width() * (0.21 if self.between else 0.41)
        away = 1 - canvas.ease(("face-off", self.left.number, self.right.number), 0.5)
        for seat, way in ((self.left, -1), (self.right, 1)):
            side = centred(rect.center() + QPointF(way * (rect.width() - width) / 2, 0), width, rect.height())
            with canvas.moved(side.center(), dx=way * 400 * away, opacity=1 - away):
                paint_portrait(canvas, side, seat, self.pips)
        middle = inset(rect, width + 24, 0)
        if self.between:
            self.between.paint(canvas, middle)
            return
        with canvas.moved(middle.center(), angle=14, scale=1 - away):
            canvas.box(centred(middle.center(), 14, middle.height() * 0.7), canvas.palette.accent, 7)


@dataclass(frozen=True)
class Answer:
    """The answer turns up in gold, under what was asked."""

    text: str
    question: str = ""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        rect = centred(
            rect.center(), min(rect.width(), 1560), min(rect.height(), 700 if self.question else 480)
        )
        if self.question:
            asked = band(rect, 0, rect.height() * 0.34)
            canvas.text(asked, self.question, 84, TEXT, HEAVY, "centre")
            rect.setTop(asked.bottom() + 20)
        with canvas.moved(rect.center(), squeeze=canvas.ease(self, 0.35)):
            canvas.box(rect, GOLD, 44)
            canvas.text(inset(rect, rect.width() * 0.04, 24), self.text, 170, INK, HEAVY, "centre")


def _paint_tick(canvas: Canvas, rect: QRectF) -> None:
    canvas.box(rect, GOOD, rect.width() / 2, INK)
    pen = QPen(tint(INK, 1), rect.width() * 0.13, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    canvas.painter.setPen(pen)
    corners = (QPointF(-0.2, 0.02), QPointF(-0.05, 0.17), QPointF(0.21, -0.15))
    canvas.painter.drawPolyline([rect.center() + corner * rect.width() for corner in corners])


@dataclass(frozen=True)
class Answered:
    """A row of those who are asked, ticked as they answer. It never knows what they said."""

    asked: tuple[int, ...]
    done: frozenset[int]
    above: Stage | None = None  # the question; with none, the row is the big thing

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.above:
            self.above.paint(canvas, rect.adjusted(0, 0, 0, -ANSWERED_ROW - 20))
            rect = band(rect, rect.height() - ANSWERED_ROW, ANSWERED_ROW)
        if not self.asked:
            return
        pitch = min(rect.width() / len(self.asked), rect.height() * 1.1, 300)
        row = centred(rect.center(), pitch * len(self.asked), pitch)
        for cell, seat in zip(cells(row, len(self.asked)), self.asked, strict=True):
            emblem = centred(cell.center(), pitch * 0.76)
            if seat not in self.done:
                with canvas.moved(emblem.center(), opacity=0.4):
                    canvas.emblem(inset(emblem, pitch * 0.08), canvas.look(seat))
                canvas.box(emblem, None, pitch * 0.38, QPen(tint(MUTED, 1), 3, Qt.PenStyle.DashLine))
                continue
            shown = canvas.motion.progress(("answered", seat), 0.35)
            with canvas.moved(emblem.center(), scale=0.7 + 0.3 * overshoot(shown) if shown < 1 else 1):
                canvas.emblem(emblem, canvas.look(seat))
                _paint_tick(canvas, centred(emblem.center() + QPointF(pitch, pitch) * 0.27, pitch * 0.32))
