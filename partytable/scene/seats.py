"""What all ways of showing the seats share, their column beside a tall stage, and the points that fly."""

import math
from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, QRectF

from partytable.scene.canvas import Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.keys import seat_key
from partytable.scene.text import Align
from partytable.scene.view import SeatView, View

ARC = 170  # how high a point flies


def paint_ground(canvas: Canvas, box: QRectF, seat: SeatView, *, is_bare: bool = False) -> None:
    """A bare seat stands on the backdrop until it is chosen or tagged."""
    colour = canvas.seat_colour(seat.number)
    if seat.chosen:
        canvas.box(box, tint(colour, 0.2), 26, colour)
    elif seat.out:
        canvas.box(box, tint(TEXT, 0.025), 26)
    elif seat.tag or not is_bare:
        canvas.panel(box, canvas.palette.accent if seat.tag else "")
    canvas.hotspot(box, seat_key(seat.number))


def scoring(seat: SeatView) -> Hashable:
    """What moves when a score changes. It is the same in the strip and the race, so only news moves."""
    return "score", seat.number, seat.score


def paint_score(canvas: Canvas, rect: QRectF, seat: SeatView, size: float, align: Align = "right") -> QRectF:
    """Returns what it covers."""
    pop = math.sin(math.pi * canvas.motion.progress(scoring(seat), 0.45, 0.4))
    pivot = QPointF(rect.right() - 20 if align == "right" else rect.left() + 20, rect.center().y())
    with canvas.moved(pivot, scale=1 + 0.45 * pop):
        text = "" if seat.score is None else str(seat.score)
        return canvas.text(rect, text, size, MUTED if seat.out else TEXT, HEAVY, align).box


def column_boxes(rect: QRectF, count: int) -> list[QRectF]:
    return cells(centred(rect.center(), rect.width(), min(rect.height(), count * 124)), 1, count, 10)


def paint_column_seat(canvas: Canvas, box: QRectF, seat: SeatView) -> None:
    """Beside a tall stage."""
    paint_ground(canvas, box, seat, is_bare=True)
    top, has_note = inset(box, 14, 2), bool(seat.marks or (seat.note and (box.height() > 100 or seat.chosen)))
    low = band(top, top.height() - min(46, box.height() * 0.46), 35)
    if has_note:
        top.setBottom(low.top())
    side = min(64 if box.width() > 300 else 46, max(36, top.height() - 8))
    canvas.badge(QRectF(top.left(), top.center().y() - side / 2, side, side), seat.number)
    score = paint_score(canvas, top, seat, 56)
    name = top.adjusted(side + 12, 0, -score.width() - 10, 0)
    text = canvas.fitting(seat.name, name, cuts_words=True)
    if canvas.measure(text, name.width(), name.height(), 0, BOLD).is_whole:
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
        start, end = places.get(flight.source, pile), places.get(flight.to, pile)
        air = inset(QRectF(start, end).normalized(), -60).adjusted(0, -ARC, 0, 0)
        share = canvas.motion.progress(("flight", view.beat, index), 0.65, 0.07 * index, within=air)
        if not 0 < share < 1:
            continue
        way = share * share * (3 - 2 * share)
        arc = math.sin(math.pi * way)
        at = start + (end - start) * way - QPointF(0, ARC * arc)
        token = centred(at, 76)
        with canvas.moved(at, scale=0.7 + 0.7 * arc, opacity=min(1, 6 * (1 - share))):
            canvas.box(token, canvas.palette.accent, 20)
            canvas.text(token, str(flight.amount), 46, INK, HEAVY, "centre")
