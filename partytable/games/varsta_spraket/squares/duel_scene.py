"""The word between the two duellists."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.games.varsta_spraket.card import DUEL_LEVELS
from partytable.games.varsta_spraket.squares.card_scene import Face
from partytable.scene.canvas import Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY


@dataclass(frozen=True)
class Duellist:
    seat: int
    name: str
    role: str
    right: int  # answers so far
    explains: bool

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        colour = canvas.seat_colour(self.seat)
        canvas.panel(rect, colour if self.explains else "")
        room = inset(rect, 14, 18)
        unit = room.height() / 10
        canvas.badge(centred(band(room, 0, 2.4 * unit).center(), max(50, 2.2 * unit)), self.seat)
        canvas.text(band(room, 2.5 * unit, 4.3 * unit), self.name, 56, TEXT, HEAVY, "centre")
        canvas.text(
            band(room, 6.8 * unit, 1.6 * unit),
            self.role,
            38,
            colour if self.explains else MUTED,
            BOLD,
            "centre",
        )
        for index, cell in enumerate(cells(inset(band(room, 8.8 * unit, unit), 10, 0), DUEL_LEVELS)):
            pip = centred(cell.center(), min(cell.width() - 8, 34))
            canvas.box(pip, colour if index < self.right else tint(TEXT, 0.16), pip.width() / 2)


@dataclass(frozen=True)
class Duelling:
    face: Face
    challenger: Duellist
    opponent: Duellist

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        width = rect.width() * 0.19
        side = centred(rect.center(), width, min(rect.height(), 420))
        self.challenger.paint(canvas, side.translated((width - rect.width()) / 2, 0))
        self.opponent.paint(canvas, side.translated((rect.width() - width) / 2, 0))
        self.face.paint(canvas, inset(rect, width + 24, 0), 116)
