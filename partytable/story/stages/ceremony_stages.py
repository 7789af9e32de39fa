"""The closing ceremony's own scenes: the words, the awards and the champion."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from partytable.scene.canvas import Canvas, band, cells, centred, gradient, inset, tint
from partytable.scene.colours import GOLD, INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.motion import overshoot
from partytable.scene.stages import Paragraph, paint_column
from partytable.scene.victory import paint_confetti
from partytable.story.stages.list_stages import Rank, paint_ranks

AWARD_SECONDS = 1.1  # between one award and the next
DRUM_ROLL = 1.4


def _title(canvas: Canvas, rect: QRectF, text: str) -> QRectF:
    canvas.text(band(rect, 0, 84), text, 68, TEXT, HEAVY, "centre")
    return rect.adjusted(0, 112, 0, 0)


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


@dataclass(frozen=True)
class Prizes:
    title: str
    prizes: tuple[Prize, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        room = _title(canvas, rect, self.title)
        room = centred(room.center(), min(room.width(), 600 * len(self.prizes)), room.height())
        for index, (box, prize) in enumerate(
            zip(cells(room, len(self.prizes), gap=28), self.prizes, strict=True)
        ):
            wait, height, words = AWARD_SECONDS * index, box.height(), inset(box, 22, 0)
            turned = canvas.ease(self, 0.45, wait)
            with canvas.moved(box.center(), squeeze=turned, opacity=turned):
                canvas.box(box, tint(prize.accent, 0.12), 38, prize.accent)
                middle = QPointF(box.center().x(), box.top() + height * 0.23)
                medal = centred(middle, min(height * 0.37, words.width()))
                canvas.box(medal, gradient(medal, "#fffaf0", "#eadcb8"), medal.width() / 2, prize.accent)
                canvas.art(prize.art, centred(middle, medal.width() * 0.7))
                canvas.text(
                    band(words, height * 0.43, height * 0.14), prize.title, 44, prize.accent, HEAVY, "centre"
                )
            named = canvas.motion.progress(self, 0.4, wait + 0.65)
            holders = band(words, height * 0.57, height * 0.25)
            with canvas.moved(holders.center(), scale=0.6 + 0.4 * overshoot(named), opacity=named):
                canvas.text(holders, prize.holders, 76, TEXT, HEAVY, "centre")
                canvas.text(
                    band(words, height * 0.82, height * 0.15), prize.reason, 34, MUTED, align="centre"
                )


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
        paint_confetti(canvas, rect, DRUM_ROLL)
