"""Between squares: the die, and the seven kinds of square with their keys."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from partytable.scene.canvas import Canvas, band, cells, centred, gradient, inset
from partytable.scene.colours import INK
from partytable.scene.fonts import BOLD
from partytable.scene.stages import Button, paint_button
from partytable.words.stages.grid import paint_tile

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


def paint_letter_won(canvas: Canvas, slot: QRectF, nth: int) -> None:
    """In the race it is blank, since a seat's letters are secret."""
    paint_tile(canvas, slot, "")


@dataclass(frozen=True)
class Board:
    """Under the race."""

    squares: tuple[tuple[str, str], ...]  # kind and name
    die: int | None
    roll: int
    has_die: bool = True

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.has_die and (self.die or canvas.has_keys):
            side = min(rect.height() * 0.72, rect.width() * 0.07)
            middle = rect.left() + side * 0.56 if canvas.has_keys else rect.center().x()
            die = centred(QPointF(middle, rect.center().y()), side)
            paint_die(canvas, die, self.die, self.roll)
            canvas.hotspot(die, "Space")
            rect = rect.adjusted(side * 1.12 + 20, 0, 0, 0)
        for box, (kind, name) in zip(cells(rect, len(self.squares), gap=10), self.squares, strict=True):
            paint_button(canvas, box, Button(kind, name, f"square-{kind}"), 30)


def above_the_squares(canvas: Canvas, rect: QRectF, squares: tuple[tuple[str, str], ...]) -> QRectF:
    """Paints their buttons, on a laptop. Returns the room that is left."""
    if not canvas.has_keys:
        return rect
    Board(squares, None, 0, has_die=False).paint(canvas, band(rect, rect.height() - 164, 164))
    return rect.adjusted(0, 0, 0, -184)


@dataclass(frozen=True)
class Rest:
    """The game's name in tiles, which asks nothing of the room. A laptop has the squares under it."""

    title: str
    squares: tuple[tuple[str, str], ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        rect = above_the_squares(canvas, rect, self.squares)
        words = self.title.upper().split()
        side = min(210, rect.height() / len(words), rect.width() / max(map(len, words)))
        rows = cells(centred(rect.center(), rect.width(), side * len(words)), 1, len(words))
        for row, word in zip(rows, words, strict=True):
            boxes = cells(centred(row.center(), side * len(word), side), len(word))
            for place, (box, letter) in enumerate(zip(boxes, word, strict=True)):
                shown = canvas.ease(("rest", word), 0.6, place * 0.08)
                with canvas.moved(box.center(), angle=(place * 5 + len(word)) % 7 - 3, opacity=0.85 * shown):
                    paint_tile(canvas, inset(box, side * 0.06), letter)
