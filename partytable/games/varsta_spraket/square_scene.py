"""A square's steps and payout, with the dialect sheet where it applies."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from partytable.games.varsta_spraket.sheet_scene import Guesses, paint_sheet
from partytable.scene.canvas import Canvas, centred
from partytable.scene.colours import INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.motion import overshoot
from partytable.scene.stages import Paragraph, paint_column


@dataclass(frozen=True)
class Steps:
    art: str
    title: str
    steps: tuple[str, ...]
    payout: str
    sheet: Guesses = ()
    right: str = ""  # on the sheet, once the guesses are in

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.sheet:
            rect = paint_sheet(canvas, rect, self.sheet, self.right)
        else:
            rect = centred(rect.center(), min(rect.width(), 1500), rect.height())
            side = min(rect.height() * 0.62, rect.width() * 0.2)
            art = centred(QPointF(rect.left() + side / 2 + 10, rect.center().y()), side)
            scale = overshoot(canvas.motion.progress(("square", self.art), 0.4))
            with canvas.moved(art.center(), scale=scale, angle=-5):
                canvas.art(self.art, art)
            rect.setLeft(art.right() + 70)
        size = 36 if self.sheet else 46
        indent = 54 if self.sheet else 70
        paragraphs = [
            Paragraph(self.title, size * 1.7, TEXT, HEAVY),
            *(Paragraph(step, size, space=20) for step in self.steps),
            Paragraph(self.payout, size * 0.85, canvas.palette.accent, BOLD, space=26),
        ]
        boxes = paint_column(canvas, rect.adjusted(indent, 0, 0, 0), paragraphs)
        for number, box in enumerate(boxes[1 : 1 + len(self.steps)], 1):
            side = min(indent - 16, max(36, box.height() - 4))
            dot = centred(QPointF(rect.left() + indent / 2 - 8, box.center().y()), side)
            canvas.box(dot, MUTED, side / 2)
            canvas.text(dot, str(number), 29, INK, HEAVY, "centre")
