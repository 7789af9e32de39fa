"""Our spinner, and the square that it stops at."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF

from partytable.games.varsta_spraket.board_scene import above_the_squares
from partytable.games.varsta_spraket.colours import PAPER, SQUARE_COLOURS
from partytable.scene.canvas import Canvas, centred, inset
from partytable.scene.colours import INK
from partytable.scene.fonts import HEAVY

SPIN_SECONDS = 1.6
TURNS = 3


@dataclass(frozen=True)
class Spinner:
    squares: tuple[tuple[str, str], ...]  # kind and name
    at: int
    spin: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        rect = above_the_squares(canvas, rect, self.squares)
        rect = centred(rect.center(), min(rect.width(), 1640), rect.height())
        side = min(rect.height(), rect.width() * 0.48)
        wheel = QRectF(rect.left(), rect.center().y() - side / 2, side, side)
        self._paint_wheel(canvas, inset(wheel, side * 0.02), canvas.ease(("spin", self.spin), SPIN_SECONDS))
        canvas.hotspot(wheel, "Space")
        kind, name = self.squares[self.at]
        room = rect.adjusted(side + 50, 0, 0, 0)
        with canvas.moved(room.center(), opacity=canvas.ease(("spun", self.spin), 0.3, SPIN_SECONDS - 0.3)):
            canvas.text(room, name + "!", 130, SQUARE_COLOURS[kind], HEAVY, "centre")

    def _paint_wheel(self, canvas: Canvas, rect: QRectF, slowed: float) -> None:
        painter, side, centre = canvas.painter, rect.width(), rect.center()
        sector = 360 / len(self.squares)
        angle = sector / 2 + slowed * (360 * TURNS - sector * (self.at + 0.5))
        canvas.box(rect, PAPER, side / 2)
        for index, (kind, _) in enumerate(self.squares):
            with canvas.moved(centre, angle=angle + index * sector):
                painter.setPen(QPen(QColor(PAPER), side * 0.012))
                painter.setBrush(QColor(SQUARE_COLOURS[kind]))
                painter.drawPie(inset(rect, side * 0.025), round((90 - sector / 2) * 16), round(sector * 16))
                canvas.art(f"square-{kind}", centred(centre - QPointF(0, side * 0.32), side * 0.21))
        tip = [QPointF(-0.05, 0), QPointF(0, -0.22), QPointF(0.05, 0)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(INK))
        painter.drawPolygon(QPolygonF([centre + point * side for point in tip]))
        canvas.box(centred(centre, side * 0.15), INK, side * 0.075)
        canvas.box(centred(centre, side * 0.05), PAPER, side * 0.025)
