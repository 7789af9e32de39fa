"""Lays a view out in layers: the header, the stage, the line that says why, and the seats."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter, QTransform

from partytable.core.preferences import Preferences
from partytable.i18n import speaking
from partytable.scene import hints
from partytable.scene.backdrop import backdrop
from partytable.scene.canvas import HEIGHT, Canvas, Ruler, band, centred, inset
from partytable.scene.colours import BAD, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.hourglass import paint_hourglass
from partytable.scene.seats import name_size, paint_flights, paint_seat, seat_boxes, strip_height
from partytable.scene.text import Run
from partytable.scene.view import View

NARROWEST = HEIGHT * 4 / 3
WIDEST = HEIGHT * 2.4
HEADER = 56
LINE = 76
# An eventful round gets two rows of full-size text, where the stage can spare the room.
LONG_LINE, LONG_LINE_TEXT, ROOMY_STAGE = 108, 33, 560


@dataclass(frozen=True)
class Layer:
    """A piece of the scene that needs painting again only when it is no longer equal."""

    name: Hashable
    content: object
    area: QRectF  # all that it touches while at rest
    paint: Callable[[Canvas], None] = field(compare=False)
    roams: bool = False  # anywhere, while it moves
    live: bool = False  # changes with the clock


def scene_space(size: QSizeF) -> tuple[QTransform, QRectF]:
    """How scene units map to a surface, and the scene's rectangle in them."""
    scale = min(size.height() / HEIGHT, size.width() / NARROWEST)
    width = min(WIDEST, size.width() / scale)
    left, top = (size.width() - width * scale) / 2, (size.height() - HEIGHT * scale) / 2
    return QTransform(scale, 0, 0, scale, left, top), QRectF(0, 0, width, HEIGHT)


def _paint_header(canvas: Canvas, rect: QRectF, view: View, warning: str) -> None:
    side = rect.adjusted(rect.width() * 0.55, 0, 0, 0)
    corner = canvas.text(side, warning or view.corner, 38, BAD if warning else MUTED, BOLD, "right")
    title = [Run(view.title, TEXT, HEAVY), Run(f" · {view.subtitle}" if view.subtitle else "")]
    canvas.text(
        QRectF(rect.topLeft(), QPointF(corner.box.left() - 30, rect.bottom())), title, 38, MUTED, BOLD
    )


def _paint_line(canvas: Canvas, rect: QRectF, view: View) -> None:
    why, todo = view.line
    shown = canvas.ease(("line", view.line), 0.25)
    halves = (canvas.measure(half, rect.width(), 50, 40, BOLD) for half in view.line)
    gap = "\n" if rect.height() > LINE and all(half.size >= LONG_LINE_TEXT for half in halves) else "  "
    runs = [Run(why), Run(gap if why and todo else ""), Run(todo, canvas.palette.accent)]
    with canvas.moved(rect.center(), opacity=0.4 + 0.6 * shown):
        canvas.text(rect.adjusted(0, 2, 0, -5), runs, 40, TEXT, BOLD, "centre")


def _hourglass_layer(stage: QRectF, view: View) -> Layer:
    """Takes its room from the stage."""
    assert view.hourglass
    width = min(330, stage.width() * 0.2)
    if view.stage:
        rect = QRectF(stage.right() - width, stage.top(), width, stage.height())
        stage.setRight(rect.left() - 24)
    else:
        rect = centred(stage.center(), stage.height() * 0.6, stage.height())
    paint = partial(paint_hourglass, rect=rect, glass=view.hourglass)
    return Layer("glass", view.hourglass, rect, paint, live=view.hourglass.deadline is not None)


def text_scale(preferences: Preferences) -> float:
    return 1.2 if preferences.large_text else 1


def margin(preferences: Preferences) -> float:
    """As a share of the width, and of the height."""
    return 0.08 if preferences.wide_margin else 0.05


def scene_layers(
    view: View,
    whole: QRectF,
    preferences: Preferences,
    key_hints: Sequence[hints.Hint] | None = None,
    warning: str = "",
) -> list[Layer]:
    """From the back to the front. The areas do not touch, or a change in one would repaint the next."""
    ruler = Ruler(text_scale(preferences))
    rect = inset(whole, whole.width() * margin(preferences), HEIGHT * margin(preferences))

    def take_bottom(height: float) -> QRectF:
        rect.setBottom(rect.bottom() - height)
        return band(rect, rect.height(), height)

    header = band(rect, 0, HEADER)
    headings = (view.title, view.subtitle, view.corner, warning)
    layers = [
        Layer("header", headings, inset(header, -8, 0), lambda c: _paint_header(c, header, view, warning))
    ]
    rect.setTop(rect.top() + HEADER + 22)
    if key_hints is not None:
        rows = hints.hint_rows(ruler, key_hints, rect.width())
        keys = take_bottom(max(len(rows), hints.ROWS) * hints.ROW + 14)
        layers.append(Layer("hints", rows, inset(keys, -4), lambda c: hints.paint_hints(c, keys, rows)))
    count = len(view.seats)
    boxes = seat_boxes(take_bottom(strip_height(count, rect.width())), count) if count else []
    is_long = ruler.measure("  ".join(view.line), rect.width(), LINE - 7, 40, BOLD).size < LONG_LINE_TEXT
    line = take_bottom(LONG_LINE if is_long and rect.height() > ROOMY_STAGE else LINE)
    rect.setBottom(rect.bottom() - 12)
    right = whole.right()
    if view.hourglass:
        layers.append(_hourglass_layer(rect, view))
        right = rect.right() + 18
    if stage := view.stage:
        area = QRectF(0, rect.top() - 18, right, rect.height() + 18 + 12)
        layers.append(Layer("stage", stage, area, lambda c: stage.paint(c, QRectF(rect)), roams=True))
    layers.append(Layer("line", view.line, inset(line, -8, 1.5), lambda c: _paint_line(c, line, view)))
    size = name_size(ruler, boxes[0], view.seats) if boxes else 0
    for box, seat in zip(boxes, view.seats, strict=True):
        area = box.adjusted(-5, -22, 5, 4)
        layers.append(
            Layer(seat.number, (seat, size), area, partial(paint_seat, box=box, seat=seat, size=size))
        )
    flights = partial(paint_flights, boxes=boxes, pile=rect.center(), view=view)
    return [*layers, Layer("flights", view.beat, QRectF(), flights, roams=True)]


def picture(view: View, size: QSize, preferences: Preferences, now: float = 0) -> tuple[QImage, Canvas]:
    """The scene at rest, and what was written in it."""
    image = backdrop(view.palette, size)
    transform, whole = scene_space(QSizeF(size))
    with QPainter(image) as painter, speaking(view.language):
        painter.setTransform(transform)
        canvas = Canvas(painter, view.palette, now=now, text_scale=text_scale(preferences))
        for layer in scene_layers(view, whole, preferences):
            layer.paint(canvas)
    return image, canvas
