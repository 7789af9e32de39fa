"""A secret, and what the room sees in its place."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.games.varsta_spraket.squares.card_scene import paint_paper
from partytable.scene.canvas import Canvas, band, centred, inset
from partytable.scene.colours import INK, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.word_round.grid_scene import paint_count


@dataclass(frozen=True)
class Curtain:
    title: str
    count: int  # of the 3-2-1, if there is one

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        side = rect.height() * 0.56
        eyes = centred(band(rect, 0, side).center(), side * 2, side)
        if self.count:
            eyes.translate(-side * 0.55, 0)
            paint_count(canvas, centred(eyes.center(), side * 0.84).translated(side * 1.6, 0), self.count)
        canvas.art("eyes-closed", eyes)
        canvas.text(band(rect, side, rect.height() - side), self.title, 92, TEXT, HEAVY, "centre")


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
