"""What the dialogs share."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QDialog, QHBoxLayout, QVBoxLayout, QWidget

from partytable.i18n import translate
from partytable.widgets.controls import button, label


class Dialog(QDialog):
    """A title, a body and a way out. Show it with `open`, which never stops the event loop."""

    def __init__(self, title: str, parent: QWidget | None, size: QSize | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.heading = label(title, "title")
        self.body = QVBoxLayout()
        self.buttons = QHBoxLayout()
        self.close_button = button(translate("Dialog", "Close"), self.reject)
        self.buttons.addStretch()
        self.buttons.addWidget(self.close_button)
        column = QVBoxLayout(self)
        column.setContentsMargins(24, 18, 24, 18)
        column.setSpacing(12)
        column.addWidget(self.heading)
        column.addLayout(self.body, 1)
        column.addLayout(self.buttons)
        if size:
            self.resize(size.boundedTo((parent or self).screen().availableSize() * 0.92))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focus, QAbstractButton):
            focus.click()
        else:
            super().keyPressEvent(event)
