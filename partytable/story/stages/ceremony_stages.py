"""The closing ceremony's own scenes: the feats, the words, the vote, the awards and the champion."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from partytable.core.looks import Look
from partytable.scene.canvas import Canvas, band, cells, centred, gradient, inset, tint
from partytable.scene.colours import GOLD, INK, MUTED, SEAT_INKS, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.moments import paint_portrait
from partytable.scene.motion import overshoot
from partytable.scene.quote import QuoteCard, quote_runs
from partytable.scene.stages import Paragraph, paint_answered, paint_column
from partytable.scene.victory import paint_confetti
from partytable.scene.view import SeatView
from partytable.story.stages.list_stages import Rank, paint_ranks

NAMING_DELAY = 1.1  # from an award to its holder
DRUM_ROLL = 1.4


def _title(canvas: Canvas, rect: QRectF, text: str) -> QRectF:
    canvas.text(band(rect, 0, 84), text, 68, TEXT, HEAVY, "centre")
    return rect.adjusted(0, 112, 0, 0)


def paint_medal(canvas: Canvas, rect: QRectF, art: str, holder: Look | None = None) -> None:
    side = rect.width()
    canvas.box(rect, gradient(rect, "#fffaf0", "#eadcb8"), side / 2)
    canvas.art(art, centred(rect.center(), side * 0.64))
    if holder:
        canvas.emblem(rect.adjusted(side * 0.66, side * 0.66, 0, 0), holder)


def paint_joke(canvas: Canvas, rect: QRectF, joke: QuoteCard) -> None:
    """In a box of any shape."""
    if joke.photo and not joke.text:
        joke.photo.paint(canvas, rect.adjusted(0, 0, 0, -56 * bool(joke.by)))
        canvas.text(band(rect, rect.height() - 48, 48), joke.by, 38, TEXT, BOLD, "centre")
        return
    is_upright = rect.height() > rect.width()
    if joke.photo and is_upright:
        joke.photo.paint(canvas, band(rect, 0, rect.height() * 0.58))
        rect = rect.adjusted(0, rect.height() * 0.6, 0, 0)
    elif joke.photo:
        width = min(rect.width() * 0.46, rect.height() * 1.3)
        joke.photo.paint(canvas, rect.adjusted(rect.width() - width, 0, 0, 0))
        rect = rect.adjusted(0, 0, -width - 16, 0)
    elif is_upright:
        rect = centred(rect.center(), rect.width(), rect.width() * 1.15)
    canvas.box(rect, gradient(rect, "#ffa53f", "#f57a0a"), 32)
    words = inset(rect, min(48, rect.height() * 0.1), min(30, rect.height() * 0.05))
    if joke.by:
        canvas.text(band(words, words.height() - 46, 46), joke.by, 38, INK, BOLD, "right")
        words.setBottom(words.bottom() - 48)
    paint_answered(canvas, words, quote_runs(joke.text, joke.answers, TEXT), 96 if is_upright else 60, INK)


@dataclass(frozen=True)
class Portraits:
    """Those whom it is about, with a picture of it after the first, unless they are many."""

    art: str
    seats: tuple[SeatView, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        count = len(self.seats)
        rows = 1 + (count > 5)
        rect = centred(rect.center(), min(rect.width(), 660 * (count + 1)), rect.height())
        boxes = cells(rect, math.ceil(count / rows) + (count < 3), rows, 16)
        if count < 3:
            middle = boxes.pop(1)
            medal = centred(
                middle.center() - QPointF(0, 60), min(400, middle.width() * 0.85, middle.height() - 140)
            )
            shown = canvas.motion.progress(self, 0.5, 0.4)
            with canvas.moved(medal.center(), scale=overshoot(shown), angle=-40 * (1 - shown)):
                paint_medal(canvas, medal, self.art)
        for box, seat in zip(boxes, self.seats, strict=False):
            away = 1 - canvas.ease(self, 0.5)
            with canvas.moved(
                box.center(), dx=(box.center().x() - rect.center().x()) * away, opacity=1 - away
            ):
                paint_portrait(canvas, box, seat)


def ballot_spot(number: int) -> str:
    return f"joke {number}"


@dataclass(frozen=True)
class Ballot:
    """Numbered, so that the room and the phones can name them."""

    title: str
    jokes: tuple[QuoteCard, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        room, count = _title(canvas, rect, self.title), len(self.jokes)
        boxes = cells(room, 2 + (count > 4), 1 + (count > 2), 20)
        for number, (box, joke) in enumerate(zip(boxes, self.jokes, strict=False), 1):
            turned = canvas.ease(self, 0.4, 0.15 * number)
            with canvas.moved(box.center(), squeeze=turned, opacity=turned):
                digit = QRectF(box.left(), box.center().y() - 32, 64, 64)
                canvas.box(digit, TEXT, 32)
                canvas.text(digit, str(number), 44, INK, HEAVY, "centre")
                paint_joke(canvas, box.adjusted(76, 0, -24, 0), replace(joke, by=""))
            canvas.hotspot(box, ballot_spot(number))


@dataclass(frozen=True)
class Words:
    title: str
    words: tuple[tuple[str, str], ...]  # with who found each

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        room = _title(canvas, rect, self.title)
        room = centred(room.center(), room.width(), min(room.height(), 150 * len(self.words)))
        longest = max(len(word) for word, _ in self.words)
        step = min(room.height() / len(self.words) - 10, room.width() * 0.68 / longest)
        finders = max(canvas.measure(name, 2000, 60, 44, BOLD).width for _, name in self.words) + 42
        room = centred(room.center(), min(room.width(), step * longest + finders), room.height())
        for row, (lane, (word, name)) in enumerate(
            zip(cells(room, 1, len(self.words)), self.words, strict=True)
        ):
            wait = 0.6 * (len(self.words) - 1 - row)  # the best comes last
            for index, letter in enumerate(word.upper()):
                tile = centred(QPointF(lane.left() + step * (index + 0.5), lane.center().y()), step * 0.92)
                share = canvas.motion.progress(self, 0.4, wait + 0.05 * index)
                with canvas.moved(tile.center(), dy=-70 * (1 - overshoot(share)), opacity=min(1, 3 * share)):
                    canvas.box(tile.translated(0, step * 0.05), "#a8935f", step * 0.16)
                    canvas.box(tile, "#f7ecd0" if row else GOLD, step * 0.16)
                    canvas.text(tile, letter, step * 0.6, INK, HEAVY, "centre")
            with canvas.moved(lane.center(), opacity=canvas.ease(self, 0.4, wait + 0.5)):
                canvas.text(lane.adjusted(step * longest + 40, 0, 0, 0), name, 44, TEXT, BOLD)


class Prize(NamedTuple):
    art: str
    title: str
    holders: str
    reason: str
    accent: str
    look: Look


@dataclass(frozen=True)
class Spotlight:
    """The award first, so that the room can guess, and then who gets it."""

    prize: Prize

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        prize, rect = self.prize, centred(rect.center(), min(rect.width(), 1560), min(rect.height(), 640))
        side = min(rect.height() * 0.85, rect.width() * 0.33)
        medal = QRectF(rect.left(), rect.center().y() - side / 2, side, side)
        named = canvas.motion.progress(self, 0.45, NAMING_DELAY)
        with canvas.moved(medal.center(), squeeze=canvas.ease(self, 0.5)):
            paint_medal(canvas, medal, prize.art, prize.look if named else None)
        words, height = rect.adjusted(side + 70, 0, 0, 0), rect.height()
        with canvas.moved(words.center(), opacity=canvas.ease(self, 0.4)):
            canvas.text(band(words, 0, height * 0.32), prize.title, 104, prize.accent, HEAVY, valign="bottom")
            canvas.text(band(words, height * 0.33, height * 0.2), prize.reason, 56, TEXT, BOLD, valign="top")
        holders = band(words, height * 0.53, height * 0.42)
        with canvas.moved(holders.center(), scale=0.6 + 0.4 * overshoot(named), opacity=named):
            canvas.text(holders, prize.holders, 170, SEAT_INKS[prize.look.colour], HEAVY)


@dataclass(frozen=True)
class Champion:
    title: str
    names: str
    reason: str
    ranks: tuple[Rank, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        hero = rect.adjusted(0, 0, -rect.width() * 0.47, 0)
        cup = centred(QPointF(hero.center().x(), hero.top() + hero.height() * 0.28), hero.height() * 0.44)
        risen, named = canvas.ease(self, DRUM_ROLL), canvas.motion.progress(self, 0.5, DRUM_ROLL)
        spin = 50 * canvas.ease(self, 5)
        for ray in range(16):
            with canvas.moved(cup.center(), angle=ray * 22.5 + spin, opacity=named):
                reach = cup.height() * (0.1 if ray % 2 else 0.05)
                beam = QRectF(cup.center().x() - 5, cup.top() - reach - 16, 10, reach)
                canvas.box(beam, tint(GOLD, 0.55), 5)
        shake = 5 * math.sin(60 * canvas.motion.progress(self, DRUM_ROLL)) * (not named)
        with canvas.moved(cup.center(), scale=0.35 + 0.5 * risen, angle=shake):
            canvas.art("trophy", cup)
        words = hero.adjusted(0, hero.height() * 0.58, 0, 0)
        canvas.text(band(words, 0, 60), self.title, 46, GOLD, BOLD, "centre")
        with canvas.moved(words.center(), scale=0.5 + 0.5 * overshoot(named), opacity=named):
            lines = [Paragraph(self.names, 132, TEXT, HEAVY), Paragraph(self.reason, 38, MUTED)]
            paint_column(canvas, words.adjusted(0, 60, 0, 0), lines, "centre")
        with canvas.moved(rect.center(), opacity=canvas.ease(self, 0.6, DRUM_ROLL + 0.5)):
            paint_ranks(canvas, rect.adjusted(hero.width() + 40, 0, 0, 0), self.ranks, middle=True)
        paint_confetti(canvas, rect, self, DRUM_ROLL)
