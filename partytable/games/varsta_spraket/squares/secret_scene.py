"""A secret, and what the room sees in its place."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.games.varsta_spraket.squares.card_scene import paint_paper
from partytable.scene.canvas import Canvas, band, centred, inset
from partytable.scene.colours import INK
from partytable.scene.fonts import BOLD, HEAVY


@dataclass(frozen=True)
class Secret:
    """The one stage that is not public. It has no motion: it is there or it is gone."""

    kind: str
    heading: str
    text: str
    hint: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        card = centred(rect.center(), min(rect.width(), 1300), rect.height())
        room = inset(paint_paper(canvas, card, self.kind, self.heading), 30, 0)
        split = room.height() * (0.64 if self.hint else 1)
        canvas.text(band(room, 0, split), self.text, 140, INK, HEAVY, "centre")
        if self.hint:
            canvas.text(band(room, split, room.height() - split), self.hint, 46, INK, BOLD, "centre", "top")
