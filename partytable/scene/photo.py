"""A photo on a stage, as a print with a white edge."""

from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from partytable.core.quotes import WHOLE, Frame
from partytable.scene.canvas import Canvas, centred, inset, tint
from partytable.scene.colours import INK, TEXT

EDGE = 12


@dataclass(frozen=True)
class Snapshot:
    name: str
    image: QImage = field(compare=False, repr=False)
    frame: Frame = WHOLE  # it closes in on that

    def _part(self, canvas: Canvas) -> QRectF:
        if self.frame == WHOLE:
            return QRectF(self.image.rect())
        (left, top, right, bottom), way = self.frame, canvas.ease(("close-up", self.name), 0.6)
        across, down = self.image.width() * way, self.image.height() * way
        return QRectF(self.image.rect()).adjusted(
            left * across, top * down, (right - 1) * across, (bottom - 1) * down
        )

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        part = self._part(canvas)
        size = part.size().scaled(inset(rect, EDGE).size(), Qt.AspectRatioMode.KeepAspectRatio)
        box = centred(rect.center(), size.width(), size.height())
        with canvas.moved(box.center(), scale=0.9 + 0.1 * canvas.ease(("photo", self.name), 0.25)):
            canvas.box(inset(box, -EDGE).translated(0, 10), tint(INK, 0.5), EDGE)
            canvas.box(inset(box, -EDGE), TEXT, EDGE)
            canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            canvas.painter.drawImage(box, self.image, part)
