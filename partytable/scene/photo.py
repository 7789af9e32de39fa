"""A photo on a stage, as a print with a white edge."""

from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage

from partytable.scene.canvas import Canvas, centred, inset, tint
from partytable.scene.colours import INK, TEXT

EDGE = 12


@dataclass(frozen=True)
class Snapshot:
    name: str
    image: QImage = field(compare=False, repr=False)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        size = QSizeF(self.image.size()).scaled(inset(rect, EDGE).size(), Qt.AspectRatioMode.KeepAspectRatio)
        box = centred(rect.center(), size.width(), size.height())
        with canvas.moved(box.center(), scale=0.9 + 0.1 * canvas.ease(("photo", self.name), 0.25)):
            canvas.box(inset(box, -EDGE).translated(0, 10), tint(INK, 0.5), EDGE)
            canvas.box(inset(box, -EDGE), TEXT, EDGE)
            canvas.painter.drawImage(box, self.image)
