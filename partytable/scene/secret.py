"""A secret, and what the room sees in its place."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, band, centred, inset
from partytable.scene.colours import INK, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.motion import overshoot


def paint_count(canvas: Canvas, disc: QRectF, count: int) -> None:
    """A number of the 3-2-1, if there is one."""
    if count:
        with canvas.moved(disc.center(), scale=overshoot(canvas.motion.progress(count, 0.3))):
            canvas.box(disc, canvas.palette.accent, disc.width() / 2)
            canvas.text(disc, str(count), disc.width() * 0.69, INK, HEAVY, "centre")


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
class SecretCard:
    """The one stage that is not public. It has no motion: it is there or it is gone."""

    heading: str
    text: str
    hint: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        card = centred(rect.center(), min(rect.width(), 1300), rect.height())
        canvas.box(card, TEXT, 36)
        room = inset(card, 50, 24)
        fifth = room.height() / 5
        canvas.text(band(room, 0, fifth), self.heading, 52, INK, BOLD, "centre")
        canvas.text(band(room, fifth, fifth * 2.6), self.text, 140, INK, HEAVY, "centre")
        canvas.text(band(room, fifth * 3.6, fifth * 1.4), self.hint, 46, INK, BOLD, "centre", "top")
