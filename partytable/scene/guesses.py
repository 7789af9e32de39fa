"""A board of choices, on which the guessers land before the right one lights up."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import GOLD, INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.motion import overshoot
from partytable.scene.view import SeatView

LANDING, PAUSE = 0.45, 0.7  # seconds
ALL_LANDINGS = 1.5  # however many they are
NAME = 38
NAMED_EMBLEM = 64  # smaller ones stand without names


def _paint_guesser(canvas: Canvas, box: QRectF, seat: SeatView, ink: str) -> None:
    side = min(108, box.width() - 6, box.height() - 4)
    name = band(box, box.height() - NAME, NAME)
    text = canvas.fitting(seat.name, name)
    is_whole = canvas.measure(text, name.width(), NAME, 0, BOLD).is_whole
    if is_whole and min(side, box.height() - NAME) >= NAMED_EMBLEM:
        side, box = min(side, box.height() - NAME - 4), box.adjusted(0, 0, 0, -NAME)
        canvas.text(name, text, 32, ink, BOLD, "centre")
    emblem = centred(box.center(), side)
    if ink == INK:  # a seat's colour may be close to the gold
        canvas.box(inset(emblem, -3), INK, side / 2 + 3)
    canvas.emblem(emblem, canvas.look(seat.number))


def _places(room: QRectF, count: int) -> list[QRectF]:
    rows = max((1, 2), key=lambda rows: min(room.width() / math.ceil(count / rows), room.height() / rows))
    columns = math.ceil(count / rows)
    room = centred(room.center(), min(room.width(), columns * 190), min(room.height(), rows * 156))
    return cells(room, columns, rows)[:count]


@dataclass(frozen=True)
class Guesses:
    """Leave out `guesses` and `right` while they are secret."""

    choices: tuple[str, ...]
    guesses: tuple[tuple[SeatView, str], ...] = ()  # in the order that they land
    right: str = ""
    late: tuple[SeatView, ...] = ()  # who were right on paper, and land as they are named

    @staticmethod
    def spot(choice: str) -> str:
        return f"guess {choice}"

    @property
    def suspense(self) -> float:
        """Seconds until the right one lights up: the delay for a headline or a sound that tells it."""
        return self._delay(len(self.guesses) - 1) + LANDING + PAUSE if self.guesses else 0

    def _delay(self, place: int) -> float:
        return place * min(0.3, ALL_LANDINGS / len(self.guesses))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        count = len(self.choices)
        rows = math.ceil(count / (4 if count <= 16 else 5))
        rect = centred(rect.center(), rect.width() - 20, min(rect.height() - 12, rows * 310))
        boxes = cells(rect, math.ceil(count / rows), rows, 32 if rows < 3 else 14)
        share = 0.42 if self.guesses or self.late else 0.9
        label = inset(band(boxes[0], 0, min(96, max(72, boxes[0].height() * share))), 14, 0)
        size = canvas.common_size(self.choices, label, 52, HEAVY)
        lit = canvas.motion.progress(("right", self.right), 0.4, self.suspense) if self.right else 0
        for box, choice in zip(boxes, self.choices, strict=False):
            is_lit = bool(lit) and choice == self.right
            with canvas.moved(
                box.center(), scale=1 + 0.12 * math.sin(math.pi * lit) if is_lit and lit < 1 else 1
            ):
                words = label.translated(box.topLeft() - boxes[0].topLeft())
                self._paint_choice(canvas, box, words, choice, size, is_lit=is_lit)
            canvas.hotspot(box, self.spot(choice))

    def _paint_choice(
        self, canvas: Canvas, box: QRectF, label: QRectF, choice: str, size: float, *, is_lit: bool
    ) -> None:
        guessers = [
            (seat, canvas.motion.progress(("guess", seat.number, guess), LANDING, self._delay(place)))
            for place, (seat, guess) in enumerate(self.guesses)
            if guess == choice
        ]
        if choice == self.right:
            guessers += [(seat, canvas.motion.progress(("late", seat.number), LANDING)) for seat in self.late]
        room = QRectF(label.bottomLeft(), box.bottomRight()).adjusted(-8, 0, -6, -box.height() * 0.05)
        is_open = not (self.guesses or self.right)
        is_taken = is_open or any(landed for _, landed in guessers)
        if is_lit:
            canvas.box(inset(box, -8), GOLD, 36)
        else:
            canvas.box(box, tint(TEXT, 0.12 if is_taken else 0.04), 30)
        ink = INK if is_lit else TEXT if is_taken else MUTED
        if not (self.guesses or self.late):
            label = centred(box.center(), label.width(), label.height())
        canvas.text(label, choice, size, ink, HEAVY, "centre")
        for place, (seat, landed) in zip(_places(room, len(guessers) or 1), guessers, strict=False):
            fall = 1 - overshoot(landed) if landed < 1 else 0
            with canvas.moved(place.center(), dy=-120 * fall, scale=1 + fall, opacity=min(1, 3 * landed)):
                _paint_guesser(canvas, place, seat, ink)
