"""The panels beside the grid."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.i18n import translate
from partytable.scene.canvas import Canvas, band, cells, centred, inset
from partytable.scene.colours import GOLD, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.motion import overshoot
from partytable.scene.victory import paint_confetti
from partytable.wording.moves import signed

COLUMNS, ROWS = 2, 7  # of a heap's words


@dataclass(frozen=True)
class Scale:
    """For those who count on paper."""

    rows: tuple[tuple[str, int], ...]  # lengths, with their points
    note: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.panel(rect, "")
        room, note = inset(rect, 24, 14), 170 * bool(self.note)
        room = centred(room.center(), room.width(), min(room.height(), 104 * (len(self.rows) + 1) + note))
        boxes = cells(room.adjusted(0, 0, 0, -note), 2, len(self.rows) + 1)
        headings = translate("LetterGrid", "Letters"), translate("LetterGrid", "Points")
        for box, heading in zip(boxes, headings, strict=False):
            canvas.text(box, heading, 42, MUTED, BOLD, "centre")
        for left, right, (letters, points) in zip(boxes[2::2], boxes[3::2], self.rows, strict=True):
            canvas.text(left, letters, 72, TEXT, BOLD, "centre")
            canvas.text(right, signed(points), 72, canvas.palette.accent, HEAVY, "centre")
        canvas.text(band(room, room.height() - note, note), self.note, 42, TEXT, BOLD, "centre")


@dataclass(frozen=True)
class Heap:
    title: str
    words: tuple[str, ...]  # the longest first
    gain: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.panel(rect, "")
        room, places = inset(rect, 24, 14), COLUMNS * ROWS
        words = self.words if len(self.words) <= places else (*self.words[: places - 1], "…")
        head, rows = 240 if self.gain else 120, math.ceil(len(words) / COLUMNS)
        room = centred(room.center(), room.width(), min(room.height(), head + 80 * rows))
        canvas.text(band(room, 0, 110), self.title, 52, TEXT, BOLD, "centre")
        if self.gain:
            canvas.text(band(room, 110, 120), self.gain, 100, canvas.palette.accent, HEAVY, "centre")
        for box, word in zip(cells(room.adjusted(0, head, 0, 0), COLUMNS, rows, 6), words, strict=False):
            canvas.text(box, word, 52, TEXT, BOLD, "centre")


@dataclass(frozen=True)
class Found:
    title: str
    word: str
    points: tuple[tuple[int, int], ...]  # by seat
    is_best: bool

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        colour = GOLD if self.is_best else canvas.palette.accent
        canvas.panel(rect, GOLD if self.is_best else "")
        room = inset(rect, 24, 14)
        title, word, points = cells(centred(room.center(), room.width(), 460), 1, 3)
        canvas.text(title, self.title, 52, TEXT, BOLD, "centre")
        shown, most = canvas.motion.progress(self, 0.35), max(number for _, number in self.points)
        with canvas.moved(word.center(), scale=0.6 + 0.4 * overshoot(shown) if shown < 1 else 1):
            canvas.text(word, self.word or signed(most), 150, colour if most else MUTED, HEAVY, "centre")
        gains = sorted({number for _, number in self.points})  # a child's differs
        self._paint_finders(canvas, points, " / ".join(map(signed, gains)) if self.word else "")
        if self.is_best:
            paint_confetti(canvas, rect, self, 0.4)

    def _paint_finders(self, canvas: Canvas, rect: QRectF, gain: str) -> None:
        badges, figure = cells(rect, 1, 2)
        side = max(36, min(60, badges.width() / len(self.points) - 4))
        row = centred(badges.center(), (side + 4) * len(self.points), side)
        for box, (seat, _) in zip(cells(row, len(self.points), gap=4), self.points, strict=True):
            canvas.badge(box, seat)
        canvas.text(figure, gain, 60, TEXT, HEAVY, "centre")
