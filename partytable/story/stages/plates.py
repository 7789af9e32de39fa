"""Charts for a scene. pyqtgraph draws each once, at the screen's own size, and the scene uncovers it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from partytable.scene.canvas import Canvas
from partytable.scene.colours import MUTED
from partytable.scene.fonts import font

AXIS_TEXT = 30
BAR_SHARE = 0.62  # of a row's height

Ticks = tuple[tuple[float, str], ...]
Area = tuple[float, float, float, float]  # of the data: the least x and y, the width and the height


class Curve(NamedTuple):
    colour: str
    xs: tuple[float, ...]
    ys: tuple[float, ...]


class _Plate(NamedTuple):
    axes: QImage
    data: QImage
    plot: QRectF  # in pixels


@contextmanager
def _plot(width: int, height: int) -> Iterator[Any]:
    plot = pg.PlotWidget(background=None, enableMenu=False)
    plot.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    plot.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    plot.setStyleSheet("border: none; padding: 0")
    plot.hideButtons()
    plot.getPlotItem().layout.setContentsMargins(0, 0, 0, 0)
    plot.setFixedSize(width, height)
    plot.show()  # nowhere, but it lays itself out
    try:
        yield plot
    finally:
        plot.hide()
        plot.deleteLater()


def _image(plot: Any) -> QImage:
    image = QImage(plot.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    plot.getPlotItem().layout.activate()
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        plot.render(painter)
    return image


@lru_cache(maxsize=2)  # the TV's and the laptop's
def _lines(curves: tuple[Curve, ...], across: Ticks, up: Ticks, area: Area, *size: int) -> _Plate:
    width, height, unit = size[0], size[1], size[2] / 1000
    with _plot(width, height) as plot:
        for side, ticks in (("bottom", across), ("left", up)):
            axis = plot.getAxis(side)
            axis.setPen(pg.mkPen(None))
            axis.setTickPen(pg.mkPen(MUTED, width=max(1, 2 * unit)))
            axis.setTextPen(MUTED)
            axis.setStyle(
                tickFont=font(max(1, round(AXIS_TEXT * unit))),
                tickTextOffset=round(8 * unit),
                hideOverlappingLabels=False,
                textFillLimits=[(0, 2)],
            )
            axis.setTicks([ticks])
        plot.getAxis("left").setWidth((24 + 20 * max(len(text) for _, text in up)) * unit)
        plot.getAxis("bottom").setHeight(50 * unit)
        plot.showGrid(y=True, alpha=0.16)
        plot.setRange(rect=QRectF(*area), padding=0)
        axes = _image(plot)
        for side in ("bottom", "left"):
            plot.getAxis(side).setOpacity(0)
        for curve in curves:
            pen = pg.mkPen(curve.colour, width=7 * unit)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            plot.addItem(pg.PlotCurveItem(list(curve.xs), list(curve.ys), pen=pen, antialias=True))
        return _Plate(axes, _image(plot), plot.getViewBox().sceneBoundingRect())


@lru_cache(maxsize=2)
def _bars(rows: tuple[tuple[float, ...], ...], colours: tuple[str, ...], width: int, height: int) -> QImage:
    with _plot(width, height) as plot:
        plot.showAxes(False)
        plot.invertY()
        plot.setRange(xRange=(0, 1), yRange=(-0.5, len(rows) - 0.5), padding=0)
        for y, shares in enumerate(rows):
            for index, share in enumerate(shares):
                if share:
                    style = {"brush": colours[index], "pen": pg.mkPen(None)}
                    length = max(0.002, share - 0.004)
                    place = {"x0": [sum(shares[:index])], "width": [length], "y": [y], "height": BAR_SHARE}
                    plot.addItem(pg.BarGraphItem(**place, **style))
        return _image(plot)


def _pixels(canvas: Canvas, rect: QRectF) -> tuple[int, int, float]:
    unit = canvas.painter.deviceTransform().m11()
    return max(8, round(rect.width() * unit)), max(8, round(rect.height() * unit)), unit


def _uncover(canvas: Canvas, rect: QRectF, image: QImage, right: float) -> None:
    canvas.painter.save()
    canvas.painter.setClipRect(QRectF(rect.topLeft(), QPointF(right, rect.bottom())))
    canvas.painter.drawImage(rect, image)
    canvas.painter.restore()


def paint_lines(
    canvas: Canvas, rect: QRectF, curves: tuple[Curve, ...], across: Ticks, up: Ticks, area: Area, x: float
) -> QRectF:
    """Shows `area` of the data, with the curves as far as `x`. Returns where that area lies in the scene."""
    width, height, unit = _pixels(canvas, rect)
    plate = _lines(curves, across, up, area, width, height, round(unit * 1000))
    plot = QRectF(rect.topLeft() + plate.plot.topLeft() / unit, plate.plot.size() / unit)
    canvas.painter.drawImage(rect, plate.axes)
    _uncover(canvas, rect, plate.data, plot.left() + plot.width() * (x - area[0]) / area[2])
    return plot


def paint_bars(
    canvas: Canvas, rect: QRectF, rows: tuple[tuple[float, ...], ...], colours: tuple[str, ...], shown: float
) -> None:
    """A stacked bar in each row, from shares of the width."""
    width, height, _ = _pixels(canvas, rect)
    _uncover(canvas, rect, _bars(rows, colours, width, height), rect.left() + rect.width() * shown)
