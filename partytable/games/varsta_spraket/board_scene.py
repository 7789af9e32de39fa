"""Between squares: the die, and the seven kinds of square with their keys."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from partytable.scene.canvas import Canvas, band, cells, centred, gradient, inset
from partytable.scene.colours import INK, TEXT
from partytable.scene.fonts import BOLD
from partytable.scene.stages import paint_heading

_PAIRS = ((-1, -1), (1, -1), (-1, 0))  # each with its opposite


def paint_die(canvas: Canvas, rect: QRectF, face: int | None, roll: int) -> None:
    landed = canvas.ease(("die", roll), 0.6) if face else 1
    if face and landed < 0.97:
        face = 1 + (face + int(landed * 9) * 5) % 6
    side = rect.width()
    with canvas.moved(rect.center(), angle=-6 - 400 * (1 - landed)):
        canvas.box(rect.translated(0, side * 0.05), "#a9a294", side * 0.2)
        canvas.box(rect, gradient(rect, "#ffffff", "#e8e1d2"), side * 0.2)
        if face is None:
            canvas.text(rect, "?", side * 0.6, INK, BOLD, "centre")
            return
        pips = [(x * sign, y * sign) for x, y in _PAIRS[: face // 2] for sign in (1, -1)] + [(0, 0)] * (
            face % 2
        )
        for x, y in pips:
            canvas.box(centred(rect.center() + QPointF(x, y) * side * 0.26, side * 0.18), INK, side * 0.09)


@dataclass(frozen=True)
class Board:
    title: str
    detail: str
    squares: tuple[tuple[str, str, str], ...]  # kind, key and name
    die: int | None
    roll: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        room = paint_heading(canvas, rect, self.title, self.detail)
        side = min(room.height() * 0.56, room.width() * 0.12)
        die = centred(QPointF(room.left() + side * 0.56, room.center().y() - 36), side)
        paint_die(canvas, die, self.die, self.roll)
        canvas.hotspot(die, "Space")
        if self.die is None:
            width = canvas.keycap_width("Space", 48)
            canvas.keycap(die.center().x() - width / 2, die.bottom() + 50, "Space", 48)
        grid = room.adjusted(side * 1.12 + 36, 0, 0, 0)
        boxes = cells(grid, 4, 2, 16)
        for index, (kind, key, name) in enumerate(self.squares):
            box = boxes[index].translated((boxes[0].width() + 16) / 2 * (index >= 4), 0)
            canvas.panel(box)
            icon = min(box.height() * 0.5, box.height() - 58)
            top = band(box, box.height() * 0.09, icon)
            canvas.art(f"square-{kind}", centred(top.center(), icon))
            canvas.keycap(box.left() + 14, box.top() + 14 + 23, key)
            label = inset(box, 14, 2)
            label.setTop(top.bottom() + 2)
            canvas.text(label, name, 35, TEXT, BOLD, "centre")
            canvas.hotspot(box, key)
