"""The one line of key hints that stands in for the buttons on a single full screen."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, Ruler, band, tint
from partytable.scene.colours import DISABLED, TEXT
from partytable.scene.text import marked

HEIGHT = 68
FIELD_HEIGHT = 106  # with no hints, the room is for a field and its suggestions
KEYCAP = 40
GAP, PAD = 14, 7
CHOICE, UNDO, BACK, MAIN, MORE, SEATS = range(6)  # how much each kind is needed


class Hint(NamedTuple):
    key: str
    label: str
    need: int  # where room is short, the lowest goes first, and of equals the last
    enabled: bool = True
    is_way_out: bool = False  # these stand at the right


def _label_width(canvas: Ruler, hint: Hint) -> float:
    return canvas.measure(hint.label, 900, KEYCAP, canvas.fine_print).width + 2


def _width(canvas: Ruler, hint: Hint) -> float:
    return canvas.keycap_width(hint.key, KEYCAP) + 10 + _label_width(canvas, hint) + 3 * PAD + GAP


def fitting_hints(canvas: Ruler, wanted: Sequence[Hint], width: float) -> list[Hint]:
    hints = list(wanted)
    while len(hints) > 1 and sum(_width(canvas, hint) for hint in hints) - GAP > width:
        hints.remove(min(reversed(hints), key=lambda hint: hint.need))
    return hints


def paint_hints(canvas: Canvas, rect: QRectF, hints: list[Hint]) -> None:
    """From the two ends, so that one hint's change moves as few others as it can."""
    lane, left = band(rect, rect.height() - KEYCAP - 2 * PAD, KEYCAP + 2 * PAD), rect.left()
    ways_out = rect.right() + GAP - sum(_width(canvas, hint) for hint in hints if hint.is_way_out)
    for hint in hints:
        left = max(left, ways_out) if hint.is_way_out else left
        box = QRectF(left, lane.top(), _width(canvas, hint) - GAP, lane.height())
        is_main = hint.need == MAIN and hint.enabled
        canvas.box(box, tint(canvas.palette.accent, 0.22) if is_main else tint(TEXT, 0.07), 14)
        cap = canvas.keycap(left + PAD, lane.center().y(), hint.key, KEYCAP)
        label = QRectF(cap.right() + 10, lane.top(), _label_width(canvas, hint), lane.height())
        canvas.text(
            label, marked(hint.label, hint.key), canvas.fine_print, TEXT if hint.enabled else DISABLED
        )
        canvas.hotspot(box.adjusted(0, 0, 0, 24), hint.key)
        left = box.right() + GAP
