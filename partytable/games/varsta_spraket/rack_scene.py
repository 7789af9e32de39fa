"""Everyone's tiles in the final, face down until the sand runs, and their totals."""

import math
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF

from partytable.scene.canvas import Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import MUTED, TEXT
from partytable.scene.fonts import HEAVY
from partytable.scene.keys import seat_key
from partytable.scene.secret import paint_count
from partytable.scene.text import Run
from partytable.words.stages.grid import paint_tile
from partytable.words.stages.tiles import paint_name, rack_boxes, rack_layout

NAME = 46
BADGE = 44
LARGEST_TILE = 120
ROOMY_TILE = 58  # below this, the names give their room to the tiles


@dataclass(frozen=True)
class SeatRack:
    seat: int
    name: str
    count: int
    tiles: str  # empty while they are face down


@dataclass(frozen=True)
class Racks:
    racks: tuple[SeatRack, ...]
    count: int  # of the 3-2-1
    chosen: int | None = None

    def choosing(self, seat: int) -> "Racks":
        return replace(self, chosen=seat)

    def _rooms(self, rect: QRectF, columns: int, *, named: bool) -> list[tuple[QRectF, QRectF]]:
        """Each seat's lane, and the part of it that is for tiles."""
        rows = math.ceil(len(self.racks) / columns)
        rect = centred(rect.center(), rect.width(), min(rect.height(), rows * 320))
        lanes = cells(rect, columns, rows, 10 if rows < 6 else 2)[: len(self.racks)]
        margins = (16, NAME + 14, -10, -4) if named else (BADGE + 20, 0, 0, 0)
        return [(lane, lane.adjusted(*margins)) for lane in lanes]

    def _pitch(self, rooms: list[tuple[QRectF, QRectF]]) -> float:
        return rack_layout(rooms[0][1], max(rack.count for rack in self.racks), LARGEST_TILE)[0]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        for named in (True, False):
            rooms = max((self._rooms(rect, columns, named=named) for columns in (1, 2, 3)), key=self._pitch)
            if (pitch := self._pitch(rooms)) >= ROOMY_TILE:
                break
        for rack, (lane, room) in zip(self.racks, rooms, strict=True):
            border = canvas.seat_colour(rack.seat) if rack.seat == self.chosen else ""
            canvas.box(lane, tint(TEXT, 0.07), min(22, lane.height() * 0.25), border)
            canvas.hotspot(lane, seat_key(rack.seat))
            head = band(inset(lane, 16, 0), 7, NAME) if named else inset(lane, 6, 0)
            side = max(36, min(BADGE, lane.height()))
            canvas.badge(QRectF(head.left(), head.center().y() - side / 2, side, side), rack.seat)
            if named:
                paint_name(canvas, head.adjusted(BADGE + 14, 0, 0, 0), rack.name, 36)
            lines = math.ceil(max(1, rack.count) / int(room.width() / pitch + 1e-6))
            across, top = math.ceil(rack.count / lines), room.center().y() - (lines - 0.07) * pitch / 2
            for place, box in enumerate(rack_boxes(QPointF(room.left(), top), rack.count, pitch, across)):
                turned = canvas.ease("racks", 0.16, place * 0.015) if rack.tiles else 1
                with canvas.moved(box.center(), squeeze=turned):
                    paint_tile(canvas, box, rack.tiles[place] if rack.tiles else None)
        paint_count(canvas, centred(rect.center(), rect.height() * 0.52), self.count)


@dataclass(frozen=True)
class Totals:
    """Each seat's tiles, and its words once they are told."""

    rows: tuple[tuple[int, str, int, int | None], ...]
    latest: int | None

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        columns = 1 if len(self.rows) <= 5 else 2
        rows = math.ceil(len(self.rows) / columns)
        rect = centred(rect.center(), min(rect.width(), 1200 * columns), min(rect.height(), rows * 170))
        for box, (seat, name, tiles, words) in zip(cells(rect, columns, rows, 12), self.rows, strict=False):
            canvas.panel(box, canvas.seat_colour(seat) if seat == self.latest else "")
            room = inset(box, 20, box.height() * 0.16)
            side, left = room.height(), room.width() * 0.54
            canvas.badge(QRectF(room.left(), room.top(), side, side), seat)
            paint_name(canvas, room.adjusted(side + 16, 0, left - room.width(), 0), name, side * 0.7)
            total = [Run(f"{tiles} + ?", MUTED)]
            if words is not None:
                total = [Run(f"{tiles} + {words} = ", MUTED), Run(str(tiles + words), canvas.palette.accent)]
            with canvas.moved(box.center(), opacity=canvas.ease(("total", seat, words), 0.4)):
                canvas.text(room.adjusted(left, 0, 0, 0), total, side * 0.85, TEXT, HEAVY, "right")
