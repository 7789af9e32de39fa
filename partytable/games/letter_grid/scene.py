"""The reveal's panel beside the grid, and a point in the race."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, band, cells, centred, inset
from partytable.scene.colours import GOLD, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.motion import overshoot
from partytable.scene.victory import paint_confetti
from partytable.wording.moves import signed
from partytable.words.stages.grid import paint_tile

COLUMNS, ROWS = 2, 5  # of the words that went before


def paint_point(canvas: Canvas, slot: QRectF, nth: int) -> None:
    paint_tile(canvas, slot, "", canvas.palette.accent)


@dataclass(frozen=True)
class Found:
    title: str
    word: str
    points: tuple[tuple[int, int], ...]  # by seat
    earlier: tuple[str, ...]  # in this part
    is_best: bool

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        colour = GOLD if self.is_best else canvas.palette.accent
        canvas.panel(rect, GOLD if self.is_best else "")
        room = inset(rect, 24, 14)
        top = (
            centred(room.center(), room.width(), 460) if self.is_best else band(room, 0, room.height() * 0.56)
        )
        title, word, points = cells(top, 1, 3)
        canvas.text(title, self.title, 52, TEXT, BOLD, "centre")
        shown, most = canvas.motion.progress(self, 0.35), max(number for _, number in self.points)
        with canvas.moved(word.center(), scale=0.6 + 0.4 * overshoot(shown) if shown < 1 else 1):
            canvas.text(word, self.word or signed(most), 150, colour if most else MUTED, HEAVY, "centre")
        self._paint_finders(canvas, points, signed(most) if self.word else "")
        start = len(self.earlier) // (COLUMNS * ROWS) * COLUMNS * ROWS
        page = self.earlier[start:] or self.earlier[-COLUMNS * ROWS :]
        for box, earlier in zip(
            cells(room.adjusted(0, top.height() + 10, 0, 0), COLUMNS, ROWS, 6), page, strict=False
        ):
            canvas.text(box, earlier, 42, MUTED, BOLD, "centre")
        if self.is_best:
            paint_confetti(canvas, rect, 0.4)

    def _paint_finders(self, canvas: Canvas, rect: QRectF, gain: str) -> None:
        badges, figure = cells(rect, 1, 2)
        side = max(36, min(60, badges.width() / len(self.points) - 4))
        row = centred(badges.center(), (side + 4) * len(self.points), side)
        for box, (seat, _) in zip(cells(row, len(self.points), gap=4), self.points, strict=True):
            canvas.badge(box, seat)
        canvas.text(figure, gain, 60, TEXT, HEAVY, "centre")
