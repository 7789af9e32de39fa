"""The race's moons, and the round's cards as they are turned up."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from partytable.games.cowardly_bat.moves import Kind
from partytable.games.cowardly_bat.wording import kind_name
from partytable.scene.canvas import Canvas, band, cells, centred, gradient, inset, tint
from partytable.scene.colours import INK, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.stages import Button, ButtonRow, paint_heading

BUTTONS_HEIGHT = 96
KIND_KEYS: dict[Kind, str] = {"beast": "Left", "bat": "Down", "bird": "Right"}
KIND_COLOURS: dict[Kind, tuple[str, str]] = {
    "beast": ("#f79a5c", "#e67d3e"),
    "bat": ("#ae92ff", "#9572f7"),
    "bird": ("#72c6f7", "#4fa9e8"),
}


def paint_moon(canvas: Canvas, slot: QRectF, nth: int) -> None:
    """A point in the race."""
    canvas.art("full-moon", centred(slot.center(), min(slot.width(), slot.height())))


def kind_buttons() -> ButtonRow:
    return ButtonRow(
        tuple(Button(key, kind_name(k), k, KIND_COLOURS[k][0]) for k, key in KIND_KEYS.items()), 54
    )


@dataclass(frozen=True)
class Cards:
    """The cards that everyone may see, and the backs of those that came by phone."""

    round_number: int
    cards: tuple[tuple[int, str, Kind | None], ...]  # with each seat and its name; None is not entered yet
    loser: Kind | None = None
    waiting: int | None = None  # the seat whose card is asked for
    face_down: tuple[int, ...] = ()

    def paint(self, canvas: Canvas, row: QRectF) -> None:
        row = centred(row.center(), min(row.width(), len(self.cards) * 600), row.height())
        for lane, (seat, name, kind) in zip(cells(row, len(self.cards), gap=14), self.cards, strict=True):
            if name:
                lane.setBottom(lane.bottom() - 80)
            width = min(lane.width(), (lane.height() - 26) * 0.8)
            card = centred(lane.center() - QPointF(0, 12), width, min(lane.height() - 26, width * 1.6))
            below = QRectF(lane.left(), card.bottom() + 16, lane.width(), 80)
            canvas.text(below, canvas.fitting(name, below), 44, TEXT, BOLD, "centre", "top")
            if kind:
                self._paint_card(canvas, card, seat, kind)
            elif seat in self.face_down:
                with canvas.moved(card.center(), squeeze=canvas.ease(("in", self.round_number, seat), 0.2)):
                    canvas.box(
                        card, gradient(card, "#5b43a8", "#3b2a78"), width * 0.11, canvas.palette.accent
                    )
                    canvas.badge(centred(card.center(), min(84, width * 0.5)), seat)
            else:
                current = seat == self.waiting
                colour = tint(canvas.palette.accent if current else TEXT, 1 if current else 0.25)
                outline = QPen(colour, 5, Qt.PenStyle.SolidLine if current else Qt.PenStyle.DashLine)
                canvas.box(card, tint(TEXT, 0.08) if current else None, width * 0.11, outline)
                canvas.badge(centred(card.center(), min(84, width * 0.5)), seat)

    def _paint_card(self, canvas: Canvas, card: QRectF, seat: int, kind: Kind) -> None:
        turned = canvas.ease(("turn", self.round_number, seat, kind), 0.3)
        sunk = canvas.ease(("sink", self.round_number), 0.5, 0.3) if kind == self.loser else 0
        width = card.width()
        with canvas.moved(card.center(), squeeze=turned, dy=22 * sunk, angle=3 * sunk, scale=1 - 0.08 * sunk):
            canvas.box(card.translated(4, 10), tint("#000000", 0.4), width * 0.11)
            canvas.box(card, gradient(card, *KIND_COLOURS[kind]), width * 0.11)
            canvas.art(kind, inset(band(card, card.height() * 0.16, card.height() * 0.58), width * 0.09, 0))
            if sunk:
                canvas.box(card, tint(canvas.palette.edge, 0.68 * sunk), width * 0.11)
            name = inset(band(card, card.height() * 0.76, card.height() * 0.21), 5, 0)
            if name.width() > 150:
                canvas.text(name, kind_name(kind), width * 0.17, TEXT if sunk > 0.5 else INK, HEAVY, "centre")
            corner = QRectF(card.left() + 10, card.top() + 10, 42, 42)
            badge = corner if name.width() > 150 else centred(name.center() - QPointF(0, 4), 42)
            canvas.box(inset(badge, -3), INK, 14)  # a seat's colour may be close to the card's
            canvas.badge(badge, seat)


@dataclass(frozen=True)
class Entering:
    cards: Cards

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        self.cards.paint(canvas, rect.adjusted(0, 0, 0, -BUTTONS_HEIGHT - 12))
        kind_buttons().paint(canvas, band(rect, rect.height() - BUTTONS_HEIGHT, BUTTONS_HEIGHT))


@dataclass(frozen=True)
class Reveal:
    title: str
    detail: str
    cards: Cards

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        self.cards.paint(canvas, paint_heading(canvas, rect, self.title, self.detail))
