"""The one line of key hints that stands in for the buttons on a single full screen."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, Ruler, band
from partytable.scene.colours import MUTED, TEXT
from partytable.scene.text import marked

HEIGHT = 54
FIELD_HEIGHT = 106  # with no hints, the room is for a field and its suggestions
KEYCAP = 40
GAP = 30


class Hint(NamedTuple):
    key: str
    label: str
    need: int  # where room is short, the lowest goes first, and of equals the last
    chosen: bool = False


def _label_width(canvas: Ruler, hint: Hint) -> float:
    return canvas.measure(hint.label, 900, KEYCAP, canvas.fine_print).width + 2


def _width(canvas: Ruler, hint: Hint) -> float:
    return canvas.keycap_width(hint.key, KEYCAP) + 10 + _label_width(canvas, hint) + GAP


def fitting_hints(canvas: Ruler, wanted: Sequence[Hint], width: float) -> list[Hint]:
    hints = list(wanted)
    while len(hints) > 1 and sum(_width(canvas, hint) for hint in hints) - GAP > width:
        hints.remove(min(reversed(hints), key=lambda hint: hint.need))
    return hints


def paint_hints(canvas: Canvas, rect: QRectF, hints: list[Hint]) -> None:
    lane = band(rect, rect.height() - KEYCAP, KEYCAP)
    left = lane.center().x() - (sum(_width(canvas, hint) for hint in hints) - GAP) / 2
    for hint in hints:
        cap = canvas.keycap(left, lane.center().y(), hint.key, KEYCAP)
        label = QRectF(cap.right() + 10, lane.top(), _label_width(canvas, hint), KEYCAP)
        canvas.text(label, marked(hint.label, hint.key), canvas.fine_print, TEXT if hint.chosen else MUTED)
        canvas.hotspot(cap.united(label).adjusted(-GAP / 2, -8, GAP / 2, 24), hint.key)
        left = label.right() + GAP
