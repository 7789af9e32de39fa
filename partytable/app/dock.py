"""A panel that can float, move and close."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDockWidget, QFrame, QVBoxLayout, QWidget


class Dock(QDockWidget):
    closed = Signal()

    def __init__(self, name: str, title: Callable[[], str], content: QWidget) -> None:
        super().__init__(title())
        self.setObjectName(name)
        self._title = title
        holder = QFrame()
        holder.setProperty("role", "page")
        self.body = QVBoxLayout(holder)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.addWidget(content)
        self.setWidget(holder)

    def retranslate(self) -> None:
        self.setWindowTitle(self._title())

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        if event.isAccepted():
            self.closed.emit()
