"""Standings, and lists whose rows open with a digit or a click."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from partytable.scene.canvas import Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import GOLD, INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY

ROWS = 6
RANKS_IN_A_COLUMN = 10
TALLEST_ROW = 140
GAP = 10


class Rank(NamedTuple):
    place: int
    name: str
    colour: str
    points: int
    tie_break: str = ""


class Row(NamedTuple):
    key: str
    art: str
    title: str
    detail: str
    starred: bool | None = None  # if it has a star to click


def star_key(row_key: str) -> str:
    return f"star {row_key}"


def paint_ranks(canvas: Canvas, rect: QRectF, ranks: Sequence[Rank], *, middle: bool = False) -> None:
    columns = cells(rect, math.ceil(len(ranks) / RANKS_IN_A_COLUMN), gap=GAP)
    rows = math.ceil(len(ranks) / len(columns))
    height = min(TALLEST_ROW, (rect.height() + GAP) / rows)
    top = (rect.height() + GAP - height * rows) / 2 if middle else 0
    best = max(1, *(rank.points for rank in ranks))
    for index, rank in enumerate(ranks):
        box = band(columns[index // rows], top + index % rows * height, height - GAP)
        canvas.box(box, tint(TEXT, 0.07), 18)
        length = box.width() * max(0, rank.points) / best * canvas.ease(("ranks", tuple(ranks)), 0.6)
        canvas.box(QRectF(box.left(), box.top(), length, box.height()), tint(rank.colour, 0.2), 18)
        medal = centred(QPointF(box.left() + 42, box.center().y()), min(56, box.height() - 6))
        canvas.box(medal, rank.colour, medal.height() / 2)
        canvas.text(medal, str(rank.place), 34, INK, HEAVY, "centre")
        ink = GOLD if rank.place == 1 else TEXT
        points = canvas.text(inset(box, 22, 0), str(rank.points), 52, ink, HEAVY, "right")
        name = box.adjusted(86, 0, -points.box.width() - 36, 0)
        if rank.tie_break and len(columns) == 1:
            note = canvas.text(name.adjusted(0, 0, -8, 0), rank.tie_break, 30, MUTED, align="right")
            name.setRight(note.box.left() - 12)
        canvas.text(name, rank.name, 52 if height > 110 else 44, TEXT, BOLD)


def paint_rows(canvas: Canvas, rect: QRectF, rows: Sequence[Row]) -> None:
    height = min(TALLEST_ROW, (rect.height() + GAP) / max(1, len(rows)))
    for index, row in enumerate(rows):
        box = band(rect, index * height, height - GAP)
        canvas.panel(box)
        left = box.left() + 8
        if row.key:
            left = canvas.keycap(left + 10, box.center().y(), row.key, 52).right()
            canvas.hotspot(box, row.key)
        if row.art:
            side = box.height() - 24
            canvas.art(row.art, QRectF(left + 16, box.top() + 12, side, side))
            left += side + 16
        words = QRectF(QPointF(left + 18, box.top() + 2), box.bottomRight() - QPointF(16, 2))
        if row.starred is not None:
            star = box.adjusted(box.width() - 110, 0, 0, 0)
            canvas.text(star, "★" if row.starred else "☆", 64, GOLD if row.starred else MUTED, align="centre")
            canvas.hotspot(star, star_key(row.key))
            words.setRight(star.left())
        if not row.detail:
            canvas.text(words, row.title, 44, TEXT, BOLD)
            continue
        split = words.height() * 0.54
        canvas.text(band(words, 0, split), row.title, 44, TEXT, BOLD, valign="bottom")
        canvas.text(band(words, split, words.height() - split), row.detail, 33, MUTED, valign="top")


@dataclass(frozen=True)
class Listing:
    rows: tuple[Row, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_rows(canvas, centred(rect.center(), min(1600, rect.width()), rect.height()), self.rows)


@dataclass(frozen=True)
class Placings:
    """How a match ended."""

    outcome: str
    ranks: tuple[Rank, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.text(band(rect, 0, 96), self.outcome, 76, TEXT, HEAVY, "centre")
        room = centred(rect.center(), min(1200, rect.width()), rect.height())
        paint_ranks(canvas, room.adjusted(0, 116, 0, 0), self.ranks, middle=True)


@dataclass(frozen=True)
class Overview:
    """An evening: the standings beside the matches."""

    headings: tuple[str, str]
    ranks: tuple[Rank, ...]
    rows: tuple[Row, ...]
    no_ranks: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        left = rect.adjusted(0, 0, -rect.width() * 0.56, 0)
        right = rect.adjusted(left.width() + 40, 0, 0, 0)
        for column, heading in zip((left, right), self.headings, strict=True):
            canvas.text(band(column, 0, 60), heading, 48, TEXT, HEAVY)
            column.setTop(column.top() + 74)
        if self.ranks:
            paint_ranks(canvas, left, self.ranks)
        else:
            canvas.text(left, self.no_ranks, 40, MUTED, valign="top")
        paint_rows(canvas, right, self.rows)
