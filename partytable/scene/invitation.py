"""The QR code that brings a phone in, and what to type on one that cannot scan."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from partytable.i18n import translate
from partytable.scene.canvas import Canvas, centred, inset
from partytable.scene.colours import MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.stages import Paragraph, paint_column

QUIET_ZONE = 3  # modules


@lru_cache(maxsize=2)
def _image(modules: tuple[bytes, ...]) -> QImage:
    side, shades = len(modules), bytes(0 if dark else 255 for row in modules for dark in row)
    return QImage(shades, side, side, side, QImage.Format.Format_Grayscale8).copy()


@dataclass(frozen=True)
class Invitation:
    modules: tuple[bytes, ...]  # row by row, 1 for dark
    address: str
    code: str
    guests: tuple[str, ...] = ()  # the names of those who are in
    people: frozenset[str] = frozenset()  # and their ids

    def paint_code(self, canvas: Canvas, square: QRectF) -> None:
        module = square.width() / (len(self.modules) + 2 * QUIET_ZONE)
        canvas.box(square, "#ffffff", module * 1.5)
        canvas.painter.drawImage(inset(square, module * QUIET_ZONE), _image(self.modules))


@dataclass(frozen=True)
class InvitationPoster:
    invitation: Invitation
    title: str
    lines: tuple[str, ...] = ()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        rect, invitation = centred(rect.center(), min(rect.width(), 1640), rect.height()), self.invitation
        side = min(rect.height(), rect.width() * 0.36)
        invitation.paint_code(canvas, QRectF(rect.left(), rect.center().y() - side / 2, side, side))
        typed = translate("Phones", "{address}  ·  code {code}")
        lines, how_to_type = self.lines, translate("Phones", "No camera? Type this in the phone's browser:")
        if not canvas.has_keys:  # the rest is for whoever has the laptop
            lines, how_to_type = (translate("Phones", "Use the Camera app · same Wi-Fi"),), ""
        paragraphs = [
            Paragraph(self.title, 80, TEXT, HEAVY),
            *(Paragraph(line, 38, MUTED, space=14) for line in lines),
            Paragraph(how_to_type, 38, MUTED, space=30),
            Paragraph(
                typed.format(address=invitation.address, code=invitation.code),
                54,
                canvas.palette.accent,
                BOLD,
            ),
        ]
        paint_column(canvas, rect.adjusted(side + 60, 0, 0, 0), paragraphs)
