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


def _wrapped(hints: list[tuple[Action, float]], width: float) -> list[list[Action]]:
    rows: list[list[Action]] = []
    room = 0.0
    for action, needed in hints:
        if needed > room:
            rows.append([])
            room = width
        rows[-1].append(action)
        room -= needed + GAP
    return rows


def hint_rows(canvas: Ruler, actions: Sequence[Action], width: float) -> list[list[Action]]:
    """Where room is short, the keys that every moment has give way to those of this one."""
    shown = [a for a in actions if a.enabled and a.seat is None and a.place in ("bar", "toolbar")]
    hints = [(action, _width(canvas, action)) for action in shown]
    while len(rows := _wrapped(hints, width)) > ROWS and hints[-1][0].place == "toolbar":
        hints.pop()
    # The narrowest wrapping that takes no more rows is the most even.
    narrower = (_wrapped(hints, width * share) for share in (0.55, 0.65, 0.75, 0.85))
    return next((even for even in narrower if len(even) == len(rows)), rows)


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
