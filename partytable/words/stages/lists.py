"""The seats' lists, each word with its mark."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF

from partytable.i18n import translate
from partytable.scene.canvas import SMALLEST_TEXT, Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import TEXT
from partytable.scene.fonts import BOLD, HEAVY, font
from partytable.scene.keys import seat_key
from partytable.words.stages.tiles import Tone, paint_name

LONGEST_SHOWN = 18
SIZES = (54, 44, 36, SMALLEST_TEXT)
GAP = 8


@dataclass(frozen=True)
class Chip:
    word: str
    tone: Tone

    @property
    def shown(self) -> str:
        return self.word if len(self.word) <= LONGEST_SHOWN else self.word[: LONGEST_SHOWN - 1] + "…"

    @property
    def text(self) -> str:
        return f"{self.tone.value.sign} {self.shown}".strip()


@dataclass(frozen=True)
class SeatList:
    seat: int
    name: str  # empty if the stage has it elsewhere
    count: int
    chips: tuple[Chip, ...]


@lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    return QFontMetricsF(font(100, BOLD)).horizontalAdvance(text) / 100


def _flow(chips: tuple[Chip, ...], rect: QRectF, size: int) -> list[QRectF]:
    """Boxes for as many of the chips as fit."""
    height = min(size * 1.45, max(rect.height(), SMALLEST_TEXT * 1.2))
    boxes: list[QRectF] = []
    x = y = 0.0
    for chip in chips:
        width = min(rect.width(), (_ems(chip.text) + 0.8) * size)
        if x + width > rect.width():
            x, y = 0, y + height + GAP
        if y and y + height > rect.height():
            break
        boxes.append(QRectF(rect.left() + x, rect.top() + y, width, height))
        x += width + GAP
    return boxes


def _paint_chips(canvas: Canvas, rect: QRectF, chips: tuple[Chip, ...], size: int) -> None:
    """If they are too many, the earliest give way to their number."""
    shown, hidden = chips, max(0, len(chips) - len(_flow(chips, rect, size)))
    while hidden:
        shown = (Chip(f"+{hidden}", Tone.TYPING), *chips[hidden:])
        if len(_flow(shown, rect, size)) == len(shown):
            break
        hidden += 1
    for chip, box in zip(shown, _flow(shown, rect, size), strict=True):
        colour = chip.tone.value.colour
        canvas.box(box, tint(colour, 0.16), size * 0.35)
        canvas.text(inset(box, size * 0.3, 0), chip.text, size, colour, BOLD, "centre")


@dataclass(frozen=True)
class Tally:
    lists: tuple[SeatList, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        count = len(self.lists)
        if count > 1:
            rect = centred(rect.center(), rect.width(), min(rect.height(), count * 260))
        rows = cells(rect, 1, count, GAP if count < 7 else 3)
        rooms = [self._paint_row(canvas, row, one) for row, one in zip(rows, self.lists, strict=True)]
        pairs = list(zip(rooms, (one.chips for one in self.lists), strict=True))

        def fits(size: int) -> bool:
            return all(
                size * 1.3 <= room.height() and len(_flow(chips, room, size)) == len(chips)
                for room, chips in pairs
            )

        size = next(filter(fits, SIZES), SMALLEST_TEXT)
        for room, chips in pairs:
            _paint_chips(canvas, room, chips, size)

    @staticmethod
    def _paint_row(canvas: Canvas, row: QRectF, one: SeatList) -> QRectF:
        """Returns the room for the words."""
        canvas.box(row, tint(TEXT, 0.07), min(26, row.height() * 0.25))
        canvas.hotspot(row, seat_key(one.seat))
        if row.height() < 112:
            room = centred(row.center(), row.width() - 16, min(row.height(), 52))
            side = max(36, min(44, room.height() - 4))
            canvas.badge(QRectF(room.left(), room.center().y() - side / 2, side, side), one.seat)
            number = QRectF(room.left() + side, row.center().y() - 26, 76, 52)
            canvas.text(number, str(one.count), min(40, side), TEXT, HEAVY, "centre")
            return room.adjusted(side + 76, 0, 0, 0)
        tall = row.height() > 200
        room, height = inset(row, 22, 16 if tall else 7), 56 if tall else 42
        head = band(room, 0, height)
        words = translate("Referee", "%n word(s)", "", one.count)
        written = canvas.text(head, words, height * 0.8, canvas.palette.accent, HEAVY, "right")
        if one.name:
            canvas.badge(QRectF(head.left(), head.top(), height, height), one.seat)
            name = head.adjusted(height + 16, 0, -written.box.width() - 20, 0)
            paint_name(canvas, name, one.name, height * 0.8)
        return room.adjusted(0, height + (14 if tall else 7), 0, 0)
