"""The dialects or occupations to guess from."""

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, band, cells, inset
from partytable.scene.colours import INK, TEXT
from partytable.scene.fonts import HEAVY

Guesses = tuple[tuple[str, str], ...]  # names with their hints

_NAME_HEIGHT = 38
_PADDING = 16


def _boxes(rect: QRectF, sheet: Guesses) -> list[QRectF]:
    return cells(rect, 2, (len(sheet) + 1) // 2, 8)


def _hint_height(canvas: Canvas, sheet: Guesses, box: QRectF) -> float:
    """Nothing where the hints would be too small to read: the names are what matters."""
    width = box.width() - 2 * _PADDING
    height = max(
        canvas.measure(hint, width, 1000, canvas.fine_print).height if hint else 0 for _, hint in sheet
    )
    return height + 1 if height and height + _NAME_HEIGHT < box.height() else 0


def _share(rect: QRectF, share: float) -> QRectF:
    return rect.adjusted(rect.width() * (1 - share), 0, 0, 0)


def paint_sheet(canvas: Canvas, stage: QRectF, sheet: Guesses, right: str = "") -> QRectF:
    """At the right of a stage, with the name that is `right` lit up. Returns the room that is left."""
    boxes = _boxes(_share(stage, 0.66), sheet)
    hints = _hint_height(canvas, sheet, boxes[0])
    if not hints:
        boxes = _boxes(_share(stage, 0.54), sheet)
    lit = canvas.ease(("right", right)) if right else 0
    for box, (name, hint) in zip(boxes, sheet, strict=False):
        is_right = name == right
        with canvas.moved(box.center(), opacity=1 if is_right else 1 - 0.4 * lit):
            if is_right:
                canvas.box(box, canvas.palette.accent, 26)
            else:
                canvas.panel(box)
            inner = inset(box, _PADDING, 0)
            if not (hints and hint):
                canvas.text(inner, name, 42, INK if is_right else TEXT, HEAVY, "centre")
                continue
            head = min(46, inner.height() - hints)
            top = (inner.height() - head - hints) / 2
            canvas.text(band(inner, top, head), name, 36, INK if is_right else canvas.palette.accent, HEAVY)
            canvas.text(
                band(inner, top + head, hints),
                hint,
                canvas.fine_print,
                INK if is_right else TEXT,
                valign="top",
            )
    return QRectF(stage.left(), stage.top(), boxes[0].left() - stage.left() - 24, stage.height())
