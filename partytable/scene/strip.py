"""The scores as a slim strip under a stage: an emblem, a name and a score for each seat."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, Ruler, band, inset, tint
from partytable.scene.colours import MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.keys import seat_key
from partytable.scene.seats import paint_score
from partytable.scene.view import SeatView

TAG = 42  # the room above a seat
ROW, STACK = 76, 100
PAD = 10
WIDEST_GAP = 200
LONG_NAME = 250  # from this width, a name wraps or is cut short before the others give way
LONGEST_NAME = 13  # times its size


class Style(NamedTuple):
    """What all the seats share."""

    emblem: float
    badge: float  # its width
    name_size: float
    score_size: float
    score: float  # its width
    is_stacked: bool = False  # the name stands under the emblem and the score

    @property
    def beside_name(self) -> float:
        return 2 * PAD if self.is_stacked else self.badge + self.score + 5 * PAD


def _styles(ruler: Ruler, seats: Sequence[SeatView]) -> list[Style]:
    """From the roomiest."""
    digits = "0" * max(0 if seat.score is None else len(str(seat.score)) for seat in seats)

    def score(size: float) -> float:
        return ruler.measure(digits, 400, ROW, size, HEAVY).width + 2

    return [
        Style(64, ruler.badge_width(64), 42, 58, score(58)),
        Style(56, 56, 36, 50, score(50)),
        Style(52, 52, 30, 46, score(46), is_stacked=True),
    ]


def _name_width(ruler: Ruler, name: str, style: Style) -> float:
    most = LONG_NAME if style.is_stacked else LONGEST_NAME * style.name_size
    return min(most, ruler.measure(name, 4000, ROW, style.name_size, BOLD).width + 2)


def _shared_out(wanted: Sequence[float], room: float) -> list[float]:
    """Those who want little get it, and the others share the rest."""
    for taken, width in enumerate(sorted(wanted)):
        if width > (share := room / (len(wanted) - taken)):
            return [min(each, share) for each in wanted]
        room -= width
    return [each + min(WIDEST_GAP, room / len(wanted)) for each in wanted]


def lay_out(ruler: Ruler, rect: QRectF, seats: Sequence[SeatView]) -> tuple[Style, list[QRectF]]:
    """One row at the foot of `rect`. A tag or a new score of as many digits moves nothing."""
    for style in _styles(ruler, seats):
        names = [_name_width(ruler, seat.name, style) for seat in seats]
        if sum(min(name, LONG_NAME) + style.beside_name for name in names) <= rect.width():
            break
    least = style.badge + style.score + 3 * PAD
    widths = _shared_out([max(least, name + style.beside_name) for name in names], rect.width())
    height = TAG + (STACK if style.is_stacked else ROW)
    left, boxes = rect.center().x() - sum(widths) / 2, []
    for width in widths:
        boxes.append(QRectF(left, rect.bottom() - height, width, height))
        left += width
    return style, boxes


def _places(ruler: Ruler, row: QRectF, name: str, style: Style) -> tuple[QRectF, QRectF, QRectF]:
    """Of the badge, the name and the score."""
    if style.is_stacked:
        top, words = band(row, 6, style.emblem), inset(band(row, STACK - 42, 40), PAD / 2, 0)
        left = row.center().x() - (style.badge + PAD / 2 + style.score) / 2
        score = QRectF(left + style.badge + PAD / 2, top.top() - 4, style.score, top.height() + 8)
    else:
        room = min(row.width() - style.beside_name, _name_width(ruler, name, style))
        width = min(room, ruler.measure(name, room, ROW, style.name_size, BOLD).width + 2)  # less if it wraps
        top, left = row, row.center().x() - (width + style.beside_name) / 2 + PAD
        words = QRectF(left + style.badge + 1.5 * PAD, row.top(), width, row.height())
        score = QRectF(words.right() + 1.5 * PAD, row.top(), style.score, row.height())
    return QRectF(left, top.center().y() - style.emblem / 2, style.badge, style.emblem), words, score


def _paint_tag(canvas: Canvas, room: QRectF, tag: str, colour: str) -> None:
    """With no room for it, the outline alone marks the seat."""
    words = inset(room, PAD, 0)
    fitted = canvas.measure(tag, words.width(), words.height(), canvas.fine_print, HEAVY)
    rise = canvas.ease(("tag", tag))
    if fitted.is_whole:
        with canvas.moved(room.center(), dy=14 * (1 - rise), opacity=rise):
            canvas.text(words, tag, canvas.fine_print, colour, HEAVY, "centre")


def paint_seat(canvas: Canvas, box: QRectF, seat: SeatView, style: Style) -> None:
    row = box.adjusted(0, TAG, 0, 0)
    badge, name, score = _places(canvas, row, seat.name, style)
    if seat.chosen or seat.tag:
        colour = canvas.seat_colour(seat.number) if seat.chosen else canvas.palette.accent
        held = badge | name | score
        left, right = max(row.left() + 3, held.left() - PAD), min(row.right() - 3, held.right() + 2 * PAD)
        outline = QRectF(left, row.top(), right - left, row.height())
        radius = 22 if style.is_stacked or canvas.has_keys else ROW / 2
        canvas.box(outline, tint(colour, 0.2 if seat.chosen else 0.08), radius, colour)
        if seat.chosen and seat.note:
            _paint_tag(canvas, band(box, 0, TAG - 2), seat.note, TEXT)
        else:
            _paint_tag(canvas, band(box, 0, TAG - 2), seat.tag, canvas.palette.accent)
    canvas.badge(badge, seat.number)
    shown, ink = canvas.fitting(seat.name, name, cuts_words=True), MUTED if seat.out else TEXT
    canvas.text(name, shown, style.name_size, ink, BOLD, "centre" if style.is_stacked else "left")
    paint_score(canvas, score, seat, style.score_size, "left")
    canvas.hotspot(box, seat_key(seat.number))
