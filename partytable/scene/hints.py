"""The line of key hints that stands in for the buttons on a single full screen."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from partytable.scene.canvas import SMALLEST_TEXT, Canvas, Ruler, band
from partytable.scene.colours import MUTED, TEXT

ROW = 46
ROWS = 2  # always set aside, so that the seats above never jump
KEYCAP = 40
GAP = 30


class Hint(NamedTuple):
    key: str
    label: str
    chosen: bool = False
    everywhere: bool = False  # a key that every moment has


def _label_width(canvas: Ruler, hint: Hint) -> float:
    return canvas.measure(hint.label, 600, KEYCAP, SMALLEST_TEXT).width + 2


def _width(canvas: Ruler, hint: Hint) -> float:
    return canvas.keycap_width(hint.key, KEYCAP) + 10 + _label_width(canvas, hint)


def _wrapped(hints: list[tuple[Hint, float]], width: float) -> list[list[Hint]]:
    rows: list[list[Hint]] = []
    room = 0.0
    for hint, needed in hints:
        if needed > room:
            rows.append([])
            room = width
        rows[-1].append(hint)
        room -= needed + GAP
    return rows


def hint_rows(canvas: Ruler, shown: Sequence[Hint], width: float) -> list[list[Hint]]:
    """Where room is short, the keys that every moment has give way to those of this one."""
    hints = [(hint, _width(canvas, hint)) for hint in shown]
    while len(rows := _wrapped(hints, width)) > ROWS and hints[-1][0].everywhere:
        hints.pop()
    # The narrowest wrapping that takes no more rows is the most even.
    narrower = (_wrapped(hints, width * share) for share in (0.55, 0.65, 0.75, 0.85))
    return next((even for even in narrower if len(even) == len(rows)), rows)


def paint_hints(canvas: Canvas, rect: QRectF, rows: list[list[Hint]]) -> None:
    spare = max(0, ROWS - len(rows)) * ROW / 2
    for index, row in enumerate(rows):
        lane = band(rect, rect.height() - (len(rows) - index) * ROW - spare + ROW - KEYCAP, KEYCAP)
        left = lane.center().x() - (sum(_width(canvas, hint) + GAP for hint in row) - GAP) / 2
        for hint in row:
            cap = canvas.keycap(left, lane.center().y(), hint.key, KEYCAP)
            label = QRectF(cap.right() + 10, lane.top(), _label_width(canvas, hint), KEYCAP)
            canvas.text(label, hint.label, SMALLEST_TEXT, TEXT if hint.chosen else MUTED)
            canvas.hotspot(label, hint.key)
            left = label.right() + GAP
