"""Tiles with a word's way lit up on them: a grid, or one seat's rack."""

import math
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF

from partytable.scene.canvas import SMALLEST_TEXT, Canvas, band, centred, inset, tint
from partytable.scene.colours import BAD, GOLD, GOOD, MUTED, TEXT
from partytable.scene.fonts import BOLD
from partytable.words.grid import SIDE
from partytable.words.stages.grid import TILE_INK, grid_boxes, paint_letter, paint_tile
from partytable.words.tiles import Route

UNLIT_TILE, UNLIT_INK = "#27487a", "#c9d6ee"
STEP_SECONDS = 0.17
LONGEST_TRACE_SECONDS = 1.4


class Look(NamedTuple):
    colour: str
    sign: str  # so that colour never speaks alone


class Tone(Enum):
    TYPING = Look("#9fd8ff", "")
    MISSED = Look("#cdb8ff", "")
    BEST = Look(GOLD, "★")
    GOOD = Look(GOOD, "✓")
    OPEN = Look("#ffb454", "?")
    BAD = Look(BAD, "✗")
    LATE = Look(MUTED, "…")
    VOID = Look(MUTED, "=")


@dataclass(frozen=True)
class Trace:
    path: Route
    tone: Tone = Tone.TYPING
    word: str = ""  # with it, the tiles light up one by one

    def lit(self, canvas: Canvas, step: int) -> float:
        if not self.word:
            return 1
        pace = min(STEP_SECONDS, LONGEST_TRACE_SECONDS / max(1, len(self.path)))
        return canvas.ease(("trace", self.word), 0.2, step * pace)


def _paint_tiles(canvas: Canvas, boxes: list[QRectF], tiles: str, trace: Trace | None) -> None:
    """Boxes beyond the tiles are empty places."""
    steps = {step.place: index for index, step in enumerate(trace.path)} if trace else {}
    for place, box in enumerate(boxes):
        if place >= len(tiles):
            canvas.box(box, tint(TEXT, 0.08), box.width() * 0.16)
            continue
        lit = trace.lit(canvas, steps[place]) if trace and place in steps else 0
        if trace and lit:
            with canvas.moved(box.center(), scale=1 + 0.14 * math.sin(lit * math.pi)):
                paint_tile(
                    canvas, box, tiles[place], trace.tone.value.colour, trace.path[steps[place]].letter
                )
        elif steps:
            paint_tile(canvas, box, tiles[place], UNLIT_TILE, ink=UNLIT_INK)
        else:
            paint_tile(canvas, box, tiles[place])


def _paint_ribbon(canvas: Canvas, boxes: list[QRectF], trace: Trace) -> None:
    """From a disc on the first letter, with arrowheads in the gaps, where they hide no letter."""
    painter, side, colour = canvas.painter, boxes[0].width(), trace.tone.value.colour
    centres = [boxes[step.place].center() for step in trace.path]
    stretches = [
        (QLineF(start, start + (end - start) * lit), lit)
        for index, (start, end) in enumerate(pairwise(centres), 1)
        if (lit := trace.lit(canvas, index))
    ]

    def stroke(shade: str, width: float) -> None:
        painter.setPen(
            QPen(QColor(shade), side * width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        )

    for line, lit in stretches:  # one at a time, so that a crossing shows which lies on top
        for shade, width in ((TILE_INK, 0.36), (colour, 0.3)):
            stroke(shade, width)
            painter.drawLine(line)
        with canvas.moved(line.center(), angle=-line.angle(), opacity=lit == 1):
            stroke(TILE_INK, 0.035)
            corners = ((-0.03, -0.075), (0.045, 0), (-0.03, 0.075))
            painter.drawPolyline(QPolygonF([line.center() + QPointF(x, y) * side for x, y in corners]))
    for index, (step, centre) in enumerate(zip(trace.path, centres, strict=True)):
        if trace.lit(canvas, index) > 0.8:
            disc = centred(centre, side * (0.74 if index else 0.88))
            canvas.box(disc, colour, disc.width() / 2, "" if index else QPen(QColor(TEXT), side * 0.05))
            paint_letter(canvas, inset(boxes[step.place], side * 0.08), step.letter)


def tile_key(place: int) -> str:
    return f"tile {place}"


@dataclass(frozen=True)
class GridBoard:
    tiles: str
    trace: Trace | None = None
    size: int = SIDE

    def paint(self, canvas: Canvas, rect: QRectF) -> QRectF:
        """Returns the room that is left."""
        side = min(rect.height(), rect.width() * 0.54)
        boxes = grid_boxes(QRectF(rect.left(), rect.center().y() - side / 2, side, side), self.size)
        for place, box in enumerate(boxes):
            canvas.hotspot(box, tile_key(place))
        if not (self.trace and self.trace.path):
            _paint_tiles(canvas, boxes, self.tiles, None)
        else:
            read_as = {step.place: step.letter for step in self.trace.path}
            for place, (box, letter) in enumerate(zip(boxes, self.tiles, strict=True)):
                paint_tile(canvas, box, letter, UNLIT_TILE, read_as.get(place, ""), UNLIT_INK)
            _paint_ribbon(canvas, boxes, self.trace)
        return rect.adjusted(side + 40, 0, 0, 0)


def paint_name(canvas: Canvas, rect: QRectF, name: str, size: float) -> None:
    """Beside a seat's badge. One that would be tiny is left to the seat strip."""
    if canvas.measure(name, rect.width(), rect.height(), size, BOLD).size >= SMALLEST_TEXT:
        canvas.text(rect, name, size, TEXT, BOLD)


def rack_layout(rect: QRectF, count: int, largest: float) -> tuple[float, int]:
    """The largest pitch at which that many tiles fit, and how many then go on a line."""
    counts = (math.ceil(max(1, count) / lines) for lines in range(1, 6))
    options = [
        (min(largest, rect.width() / n, rect.height() / math.ceil(max(1, count) / n)), n) for n in counts
    ]
    return max(options)


def rack_boxes(corner: QPointF, count: int, pitch: float, across: int) -> list[QRectF]:
    side = pitch * 0.93
    return [
        QRectF(corner.x() + index % across * pitch, corner.y() + index // across * pitch, side, side)
        for index in range(count)
    ]


@dataclass(frozen=True)
class RackBoard:
    tiles: str
    seat: int
    name: str
    trace: Trace | None = None

    def paint(self, canvas: Canvas, rect: QRectF) -> QRectF:
        """Returns the room that is left."""
        canvas.badge(QRectF(rect.left(), rect.top(), 48, 48), self.seat)
        paint_name(canvas, band(rect, 0, 48).adjusted(64, 0, 0, 0), self.name, 40)
        room, count = band(rect, 62, rect.height() * 0.27), max(1, len(self.tiles))
        pitch, across = rack_layout(room, count, 130)
        boxes = rack_boxes(room.topLeft(), count, pitch, across)
        _paint_tiles(canvas, boxes, self.tiles, self.trace)
        return QRectF(QPointF(rect.left(), boxes[-1].bottom() + 22), rect.bottomRight())


TileBoard = GridBoard | RackBoard
