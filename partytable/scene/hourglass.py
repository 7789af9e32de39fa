"""The drawn hourglass, with its seconds."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF

from partytable.core.hourglass import WARNING_SECONDS, Hourglass, on_the_clock
from partytable.i18n import translate
from partytable.scene.canvas import Canvas, band, centred, inset, tint
from partytable.scene.colours import BAD, GOLD, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY

# The glass has its neck at the origin, and each bulb is this high.
BULB = 100
WOOD = "#c48c4b"
GLASS = "#cfe2ff"


def _half_width(distance: float) -> float:
    return 4 + 52 * math.pow(math.sin(math.pi / 2 * min(1, abs(distance) / 88)), 1.55)


def _wall(start: float, end: float, margin: float = 0) -> list[QPointF]:
    """Down the right wall and back up the left."""
    steps = max(2, int(abs(end - start) / 5))
    heights = [start + (end - start) * step / steps for step in range(steps + 1)]
    right = [QPointF(_half_width(y) - margin, y) for y in heights]
    return right + [QPointF(-point.x(), point.y()) for point in reversed(right)]


@cache
def _outline() -> QPolygonF:
    return QPolygonF(_wall(-BULB, BULB))


def _paint_sand(canvas: Canvas, share: float, colour: str, falling: bool) -> None:
    painter = canvas.painter
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    if share > 0:
        level = -78 * share**0.55
        painter.drawPolygon(QPolygonF([*_wall(level, 0, 2), QPointF(0, level + (1 - share) * -level * 0.2)]))
    level = BULB - 42 * (1 - share)
    peak = level - 24 * min(1, (1 - share) * 4)
    if share < 1:
        painter.drawPolygon(QPolygonF([*_wall(level, BULB, 2), QPointF(0, peak)]))
    if falling:
        painter.drawRect(QRectF(-1.1, -2, 2.2, peak + 4))
        for grain in range(7):
            fallen = (canvas.now * 1.7 + grain / 7) % 1
            sway = math.sin(grain * 2.4) * 6 * fallen
            painter.drawEllipse(QPointF(sway, peak * fallen**1.5), 1.3, 1.3)


def paint_hourglass(canvas: Canvas, rect: QRectF, glass: Hourglass) -> None:
    left, state = glass.left(canvas.now), glass.state(canvas.now)
    urgent = state == "done" or (state == "running" and left <= WARNING_SECONDS)
    colour = BAD if urgent else GOLD
    height = min(rect.height(), rect.width() * 2.3)
    rect = centred(rect.center(), rect.width(), height)
    canvas.hotspot(rect, "Space")
    body = band(rect, 0, height * 0.7)

    painter = canvas.painter
    painter.save()
    painter.translate(body.center())
    painter.scale(body.height() / 232, body.height() / 232)
    painter.setPen(QPen(QColor(BAD if urgent else GLASS), 2.8))
    painter.setBrush(tint(BAD, 0.3 * (left % 1)) if urgent and left else tint(GLASS, 0.1))
    painter.drawPolygon(_outline())
    _paint_sand(canvas, left / glass.seconds, colour, state == "running")
    for top in (-BULB - 14, BULB):
        canvas.box(QRectF(-70, top, 140, 14), WOOD, 7)
    painter.restore()

    number = inset(band(rect, height * 0.71, height * 0.29), rect.width() * 0.06, 0)
    if state == "done":
        canvas.text(number, translate("Hourglass", "Time!"), height * 0.16, BAD, HEAVY, "centre")
        return
    if state == "paused":
        caption = band(number, number.height() - 36, 36)
        canvas.text(caption, translate("Hourglass", "Paused"), 30, MUTED, BOLD, "centre")
        number.setBottom(caption.top())
    ink = MUTED if state == "paused" else BAD if urgent else TEXT
    canvas.text(number, on_the_clock(math.ceil(left)), height * 0.24, ink, HEAVY, "centre")
