"""A dealt card on the TV."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.games.varsta_spraket.colours import PAPER, SQUARE_COLOURS
from partytable.games.varsta_spraket.wording import square_in_brief, square_name
from partytable.scene.canvas import Canvas, band, centred, gradient, inset, tint
from partytable.scene.colours import INK
from partytable.scene.fonts import HEAVY
from partytable.scene.guesses import Guesses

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
    answer: str = ""  # once it is due
    size: float = 88

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        rect = centred(rect.center(), min(rect.width(), 1400), rect.height())
        with dealt_in(canvas, rect, ("card", self.text)):
            room = paint_paper(canvas, rect, self.kind, self.heading)
            if self.answer:
                height = room.height() * 0.42
                self._paint_answer(canvas, band(room, room.height() - height, height))
                room.setHeight(room.height() - height - 6)
            canvas.text(inset(room, 20, 0), self.text, self.size, INK, HEAVY, "centre")

    def _paint_answer(self, canvas: Canvas, rect: QRectF) -> None:
        with canvas.moved(rect.center(), squeeze=canvas.ease(("answer", self.text), 0.2)):
            canvas.box(rect, canvas.palette.accent, 16)
            canvas.text(inset(rect, 16, 4), self.answer, 76, INK, HEAVY, "centre")


def briefing(kind: str) -> Face:
    """In place of a card that only the table, or one seat, can read."""
    return Face(kind, square_name(kind), *square_in_brief(kind), 72)


@dataclass(frozen=True)
class Reading:
    """The text to read aloud, above the names to guess from."""

    kind: str
    text: str
    sheet: Guesses

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        card = inset(band(rect, 0, rect.height() * 0.42), 10, 0)
        with dealt_in(canvas, card, ("card", self.text)):
            canvas.box(card, SQUARE_COLOURS[self.kind], RADIUS)
            canvas.box(inset(card, 10), PAPER, RADIUS - 8)
            canvas.text(inset(card, 36, 14), self.text, 76, INK, HEAVY, "centre")
        self.sheet.paint(canvas, rect.adjusted(0, card.height() + 20, 0, 0))
