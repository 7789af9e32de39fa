"""A dealt card on the TV, and the numbers that come before it."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from partytable.games.varsta_spraket.colours import PAPER, SQUARE_COLOURS
from partytable.games.varsta_spraket.sheet_scene import Guesses, paint_sheet
from partytable.scene.canvas import Canvas, band, cells, centred, gradient, inset, tint
from partytable.scene.colours import INK, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.stages import paint_heading

RADIUS = 30


@contextmanager
def dealt_in(
    canvas: Canvas, rect: QRectF, key: Hashable, delay: float = 0, angle: float = 0
) -> Iterator[None]:
    away = 1 - canvas.ease(key, 0.35, delay)
    with canvas.moved(rect.center(), dy=-70 * away, angle=angle - 6 * away, opacity=1 - away):
        canvas.box(rect.translated(0, 8), tint("#000000", 0.35), RADIUS)
        yield


def paint_paper(canvas: Canvas, rect: QRectF, kind: str, heading: str) -> QRectF:
    """A card in its square's colour, with a heading. Returns the room on it."""
    head = min(84, max(54, rect.height() * 0.15))
    canvas.box(rect, SQUARE_COLOURS[kind], RADIUS)
    icon = QRectF(rect.left() + 18, rect.top() + 4, head - 6, head - 6)
    canvas.art(f"square-{kind}", icon)
    canvas.text(band(rect, 2, head - 2).adjusted(head + 22, 0, -20, 0), heading, 42, INK, HEAVY)
    paper = rect.adjusted(10, head, -10, -10)
    canvas.box(paper, gradient(paper, PAPER, "#efe3c6"), RADIUS - 8)
    return inset(paper, 14, 12)


@dataclass(frozen=True)
class Face:
    kind: str
    heading: str
    text: str
    answer: str | None = None  # None while it is covered
    cover: str = ""  # what is under the cover, such as "The answer"
    key: str = ""  # that lifts it

    def paint(self, canvas: Canvas, rect: QRectF, size: float) -> None:
        with dealt_in(canvas, rect, ("card", self.text)):
            room = paint_paper(canvas, rect, self.kind, self.heading)
            if self.cover:
                height = min(150, max(72, room.height() * 0.3))
                self._paint_answer(canvas, band(room, room.height() - height, height))
                room.setHeight(room.height() - height - 6)
            canvas.text(inset(room, 10, 0), self.text, size, INK, HEAVY, "centre")

    def _paint_answer(self, canvas: Canvas, rect: QRectF) -> None:
        if self.answer is not None:
            with canvas.moved(rect.center(), squeeze=canvas.ease(("answer", self.text), 0.2)):
                canvas.box(rect, canvas.palette.accent, 16)
                canvas.text(inset(rect, 16, 0), self.answer, 56, INK, HEAVY, "centre")
            return
        canvas.box(rect, canvas.palette.glow, 16)
        cap = canvas.keycap_width(self.key, 52)
        width = canvas.measure(self.cover, rect.width() - cap - 50, rect.height(), 40, BOLD).width + 2
        left = rect.center().x() - (cap + 18 + width) / 2
        canvas.keycap(left, rect.center().y(), self.key, 52)
        canvas.text(QRectF(left + cap + 18, rect.top(), width, rect.height()), self.cover, 40, TEXT, BOLD)
        canvas.hotspot(rect, self.key)


@dataclass(frozen=True)
class LoneCard:
    face: Face

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        self.face.paint(canvas, centred(rect.center(), min(rect.width(), 1300), rect.height()), 68)


@dataclass(frozen=True)
class CardWithSheet:
    face: Face
    sheet: Guesses
    right: str  # once the guesses are in

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        room = paint_sheet(canvas, rect, self.sheet, self.right) if self.sheet else rect
        self.face.paint(canvas, room, 60)


@dataclass(frozen=True)
class Numbers:
    kind: str
    title: str
    detail: str
    count: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        room = inset(paint_heading(canvas, rect, self.title, self.detail), 12)
        height = min(room.height(), 340)
        row = centred(room.center(), min(room.width(), self.count * (height * 0.74 + 24)), height)
        for number, box in enumerate(cells(row, self.count, 1, 24), 1):
            with dealt_in(canvas, box, ("number", number), number * 0.04, 1.5 * (-1) ** number):
                canvas.box(box, PAPER, RADIUS)
                canvas.box(inset(box, 9), SQUARE_COLOURS[self.kind], RADIUS - 8)
                icon = centred(QPointF(box.center().x(), box.top() + height * 0.25), height * 0.32)
                canvas.art(f"square-{self.kind}", icon)
                canvas.text(
                    band(box, height * 0.4, height * 0.55), str(number), height * 0.44, INK, HEAVY, "centre"
                )
            canvas.hotspot(box, str(number))
