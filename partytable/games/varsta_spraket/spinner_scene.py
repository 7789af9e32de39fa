"""Our spinner, beside the squares that it can stop at."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF

from partytable.games.varsta_spraket.colours import PAPER, SQUARE_COLOURS
from partytable.scene.canvas import Canvas, cells, centred, inset
from partytable.scene.colours import INK, TEXT
from partytable.scene.fonts import BOLD
from partytable.scene.stages import paint_heading
from partytable.scene.text import marked

SPIN_SECONDS = 1.6
TURNS = 3


@dataclass(frozen=True)
class Spinner:
    title: str
    detail: str
    squares: tuple[tuple[str, str, str], ...]  # kind, key and name
    at: int | None
    spin: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        rect = centred(rect.center(), min(rect.width(), 1640), rect.height())
        side = min(rect.height(), rect.width() * 0.36)
        wheel = QRectF(rect.left(), rect.center().y() - side / 2, side, side)
        slowed = 0 if self.at is None else canvas.ease(("spin", self.spin), SPIN_SECONDS)
        self._paint_wheel(canvas, inset(wheel, side * 0.02), slowed)
        canvas.hotspot(wheel, "Space")
        stopped = self.at if slowed > 0.998 else None
        title = self.title if stopped is None else self.squares[stopped][2] + "!"
        room = paint_heading(canvas, rect.adjusted(side + 50, 0, 0, 0), title, self.detail)
        for index, box in enumerate(cells(room, 2, 3, 12)):
            self._paint_square(canvas, box, *self.squares[index], lit=index == stopped)

    def _paint_wheel(self, canvas: Canvas, rect: QRectF, slowed: float) -> None:
        painter, side, centre = canvas.painter, rect.width(), rect.center()
        sector = 360 / len(self.squares)
        # At rest the pointer stands between two squares, so that it seems to choose neither.
        angle = sector / 2 + slowed * (360 * TURNS - sector * ((self.at or 0) + 0.5))
        canvas.box(rect, PAPER, side / 2)
        for index, (kind, _, _) in enumerate(self.squares):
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

    def _paint_square(
        self, canvas: Canvas, box: QRectF, kind: str, key: str, name: str, *, lit: bool
    ) -> None:
        canvas.panel(box, canvas.palette.accent if lit else "")
        side = min(76, box.height() - 22)
        icon = centred(QPointF(box.left() + 18 + side / 2, box.center().y()), side)
        canvas.art(f"square-{kind}", icon)
        cap = canvas.keycap(box.right() - 16 - canvas.keycap_width(key, 46), box.center().y(), key)
        label = QRectF(icon.right() + 16, box.top(), cap.left() - icon.right() - 24, box.height())
        canvas.text(label, marked(name, key), 36, canvas.palette.accent if lit else TEXT, BOLD)
        canvas.hotspot(box, key)
