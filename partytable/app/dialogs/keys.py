"""Every key that does something right now."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.keys import key_name
from partytable.widgets.controls import label
from partytable.widgets.dialog import Dialog

ROWS = 14
WIDEST = 240  # a label, which may hold a long name


class KeysDialog(Dialog):
    def __init__(self, here: list[Action], anywhere: list[Action], parent: QWidget) -> None:
        super().__init__(translate("Menu", "All keys"), parent)
        taken = {action.key for action in anywhere}
        first = {action.key: action for action in reversed(here)}
        here = [
            action
            for action in here
            if action.label and action.key not in taken and first[action.key] is action
        ]
        columns = QHBoxLayout()
        columns.setSpacing(28)
        for title, actions in (
            (translate("Keys", "Right now"), here),
            (translate("Keys", "At any time"), anywhere),
        ):
            grid = QGridLayout()
            grid.setHorizontalSpacing(10)
            grid.setVerticalSpacing(4)
            grid.addWidget(label(title, "heading"), 0, 0, 1, -1)
            for index, action in enumerate(actions):
                row, column = 1 + index % ROWS, 2 * (index // ROWS)
                text = label(action.label)
                if action.seat is not None:
                    text.setText(
                        self.fontMetrics().elidedText(action.label, Qt.TextElideMode.ElideRight, WIDEST)
                    )
                elif self.fontMetrics().horizontalAdvance(action.label) > WIDEST:
                    text.setWordWrap(True)
                    text.setFixedSize(WIDEST, 2 * self.fontMetrics().height())
                text.setEnabled(action.enabled)
                grid.addWidget(label(key_name(action.key), "key"), row, column, Qt.AlignmentFlag.AlignRight)
                grid.addWidget(text, row, column + 1)
            grid.setRowStretch(ROWS + 1, 1)
            columns.addLayout(grid)
        self.body.addLayout(columns)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F3 and not event.isAutoRepeat():
            self.reject()
        else:
            super().keyPressEvent(event)
