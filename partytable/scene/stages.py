"""Stages and pieces of stages that several screens share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from partytable.core.languages import Language
from partytable.i18n import current_language
from partytable.scene.canvas import DOWN, Canvas, Valign, Written, band, cells, centred, inset, tint
from partytable.scene.colours import INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY, MEDIUM
from partytable.scene.keys import brief_key
from partytable.scene.text import Align, Fitted, Run, marked


@dataclass(frozen=True)
class Paragraph:
    text: str
    size: float
    colour: str = TEXT
    weight: int = MEDIUM
    space: float = 10  # above it


def paint_column(
    canvas: Canvas, rect: QRectF, paragraphs: Sequence[Paragraph], align: Align = "left"
) -> list[QRectF]:
    """Paragraphs in the middle of a rectangle, shrunk together until they fit. Returns their boxes."""
    shown = [paragraph for paragraph in paragraphs if paragraph.text]
    fitted: list[Fitted] = []
    for scale in (1, 0.88, 0.76, 0.64, 0.5):
        fitted = [
            canvas.measure(p.text, rect.width(), rect.height(), p.size * scale, p.weight) for p in shown
        ]
        spaces = [p.space * scale**2 if index else 0 for index, p in enumerate(shown)]
        total = sum(text.height for text in fitted) + sum(spaces)
        if total <= rect.height():
            break
    squeeze = min(1, rect.height() / total) if total else 1
    top = (rect.height() - total * squeeze) / 2
    boxes = []
    for paragraph, text, space in zip(shown, fitted, spaces, strict=True):
        box = band(rect, top + space * squeeze, text.height * squeeze)
        canvas.text(box, paragraph.text, paragraph.size * scale, paragraph.colour, paragraph.weight, align)
        boxes.append(box)
        top = box.bottom() - rect.top()
    return boxes


def paint_heading(canvas: Canvas, rect: QRectF, title: str, detail: str) -> QRectF:
    """A centred heading at the top of a stage. Returns the room that is left."""
    height = min(150, rect.height() * 0.29)
    canvas.text(band(rect, 0, height * 0.62), title, 76, TEXT, HEAVY, "centre")
    canvas.text(band(rect, height * 0.62, height * 0.38), detail, 40, MUTED, MEDIUM, "centre")
    return rect.adjusted(0, height + 20, 0, 0)


def paint_answered(
    canvas: Canvas, rect: QRectF, runs: Sequence[Run], size: float, ink: str, valign: Valign = "middle"
) -> Written:
    """A card's text. Runs with a colour of their own are answers, and stand on black like their cards."""
    fitted = canvas.measure(runs, rect.width(), rect.height(), size, HEAVY)
    origin = rect.topLeft() + QPointF(0, (rect.height() - fitted.height) * DOWN[valign])
    for index in (index for index, run in enumerate(runs) if run.colour):
        for box in fitted.boxes(index):
            canvas.box(inset(box.translated(origin), -fitted.size * 0.05, 2), INK, 14)
    return canvas.text(rect, runs, size, ink, HEAVY, valign=valign)


@dataclass(frozen=True)
class Poster:
    """A picture beside a heading and a few lines."""

    art: str
    title: str
    lines: tuple[str, ...] = ()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        rect = centred(rect.center(), min(rect.width(), 1500), rect.height())
        side = min(rect.height() * 0.8, rect.width() * 0.3)
        art = QRectF(rect.left(), rect.center().y() - side / 2, side, side)
        with canvas.moved(art.center(), scale=0.8 + 0.2 * canvas.ease(("poster", self.art))):
            canvas.art(self.art, art)
        lines = [Paragraph(line, 42, MUTED, space=22) for line in self.lines]
        paint_column(
            canvas, rect.adjusted(side + 70, 0, 0, 0), [Paragraph(self.title, 88, TEXT, HEAVY), *lines]
        )


@dataclass(frozen=True)
class Menu:
    """Keys with their labels."""

    entries: tuple[tuple[str, str], ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        count = len(self.entries)
        columns = 1 if count <= 3 else 2 if count <= 12 else 3
        rows = max(1, math.ceil(count / columns))
        area = centred(rect.center(), min(rect.width(), columns * 860), min(rect.height(), rows * 116))
        boxes = cells(area, columns, rows, 14)
        cap = min(58, boxes[0].height() - 14)
        keys = max(canvas.keycap_width(brief_key(key), cap) for key, _ in self.entries)
        words = [box.adjusted(keys + 46, 2, -14, -2) for box in boxes]
        size = canvas.common_size((label for _, label in self.entries), words[0], 40, BOLD)
        for box, room, (key, label) in zip(boxes, words, self.entries, strict=False):
            canvas.panel(box)
            canvas.keycap(box.left() + 22, box.center().y(), brief_key(key), cap)
            name, colon, value = label.partition(": ")
            canvas.text(
                room, [*marked(name + colon, key), Run(value, canvas.palette.accent)], size, TEXT, BOLD
            )
            canvas.hotspot(box, key)


class Button(NamedTuple):
    spot: str
    label: str
    art: str = ""
    ground: str = ""  # a colour behind the art
    chosen: bool = False


def paint_button(canvas: Canvas, box: QRectF, button: Button, size: float = 34) -> None:
    """A separate TV has none."""
    if canvas.has_keys:
        key = canvas.key_for(button.spot)
        canvas.stamp(box, _paint_button, (button, key, size, current_language()))
        canvas.hotspot(box, key or button.spot)


def _paint_button(canvas: Canvas, box: QRectF, shown: tuple[Button, str, float, Language]) -> None:
    """In a high box the art stands above the words, and otherwise beside them."""
    button, key, size, _ = shown  # a key's name is translated
    accent = canvas.palette.accent
    canvas.box(
        box, tint(accent, 0.24) if button.chosen else tint(TEXT, 0.09), 20, accent if button.chosen else ""
    )
    is_high = box.height() > 130
    cap = QRectF(box.left() + 12, box.top(), 0, 0)
    if key:
        cap = canvas.keycap(cap.left(), box.top() + 34 if is_high else box.center().y(), key, 44)
    words = QRectF(QPointF(cap.right() + 12, box.top()), box.bottomRight() - QPointF(8, 0))
    side = box.height() - (82 if is_high else 16)
    art = QRectF(words.left(), box.top() + 8, side, side)
    if is_high:
        art.moveLeft(max(cap.right() + 4, box.center().x() - side / 2))
        words = inset(band(box, side + 8, 72), 6, 0)
    elif button.art:
        words.setLeft(art.right() + 12)
    if button.ground:
        canvas.box(art, button.ground, side * 0.2)
    if button.art:
        canvas.art(button.art, inset(art, side * 0.08) if button.ground else art)
    canvas.text(words, marked(button.label, key), size, TEXT, BOLD, "centre" if is_high else "left")


@dataclass(frozen=True)
class ButtonRow:
    """A row of things to click, under a race."""

    buttons: tuple[Button, ...]
    size: float = 34

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        rect = centred(rect.center(), min(rect.width(), 560 * len(self.buttons)), rect.height())
        for box, button in zip(cells(rect, len(self.buttons) or 1, gap=14), self.buttons, strict=False):
            paint_button(canvas, box, button, self.size)
