"""A panel that can float, move and close."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QAbstractButton, QDockWidget, QFrame, QVBoxLayout, QWidget

from partytable.i18n import translate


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
        self._no_bar = QWidget(self)
        QVBoxLayout(self._no_bar).setContentsMargins(0, 0, 0, 0)  # which gives it a size hint of nothing
        self._no_bar.hide()
        self.retranslate()

    def show_title_bar(self, is_wanted: bool) -> None:
        if is_wanted != (self.titleBarWidget() is None):
            self.setTitleBarWidget(None if is_wanted else self._no_bar)  # type: ignore[arg-type]

    def retranslate(self) -> None:
        self.setWindowTitle(self._title())
        names = {
            "float": translate("Window", "Float the panel"),
            "close": translate("Window", "Close the panel"),
        }
        for deed, name in names.items():
            if button := self.findChild(QAbstractButton, f"qt_dockwidget_{deed}button"):
                button.setAccessibleName(name)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        if event.isAccepted():
            self.closed.emit()
