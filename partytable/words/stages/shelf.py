"""A page of a grid's words, under the lengths that there are."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, band, cells, inset, tint
from partytable.scene.colours import GOOD, INK, MUTED, TEXT
from partytable.scene.fonts import HEAVY, MEDIUM
from partytable.words.stages.tiles import Tone

COLUMNS, ROWS = 2, 9
PAGE = COLUMNS * ROWS
LOOK_UP = "look up"


def length_key(length: int) -> str:
    return f"length {length}"


def word_key(at: int) -> str:
    return f"word {at}"


class Entry(NamedTuple):
    at: int
    text: str
    was_found: bool
    is_everyday: bool


@dataclass(frozen=True)
class Shelf:
    lengths: tuple[int, ...]
    length: int
    entries: tuple[Entry, ...]
    at: int

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        accent = canvas.palette.accent
        for box, length in zip(
            cells(band(rect, 0, 70), max(6, len(self.lengths)), gap=5), self.lengths, strict=False
        ):
            canvas.box(box, accent if length == self.length else tint(TEXT, 0.1), 14)
            canvas.text(box, str(length), 40, INK if length == self.length else TEXT, HEAVY, "centre")
            canvas.hotspot(box, length_key(length))
        room = rect.adjusted(0, 86, 0, 0)
        boxes = (box for column in cells(room, COLUMNS, gap=10) for box in cells(column, 1, ROWS, 6))
        for box, entry in zip(boxes, self.entries, strict=False):
            is_chosen = entry.at == self.at
            colour = GOOD if entry.was_found else TEXT if entry.is_everyday else MUTED
            canvas.box(
                box,
                tint(TEXT, 0.16 if is_chosen else 0.06),
                16,
                Tone.MISSED.value.colour if is_chosen else "",
            )
            text = "✓ " * entry.was_found + entry.text + " ↗" * is_chosen
            canvas.text(inset(box, 14, 0), text, 46, colour, HEAVY if entry.is_everyday else MEDIUM)
            canvas.hotspot(box, LOOK_UP if is_chosen else word_key(entry.at))
