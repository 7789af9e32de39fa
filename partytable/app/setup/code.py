"""The QR code in the set-up's form, for a laptop that is the only screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from partytable.i18n import translate
from partytable.scene.canvas import Canvas
from partytable.scene.invitation import Invitation


class QrCode(QWidget):
    invitation: Invitation | None = None

    def follow(self, invitation: Invitation | None, side: int) -> None:
        self.invitation = invitation
        self.setAccessibleName(translate("Phones", "Scan with your phone"))
        self.setFixedSize(side, side)
        self.setVisible(invitation is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.invitation:
            with QPainter(self) as painter:
                self.invitation.paint_code(Canvas(painter), QRectF(self.rect()))
