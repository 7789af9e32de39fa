"""The seats along the bottom or the side of a scene, and the points that fly between them."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from partytable.scene.canvas import Canvas, Ruler, band, cells, centred, inset, tint
from partytable.scene.colours import INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.keys import seat_key
from partytable.scene.view import SeatView, View

GAP = 18
TAG_ROOM = 23  # a tag sticks up above its seat
NARROWEST = 236


def _rows(count: int, width: float) -> int:
    return 1 if count * (NARROWEST + GAP) <= width + GAP else 2


def strip_height(count: int, width: float) -> float:
    if not count:
        return 0
    return 158 + TAG_ROOM if _rows(count, width) == 1 else 2 * (136 + TAG_ROOM)


def seat_boxes(rect: QRectF, count: int) -> list[QRectF]:
    rows = _rows(count, rect.width())
    columns = math.ceil(count / rows)
    rect = inset(rect, max(0, (rect.width() - columns * 600) / 2), 0)
    lanes = cells(rect, 1, rows)
    return [box for lane in lanes for box in cells(lane.adjusted(0, TAG_ROOM, 0, 0), columns, gap=GAP)][
        :count
    ]


def _heading(box: QRectF) -> tuple[float, QRectF, QRectF]:
    """A seat's padding, and the places of its badge and its name."""
    roomy = box.height() > 150 and box.width() > 300
    pad, badge = (24, 50) if roomy else (14, 42)
    top = QRectF(box.left() + pad, box.top() + (22 if box.height() > 150 else 14), box.width() - 2 * pad, 69)
    name = top.adjusted(badge + pad / 2 + 2, 0, pad / 4, 0)
    return pad, QRectF(top.left(), top.center().y() - badge / 2, badge, badge), name


def name_size(ruler: Ruler, box: QRectF, seats: Sequence[SeatView]) -> float:
    """Alike for all, except that one very long name does not make the others small."""
    return max(35, ruler.common_size((seat.name for seat in seats), _heading(box)[2], 42, BOLD))


def paint_ground(canvas: Canvas, box: QRectF, seat: SeatView) -> None:
    colour = canvas.seat_colour(seat.number)
    if seat.chosen:
        canvas.box(box, tint(colour, 0.2), 26, colour)
    elif seat.out:
        canvas.box(box, tint(TEXT, 0.025), 26)
    else:
        canvas.panel(box, canvas.palette.accent if seat.tag else "")
    canvas.hotspot(box, seat_key(seat.number))


def paint_score(canvas: Canvas, rect: QRectF, seat: SeatView, size: float) -> QRectF:
    """At the right. Returns what it covers."""
    pop = math.sin(math.pi * canvas.motion.progress(("score", seat.number, seat.score), 0.45, 0.4))
    with canvas.moved(QPointF(rect.right() - 20, rect.center().y()), scale=1 + 0.45 * pop):
        text = "" if seat.score is None else str(seat.score)
        return canvas.text(rect, text, size, MUTED if seat.out else TEXT, HEAVY, "right").box


def paint_seat(canvas: Canvas, box: QRectF, seat: SeatView, size: float) -> None:
    paint_ground(canvas, box, seat)
    pad, badge, name = _heading(box)
    low = QRectF(badge.left(), name.bottom() - 8, box.width() - 2 * pad, box.bottom() - name.bottom() + 2)
    score = paint_score(canvas, low.adjusted(0, 2, 0, 2), seat, 64 if box.width() > 300 else 58)
    low.setRight(score.left() - 6)
    wide = badge.adjusted(0, 0, badge.height() * 0.75, 0)
    beside = name.adjusted(wide.width() - badge.width(), 0, 0, 0)
    if (
        canvas.measure(seat.name, beside.width(), beside.height(), size, BOLD).size >= size
        and box.width() > 300
    ):
        badge, name = wide, beside
    elif not canvas.measure(seat.name, name.width(), name.height(), size, BOLD).is_whole:
        tall = QRectF(
            name.topLeft(), low.bottomRight()
        )  # it takes the note's room, and keeps clear of the score
        if canvas.fitting(seat.name, tall) == seat.name:
            name, seat = tall, replace(seat, note="")
    canvas.badge(badge, seat.number)
    canvas.text(name, canvas.fitting(seat.name, name), size, MUTED if seat.out else TEXT, BOLD)
    canvas.text(inset(low, 0, 8), seat.note, 30, TEXT if seat.chosen else MUTED)
    if seat.progress:
        track = QRectF(box.left() + 26, box.bottom() - 13, (box.width() - 52) * min(1, seat.progress), 6)
        canvas.box(track, canvas.seat_colour(seat.number), 3)
    if seat.tag:
        rise = canvas.ease(("tag", seat.number, seat.tag))
        with canvas.moved(box.topLeft(), dy=14 * (1 - rise), opacity=rise):
            canvas.pill(box.left() + pad, box.top(), seat.tag, canvas.palette.accent, box.width() - 2 * pad)


def column_boxes(rect: QRectF, count: int) -> list[QRectF]:
    return cells(centred(rect.center(), rect.width(), min(rect.height(), count * 156)), 1, count, 10)


def paint_column_seat(canvas: Canvas, box: QRectF, seat: SeatView) -> None:
    """Beside a tall stage."""
    paint_ground(canvas, box, seat)
    top, has_note = inset(box, 14, 2), bool(seat.marks or (seat.note and (box.height() > 100 or seat.chosen)))
    low = band(top, top.height() - min(46, box.height() * 0.46), 35)
    if has_note:
        top.setBottom(low.top())
    side = min(46, top.height() - 2)
    canvas.badge(QRectF(top.left(), top.center().y() - side / 2, side, side), seat.number)
    score = paint_score(canvas, top, seat, 56)
    name = top.adjusted(side + 12, 0, -score.width() - 10, 0)
    if canvas.measure(text := canvas.fitting(seat.name, name), name.width(), name.height(), 0, BOLD).is_whole:
        canvas.text(name, text, 40, TEXT, BOLD)
    pitch = min(30, low.width() / max(1, seat.marks))
    for place in range(seat.marks):
        mark = QRectF(low.left() + place * pitch, low.center().y() - 11, pitch * 0.74, 22)
        canvas.box(mark, canvas.seat_colour(seat.number), 5)
    canvas.text(low, seat.note if has_note and not seat.marks else "", 29, TEXT if seat.chosen else MUTED)


def paint_flights(canvas: Canvas, boxes: Sequence[QRectF], pile: QPointF, view: View) -> None:
    places: dict[int | None, QPointF] = {
        seat.number: box.bottomRight() - QPointF(48, 44) for box, seat in zip(boxes, view.seats, strict=True)
    }
    for index, flight in enumerate(view.flights):
        share = canvas.motion.progress(("flight", view.beat, index), 0.65, 0.07 * index)
        if not 0 < share < 1:
            continue
        start, end = places.get(flight.source, pile), places.get(flight.to, pile)
        way = share * share * (3 - 2 * share)
        arc = math.sin(math.pi * way)
        at = start + (end - start) * way - QPointF(0, 170 * arc)
        token = centred(at, 76)
        with canvas.moved(at, scale=0.7 + 0.7 * arc, opacity=min(1, 6 * (1 - share))):
            canvas.box(token, canvas.palette.accent, 20)
            canvas.text(token, str(flight.amount), 46, INK, HEAVY, "centre")
