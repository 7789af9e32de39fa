"""An upright picture, for a phone to keep."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from partytable.core.model import Value
from partytable.scene.backdrop import backdrop
from partytable.scene.canvas import Canvas, inset
from partytable.scene.colours import HOME
from partytable.scene.view import Stage

SIZE = QSize(1080, 1620)
MARGIN = 54


class Picture(Value):
    """Only its facts, so it costs nothing until a phone asks for it."""

    name: str  # for its file
    text: str  # for one who cannot see it
    stage: Stage

    def painted(self) -> QImage:
        image = backdrop(HOME, SIZE)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self.stage.paint(Canvas(painter, has_keys=False), inset(QRectF(image.rect()), MARGIN))
        return image
