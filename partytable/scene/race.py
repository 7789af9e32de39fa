"""The race to the target: a lane for each seat, with its points laid out as the game's own tokens."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPen

from partytable.scene.canvas import Canvas, Ruler, band, cells, centred, inset, tint
from partytable.scene.colours import GOLD, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.motion import overshoot
from partytable.scene.seats import paint_ground, paint_score, scoring
from partytable.scene.view import SeatView, Track

ONE_COLUMN = 6  # lanes
TALLEST_LANE = 150
GAP = 12
NARROW = 900
BESIDE_A_NAME = 830  # for the badge, the figures and a track that can be read
NOTE = 170
CHANGE = 125  # this room is always kept, so that nothing moves as a change of score comes and goes
SLIMMEST_TOKEN = 26  # with less room than that, the points are a bar


class Columns(NamedTuple):
    """The widths that all lanes share."""

    name: float  # none if it stands above the track
    note: float  # none if it stands under the score
    name_size: float


def lane_boxes(rect: QRectF, count: int) -> list[QRectF]:
    """Down the first column, and then the second."""
    columns = 1 if count <= ONE_COLUMN and rect.height() / count >= 78 else 2
    rows = math.ceil(count / columns)
    rect = centred(rect.center(), rect.width(), min(rect.height(), rows * TALLEST_LANE))
    return [box for column in cells(rect, columns, gap=2 * GAP) for box in cells(column, 1, rows, GAP)][
        :count
    ]


def _badge(ruler: Ruler, box: QRectF) -> QRectF:
    side = min(64 if ruler.has_keys else 84, box.height() - 20)
    width = ruler.badge_width(side) if box.width() >= NARROW else side
    return QRectF(box.left() + 18, box.center().y() - side / 2, width, side)


def _is_change(note: str) -> bool:
    """Of score, such as +2."""
    return note[1:].isdecimal()


def columns(ruler: Ruler, box: QRectF, seats: Sequence[SeatView], tag: float) -> Columns:
    """`tag` is room that any lane may need for one, so that nothing moves as it goes round."""
    size = min(58, box.height() * 0.55)
    longest = max(ruler.measure(seat.name, 4000, 100, size, BOLD).width for seat in seats)
    name = min(longest + tag + 8, box.width() * 0.34)
    if (box.width() < NARROW or box.width() - name < BESIDE_A_NAME) and box.height() >= 80:
        return Columns(0, 0, min(48, box.height() * 0.4))
    fitted = ruler.common_size(
        (seat.name for seat in seats), QRectF(0, 0, name, box.height() - 4), size, BOLD
    )
    has_words = any(seat.note and not _is_change(seat.note) for seat in seats)
    return Columns(name, NOTE if has_words else CHANGE, max(min(size, 40), fitted))


def _paint_place(canvas: Canvas, slot: QRectF, rounding: float, *, is_lit: bool = False) -> None:
    outline = QPen(tint(GOLD, 1) if is_lit else tint(TEXT, 0.2), 3, Qt.PenStyle.DashLine)
    canvas.box(slot, None, min(slot.width(), slot.height()) * rounding, outline)


def _paint_track(canvas: Canvas, rect: QRectF, seat: SeatView, track: Track) -> None:
    score, pitch = min(seat.score or 0, track.length), rect.width() / track.length
    if track.token is None or pitch < SLIMMEST_TOKEN:
        bar = centred(rect.center(), rect.width(), min(44, rect.height() * 0.7))
        canvas.box(bar, tint(TEXT, 0.1), 11)
        bar.setWidth(pitch * max(0, score))
        canvas.box(bar, canvas.seat_colour(seat.number), 11)
        return
    width = min(pitch - min(12, pitch * 0.14), rect.height() * track.shape)
    height = min(rect.height(), max(width / track.shape, width if track.shape == 1 else 40))
    first = centred(QPointF(rect.left() + pitch / 2, rect.center().y()), width, height)
    places = [place * pitch for place in range(track.length)]
    won, empty = places[: max(0, score)], places[max(0, score) :]
    if empty and track.goal:
        is_near, goal = len(empty) == 1, first.translated(empty.pop(), 0)
        _paint_place(canvas, goal, track.rounding, is_lit=is_near)
        with canvas.moved(goal.center(), opacity=1 if is_near else 0.4):
            canvas.art(track.goal, centred(goal.center(), min(width, height) * 0.76))
    canvas.stamp(first, _paint_place, track.rounding, empty)
    if not won:
        return
    latest = first.translated(won.pop(), 0)
    for place in range(track.variety):
        canvas.stamp(first, track.token, (place + seat.number) % track.variety, won[place :: track.variety])
    landed = canvas.motion.progress(scoring(seat), 0.5, 0.3)
    with canvas.moved(latest.center(), scale=overshoot(landed) if landed < 1 else 1):
        canvas.stamp(latest, track.token, (len(won) + seat.number) % track.variety)
        emblem = centred(latest.center(), min(width, height) * 0.62)
        canvas.art(f"person-{canvas.look(seat.number).emblem}", emblem)


class _Name(NamedTuple):
    text: str
    tag: str
    colour: str
    size: float


def _paint_name(canvas: Canvas, room: QRectF, name: _Name) -> None:
    """The tag gives way to a long name. The lane's border still marks it."""
    text, tag, colour, size = name
    beside = room.adjusted(0, 0, -tag_room(canvas, tag), 0)
    has_tag = tag and canvas.measure(text, beside.width(), beside.height(), size, BOLD).is_whole
    room = beside if has_tag else room
    written = canvas.text(room, canvas.fitting(text, room), size, colour, BOLD)
    if has_tag:
        canvas.pill(written.box.right() + 16, room.center().y(), tag, canvas.palette.accent, 300)


def tag_room(ruler: Ruler, tag: str) -> float:
    return ruler.measure(tag, 300, 50, 29, HEAVY).width + 48 if tag else 0


def paint_lane(canvas: Canvas, box: QRectF, seat: SeatView, shared: Columns, track: Track) -> None:
    paint_ground(canvas, box, seat)
    badge = _badge(canvas, box)
    canvas.badge(badge, seat.number)
    width = 140 if shared.name else 150
    score = QRectF(box.right() - 20 - width, box.top(), width, box.height())
    figures = QRectF(score.left() - shared.note, box.top(), shared.note, box.height())
    room = QRectF(QPointF(badge.right() + 18, box.top() + 2), figures.bottomLeft() - QPointF(8, 2))
    if shared.name:
        name = QRectF(room.topLeft(), QSizeF(shared.name, room.height()))
        rect = inset(room.adjusted(shared.name + 14, 0, 0, 0), 0, box.height() * 0.1)
    else:
        name, rect = (inset(half, 0, margin) for half, margin in zip(cells(room, 1, 2), (0, 4), strict=True))
        figures = band(score, score.height() - 40, 36)
        score.setBottom(figures.top() + 6 if seat.note else score.bottom())
    canvas.stamp(name, _paint_name, _Name(seat.name, seat.tag, MUTED if seat.out else TEXT, shared.name_size))
    if _is_change(seat.note):  # to be read from the sofa
        canvas.text(figures, seat.note, 64, canvas.palette.accent, HEAVY, "right")
    else:
        canvas.text(figures, seat.note, 32, TEXT if seat.chosen else MUTED, align="right")
    paint_score(canvas, score, seat, 76)
    _paint_track(canvas, rect, seat, track)
