"""Text that shrinks to fit its box. It is never markup, and never clipped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QTextCharFormat, QTextLayout, QTextOption

from partytable.scene.fonts import font
from partytable.wording.direction import left_to_right

Align = Literal["left", "centre", "right"]
Wrap = QTextOption.WrapMode

LINE_SPACING = 1.18
UNWRAPPED = 1e6  # a width
ACROSS = {"left": 0.0, "centre": 0.5, "right": 1.0}
_THOUSANDS = re.compile(r"(?<=\d) (?=\d{3}\b)")
_DOUBLE_NAME = re.compile(r"(?<=\w)-(?=[A-ZÅÄÖÆØ])")


class Run(NamedTuple):
    """A stretch of text with a colour or weight of its own."""

    text: str
    colour: str | None = None
    weight: int | None = None
    underlined: bool = False


def marked(label: str, key: str) -> list[Run]:
    """With its key's letter underlined, at the start of a word if there is one."""
    letter = key if len(key) == 1 and key.isalpha() else "(?!)"
    found = re.search(rf"\b{letter}", label, re.I) or re.search(letter, label, re.I)
    if not found:
        return [Run(label)]
    return [Run(label[: found.start()]), Run(found[0], underlined=True), Run(label[found.end() :])]


def _length(text: str) -> int:
    """Qt counts UTF-16 units, so an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


@dataclass(frozen=True)
class Fitted:
    layout: QTextLayout
    runs: tuple[Run, ...]
    size: int
    width: float
    height: float
    is_whole: bool  # of a size to be read, and with no word broken

    def boxes(self, index: int) -> list[QRectF]:
        """Where one run stands, line by line."""
        start = sum(_length(run.text) for run in self.runs[:index])
        end = start + _length(self.runs[index].text)
        boxes = []
        for number in range(self.layout.lineCount()):
            line = self.layout.lineAt(number)
            first, last = max(start, line.textStart()), min(end, line.textStart() + line.textLength())
            if first < last:
                left, right = (line.cursorToX(at)[0] for at in (first, last))  # type: ignore[index]
                boxes.append(QRectF(left, line.y(), right - left, line.height()))
        return boxes


def _formats(runs: tuple[Run, ...]) -> Iterator[QTextLayout.FormatRange]:
    start = 0
    for run in runs:
        if run.colour or run.weight or run.underlined:
            style = QTextCharFormat()
            style.setFontUnderline(run.underlined)
            if run.colour:
                style.setForeground(QColor(run.colour))
            if run.weight:
                style.setFontWeight(run.weight)
            span = QTextLayout.FormatRange()
            span.start, span.length, span.format = start, _length(run.text), style
            yield span
        start += _length(run.text)


@lru_cache(maxsize=512)
def _lay_out(
    runs: tuple[Run, ...],
    width: float,
    size: int,
    weight: int,
    align: Align,
    stretch: int,
    wrap: Wrap,
    floor: int,
) -> Fitted:
    text = "".join(run.text for run in runs).replace("\n", "\u2028")
    if size > floor:
        text = _DOUBLE_NAME.sub("\u2011", text)  # a hyphen that no line ends at
        text = _THOUSANDS.sub("\u00a0", text)
    layout = QTextLayout(text, font(size, weight, stretch))
    option = QTextOption()
    option.setWrapMode(wrap)
    layout.setTextOption(option)
    layout.setFormats(list(_formats(runs)))
    layout.setCacheEnabled(True)
    layout.beginLayout()
    lines = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        lines.append((line, line.naturalTextWidth()))
    layout.endLayout()
    widest = max((used for _, used in lines), default=0)
    for number, (line, used) in enumerate(lines):
        # By the baseline, so that a taller fallback font, such as an emoji's, does not shift the line.
        top = size * (number * LINE_SPACING + 0.95) - line.ascent()
        line.setPosition(QPointF((widest - used) * ACROSS[align], top))
    height = len(lines) * size * LINE_SPACING
    return Fitted(layout, runs, size, widest, height, wrap == Wrap.WordWrap and size >= floor)


def _attempts(size: int, floor: int) -> Iterator[tuple[int, int, Wrap]]:
    """Size, stretch and where lines may break, from the best look to the last resort."""
    while size > floor:
        yield size, 100, Wrap.WordWrap
        size = max(floor, int(size * 0.92))
    for wrap in (Wrap.WordWrap, Wrap.WrapAtWordBoundaryOrAnywhere, Wrap.WrapAnywhere):
        for stretch in (100, 88, 76, 66):
            yield size, stretch, wrap
    while size > 1:
        size = max(1, int(size * 0.92))
        yield size, 76, Wrap.WrapAnywhere


@lru_cache(maxsize=1024)
def fit(
    text: str | tuple[Run, ...], width: float, height: float, size: int, weight: int, align: Align, floor: int
) -> Fitted:
    runs = (Run(text),) if isinstance(text, str) else text
    runs = tuple(run._replace(text=left_to_right(run.text)) for run in runs)
    length = 0.0  # on one line, for each unit of size and stretch
    for smaller, stretch, wrap in _attempts(size, floor):
        lines = (height + 0.5) // (smaller * LINE_SPACING)
        # Laying out is slow, so what is sure not to fit is passed over. A line may end in a space.
        if smaller > 1 and length * smaller * stretch >= lines * (width + smaller / 2):
            continue
        # Most texts need no wrapping, and then one layout serves every box, on both screens.
        fitted = _lay_out(runs, UNWRAPPED, smaller, weight, align, stretch, wrap, floor)
        length = fitted.width / (smaller * stretch)
        if fitted.width > width and lines > 1:
            fitted = _lay_out(runs, width, smaller, weight, align, stretch, wrap, floor)
        if fitted.width <= width + 0.5 and fitted.height <= height + 0.5:
            break
    return fitted
