"""Drawing in a scene's own units: it is 1080 high, whatever the screen."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from partytable.assets import RESOURCES
from partytable.kit.actions import key_name
from partytable.kit.colours import HOME, INK, SEAT_COLOURS, TEXT, Palette
from partytable.kit.fonts import BOLD, HEAVY, MEDIUM
from partytable.kit.motion import Motion, ease_out
from partytable.kit.text import Align, Fitted, Run, fit

HEIGHT = 1080
SMALLEST_TEXT = 29  # above 2.6% of the height

Paint = str | QColor | QBrush
Valign = Literal["top", "middle", "bottom"]


@dataclass(frozen=True)
class Written:
    """A text as it was drawn."""

    fitted: Fitted
    origin: QPointF
    box: QRectF  # what it covers

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.fitted.runs)

    def run_boxes(self, index: int) -> list[QRectF]:
        return [box.translated(self.origin) for box in self.fitted.boxes(index)]


def tint(colour: str, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


def gradient(rect: QRectF, top: str, bottom: str) -> QBrush:
    # Upright gradients are filled a line at a time, many times faster than slanted ones.
    blend = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    blend.setColorAt(0, QColor(top))
    blend.setColorAt(1, QColor(bottom))
    return QBrush(blend)


def inset(rect: QRectF, x: float, y: float | None = None) -> QRectF:
    y = x if y is None else y
    return rect.adjusted(x, y, -x, -y)


def centred(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def band(rect: QRectF, top: float, height: float) -> QRectF:
    """A full-width part of a rectangle, `top` from its top."""
    return QRectF(rect.left(), rect.top() + top, rect.width(), height)


def cells(rect: QRectF, columns: int, rows: int = 1, gap: float = 0) -> list[QRectF]:
    width = (rect.width() - gap * (columns - 1)) / columns
    height = (rect.height() - gap * (rows - 1)) / rows
    return [
        QRectF(rect.left() + column * (width + gap), rect.top() + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]


@cache
def _drawing(name: str) -> QSvgRenderer:
    renderer = QSvgRenderer((RESOURCES / "art" / f"{name}.svg").read_bytes())
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


class Ruler:
    """Measures text as a canvas would draw it."""

    def __init__(self, text_scale: float = 1, floor: int = SMALLEST_TEXT) -> None:
        self._text_scale = text_scale
        self._floor = floor

    def measure(
        self,
        text: str | Sequence[Run],
        width: float,
        height: float,
        size: float,
        weight: int = MEDIUM,
        align: Align = "left",
    ) -> Fitted:
        runs = (Run(text),) if isinstance(text, str) else tuple(text)
        wanted = max(self._floor, round(size * self._text_scale))
        return fit(
            runs, round(max(1, width), 1), round(max(1, height), 1), wanted, weight, align, self._floor
        )

    def common_size(self, texts: Iterable[str], rect: QRectF, size: float, weight: int = MEDIUM) -> float:
        """The size at which each of these fits such a box, so that they look alike."""
        fitted = (self.measure(text, rect.width(), rect.height(), size, weight) for text in texts)
        return min(text.size for text in fitted) / self._text_scale

    def keycap_width(self, key: str, height: float) -> float:
        return max(height, self.measure(key_name(key), 400, height, height * 0.6, BOLD).width + height * 0.55)


class Canvas(Ruler):
    def __init__(
        self,
        painter: QPainter,
        palette: Palette = HOME,
        motion: Motion | None = None,
        *,
        now: float = 0,
        text_scale: float = 1,
        floor: int = SMALLEST_TEXT,
    ) -> None:
        super().__init__(text_scale, floor)
        self.painter = painter
        self.palette = palette
        self.motion = motion or Motion()
        self.now = now  # by the hourglass's clock
        self.written: list[Written] = []
        self.hotspots: list[tuple[QRectF, str]] = []
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def ease(self, key: Hashable, duration: float = 0.35, delay: float = 0) -> float:
        return ease_out(self.motion.progress(key, duration, delay))

    def hotspot(self, rect: QRectF, key: str) -> None:
        """A click here is a press of that key."""
        self.hotspots.append((rect, key))

    @contextmanager
    def moved(
        self,
        pivot: QPointF,
        *,
        dx: float = 0,
        dy: float = 0,
        angle: float = 0,
        scale: float = 1,
        squeeze: float = 1,
        opacity: float = 1,
    ) -> Iterator[None]:
        painter = self.painter
        painter.save()
        if opacity != 1:
            painter.setOpacity(painter.opacity() * opacity)
        if dx or dy or angle or scale != 1 or squeeze != 1:
            painter.translate(pivot.x() + dx, pivot.y() + dy)
            painter.rotate(angle)
            painter.scale(max(0.01, scale * squeeze), max(0.01, scale))
            painter.translate(-pivot)
        try:
            yield
        finally:
            painter.restore()

    def box(self, rect: QRectF, fill: Paint | None, radius: float = 0, border: str | QPen = "") -> None:
        if not self.painter.opacity():
            return
        if isinstance(border, str):
            border = QPen(QColor(border), 4) if border else QPen(Qt.PenStyle.NoPen)
        self.painter.setPen(border)
        self.painter.setBrush(QBrush() if fill is None else QColor(fill) if isinstance(fill, str) else fill)
        self.painter.drawRoundedRect(rect, radius, radius)

    def panel(self, rect: QRectF, border: str = "") -> None:
        """A faint pane on the backdrop."""
        self.box(rect, tint(TEXT, 0.11 if border else 0.07), 26, border)

    def art(self, name: str, rect: QRectF) -> None:
        _drawing(name).render(self.painter, rect)

    def text(
        self,
        rect: QRectF,
        text: str | Sequence[Run],
        size: float,
        colour: str = TEXT,
        weight: int = MEDIUM,
        align: Align = "left",
        valign: Valign = "middle",
    ) -> Written:
        fitted = self.measure(text, rect.width(), rect.height(), size, weight, align)
        down = (rect.height() - fitted.height) * {"top": 0, "middle": 0.5, "bottom": 1}[valign]
        across = (rect.width() - fitted.width) * {"left": 0, "centre": 0.5, "right": 1}[align]
        origin = QPointF(rect.left(), rect.top() + down)
        self.painter.setPen(QColor(colour))
        if fitted.width and self.painter.opacity():
            fitted.layout.draw(self.painter, origin)
        written = Written(
            fitted, origin, QRectF(origin.x() + across, origin.y(), fitted.width, fitted.height)
        )
        self.written.append(written)
        return written

    def badge(self, rect: QRectF, seat: int) -> None:
        """A seat's colour with its key."""
        self.box(rect, SEAT_COLOURS[seat], rect.height() * 0.27)
        self.text(rect, str(seat % 10), rect.height() * 0.62, INK, HEAVY, "centre")

    def keycap(self, left: float, middle: float, key: str, height: float = 46) -> QRectF:
        rect = QRectF(left, middle - height / 2, self.keycap_width(key, height), height)
        self.box(rect, tint(TEXT, 0.17), height * 0.22)
        self.text(rect, key_name(key), height * 0.6, TEXT, BOLD, "centre")
        self.hotspot(rect, key)
        return rect

    def pill(self, left: float, middle: float, text: str, fill: str, room: float, size: float = 29) -> QRectF:
        height = size * 1.42
        width = self.measure(text, room - size, height, size, HEAVY, "centre").width + size + 1
        rect = QRectF(left, middle - height / 2, width, height)
        self.box(rect, fill, height / 2)
        self.text(inset(rect, size / 2, 0), text, size, INK, HEAVY, "centre")
        return rect
