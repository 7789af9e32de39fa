"""Every key that does something right now."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from partytable.i18n import translate
from partytable.play.offers import Offer
from partytable.scene.keys import key_name
from partytable.widgets.controls import label
from partytable.widgets.dialog import Dialog

ROWS = 14
WIDEST = 240  # a label, which may hold a long name


class KeysDialog(Dialog):
    def __init__(self, here: list[Offer], anywhere: list[Offer], parent: QWidget) -> None:
        super().__init__(translate("Menu", "All keys"), parent)
        taken = {offer.key for offer in anywhere}
        first = {offer.key: offer for offer in reversed(here)}
        here = [
            offer
            for offer in here
            if offer.label and offer.key and offer.key not in taken and first[offer.key] is offer
        ]
        columns = QHBoxLayout()
        columns.setSpacing(28)
        for title, offers in (
            (translate("Keys", "Right now"), here),
            (translate("Keys", "At any time"), anywhere),
        ):
            grid = QGridLayout()
            grid.setHorizontalSpacing(10)
            grid.setVerticalSpacing(4)
            grid.addWidget(label(title, "heading"), 0, 0, 1, -1)
            for index, offer in enumerate(offers):
                row, column = 1 + index % ROWS, 2 * (index // ROWS)
                text = label(offer.label)
                if offer.seat is not None:
                    text.setText(
                        self.fontMetrics().elidedText(offer.label, Qt.TextElideMode.ElideRight, WIDEST)
                    )
                elif self.fontMetrics().horizontalAdvance(offer.label) > WIDEST:
                    text.setWordWrap(True)
                    text.setFixedSize(WIDEST, 2 * self.fontMetrics().height())
                text.setEnabled(offer.enabled)
                grid.addWidget(label(key_name(offer.key), "key"), row, column, Qt.AlignmentFlag.AlignRight)
                grid.addWidget(text, row, column + 1)
            grid.setRowStretch(ROWS + 1, 1)
            columns.addLayout(grid)
        self.body.addLayout(columns)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F3 and not event.isAutoRepeat():
            self.reject()
        else:
            super().keyPressEvent(event)
