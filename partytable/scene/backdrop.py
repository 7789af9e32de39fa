"""The glow behind a scene."""

import os
import random

from PySide6.QtCore import QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

from partytable.scene.colours import Palette

# Qt would share out each copy of it among threads, and waking them takes longer than they save.
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")


def backdrop(palette: Palette, size: QSize) -> QImage:
    size = size.expandedTo(QSize(1, 1))  # a dock can have no size while it is being moved
    small = QImage(384, 216, QImage.Format.Format_RGB32)
    glow = QRadialGradient(192, 84, 236)
    glow.setColorAt(0, QColor(palette.glow))
    glow.setColorAt(1, QColor(palette.edge))
    with QPainter(small) as painter:
        painter.fillRect(small.rect(), glow)
    image = small.scaled(size)  # neighbours differ by less than a shade, so it needs no smoothing
    # A trace of grain hides the bands that a dark gradient shows on a large screen.
    noise, pixels = (
        random.Random(0).randbytes(64 * 64).translate(bytes(range(4)) * 64),
        bytearray(64 * 64 * 4),
    )
    for channel in range(4):
        pixels[channel::4] = noise
    with QPainter(image) as painter:
        grain = QImage(pixels, 64, 64, QImage.Format.Format_ARGB32_Premultiplied)
        painter.fillRect(image.rect(), QBrush(grain))
    return image
