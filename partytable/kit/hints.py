"""The line of key hints that stands in for the buttons on a single full screen."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from partytable.kit.actions import Action
from partytable.kit.canvas import SMALLEST_TEXT, Canvas, Ruler, band
from partytable.kit.colours import MUTED, TEXT

ROW = 46
ROWS = 2  # always set aside, so that the seats above never jump
KEYCAP = 40
GAP = 30


def _label_width(canvas: Ruler, action: Action) -> float:
    return canvas.measure(action.label, 600, KEYCAP, SMALLEST_TEXT).width + 2


def _width(canvas: Ruler, action: Action) -> float:
    return canvas.keycap_width(action.key, KEYCAP) + 10 + _label_width(canvas, action)


def _wrapped(canvas: Ruler, actions: Sequence[Action], width: float) -> list[list[Action]]:
    rows: list[list[Action]] = []
    room = 0.0
    for action in actions:
        if _width(canvas, action) > room:
            rows.append([])
            room = width
        rows[-1].append(action)
        room -= _width(canvas, action) + GAP
    return rows


def hint_rows(canvas: Ruler, actions: Sequence[Action], width: float) -> list[list[Action]]:
    """Where room is short, the keys that every moment has give way to those of this one."""
    shown = [a for a in actions if a.enabled and a.seat is None and a.place in ("bar", "toolbar")]
    while len(rows := _wrapped(canvas, shown, width)) > ROWS and shown[-1].place == "toolbar":
        shown.pop()
    return rows


def paint_hints(canvas: Canvas, rect: QRectF, rows: list[list[Action]]) -> None:
    spare = max(0, ROWS - len(rows)) * ROW / 2
    for index, row in enumerate(rows):
        lane = band(rect, rect.height() - (len(rows) - index) * ROW - spare + ROW - KEYCAP, KEYCAP)
        left = lane.center().x() - (sum(_width(canvas, action) + GAP for action in row) - GAP) / 2
        for action in row:
            cap = canvas.keycap(left, lane.center().y(), action.key, KEYCAP)
            label = QRectF(cap.right() + 10, lane.top(), _label_width(canvas, action), KEYCAP)
            canvas.text(label, action.label, SMALLEST_TEXT, TEXT if action.chosen else MUTED)
            canvas.hotspot(label, action.key)
            left = label.right() + GAP
