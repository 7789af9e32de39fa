"""Drawing in a scene's own units: it is 1080 high, whatever the screen."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import product
from typing import Literal, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPen, QTransform
from PySide6.QtSvg import QSvgRenderer

from partytable.assets import RESOURCES
from partytable.core.looks import Look, usual_look
from partytable.scene.colours import HOME, INK, SEAT_COLOURS, SEAT_INKS, TEXT, Palette
from partytable.scene.fonts import BOLD, HEAVY, MEDIUM
from partytable.scene.keys import key_name, seat_key
from partytable.scene.motion import Motion, ease_out
from partytable.scene.text import ACROSS, Align, Fitted, Run, fit
from partytable.wording.direction import MARK

HEIGHT = 1080
SMALLEST_TEXT = 29  # above 2.6% of the height
LARGEST_USUAL_TEXT = 100
THINNEST = 0.02  # a thing that is squeezed further is not drawn
STAMP_RIM = 8  # for an outline or a shadow

Detail = TypeVar("Detail", bound=Hashable)
Stamp = Callable[["Canvas", QRectF, Detail], None]
Paint = str | QColor | QBrush
Valign = Literal["top", "middle", "bottom"]
DOWN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class Written(NamedTuple):
    """A text as it was drawn."""

    fitted: Fitted
    origin: QPointF

    @property
    def box(self) -> QRectF:
        """What it covers."""
        return QRectF(self.origin.x(), self.origin.y(), self.fitted.width, self.fitted.height)

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.fitted.runs).replace(MARK, "")

    def run_boxes(self, index: int) -> list[QRectF]:
        return [box.translated(self.origin) for box in self.fitted.boxes(index)]


class Hotspot(NamedTuple):
    rect: QRectF
    key: str
    draggable: bool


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


@lru_cache(maxsize=128)
def _pen(colour: str) -> QPen:
    return QPen(QColor(colour), 4) if colour else QPen(Qt.PenStyle.NoPen)


@lru_cache(maxsize=128)
def _brush(colour: str | None) -> QBrush:
    return QBrush(QColor(colour)) if colour else QBrush()


@cache
def _drawing(name: str) -> QSvgRenderer:
    renderer = QSvgRenderer((RESOURCES / "art" / f"{name}.svg").read_bytes())
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


def _paint_drawing(canvas: "Canvas", rect: QRectF, name: str) -> None:
    _drawing(name).render(canvas.painter, rect)


def _paint_badge(canvas: "Canvas", rect: QRectF, whose: tuple[Look, str]) -> None:
    (look, key), side = whose, rect.height()
    canvas.box(rect, SEAT_COLOURS[look.colour], side * (0.27 if key else 0.5))
    if not key or rect.width() > side * 1.4:
        canvas.art(f"person-{look.emblem}", inset(rect.adjusted(rect.width() - side, 0, 0, 0), side * 0.17))
        rect = rect.adjusted(side * 0.1, 0, -side * 0.85, 0)
    if key:
        canvas.text(rect, key, side * 0.62, INK, HEAVY, "centre")


class _Manner(NamedTuple):
    """All of a canvas that a stamp may depend on."""

    palette: Palette
    text_scale: float
    floor: int
    has_keys: bool


@lru_cache(maxsize=256)
def _sprite(
    paint: Stamp[Detail], detail: Detail, manner: _Manner, width: int, height: int, scale: float
) -> tuple[QImage, list[Written]]:
    """The size is in pixels, of which a unit has `scale`."""
    rim = math.ceil(STAMP_RIM * scale)
    image = QImage(width + 2 * rim, height + 2 * rim, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.translate(rim, rim)
        painter.scale(scale, scale)
        canvas = Canvas(painter, **manner._asdict())
        paint(canvas, QRectF(0, 0, width / scale, height / scale), detail)
    return image, canvas.written


def getting_ready() -> Iterator[object]:
    """Each drawing, and the typeface in each usual size: a first use takes as long as ten later ones."""
    yield from (_drawing(path.stem) for path in (RESOURCES / "art").glob("*.svg"))
    for size, weight in product(range(SMALLEST_TEXT, LARGEST_USUAL_TEXT + 1), (BOLD, HEAVY)):
        yield Ruler().measure("Aa", HEIGHT, HEIGHT, size, weight)


class Ruler:
    """Measures text as a canvas would draw it. A separate TV has no keys, and is shown none."""

    def __init__(self, text_scale: float = 1, floor: int = SMALLEST_TEXT, *, has_keys: bool = True) -> None:
        self.has_keys = has_keys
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
        if not isinstance(text, str):
            is_bare = not self.has_keys
            text = tuple(
                run._replace(underlined=False) if run.underlined and is_bare else run for run in text
            )
        wanted = max(self._floor, round(size * self._text_scale))
        return fit(text, max(1, width), max(1, height), wanted, weight, align, self._floor)

    def fitting(self, name: str, rect: QRectF, *, cuts_words: bool = False) -> str:
        """As the last resort for a name with no room, its first words stand for it."""
        words = name.split()
        shorter = (" ".join(words[:count]).rstrip(" &") + "…" for count in range(len(words) - 1, 0, -1))
        tries = (
            name,
            *shorter,
            *(f"{name[:count]}…" for count in (12, 8, 5) if len(name) > count and cuts_words),
        )
        return next(
            (text for text in tries if self.measure(text, rect.width(), rect.height(), 0, BOLD).is_whole),
            name,
        )

    def common_size(self, texts: Iterable[str], rect: QRectF, size: float, weight: int = MEDIUM) -> float:
        """The size at which each of these fits such a box, so that they look alike."""
        fitted = (self.measure(text, rect.width(), rect.height(), size, weight) for text in texts)
        return min(text.size for text in fitted) / self._text_scale

    @property
    def fine_print(self) -> float:
        """The size that stays the smallest with larger text too, for what would otherwise not fit."""
        return self._floor / self._text_scale

    def badge_width(self, height: float) -> float:
        """With room for both the key and the emblem."""
        return height * (1.75 if self.has_keys else 1)

    def keycap_width(self, key: str, height: float) -> float:
        if not self.has_keys:
            return 0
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
        looks: Mapping[int, Look] | None = None,
        has_keys: bool = True,
        keys: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(text_scale, floor, has_keys=has_keys)
        self.painter = painter
        self._moved = False
        self._manner = _Manner(palette, text_scale, floor, has_keys)
        self._looks, self._keys = looks or {}, keys or {}
        self.palette = palette
        self.motion = motion or Motion()
        self.now = now  # by the hourglass's clock
        self.written: list[Written] = []
        self.hotspots: list[Hotspot] = []
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def ease(
        self, key: Hashable, duration: float = 0.35, delay: float = 0, *, within: QRectF | None = None
    ) -> float:
        return ease_out(self.motion.progress(key, duration, delay, within=within))

    def key_for(self, spot: str) -> str:
        """The one that the laptop has given the offer with that spot. There is none while a field is open."""
        return self._keys.get(spot, "")

    def hotspot(self, rect: QRectF, key: str, *, draggable: bool = False) -> None:
        """A click here takes the offer with that key or spot."""
        self.hotspots.append(Hotspot(rect, key, draggable))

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
        shifts = bool(dx or dy or angle or scale != 1 or squeeze != 1)
        if not shifts and opacity == 1:
            yield
            return
        painter.save()
        was_moved, self._moved = self._moved, self._moved or shifts
        if scale * squeeze < THINNEST:
            painter.setOpacity(0)
        elif opacity != 1:
            painter.setOpacity(painter.opacity() * opacity)
        if shifts and painter.opacity():
            painter.translate(pivot.x() + dx, pivot.y() + dy)
            painter.rotate(angle)
            painter.scale(scale * squeeze, scale)
            painter.translate(-pivot)
        try:
            yield
        finally:
            self._moved = was_moved
            painter.restore()

    def box(self, rect: QRectF, fill: Paint | None, radius: float = 0, border: str | QPen = "") -> None:
        if not self.painter.opacity():
            return
        if isinstance(border, str):
            border = _pen(border)
        self.painter.setPen(border)
        self.painter.setBrush(_brush(fill) if fill is None or isinstance(fill, str) else fill)
        self.painter.drawRoundedRect(rect, radius, radius)

    def panel(self, rect: QRectF, border: str = "") -> None:
        """A faint pane on the backdrop."""
        self.box(rect, tint(TEXT, 0.11 if border else 0.07), 26, border)

    def art(self, name: str, rect: QRectF) -> None:
        self.stamp(rect, _paint_drawing, name)

    def stamp(
        self, box: QRectF, paint: Stamp[Detail], detail: Detail, shifts: Sequence[float] = (0,)
    ) -> None:
        """A still thing, at each of these distances to the right. At rest it is copied, which is far quicker.

        So `detail` must hold all that it shows: its texts, and any seat's look or key.
        """
        painter = self.painter
        if not (shifts and painter.opacity()):
            return
        if self._moved:
            for shift in shifts:
                paint(self, box.translated(shift, 0), detail)
            return
        world, ratio = painter.worldTransform(), painter.device().devicePixelRatioF()
        scale, x, y = world.m11() * ratio, box.x(), box.y()
        width, height = round(box.width() * scale), round(box.height() * scale)
        sprite, texts = _sprite(paint, detail, self._manner, max(0, width), max(0, height), scale)
        rim = math.ceil(STAMP_RIM * scale)
        left, top = world.dx() * ratio - rim + x * scale, round(world.dy() * ratio - rim + y * scale)
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))  # so that it stays sharp
        for shift in shifts:
            painter.drawImage(round(left + shift * scale), top, sprite)
        painter.setWorldTransform(world)
        self.written += (Written(text, at + QPointF(x + shift, y)) for text, at in texts for shift in shifts)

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
        left, top, width, height = rect.x(), rect.y(), rect.width(), rect.height()
        fitted = self.measure(text, width, height, size, weight, align)
        origin = QPointF(
            left + (width - fitted.width) * ACROSS[align], top + (height - fitted.height) * DOWN[valign]
        )
        if fitted.width and self.painter.opacity():
            self.painter.setPen(_pen(colour))
            fitted.layout.draw(self.painter, origin)
        written = Written(fitted, origin)
        self.written.append(written)
        return written

    def look(self, seat: int) -> Look:
        return self._looks.get(seat) or usual_look(seat)

    def seat_colour(self, seat: int) -> str:
        return SEAT_COLOURS[self.look(seat).colour]

    def seat_ink(self, seat: int) -> str:
        return SEAT_INKS[self.look(seat).colour]

    def emblem(self, rect: QRectF, look: Look) -> None:
        self.stamp(rect, _paint_badge, (look, ""))

    def badge(self, rect: QRectF, seat: int) -> None:
        """A seat's colour with its key, and its emblem too if it is wide. With no keys, the emblem alone."""
        if self.has_keys:
            self.stamp(rect, _paint_badge, (self.look(seat), seat_key(seat)))
        else:
            self.emblem(centred(rect.center(), min(rect.height(), rect.width())), self.look(seat))

    def keycap(self, left: float, middle: float, key: str, height: float = 46) -> QRectF:
        rect = QRectF(left, middle - height / 2, self.keycap_width(key, height), height)
        if not self.has_keys:
            return rect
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
