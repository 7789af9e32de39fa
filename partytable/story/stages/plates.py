"""A line chart for a scene. pyqtgraph draws it once, at the screen's own size, and the scene uncovers it."""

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

Ticks = tuple[tuple[float, str], ...]
Area = tuple[float, float, float, float]  # of the data: the least x and y, the width and the height
Size = tuple[int, int, float]  # in pixels: the width, the height and a unit of the scene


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
def _plate(curves: tuple[Curve, ...], across: Ticks, up: Ticks, area: Area, size: Size) -> _Plate:
    width, height, unit = size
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


def paint_lines(
    canvas: Canvas, rect: QRectF, curves: tuple[Curve, ...], across: Ticks, up: Ticks, area: Area, x: float
) -> QRectF:
    """Shows `area` of the data, with the curves as far as `x`. Returns where that area lies in the scene."""
    painter, unit = canvas.painter, canvas.painter.deviceTransform().m11()
    width, height = max(8, round(rect.width() * unit)), max(8, round(rect.height() * unit))
    plate = _plate(curves, across, up, area, (width, height, round(unit, 3)))
    plot = QRectF(rect.topLeft() + plate.plot.topLeft() / unit, plate.plot.size() / unit)
    reached = plot.left() + plot.width() * (x - area[0]) / area[2]
    painter.drawImage(rect, plate.axes)
    painter.save()
    painter.setClipRect(QRectF(rect.topLeft(), QPointF(reached, rect.bottom())))
    painter.drawImage(rect, plate.data)
    painter.restore()
    return plot
