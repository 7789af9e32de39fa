"""The start screen's picture: a greeting, and the games' boxes."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from partytable.i18n import translate
from partytable.scene.canvas import Canvas, band, cells, centred, gradient, inset
from partytable.scene.colours import GOLD, MUTED, TEXT, Palette
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.invitation import Invitation
from partytable.wording.keys import split_key


@dataclass(frozen=True)
class Box:
    key: str
    title: str
    tagline: str
    emblem: str
    palette: Palette
    status: str


@dataclass(frozen=True)
class GamePicker:
    title: str
    detail: str
    boxes: tuple[Box, ...]
    invitation: Invitation | None = None

    def _paint_invitation(self, canvas: Canvas, area: QRectF, invitation: Invitation) -> None:
        side = min(area.width(), area.height() - 130)
        square = QRectF(area.center().x() - side / 2, area.center().y() - (side + 130) / 2, side, side)
        invitation.paint_code(canvas, square)
        below = band(area, square.bottom() - area.top() + 8, 122)
        canvas.text(below, translate("Phones", "Scan with the Camera app"), 40, TEXT, HEAVY, "centre")
        canvas.hotspot(area, split_key(translate("Home", "&Phones"))[0])

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.text(band(rect, 0, 96), self.title, 76, TEXT, HEAVY, "centre")
        canvas.text(inset(band(rect, 96, 76), 60, 0), self.detail, 46, GOLD, BOLD, "centre")
        room = rect.adjusted(0, 200, 0, 0)
        if self.invitation:
            area = cells(room, len(self.boxes) + 1, gap=30)[-1]
            self._paint_invitation(canvas, area, self.invitation)
            room.setRight(area.left() - 30)
        for area, box in zip(cells(room, len(self.boxes), gap=30), self.boxes, strict=True):
            canvas.box(area, gradient(area, box.palette.glow, box.palette.edge), 38, box.palette.accent)
            canvas.hotspot(area, box.key)
            if key := canvas.key_for(box.key):
                canvas.keycap(area.left() + 24, area.top() + 54, key, 60)
            height = area.height()
            drop = 0 if canvas.has_keys else height * 0.06  # a separate TV has no taglines
            middle = QPointF(area.center().x(), area.top() + height * 0.35 + drop)
            canvas.art(box.emblem, centred(middle, min(height * 0.48, area.width() * 0.7)))
            words = inset(area, 26, 0)
            title = band(words, height * 0.62 + drop, height * 0.12 + 2 * drop)
            size = canvas.common_size((each.title for each in self.boxes), title, 50, HEAVY)
            canvas.text(title, box.title, size, TEXT, HEAVY, "centre")
            if canvas.has_keys:
                tagline = band(words, height * 0.75, height * 0.21)
                size = canvas.common_size((each.tagline for each in self.boxes), tagline, 33)
                canvas.text(tagline, box.tagline, size, MUTED, align="centre", valign="top")
            if box.status:
                left = area.left() + (104 if canvas.has_keys else 26)
                canvas.pill(left, area.top(), box.status, box.palette.accent, area.right() - 26 - left)
