"""Lays a view out in layers: one call, the stage, one line, and the seats as a strip, a column or a race."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter, QTransform

from partytable.core.preferences import Preferences
from partytable.i18n import speaking
from partytable.scene import hints, race, strip
from partytable.scene.backdrop import backdrop
from partytable.scene.canvas import HEIGHT, Canvas, Ruler, band, centred, inset
from partytable.scene.colours import BAD, GOLD, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.hourglass import paint_hourglass
from partytable.scene.seats import column_boxes, paint_column_seat, paint_flights
from partytable.scene.show import paint_headline, paint_splash
from partytable.scene.stages import ButtonRow
from partytable.scene.text import Align, Run
from partytable.scene.view import Call, Track, View
from partytable.wording.moves import Line

NARROWEST = HEIGHT * 4 / 3
WIDEST = HEIGHT * 2.4
HEADER, HEADLINE = 56, 150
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
    roams: bool = False  # anywhere, with a motion that names no bounds
    live: bool = False  # changes with the clock


def scene_space(size: QSizeF) -> tuple[QTransform, QRectF]:
    """How scene units map to a surface, and the scene's rectangle in them."""
    scale = min(size.height() / HEIGHT, size.width() / NARROWEST)
    width = min(WIDEST, size.width() / scale)
    left, top = (size.width() - width * scale) / 2, (size.height() - HEIGHT * scale) / 2
    return QTransform(scale, 0, 0, scale, left, top), QRectF(0, 0, width, HEIGHT)


def _paint_header(canvas: Canvas, rect: QRectF, title: tuple[Run, ...], corner: Run) -> None:
    taken = canvas.text(rect.adjusted(rect.width() * 0.45, 0, 0, 0), [corner], 38, MUTED, BOLD, "right").box
    canvas.text(QRectF(rect.topLeft(), QPointF(taken.left() - 30, rect.bottom())), title, 38, MUTED, BOLD)


def _header_layer(rect: QRectF, view: View, remark: Run | None) -> Layer:
    title = (
        Run(view.title, TEXT, HEAVY),
        Run(" · " if view.title and view.subtitle else ""),
        Run(view.subtitle),
    )
    is_called = view.track and view.call and view.call.text == view.corner
    corner = remark or Run("" if is_called or view.is_tall else view.corner)
    paint = partial(_paint_header, rect=rect, title=title, corner=corner)
    return Layer("header", (title, corner), inset(rect, -8, 0), paint)


def _call_layer(rect: QRectF, call: Call) -> Layer:
    return Layer("call", call, inset(rect, -8, 0), partial(paint_headline, rect=rect, call=call))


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
    if not (stage := view.stage):
        return []
    return [Layer("stage", (stage, view.keys), area, lambda c: stage.paint(c, QRectF(rect)), roams=True)]


def _above_seats(ruler: Ruler, view: View, rect: QRectF, whole: QRectF) -> tuple[list[Layer], list[QRectF]]:
    layers: list[Layer] = []
    boxes: list[QRectF] = []
    if view.headline:
        layers.append(_call_layer(_take(rect, HEADLINE, top=True), view.headline))
    _take(rect, 22, top=True)
    if view.seats:
        style, boxes = strip.lay_out(ruler, rect, view.seats)
        _take(rect, boxes[0].height())
        for box, seat in zip(boxes, view.seats, strict=True):
            paint = partial(strip.paint_seat, box=box, seat=seat, style=style)
            layers.append(Layer(seat.number, (seat, style), box.adjusted(-3, 0, 3, 4), paint))
    line = _take(rect, _line_height(ruler, rect, view.line))
    _take(rect, 12)
    if view.hourglass:
        layers.append(_hourglass_layer(rect, view))
    right = rect.right() + 18 if view.hourglass else whole.right()
    layers += _stage_layers(view, rect, QRectF(0, rect.top() - 18, right, rect.height() + 18 + 12))
    return [*layers, _line_layer(line, view.line)], boxes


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
    headline = _take(rect, 118 if len(view.seats) <= race.ONE_COLUMN else 92, top=True)
    layers = [
        _call_layer(headline, view.call or Call("")),
        _line_layer(_take(rect, RACE_LINE, top=True), view.line),
    ]
    _take(rect, 4, top=True)
    if view.stage and (ruler.has_keys or not isinstance(view.stage, ButtonRow)):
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


def _headed(
    view: View, rect: QRectF, warning: str, aside: str, *, is_for_room: bool
) -> tuple[View, list[Layer]]:
    """Takes the top row, if there is one. Across the room, the header gives way to what is being played."""
    if is_for_room and (view.seats or view.is_tall) and not view.track:
        view = replace(view, title="", subtitle="", corner="")
    has_header = bool(view.title or view.subtitle or view.corner or warning)
    if aside and (view.is_tall or not has_header):  # news that comes and goes must not move the stage
        view, aside = replace(view, line=view.line._replace(why=f"{view.line.why}  {aside}".strip())), ""
    remark = Run(warning, BAD) if warning else Run(aside, GOLD, HEAVY) if aside else None
    if not view.is_tall:
        return view, [_header_layer(_take(rect, HEADER, top=True), view, remark)] if has_header else []
    row = _take(rect, LINE, top=True)
    if not has_header:
        return view, [_line_layer(row, view.line)]
    line = _line_layer(row.adjusted(row.width() * 0.3, 0, 0, 0), view.line, "right")
    return view, [line, _header_layer(row.adjusted(0, 0, -row.width() * 0.7 - 20, 0), view, remark)]


def scene_layers(
    view: View,
    whole: QRectF,
    preferences: Preferences,
    key_hints: Sequence[hints.Hint] | None = None,
    warning: str = "",
    aside: str = "",
    *,
    has_keys: bool = True,
) -> list[Layer]:
    """From the back to the front. The areas do not touch, or a change in one would repaint the next."""
    ruler = Ruler(text_scale(preferences), has_keys=has_keys)
    rect = inset(whole, whole.width() * margin(preferences), HEIGHT * margin(preferences))
    view, layers = _headed(view, rect, warning, aside, is_for_room=not has_keys or key_hints is not None)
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
    splash = partial(paint_splash, rect=rect, splash=view.splash, is_shown=bool(view.track))
    above = Layer("splash", view.splash, QRectF(), splash), Layer("flights", view.beat, QRectF(), flights)
    return [*layers, *body, *above]


def paint_scene(
    image: QImage,
    view: View,
    size: QSize,
    preferences: Preferences,
    now: float = 0,
    *,
    has_keys: bool = False,
) -> Canvas:
    """At rest, as on a screen of that size."""
    transform, whole = scene_space(QSizeF(size))
    with QPainter(image) as painter, speaking(view.language):
        painter.setTransform(transform)
        canvas = Canvas(
            painter,
            view.palette,
            now=now,
            text_scale=text_scale(preferences),
            looks=view.looks,
            keys=view.keys,
            has_keys=has_keys,
        )
        for layer in scene_layers(view, whole, preferences, has_keys=has_keys):
            layer.paint(canvas)
    return canvas


def picture(
    view: View, size: QSize, preferences: Preferences, now: float = 0, *, has_keys: bool = False
) -> tuple[QImage, Canvas]:
    """The scene as a separate TV shows it, and what was written in it."""
    image = backdrop(view.palette, size)
    return image, paint_scene(image, view, size, preferences, now, has_keys=has_keys)
