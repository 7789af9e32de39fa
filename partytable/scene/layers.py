"""Lays a view out in layers: the header, the stage, the line that says why, and the seats or their race."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter, QTransform

from partytable.core.preferences import Preferences
from partytable.i18n import speaking
from partytable.scene import hints, race
from partytable.scene.backdrop import backdrop
from partytable.scene.canvas import HEIGHT, Canvas, Ruler, band, centred, inset
from partytable.scene.colours import BAD, GOLD, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.hourglass import paint_hourglass
from partytable.scene.seats import (
    column_boxes,
    name_size,
    paint_column_seat,
    paint_flights,
    paint_seat,
    seat_boxes,
    strip_height,
)
from partytable.scene.show import call_runs, paint_headline, paint_splash
from partytable.scene.text import Align, Run
from partytable.scene.view import Call, Track, View
from partytable.wording.moves import Line, sentences

NARROWEST = HEIGHT * 4 / 3
WIDEST = HEIGHT * 2.4
HEADER = 56
LINE, RACE_LINE = 76, 96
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


def _paint_header(canvas: Canvas, rect: QRectF, view: View, remark: Run | None) -> None:
    """Where there is no race to head, the latest call stands in the corner."""
    side, corner = rect.adjusted(rect.width() * 0.45, 0, 0, 0), [remark or Run(view.corner)]
    if view.call and view.call.is_news and not (view.track or view.is_tall or remark):
        corner = [
            run._replace(colour=run.colour or TEXT, weight=HEAVY) for run in call_runs(canvas, view.call)
        ]
    elif view.track and view.call and view.call.text == view.corner and not remark:
        corner = []  # the headline says it
    taken = canvas.text(side, corner, 42 if len(corner) > 1 else 38, MUTED, BOLD, "right").box
    title = [Run(view.title, TEXT, HEAVY), Run(f" · {view.subtitle}" if view.subtitle else "")]
    canvas.text(QRectF(rect.topLeft(), QPointF(taken.left() - 30, rect.bottom())), title, 38, MUTED, BOLD)


def _paint_line(canvas: Canvas, rect: QRectF, line: Line, align: Align) -> None:
    why, todo = line
    shown = canvas.ease(("line", line), 0.25)
    halves = (canvas.measure(half, rect.width(), 50, 40, BOLD) for half in line)
    is_long = rect.height() > LINE and canvas.measure("  ".join(line), rect.width(), 50, 40, BOLD).size < 36
    gap = "\n" if is_long and all(half.size >= LONG_LINE_TEXT for half in halves) else "  "
    runs = [Run(why), Run(gap if why and todo else ""), Run(todo, canvas.palette.accent)]
    with canvas.moved(rect.center(), opacity=0.4 + 0.6 * shown):
        canvas.text(rect.adjusted(0, 2, 0, -5), runs, 40, TEXT, BOLD, align)


def _side_width(rect: QRectF) -> float:
    """On each side of a tall stage."""
    return min(400, max(250, (rect.width() - rect.height()) / 2 - 24))


def _hourglass_layer(stage: QRectF, view: View) -> Layer:
    """Takes its room from the stage."""
    assert view.hourglass
    width = _side_width(stage) if view.is_tall else min(330, stage.width() * 0.2)
    if view.stage or view.track:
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


def _take(rect: QRectF, height: float, *, top: bool = False) -> QRectF:
    part = band(rect, 0 if top else rect.height() - height, height)
    rect.adjust(0, height * top, 0, -height * (not top))
    return part


def _line_layer(rect: QRectF, line: Line, align: Align = "centre") -> Layer:
    return Layer("line", line, inset(rect, -8, 1.5), partial(_paint_line, rect=rect, line=line, align=align))


def _line_height(ruler: Ruler, rect: QRectF, line: Line) -> float:
    is_long = ruler.measure("  ".join(line), rect.width(), LINE - 7, 40, BOLD).size < LONG_LINE_TEXT
    return LONG_LINE if is_long and rect.height() > ROOMY_STAGE else LINE


def _stage_layers(view: View, rect: QRectF, area: QRectF) -> list[Layer]:
    stage = view.stage
    return [Layer("stage", stage, area, lambda c: stage.paint(c, QRectF(rect)), roams=True)] if stage else []


def _above_seats(ruler: Ruler, view: View, rect: QRectF, whole: QRectF) -> tuple[list[Layer], list[QRectF]]:
    _take(rect, 22, top=True)
    count = len(view.seats)
    boxes = seat_boxes(_take(rect, strip_height(count, rect.width())), count) if count else []
    line = _take(rect, _line_height(ruler, rect, view.line))
    _take(rect, 12)
    layers = [_hourglass_layer(rect, view)] if view.hourglass else []
    right = rect.right() + 18 if view.hourglass else whole.right()
    layers += _stage_layers(view, rect, QRectF(0, rect.top() - 18, right, rect.height() + 18 + 12))
    layers.append(_line_layer(line, view.line))
    size = name_size(ruler, boxes[0], view.seats) if boxes else 0
    for box, seat in zip(boxes, view.seats, strict=True):
        paint = partial(paint_seat, box=box, seat=seat, size=size)
        layers.append(Layer(seat.number, (seat, size), box.adjusted(-5, -22, 5, 4), paint))
    return layers, boxes


def _beside_seats(view: View, rect: QRectF) -> tuple[list[Layer], list[QRectF]]:
    _take(rect, 8, top=True)
    width, layers = _side_width(rect), [_hourglass_layer(rect, view)] if view.hourglass else []
    boxes = (
        column_boxes(QRectF(rect.left(), rect.top(), width, rect.height()), len(view.seats))
        if view.seats
        else []
    )
    if boxes or view.hourglass:
        rect.setLeft(rect.left() + width + 24)
    for box, seat in zip(boxes, view.seats, strict=True):
        layers.append(
            Layer(seat.number, seat, inset(box, -4), partial(paint_column_seat, box=box, seat=seat))
        )
    return [*layers, *_stage_layers(view, rect, inset(rect, -12, -3))], boxes


def _racing(ruler: Ruler, view: View, track: Track, rect: QRectF) -> tuple[list[Layer], list[QRectF]]:
    call = view.call or Call("")
    headline = _take(rect, 118 if len(view.seats) <= race.ONE_COLUMN else 92, top=True)
    line = view.line._replace(why=sentences(call.aside, view.line.why))
    if ruler.measure(line.why, rect.width(), 50, 40, BOLD).size < LONG_LINE_TEXT:
        line = view.line  # what happened matters more than a second remark
    layers = [
        Layer(
            "call",
            call,
            inset(headline, -8, 0),
            partial(paint_headline, rect=headline, call=call),
            roams=True,
        ),
        _line_layer(_take(rect, RACE_LINE, top=True), line),
    ]
    _take(rect, 4, top=True)
    if view.stage:
        footer = _take(rect, track.footer if view.seats else rect.height())
        layers += _stage_layers(view, footer, inset(footer, -8, -5))
        _take(rect, 18)
    if not view.seats:
        return layers, []
    if view.hourglass:
        layers.append(_hourglass_layer(rect, view))
    boxes = race.lane_boxes(rect, len(view.seats))
    tag = max(race.tag_room(ruler, seat.tag) for seat in view.seats)
    shared = race.columns(ruler, boxes[0], view.seats, tag)
    for box, seat in zip(boxes, view.seats, strict=True):
        paint = partial(race.paint_lane, box=box, seat=seat, shared=shared, track=track)
        layers.append(Layer(seat.number, (seat, shared, track), inset(box, -5), paint))
    return layers, boxes


def scene_layers(
    view: View,
    whole: QRectF,
    preferences: Preferences,
    key_hints: Sequence[hints.Hint] | None = None,
    warning: str = "",
    aside: str = "",
) -> list[Layer]:
    """From the back to the front. The areas do not touch, or a change in one would repaint the next."""
    ruler = Ruler(text_scale(preferences))
    rect = inset(whole, whole.width() * margin(preferences), HEIGHT * margin(preferences))
    header, layers = _take(rect, LINE if view.is_tall else HEADER, top=True), []
    if view.is_tall:  # the line takes the corner's place
        view, aside = replace(view, corner="", line=view.line._replace(why=view.line.why or aside)), ""
        layers.append(_line_layer(header.adjusted(header.width() * 0.3, 0, 0, 0), view.line, "right"))
        header.setWidth(header.width() * 0.3 - 20)
    remark = Run(warning, BAD) if warning else Run(aside, GOLD, HEAVY) if aside else None
    headings = (view.title, view.subtitle, view.corner, view.call, bool(view.track), remark)
    layers.append(
        Layer("header", headings, inset(header, -8, 0), lambda c: _paint_header(c, header, view, remark))
    )
    if key_hints is not None:
        shown, keys = (
            hints.fitting_hints(ruler, key_hints, rect.width()),
            _take(rect, hints.HEIGHT if key_hints else hints.FIELD_HEIGHT),
        )
        layers.append(Layer("hints", shown, inset(keys, -4), lambda c: hints.paint_hints(c, keys, shown)))
    if view.track:
        body, boxes = _racing(ruler, view, view.track, rect)
    else:
        body, boxes = _beside_seats(view, rect) if view.is_tall else _above_seats(ruler, view, rect, whole)
    flights = partial(paint_flights, boxes=boxes, pile=rect.center(), view=view)
    layers += [*body, Layer("flights", view.beat, QRectF(), flights, roams=True)]
    splash = partial(paint_splash, rect=rect, splash=view.splash, is_shown=bool(view.track))
    return [*layers, Layer("splash", view.splash, QRectF(), splash, roams=True)]


def picture(view: View, size: QSize, preferences: Preferences, now: float = 0) -> tuple[QImage, Canvas]:
    """The scene at rest, and what was written in it."""
    image = backdrop(view.palette, size)
    transform, whole = scene_space(QSizeF(size))
    with QPainter(image) as painter, speaking(view.language):
        painter.setTransform(transform)
        canvas = Canvas(painter, view.palette, now=now, text_scale=text_scale(preferences), looks=view.looks)
        for layer in scene_layers(view, whole, preferences):
            layer.paint(canvas)
    return image, canvas
