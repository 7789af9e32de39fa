"""Paints a view: the header, the stage, the line that says why, and the seats."""

import random
from collections.abc import Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient, QTransform

from partytable.kit import hints
from partytable.kit.actions import Action
from partytable.kit.canvas import HEIGHT, Canvas, band, centred, inset
from partytable.kit.colours import BAD, MUTED, TEXT, Palette
from partytable.kit.fonts import BOLD, HEAVY
from partytable.kit.glass_art import paint_hourglass
from partytable.kit.motion import Motion
from partytable.kit.preferences import Preferences
from partytable.kit.seat_strip import paint_flights, paint_seats, seat_boxes, strip_height
from partytable.kit.text import Run
from partytable.kit.view import View

NARROWEST = HEIGHT * 4 / 3
WIDEST = HEIGHT * 2.4
HEADER = 56
LINE = 76


@lru_cache(maxsize=2)
def backdrop(palette: Palette, width: int, height: int) -> QImage:
    small = QImage(192, 108, QImage.Format.Format_RGB32)
    glow = QRadialGradient(96, 42, 118)
    glow.setColorAt(0, QColor(palette.glow))
    glow.setColorAt(1, QColor(palette.edge))
    with QPainter(small) as painter:
        painter.fillRect(small.rect(), glow)
    smooth = Qt.TransformationMode.SmoothTransformation
    image = small.scaled(width, height, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
    # A trace of grain hides the bands that a dark gradient shows on a large screen.
    noise = random.Random(0).randbytes(64 * 64)
    pixels = b"".join(bytes([level & 3]) * 4 for level in noise)
    with QPainter(image) as painter:
        grain = QImage(pixels, 64, 64, QImage.Format.Format_ARGB32_Premultiplied)
        painter.fillRect(image.rect(), QBrush(grain))
    return image


def scene_space(size: QSizeF) -> tuple[QTransform, QRectF]:
    """How scene units map to a surface, and the scene's rectangle in them."""
    scale = min(size.height() / HEIGHT, size.width() / NARROWEST)
    width = min(WIDEST, size.width() / scale)
    left, top = (size.width() - width * scale) / 2, (size.height() - HEIGHT * scale) / 2
    return QTransform(scale, 0, 0, scale, left, top), QRectF(0, 0, width, HEIGHT)


def _paint_header(canvas: Canvas, rect: QRectF, view: View, warning: str) -> None:
    side = rect.adjusted(rect.width() * 0.55, 0, 0, 0)
    corner = canvas.text(side, warning or view.corner, 38, BAD if warning else MUTED, BOLD, "right")
    rect.setRight(corner.box.left() - 30)
    title = [Run(view.title, TEXT, HEAVY), Run(f" · {view.subtitle}" if view.subtitle else "")]
    canvas.text(rect, title, 38, MUTED, BOLD)


def _paint_line(canvas: Canvas, rect: QRectF, view: View) -> None:
    why, todo = view.line
    shown = canvas.ease(("line", view.line), 0.25)
    runs = [Run(why), Run("  " if why and todo else ""), Run(todo, canvas.palette.accent)]
    with canvas.moved(rect.center(), opacity=0.4 + 0.6 * shown):
        canvas.text(rect, runs, 40, TEXT, BOLD, "centre")


def _paint_glass(canvas: Canvas, stage: QRectF, view: View) -> None:
    """Takes its room from the stage."""
    assert view.glass
    width = min(330, stage.width() * 0.2)
    if view.stage:
        rect = QRectF(stage.right() - width, stage.top(), width, stage.height())
        stage.setRight(rect.left() - 24)
    else:
        rect = centred(stage.center(), stage.height() * 0.6, stage.height())
    draw = partial(paint_hourglass, rect=rect, glass=view.glass)
    draw(canvas)
    if view.glass.deadline is not None:
        canvas.live = (rect, draw)


def paint_scene(
    painter: QPainter,
    size: QSizeF,
    view: View,
    preferences: Preferences,
    *,
    now: float = 0,
    motion: Motion | None = None,
    key_hints: Sequence[Action] = (),
    warning: str = "",
) -> Canvas:
    """Over a backdrop that is already there."""
    transform, whole = scene_space(size)
    painter.setTransform(transform)
    canvas = Canvas(painter, view.palette, motion, now=now, text_scale=1.2 if preferences.large_text else 1)
    margin = 0.08 if preferences.wide_margin else 0.05
    rect = inset(whole, whole.width() * margin, HEIGHT * margin)

    def take_bottom(height: float) -> QRectF:
        rect.setBottom(rect.bottom() - height)
        return band(rect, rect.height(), height)

    _paint_header(canvas, band(rect, 0, HEADER), view, warning)
    rect.setTop(rect.top() + HEADER + 22)
    rows = hints.hint_rows(canvas, key_hints, rect.width())
    hints.paint_hints(canvas, take_bottom(len(rows) * hints.ROW + (6 if rows else 0)).translated(0, 6), rows)
    count = len(view.seats)
    boxes = seat_boxes(take_bottom(strip_height(count, rect.width())), count) if count else []
    line = take_bottom(LINE)
    rect.setBottom(rect.bottom() - 8)
    if view.glass:
        _paint_glass(canvas, rect, view)
    if view.stage:
        view.stage.paint(canvas, QRectF(rect))
    _paint_line(canvas, line, view)
    paint_seats(canvas, boxes, view.seats)
    paint_flights(canvas, boxes, QPointF(rect.center()), view)
    return canvas


def picture(view: View, size: QSize, preferences: Preferences, now: float = 0) -> tuple[QImage, Canvas]:
    """The scene at rest, and what was written in it."""
    image = backdrop(view.palette, size.width(), size.height()).copy()
    with QPainter(image) as painter:
        canvas = paint_scene(painter, QSizeF(size), view, preferences, now=now)
    return image, canvas
